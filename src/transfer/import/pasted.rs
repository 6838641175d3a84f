//! Text that is pasted in the editor, read as the importer would read it.

use super::limits;
use super::notated;
use super::reading::{Reading, ReadingSource};
use super::rows::SongRow;
use super::sheet::{self, SongSheet};
use crate::library::editor::paste::PastedSong;
use crate::transfer::content::TextLine;

/// Its songs, as tunes or as a song sheet. Empty if nothing in it is sung.
pub fn pasted_songs(text: &str) -> Vec<PastedSong> {
    if limits::is_too_much([text]) {
        // The editor will refuse it as too long.
        return vec![PastedSong { words: text.to_owned(), ..PastedSong::default() }];
    }
    let tunes = if sheet::is_chordpro(text) { None } else { notated::tunes(text) };
    let as_sheet = || Reading::of_sheet(ReadingSource::SongSheet, SongSheet::of_text(&TextLine::split(text)));
    let pasted = |row: SongRow| PastedSong { words: row.sung(), details: row.song };
    tunes.unwrap_or_else(as_sheet).rows.into_iter().map(pasted).collect()
}
