//! Choosing how a text divides into cells: each way is tried, and the one that gives the most songs wins.

use super::layout::Sheet;
use super::table::Table;
use super::{Refusal, Warning};
use std::cmp::Reverse;

/// What parts a title from the words in a typed list. A bracket is closed at the end of its line.
const DIVIDERS: [&str; 5] = [" – ", " — ", " - ", ": ", " ("];

pub fn read(text: &str) -> Result<Sheet, Refusal> {
    let text = without_separator_hint(text);
    let sheet = best(text)?;
    let mut rewritten = Vec::new();
    if sheet.songs_found() == 0 || text.contains('"') {
        rewritten.extend([';', ','].into_iter().find_map(|separator| unwrapped(text, separator)));
    }
    if sheet.columns.len() == 1 && sheet.records.len() > 1 && sheet.songs_found() * 2 <= sheet.records.len() {
        rewritten.extend(DIVIDERS.into_iter().filter_map(|divider| divided(text, divider)));
    }
    let others = rewritten.iter().filter_map(|text| best(text).ok()).filter(|other| other.columns.len() > 1);
    let rank = |sheet: &Sheet| (merit(sheet), Reverse(sheet.warnings.len()));
    Ok(others.fold(sheet, |leader, other| if rank(&other) > rank(&leader) { other } else { leader }))
}

fn best(text: &str) -> Result<Sheet, Refusal> {
    let (mut leader, mut too_wide) = (None::<(Sheet, char)>, false);
    for separator in ['\t', ';', ',', '|'].into_iter().filter(|&separator| text.contains(separator)) {
        match Table::split(text, Some(separator)).map(Sheet::lay_out) {
            Some(sheet)
                if is_divided(&sheet) && leader.as_ref().is_none_or(|(best, _)| merit(&sheet) > merit(best)) =>
            {
                leader = Some((sheet, separator));
            }
            Some(_) => {}
            None => too_wide = true,
        }
    }
    let lines = || Table::split(text, None).map(Sheet::lay_out);
    let sheet = match leader {
        // A table of bad rows must not pass for lines because a row happens to have four spaces.
        Some((table, separator)) if is_dense(text, separator, table.records.len()) => Some(table),
        Some((table, separator)) => lines().map(|lines| table_or_lines(table, separator, lines)),
        None => lines(),
    };
    match sheet.filter(|sheet| !too_wide || sheet.songs_found() > 0) {
        Some(sheet) if sheet.cut_short => Err(Refusal::TooManySongs),
        sheet => sheet.ok_or(Refusal::TooWide),
    }
}

fn table_or_lines(mut table: Sheet, separator: char, lines: Sheet) -> Sheet {
    let (as_table, as_lines @ (_, songs)) = (merit(&table), merit(&lines));
    let in_doubt = separator == ',' && as_table == as_lines && songs > 0;
    // No spreadsheet ends each line with one comma, but a verse does.
    let only_line_ends = || table.records.iter().all(|record| record.width <= 2 && record.cell(1).is_none());
    if as_lines > as_table || in_doubt && only_line_ends() {
        return lines;
    }
    // `la, la, la, la, la` is five cells, and just as well five words with commas.
    table.warnings.extend(in_doubt.then_some(Warning::CommasAsSeparators));
    table
}

fn merit(sheet: &Sheet) -> (bool, usize) {
    (has_header(sheet), sheet.songs_found())
}

fn has_header(sheet: &Sheet) -> bool {
    sheet.columns.iter().filter(|column| !column.heading.is_empty()).count() > 1
}

/// Whether the separator runs through the table, rather than turns up in a lyric or two.
fn is_divided(sheet: &Sheet) -> bool {
    has_header(sheet) || sheet.records.iter().filter(|record| record.width > 1).count() * 2 > sheet.records.len()
}

/// Whether the rows have several separators with no space after them, as no lyric has.
fn is_dense(text: &str, separator: char, rows: usize) -> bool {
    text.split(separator).skip(1).filter(|after| after.starts_with(char::is_alphanumeric)).count() >= 3 * rows.max(1)
}

/// Excel obeys a first line `sep=;` and does not show it as a row.
fn without_separator_hint(text: &str) -> &str {
    let (first, rest) = text.split_once(['\r', '\n']).unwrap_or((text, ""));
    let hint = first.trim_matches('"');
    let is_hint = hint.len() == "sep=;".len() && hint.to_ascii_lowercase().starts_with("sep=");
    if is_hint { text[first.len()..].strip_prefix("\r\n").unwrap_or(rest) } else { text }
}

/// A spreadsheet that expected another separator keeps each row whole in one cell, and saves it so.
/// Gives those cells as lines, each on its own row's number.
fn unwrapped(text: &str, separator: char) -> Option<String> {
    let (mut lines, mut number) = (String::new(), 1);
    for record in Table::split(text, Some(separator))?.records {
        let [(_, cell)] = &record.cells[..] else { return None };
        lines.extend(std::iter::repeat_n('\n', record.number - std::mem::replace(&mut number, record.number)));
        lines.push_str(cell);
    }
    Some(lines)
}

/// Lines such as `Title: five words` with a tab in place of the divider.
fn divided(text: &str, divider: &str) -> Option<String> {
    let line = |line: &str| match line.split_once(divider) {
        Some((before, after)) if divider.ends_with('(') => format!("{before}\t{}", after.replacen(')', "", 1)),
        Some((before, after)) => format!("{before}\t{after}"),
        None => line.to_owned(),
    };
    text.contains(divider).then(|| text.split_inclusive(['\r', '\n']).map(line).collect())
}
