//! The texts around the music: the title, the credits, and verses that are printed as text.
//!
//! What is on the page counts before the file's properties, which few people fill in.

use super::model::{Notation, PageText, PageTextKind};
use crate::music::abc::without_number;
use crate::quiz::song::{DOORS, clean_lines, lines};
use crate::text::clean;

/// What a new score has in place of a title and credits.
const PLACEHOLDERS: &str = "title|untitled score|subtitle|composer|composer / arranger|lyricist|unknown|otsikko|\
    nimetön partituuri|alaotsikko|säveltäjä|säveltäjä / sovittaja|titel|namnlöst partitur|undertitel|kompositör|\
    kompositör / arrangör";
/// The usual sizes of type, for a file that gives none.
const TITLE_POINTS: f64 = 22.0;
const SUBTITLE_POINTS: f64 = 14.0;
/// A text of this many lines is a verse even without a number.
const VERSE_LINES: usize = 4;
const MOST_CREDITS: usize = 6;

/// The largest heading. In a cycle of songs that is often the subtitle, under the cycle's name.
pub fn title(notation: &Notation) -> String {
    let points = |text: &PageText| match text.kind {
        PageTextKind::Title => text.points.unwrap_or(TITLE_POINTS),
        _ => text.points.unwrap_or(SUBTITLE_POINTS),
    };
    let headings = |texts| of_kinds(texts, &[PageTextKind::Title, PageTextKind::Subtitle]);
    let printed = headings(&notation.page).filter(|heading| !heading.text.starts_with('('));
    let largest = printed.rev().max_by(|one, other| points(one).total_cmp(&points(other)));
    let Some(heading) = largest.or_else(|| headings(&notation.properties).next()) else { return String::new() };
    let first_line = clean(lines(heading.text.trim()).next().unwrap_or_default());
    let numbered = ["No.", "Nr.", "N°", "№"].iter().find_map(|word| first_line.strip_prefix(word));
    match without_number(numbered.unwrap_or(&first_line)) {
        title if title.contains(char::is_alphabetic) => title.to_owned(),
        _ => first_line,
    }
}

pub fn credits(notation: &Notation) -> Vec<String> {
    let named = |texts| of_kinds(texts, &[PageTextKind::Credit]).take(MOST_CREDITS).map(|credit| clean(&credit.text));
    let mut credits: Vec<String> = Vec::new();
    for credit in named(&notation.page) {
        if !credits.contains(&credit) {
            credits.push(credit);
        }
    }
    // The properties often name the same people in another way.
    for credit in named(&notation.properties) {
        let mut names = credit.split(|sign: char| !sign.is_alphabetic()).filter(|name| name.len() > 3);
        if !names.any(|name| credits.iter().any(|known| known.contains(name))) && !credits.contains(&credit) {
            credits.push(credit);
        }
    }
    credits
}

/// Later verses are often typed in a box below the music.
pub fn verses(notation: &Notation) -> impl Iterator<Item = String> {
    notation.page.iter().filter(|text| is_verse(text)).map(|verse| clean_lines(without_number(&verse.text)))
}

fn is_verse(printed: &PageText) -> bool {
    let text = printed.text.trim();
    let filled_lines = lines(text).filter(|line| !line.trim().is_empty()).count();
    let is_numbered = without_number(text) != text && text.split_whitespace().count() > 2 * DOORS;
    printed.kind != PageTextKind::Title
        && (is_numbered || printed.kind == PageTextKind::Other && filled_lines >= VERSE_LINES)
}

fn of_kinds<'a>(texts: &'a [PageText], kinds: &'a [PageTextKind]) -> impl DoubleEndedIterator<Item = &'a PageText> {
    let says_something = |text: &PageText| {
        let small = clean(&text.text).to_lowercase();
        small.contains(char::is_alphabetic) && !PLACEHOLDERS.split('|').any(|placeholder| placeholder == small)
    };
    texts.iter().filter(move |text| kinds.contains(&text.kind) && says_something(text) && !is_verse(text))
}
