//! The words that come with a tune: its title, composer and verses.

use super::escapes::unescaped;
use super::lines::AbcLine;
use super::voices;

/// Verses that agree in this many letters from their start are the same verse.
const TELLING_LETTERS: usize = 40;

/// What is missing is empty.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct TuneWords {
    pub title: String,
    pub composer: String,
    /// Lines joined by `\n`, with an empty one between verses.
    pub verse: String,
}

/// The words of the text's first tune. The verses are those under the notes (`w:`), and then those after them (`W:`).
pub fn words(text: &str) -> TuneWords {
    let lines = voices::first_voice_with(text, |line| line.is_field('w'));
    let values =
        |letter| lines.iter().filter(move |line| line.is_field(letter)).map(|line| unescaped(line.text().rest));
    let mut verses: Vec<String> = under_notes(&lines).iter().map(|verse| joined_syllables(&unescaped(verse))).collect();
    // The text after the notes often starts by giving the same verses again.
    let sung: Vec<String> = verses.iter().map(|verse| opening_letters(verse)).collect();
    verses.extend(after_notes(values('W')).into_iter().filter(|verse| !sung.contains(&opening_letters(verse))));
    let verses: Vec<&str> =
        verses.iter().map(|verse| without_number(verse)).filter(|verse| !verse.is_empty()).collect();
    TuneWords {
        title: values('T').next().unwrap_or_default(),
        composer: values('C').next().unwrap_or_default(),
        verse: verses.join("\n\n"),
    }
}

/// The first `w:` line under each line of music goes to the first verse, the second to the second, and so on.
fn under_notes(lines: &[AbcLine]) -> Vec<String> {
    let mut verses: Vec<String> = Vec::new();
    // How many verses have had their line under the present music.
    let mut filled: usize = 0;
    let mut previous = lines.first();
    for line in lines {
        let after_words = filled > 0 && previous.is_some_and(|line| line.is_field('w') || line.is_field('+'));
        let after_backslash = previous.is_some_and(|line| line.text().rest.ends_with('\\'));
        match *line {
            AbcLine::Music(_) => filled = 0,
            AbcLine::Field('+', value) if after_words => verses[filled - 1].extend([" ", value.rest]),
            AbcLine::Field('w', value) if after_words && after_backslash => {
                verses[filled - 1].extend([" ", value.rest])
            }
            AbcLine::Field('w', value) => {
                filled += 1;
                verses.resize(verses.len().max(filled), String::new());
                verses[filled - 1].extend(["\n", value.rest]);
            }
            AbcLine::Field(..) => {}
        }
        previous = Some(line);
    }
    verses
}

/// An empty `W:` line or a verse's number starts a verse.
fn after_notes(lines: impl Iterator<Item = String>) -> Vec<String> {
    let mut verses: Vec<String> = Vec::new();
    for line in lines {
        match verses.last_mut() {
            Some(verse) if !line.is_empty() && without_number(&line) == line.trim() => verse.extend(["\n", &line]),
            _ => verses.push(line),
        }
    }
    verses
}

fn opening_letters(verse: &str) -> String {
    verse.chars().filter(|sign| sign.is_alphabetic()).flat_map(char::to_lowercase).take(TELLING_LETTERS).collect()
}

/// A verse or its first syllable without the `1.` in front.
pub fn without_number(verse: &str) -> &str {
    let verse = verse.trim();
    match verse.split_once(['.', ')']) {
        Some((number, rest)) if number.parse::<u8>().is_ok() => rest.trim_start(),
        _ => verse,
    }
}

/// `su-vi su- loi_nen * |` as `suvi suloinen`. A word may go on in the next line.
fn joined_syllables(lyrics: &str) -> String {
    let mut text = String::new();
    let mut gap = None;
    let mut inside_word = false;
    let mut signs = lyrics.chars().peekable();
    while let Some(sign) = signs.next() {
        match sign {
            '-' => inside_word = true,
            '\n' => gap = Some('\n'),
            '*' | '|' | '~' | ' ' | '\t' => gap = gap.or(Some(' ')),
            // It holds a syllable over a note, and does not end the word.
            '_' => {}
            '\\' if signs.peek() != Some(&'-') => {}
            _ => {
                if !inside_word && !text.is_empty() {
                    text.extend(gap);
                }
                // `\-` is a hyphen that belongs to the word.
                text.extend(if sign == '\\' { signs.next() } else { Some(sign) });
                gap = None;
                inside_word = false;
            }
        }
    }
    text
}
