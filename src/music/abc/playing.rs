//! From written order to playing order: parts, repeats, endings and ties.

use super::error::{MAX_MINUTES, MAX_NOTES, TuneError, TuneErrorKind};
use super::symbol::{AbcSymbol, TimedSymbol, WrittenTune};
use crate::music::note::Note;

pub fn notes(tune: &WrittenTune) -> Result<Vec<Note>, TuneError> {
    let mut timeline = Timeline::default();
    for symbols in in_order(tune).unwrap_or_else(|| vec![&tune.symbols]) {
        let mut from = 0;
        while from < symbols.len() {
            let part = &symbols[from..from + part_length(&symbols[from..], from == 0)];
            for pass in 1..=passes(part) {
                play_pass(part, pass, &mut timeline)?;
            }
            from += part.len();
        }
    }
    Ok(timeline.notes)
}

/// What stands before the first label, and then each labelled stretch in the header's order, if it has them all.
fn in_order(tune: &WrittenTune) -> Option<Vec<&[AbcSymbol]>> {
    let up_to_label = |start: usize| tune.symbols[start..].split(|symbol| matches!(symbol, AbcSymbol::Label(_))).next();
    let mut stretches = vec![up_to_label(0)?];
    for name in &tune.order {
        let label =
            tune.symbols.iter().position(|symbol| matches!(symbol, AbcSymbol::Label(label) if label == name))?;
        stretches.push(up_to_label(label + 1)?);
    }
    (!tune.order.is_empty()).then_some(stretches)
}

/// The number of symbols in the first part: music that is played once, or one repeat with all its endings.
///
/// ```text
/// |: A |1 B :|2 C ||   D ||   E :|      is three parts, and plays A B A C D E E
/// ```
fn part_length(symbols: &[AbcSymbol], opens_tune: bool) -> usize {
    // A repeat with no start sign goes back to the last double bar, but the tune's first goes back to the beginning.
    let reaches_over_double_bars = opens_tune || matches!(symbols[0], AbcSymbol::RepeatStart);
    let mut in_last_ending = false;
    let mut repeated = false;
    for (index, symbol) in symbols.iter().enumerate() {
        let ending_follows = matches!(symbols.get(index + 1), Some(AbcSymbol::Ending(_)));
        match symbol {
            AbcSymbol::RepeatStart if index > 0 => return index,
            AbcSymbol::RepeatEnd(_) if !ending_follows => return index + 1,
            AbcSymbol::RepeatEnd(_) => repeated = true,
            AbcSymbol::Ending(_) => in_last_ending = repeated,
            AbcSymbol::DoubleBar if !ending_follows && (in_last_ending || !reaches_over_double_bars) => {
                return index + 1;
            }
            _ => {}
        }
    }
    symbols.len()
}

fn passes(part: &[AbcSymbol]) -> u32 {
    let called_for = |symbol: &AbcSymbol| match symbol {
        AbcSymbol::RepeatEnd(times) => *times,
        AbcSymbol::Ending(passes) => passes.iter().copied().max().unwrap_or(1),
        _ => 1,
    };
    part.iter().map(called_for).max().unwrap_or(1)
}

fn play_pass(part: &[AbcSymbol], pass: u32, timeline: &mut Timeline) -> Result<(), TuneError> {
    let mut playing = true;
    for symbol in part {
        match symbol {
            AbcSymbol::Ending(passes) => playing = passes.contains(&pass),
            AbcSymbol::Timed(timed) if playing => timeline.add(timed)?,
            _ => {}
        }
    }
    Ok(())
}

#[derive(Default)]
struct Timeline {
    notes: Vec<Note>,
    /// Kept unrounded, so that triplets do not drift.
    now_ms: f64,
    last_is_tied: bool,
}

impl Timeline {
    fn add(&mut self, timed: &TimedSymbol) -> Result<(), TuneError> {
        let start_ms = self.now_ms.round() as u32;
        self.now_ms += timed.length_ms;
        if self.now_ms > f64::from(MAX_MINUTES * 60_000) {
            return Err(timed.place.error(TuneErrorKind::TooLong));
        }
        let length_ms = self.now_ms.round() as u32 - start_ms;
        match (timed.pitch, self.notes.last_mut()) {
            (Some(pitch), Some(last)) if self.last_is_tied && last.pitch == pitch => last.length_ms += length_ms,
            (Some(pitch), _) => self.notes.push(Note::new(start_ms, length_ms, pitch)),
            (None, _) => {}
        }
        self.last_is_tied = timed.tied && timed.pitch.is_some();
        if self.notes.len() > MAX_NOTES { Err(timed.place.error(TuneErrorKind::TooManyNotes)) } else { Ok(()) }
    }
}
