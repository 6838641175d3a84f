//! Telling a tune's voices apart. The first is the melody, and is all that is played.

use super::error::{MAX_CHARACTERS, TuneError, TuneErrorKind};
use super::lines::{self, AbcLine};

/// A line, and the name of its voice unless it is about them all.
type VoicedLine<'a> = (Option<&'a str>, AbcLine<'a>);

/// The first tune's lines for its first voice, if they are within the limit.
pub fn played(text: &str) -> Result<Vec<AbcLine<'_>>, TuneError> {
    let lines = first_voice_with(text, |_| true);
    let mut room = MAX_CHARACTERS;
    for line in &lines {
        let mut text = line.text();
        let length = text.rest.chars().count();
        if length > room {
            text.place.character += room;
            return Err(text.error(TuneErrorKind::TooManyCharacters));
        }
        // The line break counts too.
        room = room.saturating_sub(length + 1);
    }
    Ok(lines)
}

/// The first tune written out without its other voices and its comments.
pub fn melody_alone(text: &str) -> String {
    lines::as_text(&first_voice_with(text, |_| true))
}

/// The first tune's lines for the first voice that has such a line, and those that are about all voices.
pub fn first_voice_with(text: &str, is_wanted: impl Fn(AbcLine) -> bool) -> Vec<AbcLine<'_>> {
    let lines = with_voices(lines::first_tune(text));
    let wanted = lines.iter().filter(|(_, line)| is_wanted(*line)).find_map(|(voice, _)| *voice);
    lines.into_iter().filter(|(voice, _)| voice.is_none() || *voice == wanted).map(|(_, line)| line).collect()
}

fn with_voices(lines: Vec<AbcLine<'_>>) -> Vec<VoicedLine<'_>> {
    let mut first = None;
    let mut current = None;
    let mut in_body = false;
    let mut voiced = Vec::new();
    for line in lines {
        let voice = match line {
            AbcLine::Field('V', value) => {
                current = value.rest.split_whitespace().next();
                first = first.or(current);
                current
            }
            // A header may list the voices before the key, and the music then starts in the first of them.
            AbcLine::Field('K', _) if !in_body => {
                in_body = true;
                current = first;
                None
            }
            AbcLine::Field(letter, _) if !in_body || "PTCW".contains(letter) => None,
            AbcLine::Field(..) => current,
            AbcLine::Music(_) => {
                in_body = true;
                // Notes before any `V:` field are the voice that ABC calls 1.
                current = current.or(Some("1"));
                current
            }
        };
        voiced.push((voice, line));
    }
    voiced
}
