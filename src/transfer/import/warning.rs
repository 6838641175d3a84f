//! What the importer guessed or left out, worded once for the window and the commands.

use super::cells::excerpt;
use super::columns::Column;
use crate::lang::{Lang, notation, transfer as t};
use crate::music::abc::{TuneError, TuneErrorKind};
use crate::quiz::song::MAX_NAME;
use crate::transfer::tune;

/// Something that was guessed or left out. A bare number is a row's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportWarning {
    EncodingAssumed(&'static str),
    LettersDamaged,
    CommasAsSeparators,
    StrayQuote(usize),
    TakenAsName(usize, String),
    TakenAsSong(usize, String),
    TakenAsHeader(usize),
    DoubtfulHeader(usize, String),
    AboveHeader(usize, String),
    ColumnsGuessed(Vec<Column>),
    ColumnsLeftOut(Vec<Column>),
    ColumnsNoted(Vec<Column>),
    TitlesUnmatched,
    LongName,
    FieldsLeftOut(Vec<String>),
    FormulaError(RowPlace, String),
    /// A word that a spreadsheet has taken for a truth value.
    TruthValue(RowPlace, String),
    Shifted(RowPlace),
    BadTune(RowPlace, TuneError),
    TuneLeftOut(TuneErrorKind),
    BadLink(RowPlace, String),
}

/// Where in its file a song stands, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowPlace {
    Row(usize),
    /// JSON has songs rather than rows.
    Song(usize),
    /// Of a song sheet.
    Line(usize),
    Slide(usize),
}

impl RowPlace {
    pub fn number(self) -> usize {
        let (Self::Row(number) | Self::Song(number) | Self::Line(number) | Self::Slide(number)) = self;
        number
    }

    pub fn words(self, lang: Lang) -> String {
        let phrase = match self {
            Self::Row(_) => t::IN_ROW,
            Self::Song(_) => t::IN_SONG,
            Self::Line(_) => t::IN_SONG_ON_LINE,
            Self::Slide(_) => t::IN_SLIDE,
        };
        lang.fill(phrase, &[&self.number()])
    }
}

impl ImportWarning {
    pub fn words(&self, lang: Lang) -> String {
        match self {
            Self::EncodingAssumed(name) => lang.fill(t::ENCODING_ASSUMED, &[name]),
            Self::LettersDamaged => lang.say(t::LETTERS_DAMAGED).to_owned(),
            Self::CommasAsSeparators => lang.say(t::COMMAS).to_owned(),
            Self::StrayQuote(row) => lang.fill(t::STRAY_QUOTE, &[row]),
            Self::TakenAsName(row, text) => lang.fill(t::TAKEN_AS_NAME, &[row, &excerpt(text)]),
            Self::TakenAsSong(row, text) => lang.fill(t::TAKEN_AS_SONG, &[row, &excerpt(text)]),
            Self::TakenAsHeader(row) => lang.fill(t::TAKEN_AS_HEADER, &[row]),
            Self::DoubtfulHeader(row, text) => lang.fill(t::DOUBTFUL_HEADER, &[row, &excerpt(text)]),
            Self::AboveHeader(row, text) => lang.fill(t::ABOVE_HEADER, &[row, &excerpt(text)]),
            Self::ColumnsGuessed(columns) => {
                let guess = |column: &Column| format!("{} = {}", column.letters(), column.meaning.name(lang));
                lang.fill(t::COLUMNS_GUESSED, &[&listed(columns.iter().map(guess))])
            }
            Self::ColumnsLeftOut(columns) => lang.fill(t::COLUMNS_LEFT_OUT, &[&listed_columns(columns)]),
            Self::ColumnsNoted(columns) => lang.fill(t::COLUMNS_NOTED, &[&listed_columns(columns)]),
            Self::TitlesUnmatched => lang.say(t::TITLES_UNMATCHED).to_owned(),
            Self::LongName => lang.fill(t::LONG_NAME, &[&MAX_NAME]),
            Self::BadTune(at, error) => lang.fill(t::BAD_TUNE, &[&at.words(lang), &tune::explain(error, lang)]),
            Self::TuneLeftOut(kind) => lang.fill(notation::TUNE_LEFT_OUT, &[&tune::cause(*kind, lang)]),
            Self::BadLink(at, link) => lang.fill(t::BAD_LINK, &[&at.words(lang), &excerpt(link)]),
            Self::FieldsLeftOut(names) => {
                lang.fill(t::FIELDS_LEFT_OUT, &[&listed(names.iter().map(|name| excerpt(name)))])
            }
            Self::FormulaError(at, error) => lang.fill(t::FORMULA_ERROR, &[&at.words(lang), error]),
            Self::TruthValue(at, word) => lang.fill(t::TRUTH_VALUE, &[&at.words(lang), word]),
            Self::Shifted(at) => lang.fill(t::SHIFTED, &[&at.words(lang)]),
        }
    }
}

fn listed_columns(columns: &[Column]) -> String {
    listed(columns.iter().map(|column| format!("{} ({})", column.letters(), column.known_by())))
}

fn listed(mut items: impl Iterator<Item = String>) -> String {
    let shown = items.by_ref().take(12).collect::<Vec<_>>().join(", ");
    if items.next().is_some() { shown + ", …" } else { shown }
}
