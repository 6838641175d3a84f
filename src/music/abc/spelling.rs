//! Writing notes in ABC, at the end of a tune.

use super::symbol::AbcSymbol;
use super::{lines, parser, voices};
use crate::music::note::Pitch;

/// The names of an octave's keys. Each black key has the name that songs most often give it.
const NAMES: [&str; 12] = ["=C", "^C", "=D", "_E", "=E", "=F", "^F", "=G", "^G", "=A", "_B", "=B"];

/// The tune with one more note, or with no pitch a rest, that lasts so many eighth notes.
pub fn with_note(tune: &str, pitch: Option<Pitch>, eighths: u32) -> String {
    let tune = tune.trim_end();
    let separator = if tune.is_empty() {
        ""
    } else if ends_in_music(tune) {
        " "
    } else {
        "\n"
    };
    let before = format!("{tune}{separator}");
    let name = pitch.map_or("z".to_owned(), |pitch| spell(pitch, &before));
    let written = voices::played(&before).and_then(|lines| parser::parse(&lines));
    let units = f64::from(eighths) / 8.0 / written.map_or(1.0 / 8.0, |written| written.unit);
    format!("{before}{name}{}", spell_length(units))
}

/// `None` unless the tune ends in a note or a rest that stands alone, as [`with_note`] writes them.
pub fn without_last_note(tune: &str) -> Option<&str> {
    let tune = tune.trim_end();
    let last = tune.split_whitespace().next_back()?;
    let letter = last.trim_start_matches(['^', '_', '=']).trim_end_matches(|symbol| ",'/0123456789".contains(symbol));
    let is_note = letter.len() == 1 && "ABCDEFGabcdefgz".contains(letter) && ends_in_music(tune);
    is_note.then(|| tune[..tune.len() - last.len()].trim_end())
}

/// Whether the last line is one of notes, rather than a field or a line that ends in a comment.
fn ends_in_music(tune: &str) -> bool {
    let last = tune.lines().next_back().unwrap_or_default();
    lines::field_letter(last).is_none() && !last.contains('%')
}

/// So many unit lengths, as the simplest fraction.
pub fn spell_length(units: f64) -> String {
    let is_whole = |divisor: &u32| (units * f64::from(*divisor) + 1e-6).fract() < 1e-3;
    let divisor = (1..64).find(is_whole).unwrap_or(64);
    match ((units * f64::from(divisor)).round() as u32, divisor) {
        (1, 1) => String::new(),
        (count, 1) => count.to_string(),
        (1, divisor) => format!("/{divisor}"),
        (count, divisor) => format!("{count}/{divisor}"),
    }
}

/// The note to write after the text `before`, with an accidental only if the key and the bar so far call for one.
pub(super) fn spell(pitch: Pitch, before: &str) -> String {
    let bare = |pitch| with_accidental(pitch).split_off(1);
    // Under a key signature, a black key may be the plain letter on either side of it.
    let mut plain_letters = [0, -1, 1].into_iter().map(|semitones| bare(pitch.shifted(semitones)));
    let plain = plain_letters.find(|letter| last_pitch(&format!("{before}{letter}")) == Some(pitch));
    plain.unwrap_or_else(|| with_accidental(pitch))
}

fn with_accidental(pitch: Pitch) -> String {
    let name = NAMES[usize::from(pitch.midi() % 12)];
    match usize::from(pitch.midi() / 12) {
        octave @ ..=5 => name.to_owned() + &",".repeat(5 - octave),
        octave => name.to_lowercase() + &"'".repeat(octave - 6),
    }
}

fn last_pitch(text: &str) -> Option<Pitch> {
    match parser::parse(&voices::played(text).ok()?).ok()?.symbols.last()? {
        AbcSymbol::Timed(timed) => timed.pitch,
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_note_is_written_in_the_tunes_own_key_and_unit_and_can_be_taken_back() {
        let f_sharp = Pitch::new(66);
        for (tune, pitch, eighths, written) in [
            ("", f_sharp, 1, "^F"),
            ("^F", Pitch::new(65), 3, "^F =F3"),
            ("L:1/4\nK:G", f_sharp, 3, "L:1/4\nK:G\nF3/2"),
            ("M:2/4\nK:C\nC|\nw:la", None, 2, "M:2/4\nK:C\nC|\nw:la\nz4"),
            ("L:1/4\nC % a", Pitch::new(77), 1, "L:1/4\nC % a\nf/2"),
        ] {
            assert_eq!(with_note(tune, pitch, eighths), written);
            assert_eq!(without_last_note(written), Some(tune));
        }
        for tune in ["", "C DE", "C |]", "C\nw:la a"] {
            assert_eq!(without_last_note(tune), None, "{tune}");
        }
    }
}
