//! Telling whether a text is JSON, a list, a song sheet or tunes. Where two are possible, the preview offers both.

use super::error::ImportError;
use super::layout::TableLayout;
use super::reading::{Reading, ReadingSource};
use super::row_error::RowError;
use super::rows::SongRow;
use super::sheet_lines::starts_as_chordpro;
use super::song_sheet::{self, SheetLikeness};
use super::{dialect, json, limits, notated};
use crate::quiz::song::DOORS;
use crate::transfer::content::TextLine;

/// The likeliest is first.
pub fn of_text(text: &str) -> Result<Vec<Reading>, ImportError> {
    if json::is_json(text) && !starts_as_chordpro(text) {
        return Ok(vec![json::read(text)?]);
    }
    of_lines(text, || TextLine::split(text))
}

/// `lines` gives the same text with its styles.
pub fn of_lines(text: &str, lines: impl FnOnce() -> Vec<TextLine>) -> Result<Vec<Reading>, ImportError> {
    let list = dialect::read(text).map(|layout| Reading::of_table(ReadingSource::List, layout));
    let is_surely_a_list =
        list.as_ref().is_ok_and(|list| list.is_table() && list.has_header() && list.usable_rows() > 0);
    if is_surely_a_list || limits::is_too_much([text]) {
        return list.map(|list| vec![list]);
    }
    match notated::tunes(text) {
        Some(tunes) => Ok(vec![tunes]),
        None => list_or_sheet(list, &lines()),
    }
}

/// Weighs what the lines give as a list against what they give as a song sheet.
pub fn list_or_sheet(list: Result<Reading, ImportError>, lines: &[TextLine]) -> Result<Vec<Reading>, ImportError> {
    let (sheet, likeness) = song_sheet::read(lines);
    let list = match list {
        Ok(list) => list,
        Err(error) if likeness == SheetLikeness::Unlikely => return Err(error),
        Err(_) => return Ok(vec![sheet]),
    };
    let good_rows = list.rows.iter().filter(|row| row.error.is_none()).count();
    let is_faultless = good_rows == list.rows.len();
    let has_titles = sheet.rows.iter().any(|row| !row.song.title.is_empty());
    // Lyrics too have tabs and commas, and a line such as `Lyrics`, so the rows must bear out columns or a header.
    let has_cells = list.layout.as_ref().is_some_and(TableLayout::has_cells_in_most_rows);
    let fills_columns = has_cells || list.is_table() && good_rows * 4 >= list.rows.len() * 3;
    let fills_header = list.has_header() && list.usable_rows() * 4 >= list.rows.len() * 3;
    let is_near_miss =
        |row: &SongRow| matches!(row.error, Some(RowError::WordCount(count)) if count.abs_diff(DOORS) == 1);
    let has_one_slip = good_rows > 0 && good_rows + 1 == list.rows.len() && list.rows.iter().any(is_near_miss);
    let sheet_wins = match likeness {
        SheetLikeness::Certain => !is_faultless || has_titles && !list.is_table(),
        SheetLikeness::Likely => !is_faultless && !has_one_slip && !fills_columns && !fills_header,
        SheetLikeness::Unlikely => false,
    };
    let sheet_is_possible = has_titles && !is_faultless && (likeness != SheetLikeness::Unlikely || !list.is_table());
    let list_is_possible = good_rows * 2 >= list.rows.len() || list.usable_rows() * 4 >= list.rows.len() * 3;
    Ok(if sheet_wins && list_is_possible {
        vec![sheet, list]
    } else if sheet_wins {
        vec![sheet]
    } else if sheet_is_possible {
        vec![list, sheet]
    } else {
        vec![list]
    })
}
