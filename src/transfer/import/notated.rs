//! Songs that come with their notes, and so need no guess: tunes in ABC.

use super::columns::Meaning;
use super::meant::MeantCell;
use super::reading::{Reading, ReadingSource};
use super::rows::SongRow;
use super::warning::RowPlace;
use crate::music::abc;
use crate::quiz::song::Detail;

/// A song for each tune of a text in ABC. `None` for any other text.
pub fn tunes(text: &str) -> Option<Reading> {
    let rows: Vec<_> = abc::split(text).into_iter().zip(1..).map(|(tune, number)| row_of_tune(tune, number)).collect();
    (!rows.is_empty()).then_some(Reading { rows, ..Reading::new(ReadingSource::SongSheet) })
}

fn row_of_tune(mut tune: String, number: usize) -> SongRow {
    let words = abc::words(&tune);
    // A song has no room for a whole arrangement, of which only the melody is played.
    if tune.chars().count() > Detail::Tune.limit() {
        tune = abc::melody_alone(&tune);
    }
    let cells = [
        MeantCell::detail(Detail::Title, &words.title),
        MeantCell::new(Meaning::Line, &words.verse),
        MeantCell::detail(Detail::Performer, &words.composer),
        MeantCell::detail(Detail::Tune, &tune),
    ];
    SongRow::of_cells(RowPlace::Song(number), &cells)
}
