//! The one importer: any teacher's songs in, a quiz and what was wrong with it out.
//!
//! It runs one way, and docs/import.md is its manual.
//!
//! 1. `sources` turns bytes into text (`decode`), or into an Office file's tables, lines and slides.
//! 2. `text_readings` and `office_readings` find which of these hold songs, and of what kind.
//! 3. Each kind gives rows of cells with meanings (`meant`). A table's (`dialect`, `table`) come from its `header` or a
//!    `guess` (`layout`), and the others' from `json`, `song_sheet` and `slides`.
//! 4. `rows` makes a song of each, or says why it is none.

mod cells;
mod columns;
mod decode;
mod dialect;
mod error;
mod foreign;
mod guess;
mod header;
mod headings;
mod json;
mod layout;
mod limits;
mod meant;
mod notated;
mod office_readings;
mod reading;
mod row_error;
mod rows;
mod sheet_lines;
mod slide_doors;
mod slides;
mod song_sheet;
mod sources;
mod table;
#[cfg(test)]
mod tests;
mod text_readings;
mod title_evidence;
mod titles;
mod warning;

pub(super) use cells::with_joiners;
pub use columns::{Column, Meaning, detail_name};
pub use error::ImportError;
pub(super) use foreign::is_backup;
pub use limits::MAX_OFFICE_BYTES;
pub use reading::ReadingSource;
pub use rows::{LongLines, SongRow, WordPick};
pub use sources::{sections, size_limit};
pub(super) use table::FORMULA_STARTS;
pub use warning::{ImportWarning, RowPlace};

use crate::lang::Lang;
use crate::library::drafts::Draft;
use crate::quiz::song::{MAX_NAME, MAX_SONGS, Quiz};
use crate::text::clean;
use layout::TableLayout;
use reading::Reading;

/// A file as understood.
#[derive(Clone, Debug)]
pub struct Import {
    pub name: String,
    /// Its sheets, or the ways to read its text. Never empty.
    readings: Vec<Reading>,
    chosen: usize,
    long_lines: LongLines,
}

impl Import {
    /// `unnamed` names a quiz whose file does not.
    pub fn read(bytes: &[u8], unnamed: &str, long_lines: LongLines) -> Result<Self, ImportError> {
        let mut readings = sources::readings(bytes)?;
        for reading in &mut readings {
            if reading.name.chars().count() > MAX_NAME {
                reading.name.clear();
                reading.warnings.push(ImportWarning::LongName);
            }
            if reading.name.is_empty() {
                reading.name = clean(unnamed);
            }
        }
        readings[0].finish(long_lines);
        let import = Self { name: readings[0].name.clone(), readings, chosen: 0, long_lines };
        if import.good_rows().count() > MAX_SONGS { Err(ImportError::TooManySongs) } else { Ok(import) }
    }

    fn reading(&self) -> &Reading {
        &self.readings[self.chosen]
    }

    /// The sheets or tables that have songs, or the ways to read the text. The likeliest is first.
    pub fn sources(&self) -> impl ExactSizeIterator<Item = &ReadingSource> {
        self.readings.iter().map(|reading| &reading.source)
    }

    pub fn chosen_source(&self) -> usize {
        self.chosen
    }

    /// Changes to another of [`Import::sources`]. A name that the teacher has typed stays.
    pub fn choose_source(&mut self, index: usize) {
        if self.name == self.reading().name {
            self.name.clone_from(&self.readings[index].name);
        }
        self.chosen = index;
        self.readings[index].finish(self.long_lines);
    }

    /// Every row that was meant as a song, good or not, in the file's order.
    pub fn rows(&self) -> &[SongRow] {
        &self.reading().rows
    }

    pub fn good_rows(&self) -> impl Iterator<Item = &SongRow> {
        self.rows().iter().filter(|row| row.is_good())
    }

    /// The songs that can be played.
    pub fn quiz(&self) -> Quiz {
        Quiz { name: self.name.clone(), songs: self.good_rows().map(|row| row.song.clone()).collect() }
    }

    /// Every row that is not left out, good or bad, for the editor. It opens at the first bad one.
    pub fn draft(&self, lang: Lang) -> Draft {
        let rows = self.rows().iter().filter(|row| !row.is_left_out);
        let open = rows.clone().position(|row| row.error.is_some()).unwrap_or(0);
        Draft { open, ..Draft::of(self.name.clone(), rows.map(|row| row.draft(lang)).collect()) }
    }

    pub fn warnings(&self) -> Vec<ImportWarning> {
        let reading = self.reading();
        let of_columns = reading.layout.iter().flat_map(TableLayout::column_warnings);
        let of_rows = self.good_rows().flat_map(SongRow::warnings);
        reading.warnings.iter().cloned().chain(of_columns).chain(of_rows).collect()
    }

    /// The columns that hold something.
    pub fn columns(&self) -> &[Column] {
        self.reading().layout.as_ref().map_or(&[], |layout| &layout.columns)
    }

    /// Reads the rows again with another meaning for one of [`Import::columns`].
    pub fn set_meaning(&mut self, column: usize, meaning: Meaning) {
        let reading = &mut self.readings[self.chosen];
        if let Some(layout) = &mut reading.layout {
            layout.set_meaning(column, meaning);
            reading.read_rows(self.long_lines);
        }
    }

    /// Moves a row's five words to start at this word of its verse.
    pub fn move_pick(&mut self, row: usize, first: usize) {
        self.readings[self.chosen].rows[row].move_pick(first);
    }

    pub fn leave_out(&mut self, row: usize, is_left_out: bool) {
        self.readings[self.chosen].rows[row].is_left_out = is_left_out;
    }

    /// Whether a row may be a later verse of the song before it, taken for a song by mistake.
    pub fn can_join(&self, row: usize) -> bool {
        let is_verse = |row: &SongRow| row.pick.is_some() && row.song.tune.is_empty() && !row.is_left_out;
        row > 0 && self.reading().layout.is_none() && self.rows()[row - 1..=row].iter().all(is_verse)
    }

    /// Makes a row a later verse of the song before it.
    pub fn join_to_previous(&mut self, row: usize) {
        let rows = &mut self.readings[self.chosen].rows;
        let later = rows.remove(row);
        rows[row - 1].append(&later, self.long_lines);
    }

    /// One hyphen in a song is more likely a word's own.
    pub fn has_syllable_hyphens(&self) -> bool {
        self.rows().iter().any(|row| row.syllable_hyphens() > 1)
    }

    /// Joins the words of the songs that are written in syllables.
    pub fn join_syllables(&mut self) {
        for row in self.readings[self.chosen].rows.iter_mut().filter(|row| row.syllable_hyphens() > 0) {
            row.join_syllables(self.long_lines);
        }
    }
}

/// The name that a file gives its quiz: its own, without folders or an extension.
pub fn name_of_file(path: &str) -> String {
    let file = path.rsplit(['/', '\\']).next().unwrap_or(path);
    // In `Visa 5.B` and `Visa 24.12` the end is part of the name.
    let is_extension = |end: &str| (2..=4).contains(&end.len()) && end.bytes().all(|byte| byte.is_ascii_alphabetic());
    clean(file.rsplit_once('.').filter(|(_, end)| is_extension(end)).map_or(file, |(stem, _)| stem))
}
