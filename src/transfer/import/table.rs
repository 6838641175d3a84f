//! Splitting text into rows and cells, as forgivingly as a spreadsheet does.

use super::{MAX_COLUMNS, MAX_ROWS, Warning};
use crate::text::clean;
use crate::transfer::export::FORMULA_STARTS;

/// A row that holds something.
#[derive(Clone, Debug, Default)]
pub struct Record {
    /// From 1, with empty rows counted, as a spreadsheet shows it.
    pub number: usize,
    /// How many cells were written, empty ones too.
    pub width: usize,
    /// The cleaned text of each cell that has any, after its column's index. A ragged file so costs only its size.
    pub cells: Vec<(usize, String)>,
}

impl Record {
    pub fn cell(&self, column: usize) -> Option<&str> {
        self.cells.binary_search_by_key(&column, |(index, _)| *index).ok().map(|at| self.cells[at].1.as_str())
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|(_, text)| text.as_str())
    }

    pub fn joined(&self, between: &str) -> String {
        self.texts().collect::<Vec<_>>().join(between)
    }
}

pub struct Table {
    /// `None` for plain lines.
    pub separator: Option<char>,
    /// Ends one row after [`MAX_ROWS`].
    pub records: Vec<Record>,
    pub warnings: Vec<Warning>,
}

impl Table {
    /// `None` if a row has more than [`MAX_COLUMNS`] filled cells.
    pub fn split(text: &str, separator: Option<char>) -> Option<Self> {
        let mut table = Self { separator, records: Vec::new(), warnings: Vec::new() };
        let (mut rest, mut number) = (text, 0);
        while !rest.is_empty() && table.records.len() <= MAX_ROWS {
            number += 1;
            let record = table.record(&mut rest, number)?;
            let is_rule =
                separator == Some('|') && record.texts().all(|text| text.chars().all(|mark| "-:".contains(mark)));
            if !record.cells.is_empty() && !is_rule {
                table.records.push(record);
            }
        }
        Some(table)
    }

    fn record(&mut self, rest: &mut &str, number: usize) -> Option<Record> {
        let mut record = Record { number, ..Record::default() };
        while record.cells.len() <= MAX_COLUMNS {
            let text = self.cell(rest, number);
            if !text.is_empty() {
                record.cells.push((record.width, text));
            }
            record.width += 1;
            let mut after = rest.chars();
            let end = after.next();
            *rest = rest.strip_prefix("\r\n").unwrap_or(after.as_str());
            if end.is_none() || end != self.separator {
                break;
            }
        }
        (record.cells.len() <= MAX_COLUMNS).then_some(record)
    }

    /// Takes a cell, and leaves what ends it.
    fn cell(&mut self, rest: &mut &str, row: usize) -> String {
        let opened = self.skip_spaces(rest).strip_prefix('"');
        if let Some((inside, after)) = opened.and_then(|opened| self.quoted(opened)) {
            if self.looks_like_rows(inside) {
                self.doubt_quotes(row);
            }
            *rest = after;
            return self.unguarded(clean(&inside.replace("\"\"", "\"")));
        }
        let (text, after) = rest.split_at(rest.find(|symbol| self.ends_cell(symbol)).unwrap_or(rest.len()));
        if opened.is_some() && text.matches('"').count() % 2 == 1 {
            self.doubt_quotes(row);
        }
        *rest = after;
        self.unguarded(clean(text))
    }

    /// The inside of a quoted cell and what follows. Quotes that do not enclose the whole cell are its own text.
    fn quoted<'a>(&self, opened: &'a str) -> Option<(&'a str, &'a str)> {
        let mut end = opened.find('"')?;
        while opened[end + 1..].starts_with('"') {
            end += 2 + opened[end + 2..].find('"')?;
        }
        let after = self.skip_spaces(&opened[end + 1..]);
        after.chars().next().is_none_or(|next| self.ends_cell(next)).then_some((&opened[..end], after))
    }

    /// Two stray quotes make one cell of all the rows between them.
    fn looks_like_rows(&self, inside: &str) -> bool {
        let Some(separator) = self.separator else { return false };
        let bare_separators = inside.split(separator).skip(1).filter(|after| !after.starts_with([' ', '\r', '\n']));
        inside.contains(['\r', '\n']) && bare_separators.count() >= 3
    }

    fn doubt_quotes(&mut self, row: usize) {
        if self.warnings.last() != Some(&Warning::StrayQuote(row)) {
            self.warnings.push(Warning::StrayQuote(row));
        }
    }

    fn skip_spaces<'a>(&self, text: &'a str) -> &'a str {
        text.trim_start_matches(|symbol: char| symbol.is_whitespace() && !self.ends_cell(symbol))
    }

    fn ends_cell(&self, symbol: char) -> bool {
        // Word processors have line breaks of their own, which in a table belong inside a cell.
        let in_document = || self.separator.is_none() && matches!(symbol, '\u{b}' | '\u{c}');
        matches!(symbol, '\r' | '\n' | '\u{85}' | '\u{2028}' | '\u{2029}')
            || Some(symbol) == self.separator
            || in_document()
    }

    /// Takes off what keeps a spreadsheet from computing a cell: our own apostrophe, or `="…"`.
    fn unguarded(&self, text: String) -> String {
        let after_apostrophe = text.strip_prefix('\'').filter(|rest| rest.starts_with(FORMULA_STARTS));
        let inner = after_apostrophe.or_else(|| text.strip_prefix("=\"")?.strip_suffix('"'));
        inner.filter(|_| self.separator.is_some()).map(clean).unwrap_or(text)
    }
}

/// A column's name in a spreadsheet: A to Z, then AA.
pub fn column_letters(index: usize) -> String {
    let before = if index < 26 { String::new() } else { column_letters(index / 26 - 1) };
    format!("{before}{}", char::from(b'A' + (index % 26) as u8))
}
