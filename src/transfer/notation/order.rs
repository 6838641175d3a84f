//! From written order to playing order: repeats, endings, da capo and dal segno.

use super::error::NotationError;
use super::model::{JumpSign, Measure, Ticks};

/// The most bars, notes and syllables that are gone through. A few signs can repeat a long score without end.
const MAX_PLAYED: usize = 100_000;

#[derive(Clone, Copy)]
pub struct PlayedBar<'a> {
    pub bar: &'a Measure,
    /// Among the written bars.
    pub index: usize,
    /// From the start of the song.
    pub start: Ticks,
}

/// The bars as they are played, without the empty ones that an introduction and a postlude leave at either end.
pub fn play(bars: &[Measure]) -> Result<Vec<PlayedBar<'_>>, NotationError> {
    let mut walk = BarWalk::new(bars);
    let mut played = Vec::new();
    let mut start = 0;
    let mut work = 0;
    let mut next = 0;
    while let Some(bar) = bars.get(next) {
        work += 1 + bar.notes.len() + bar.syllables.len() + bar.chords.len() + bar.signs.len();
        if work > MAX_PLAYED {
            return Err(NotationError::TooLong);
        }
        if !walk.enter(next) {
            walk.go_past(next);
            next += 1;
            continue;
        }
        if !played.is_empty() || !is_empty(bar) {
            played.push(PlayedBar { bar, index: next, start });
            start += bar.length;
        }
        next = walk.leave(next);
    }
    while played.pop_if(|last| is_empty(last.bar)).is_some() {}
    Ok(played)
}

fn is_empty(bar: &Measure) -> bool {
    bar.notes.is_empty() && bar.syllables.is_empty()
}

/// What a player keeps in mind on the way through the bars.
struct BarWalk<'a> {
    bars: &'a [Measure],
    /// Where the next repeat sign goes back to.
    repeat_start: usize,
    /// Which time through that repeat this is, from 1.
    pass: u8,
    /// The bar of the latest da capo or dal segno that was taken. None before it is taken again.
    jumped_from: Option<usize>,
    takes_repeats: bool,
}

impl<'a> BarWalk<'a> {
    fn new(bars: &'a [Measure]) -> Self {
        Self { bars, repeat_start: 0, pass: 1, jumped_from: None, takes_repeats: true }
    }

    /// Tells whether the bar is played this time.
    fn enter(&mut self, index: usize) -> bool {
        let bar = &self.bars[index];
        if self.jumped_from.is_some_and(|jump| index > jump) {
            self.takes_repeats = true;
        }
        // A second ending may itself start the next repeat.
        let is_played = match &bar.ending[..] {
            [] => true,
            passes if self.takes_repeats => passes.contains(&self.pass) || index == self.repeat_start,
            _ => !self.ending_goes_back(index),
        };
        if is_played && bar.starts_repeat && index != self.repeat_start {
            self.start_afresh(index);
        }
        is_played
    }

    fn ending_goes_back(&self, index: usize) -> bool {
        let mut ending = self.bars[index..].iter().take_while(|bar| bar.ending == self.bars[index].ending);
        ending.any(|bar| bar.repeat_times.is_some())
    }

    /// The bar that comes after this one.
    fn leave(&mut self, index: usize) -> usize {
        let bar = &self.bars[index];
        let in_ending = !bar.ending.is_empty();
        // An ending's own numbers say how often it is played.
        let goes_back = bar.repeat_times.is_some_and(|times| self.pass < times || in_ending && self.pass < u8::MAX);
        if goes_back && self.takes_repeats {
            self.pass += 1;
            return self.repeat_start;
        }
        if let Some(target) = self.jump(index) {
            self.start_afresh(target);
            return target;
        }
        self.go_past(index);
        index + 1
    }

    /// Past a repeat's end sign or its last ending, that repeat is over.
    fn go_past(&mut self, index: usize) {
        let bar = &self.bars[index];
        let is_later_ending = !bar.ending.is_empty() && self.pass > 1 && !bar.starts_repeat;
        let ending_follows = self.bars.get(index + 1).is_some_and(|next| !next.ending.is_empty());
        if !ending_follows && (bar.repeat_times.is_some() || is_later_ending) {
            self.start_afresh(index + 1);
        }
    }

    fn start_afresh(&mut self, index: usize) {
        self.repeat_start = index;
        self.pass = 1;
    }

    /// Where the bar's signs send the player, if anywhere.
    fn jump(&mut self, index: usize) -> Option<usize> {
        let has = |index: usize, sign| self.bars[index].signs.contains(&sign);
        if let Some(jump) = self.jumped_from.filter(|&jump| index <= jump) {
            if has(index, JumpSign::Fine) {
                return Some(self.bars.len());
            }
            // The way to the coda is often marked with the coda's own sign.
            let leaves = has(index, JumpSign::ToCoda) || has(index, JumpSign::Coda);
            return if leaves { (jump + 1..self.bars.len()).find(|&later| has(later, JumpSign::Coda)) } else { None };
        }
        let target = if has(index, JumpSign::DalSegno) {
            (0..=index).rfind(|&earlier| has(earlier, JumpSign::Segno))?
        } else if has(index, JumpSign::DaCapo) {
            0
        } else {
            return None;
        };
        self.takes_repeats = has(index, JumpSign::WithRepeats);
        self.jumped_from = Some(index);
        Some(target)
    }
}
