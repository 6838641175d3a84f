//! Songs from a song sheet: titles with verses under them, with or without chords.

use super::cells::split_line;
use super::columns::Meaning;
use super::meant::MeantCell;
use super::reading::{Reading, ReadingSource};
use super::rows::SongRow;
use super::sheet_lines::{self, LineRole, SongLine};
use super::titles;
use super::warning::{ImportWarning, RowPlace};
use crate::quiz::song::{DOORS, Detail};
use crate::transfer::content::{LineStyle, TextLine};

/// How well some lines pass for a song sheet, rather than for a list with a song on each line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SheetLikeness {
    Unlikely,
    /// It is one, unless the lines make a table or a faultless list.
    Likely,
    /// It has chords, or titles that are marked as such.
    Certain,
}

pub fn read(lines: &[TextLine]) -> (Reading, SheetLikeness) {
    let lines = sheet_lines::classify(lines);
    let titles = titles::find(&lines);
    let mut reading = Reading::new(ReadingSource::SongSheet);
    match titles.first() {
        Some(&first) => read_preamble(&lines[..first], &mut reading),
        None => reading.rows.extend(lines.first().map(|first| song(RowPlace::Line(first.number), "", &lines))),
    }
    let are_numbered = titles.len() > 1 && titles.iter().all(|&at| lines[at].list_number.is_some());
    for (index, &at) in titles.iter().enumerate() {
        let end = titles.get(index + 1).copied().unwrap_or(lines.len());
        let mut body = lines[at + 1..end].to_vec();
        if titles::has_byline(&lines[..end], at) {
            body[0].role = LineRole::About(Meaning::Detail(Detail::Performer));
            body[0].text = body[0].text.trim_matches(['(', ')']).to_owned();
        }
        // A heading with only other headings under it names a part of the sheet.
        let names_a_part = body.is_empty() && lines.get(end).is_some_and(|next| next.style != lines[at].style);
        if !names_a_part {
            reading.rows.push(song(RowPlace::Line(lines[at].number), lines[at].as_title(are_numbered), &body));
        }
        // It will be refused, and the rest would only cost memory.
        if reading.has_too_many_rows() {
            break;
        }
    }
    (reading, likeness(&lines, &titles))
}

/// A song from the lines under its title.
pub fn song(place: RowPlace, title: &str, body: &[SongLine]) -> SongRow {
    let mut lyrics = String::new();
    let mut details: Vec<MeantCell> = Vec::new();
    let mut notes = Vec::new();
    for line in body {
        lyrics += if line.gap > 0 { "\n" } else { "" };
        match line.role {
            LineRole::About(meaning @ Meaning::Detail(_)) if details.iter().all(|cell| cell.meaning != meaning) => {
                details.push(MeantCell::new(meaning, &line.text));
            }
            // A song has one link and one performer, and any more go to its notes too.
            LineRole::About(_) => notes.push(MeantCell::new(Meaning::ExtraNote, &line.text)),
            _ => lyrics.extend([&line.text, "\n"]),
        }
    }
    let own = [MeantCell::detail(Detail::Title, title), MeantCell::new(Meaning::Line, &lyrics)];
    let cells: Vec<_> = own.into_iter().chain(details).chain(notes).filter(|cell| !cell.text.is_empty()).collect();
    SongRow::of_cells(place, &cells)
}

/// Above the first title there is the sheet's name, a song with no title, or remarks.
fn read_preamble(lines: &[SongLine], reading: &mut Reading) {
    let words: Vec<_> = lines.iter().filter(|line| line.is_words()).collect();
    let [first, rest @ ..] = &words[..] else { return };
    let is_verse = rest.len() > 1 && rest[0].gap == 0 && first.style == LineStyle::Plain;
    if is_verse {
        reading.rows.push(song(RowPlace::Line(first.number), "", lines));
        return;
    }
    reading.name.clone_from(&first.text);
    if let [second, ..] = rest {
        let text: Vec<_> = rest.iter().map(|line| line.text.as_str()).collect();
        reading.warnings.push(ImportWarning::AboveSongs(second.number, text.join(" ")));
    }
}

/// What a sheet's lines are like, apart from its titles.
struct SungLines {
    count: usize,
    /// How many in a hundred have exactly five words.
    five_words: usize,
    /// A list's lines are cut from the middle of a verse, and so have neither its capitals nor its full stops.
    are_fragments: bool,
    are_sentences: bool,
    /// Each could be a song of its own.
    are_long: bool,
    /// As in another host's list, where every line has six or eight words.
    are_equally_long: bool,
    /// Empty lines part them into groups.
    has_verses: bool,
}

impl SungLines {
    fn of(sung: &[&SongLine]) -> Self {
        let count = |test: &dyn Fn(&SongLine) -> bool| sung.iter().filter(|line| test(line)).count();
        let word_counts: Vec<_> = sung.iter().map(|line| split_line(&line.text).count()).collect();
        let has_gaps = sung.iter().skip(1).any(|line| line.gap > 0);
        Self {
            count: sung.len(),
            five_words: 100 * word_counts.iter().filter(|&&words| words == DOORS).count() / sung.len().max(1),
            are_fragments: sung.iter().all(|line| line.starts_small()),
            are_sentences: count(&|line| line.bare.ends_with(['.', '!', '?'])) * 5 >= sung.len(),
            are_long: word_counts.iter().all(|&words| words >= DOORS),
            are_equally_long: sung.len() > 1 && word_counts.windows(2).all(|pair| pair[0] == pair[1]),
            has_verses: sung.len() > 3 && has_gaps && count(&|line| line.gap > 0) * 2 < sung.len(),
        }
    }
}

fn likeness(lines: &[SongLine], titles: &[usize]) -> SheetLikeness {
    if lines.iter().any(|line| line.role == LineRole::DeclaredTitle) {
        return SheetLikeness::Certain;
    }
    let start = titles.first().copied().unwrap_or(0);
    let sung = (start..lines.len()).filter(|at| lines[*at].is_words() && titles.binary_search(at).is_err());
    let sung = SungLines::of(&sung.map(|at| &lines[at]).collect::<Vec<_>>());
    let has_chords = lines.iter().filter(|line| line.has_chords).count() > 1;
    let has_labels = lines.iter().any(|line| line.role == LineRole::Label && line.text.contains(char::is_alphabetic));
    let are_marked = titles.len() > 1 && titles.iter().all(|&at| lines[at].style != LineStyle::Plain);
    let is_list_in_parts = sung.are_fragments && sung.five_words >= 75 && sung.count > titles.len();
    // Another host's list has a long line for each song, and none that is short enough to be plainly a title.
    let is_all_long = sung.are_long && !sung.has_verses && titles.iter().all(|&at| lines[at].word_count() > DOORS);
    let is_sheet = match titles.len() {
        _ if sung.count == 0 => false,
        _ if has_chords || are_marked && !is_list_in_parts => return SheetLikeness::Certain,
        _ if is_all_long && !has_labels => false,
        0 | 1 if sung.are_fragments || sung.five_words >= 50 => has_labels && sung.five_words < 75,
        0 => has_labels || sung.has_verses || sung.count > 1 && !sung.are_long,
        1 => has_labels || sung.has_verses || !(sung.are_long && sung.are_equally_long),
        songs if songs == sung.count => true,
        _ if sung.are_fragments => sung.five_words < 50,
        _ => sung.five_words < 75 || sung.are_sentences || has_labels,
    };
    if is_sheet { SheetLikeness::Likely } else { SheetLikeness::Unlikely }
}
