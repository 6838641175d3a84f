//! A bad tune's error in words, for the editor, the importer and the command alike.

use crate::lang::{Lang, tune as t};
use crate::music::abc::{MAX_CHARACTERS, MAX_MINUTES, MAX_NOTES, TuneError, TuneErrorKind};

/// Such as "line 2, character 5: unknown key…".
pub fn explain(error: &TuneError, lang: Lang) -> String {
    lang.fill(t::AT, &[&error.line, &error.character, &cause(error.kind, lang)])
}

pub fn cause(kind: TuneErrorKind, lang: Lang) -> String {
    match kind {
        TuneErrorKind::NoNotes => lang.fill(t::NO_NOTES, &[]),
        TuneErrorKind::Unexpected(char::REPLACEMENT_CHARACTER) => lang.fill(t::NOT_UTF_8, &[]),
        TuneErrorKind::Unexpected(sign) if sign.is_control() => lang.fill(t::UNEXPECTED, &[&sign.escape_unicode()]),
        TuneErrorKind::Unexpected(sign) => lang.fill(t::UNEXPECTED, &[&sign]),
        TuneErrorKind::NoteH => lang.fill(t::NOTE_H, &[]),
        TuneErrorKind::SharpAfterNote => lang.fill(t::SHARP_AFTER_NOTE, &[]),
        TuneErrorKind::Unclosed(sign) => lang.fill(t::UNCLOSED, &[&sign]),
        TuneErrorKind::MissingNote => lang.fill(t::MISSING_NOTE, &[]),
        TuneErrorKind::BadKey => lang.fill(t::BAD_KEY, &[]),
        TuneErrorKind::BadMeter => lang.fill(t::BAD_METER, &[]),
        TuneErrorKind::BadTempo => lang.fill(t::BAD_TEMPO, &[]),
        TuneErrorKind::BadLength => lang.fill(t::BAD_LENGTH, &[]),
        TuneErrorKind::BadTuplet => lang.fill(t::BAD_TUPLET, &[]),
        TuneErrorKind::BadEnding => lang.fill(t::BAD_ENDING, &[]),
        TuneErrorKind::OutOfRange => lang.fill(t::OUT_OF_RANGE, &[]),
        TuneErrorKind::TooManyCharacters => lang.fill(t::TOO_MANY_CHARACTERS, &[&MAX_CHARACTERS]),
        TuneErrorKind::TooManyNotes => lang.fill(t::TOO_MANY_NOTES, &[&MAX_NOTES]),
        TuneErrorKind::TooLong => lang.fill(t::TOO_LONG, &[&MAX_MINUTES]),
    }
}
