//! What a quiz is made of, and what makes one playable.

use crate::text::clean;
use std::ops::{Index, IndexMut};

pub const DOORS: usize = 5;
pub const MAX_SONGS: usize = 1000;
/// Of a quiz as [`Song::size`] counts it. Fifteen songs with verses and tunes take a hundredth of it.
pub const MAX_QUIZ_MEGABYTES: usize = 4;
/// The most characters behind one door.
pub const MAX_LETTERS: usize = 40;
/// The most characters in a new name or title.
pub const MAX_NAME: usize = 500;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Quiz {
    pub name: String,
    pub songs: Vec<Song>,
}

/// Five consecutive words of a song's lyrics. An empty detail is a missing one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Song {
    /// A door may hold words joined by a space.
    pub words: [String; DOORS],
    pub title: String,
    pub performer: String,
    pub year: String,
    pub notes: String,
    pub question: String,
    pub answer: String,
    /// What the class sings, with `\n` between its lines.
    pub verse: String,
    /// In ABC notation. A song whose tune cannot be read is played without it.
    pub tune: String,
    /// The address of a recording, as it was given. Only a web page's is opened.
    pub link: String,
    /// Set when the teacher fixes the red doors. Otherwise each game draws its own.
    pub red: Option<RedDoors>,
}

/// The texts that a song has beside its words. The editor, the records, the imports and the exports go through
/// [`Detail::ALL`] and index the song, so a new detail needs only a field, a variant and a heading.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Detail {
    Title,
    Performer,
    Year,
    Notes,
    Question,
    Answer,
    Verse,
    Tune,
    Link,
}

impl Detail {
    /// In the order of a file's fields and columns. A new one goes last.
    pub const ALL: [Self; 9] = [
        Self::Title,
        Self::Performer,
        Self::Year,
        Self::Notes,
        Self::Question,
        Self::Answer,
        Self::Verse,
        Self::Tune,
        Self::Link,
    ];

    /// The version that the last of them brought.
    pub const NEWEST_VERSION: usize = Self::ALL[Self::ALL.len() - 1].version();

    /// Its name in JSON.
    pub fn key(self) -> &'static str {
        match self {
            Self::Title => "title",
            Self::Performer => "performer",
            Self::Year => "year",
            Self::Notes => "notes",
            Self::Question => "question",
            Self::Answer => "answer",
            Self::Verse => "verse",
            Self::Tune => "tune",
            Self::Link => "link",
        }
    }

    /// The version of the formats that brought it. A later detail than the first's is written only when it is used.
    pub const fn version(self) -> usize {
        if matches!(self, Self::Verse | Self::Tune | Self::Link) { 2 } else { 1 }
    }

    /// The most characters that can be typed or imported. A longer text that is already saved is kept.
    pub fn limit(self) -> usize {
        match self {
            Self::Title | Self::Performer | Self::Year => MAX_NAME,
            Self::Notes | Self::Question | Self::Answer | Self::Link => 5000,
            Self::Verse | Self::Tune => 20_000,
        }
    }

    /// Whether it keeps its line breaks.
    pub fn has_lines(self) -> bool {
        matches!(self, Self::Verse | Self::Tune)
    }

    /// The text in the one form that is stored.
    pub fn clean(self, text: &str) -> String {
        match self {
            Self::Year => plain_year(clean(text)),
            _ if self.has_lines() => clean_lines(text),
            _ => clean(text),
        }
    }
}

impl Index<Detail> for Song {
    type Output = String;

    fn index(&self, detail: Detail) -> &String {
        match detail {
            Detail::Title => &self.title,
            Detail::Performer => &self.performer,
            Detail::Year => &self.year,
            Detail::Notes => &self.notes,
            Detail::Question => &self.question,
            Detail::Answer => &self.answer,
            Detail::Verse => &self.verse,
            Detail::Tune => &self.tune,
            Detail::Link => &self.link,
        }
    }
}

impl IndexMut<Detail> for Song {
    fn index_mut(&mut self, detail: Detail) -> &mut String {
        match detail {
            Detail::Title => &mut self.title,
            Detail::Performer => &mut self.performer,
            Detail::Year => &mut self.year,
            Detail::Notes => &mut self.notes,
            Detail::Question => &mut self.question,
            Detail::Answer => &mut self.answer,
            Detail::Verse => &mut self.verse,
            Detail::Tune => &mut self.tune,
            Detail::Link => &mut self.link,
        }
    }
}

/// Two different doors, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RedDoors([usize; 2]);

impl RedDoors {
    pub fn new(one: usize, other: usize) -> Option<Self> {
        (one != other && one.max(other) < DOORS).then_some(Self([one.min(other), one.max(other)]))
    }

    pub fn doors(self) -> [usize; 2] {
        self.0
    }

    pub fn contains(self, door: usize) -> bool {
        self.0.contains(&door)
    }
}

/// What keeps a song from being played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SongError {
    EmptyDoor(usize),
    LongWord(usize),
    NoAnswer,
}

impl Song {
    /// A song whose details are what `text` gives for each.
    pub fn new(words: [String; DOORS], red: Option<RedDoors>, mut text: impl FnMut(Detail) -> String) -> Self {
        let mut song = Self { words, red, ..Self::default() };
        for detail in Detail::ALL {
            song[detail] = text(detail);
        }
        song
    }

    /// The song with all its text in the one form that is stored.
    pub fn cleaned(&self) -> Self {
        let words = self.words.each_ref().map(|word| clean(word));
        Self::new(words, self.red, |detail| detail.clean(&self[detail]))
    }

    /// The errors of a cleaned song, in the order of its fields.
    pub fn errors(&self) -> impl Iterator<Item = SongError> {
        let doors = self.words.iter().enumerate().filter_map(|(door, word)| match word.chars().count() {
            0 => Some(SongError::EmptyDoor(door)),
            1..=MAX_LETTERS => None,
            _ => Some(SongError::LongWord(door)),
        });
        let lacks_answer = !self.question.is_empty() && self.answer.is_empty();
        doors.chain(lacks_answer.then_some(SongError::NoAnswer))
    }

    /// The details that a file has for this song, in order.
    pub fn written_details(&self) -> impl Iterator<Item = Detail> {
        Detail::ALL.into_iter().filter(|&detail| detail.version() == 1 || !self[detail].is_empty())
    }

    /// The oldest version of the formats that holds the song.
    pub fn oldest_version(&self) -> usize {
        self.written_details().map(Detail::version).max().unwrap_or(1)
    }

    /// The most bytes that it takes in an export.
    pub fn size(&self) -> usize {
        /// The names of its fields, with their quotes and indents.
        const FIELDS: usize = 300;
        let escaped = |byte: u8| match byte {
            b'"' | b'\\' | b'\n' => 2,
            // In a playable page.
            b'<' => 6,
            _ => 1,
        };
        let texts = self.words.iter().chain(Detail::ALL.iter().map(|&detail| &self[detail]));
        FIELDS + texts.flat_map(|text| text.bytes()).map(escaped).sum::<usize>()
    }

    /// The five words as one line.
    pub fn line(&self) -> String {
        self.words.join(" ")
    }
}

/// Each line cleaned, with at most one empty line in a row and none at either end.
pub fn clean_lines(text: &str) -> String {
    let mut cleaned: Vec<String> = lines(text).map(clean).skip_while(String::is_empty).collect();
    cleaned.dedup_by(|line, before| line.is_empty() && before.is_empty());
    cleaned.pop_if(|last| last.is_empty());
    cleaned.join("\n")
}

/// Word processors and slides end a line in other ways than `\n` too.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split(['\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}']))
}

/// A year that a spreadsheet has dressed as a number, such as `1 855` or `1855.0`, in bare digits.
pub fn plain_year(text: String) -> String {
    let whole = [".0", ",0", ".00", ",00"].iter().find_map(|zeros| text.strip_suffix(zeros)).unwrap_or(&text);
    let digits = match whole.as_bytes() {
        [b'1' | b'2', b' ' | b',' | b'.', ..] => [&whole[..1], &whole[2..]].concat(),
        _ => whole.to_owned(),
    };
    if digits.len() == 4 && digits.bytes().all(|byte| byte.is_ascii_digit()) { digits } else { text }
}

/// Whether these are too much for one quiz. One that an earlier release saved is still opened and played.
pub fn are_too_large<'a>(songs: impl IntoIterator<Item = &'a Song>) -> bool {
    songs.into_iter().map(Song::size).sum::<usize>() > MAX_QUIZ_MEGABYTES << 20
}

impl Quiz {
    pub fn cleaned(&self) -> Self {
        Self { name: clean(&self.name), songs: self.songs.iter().map(Song::cleaned).collect() }
    }

    /// Whether a cleaned quiz can be hosted.
    pub fn is_playable(&self) -> bool {
        let is_playable = |song: &Song| song.errors().next().is_none();
        !self.name.is_empty() && (1..=MAX_SONGS).contains(&self.songs.len()) && self.songs.iter().all(is_playable)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_song_names_each_error() {
        let words = ["a", " \u{a0}", &"ä".repeat(40), &"ä".repeat(41), "on jo"].map(String::from);
        let song = Song { words, question: "Who?".into(), ..Song::default() }.cleaned();
        assert_eq!(
            song.errors().collect::<Vec<_>>(),
            [SongError::EmptyDoor(1), SongError::LongWord(3), SongError::NoAnswer]
        );
    }

    #[test]
    fn a_verse_keeps_its_lines_and_a_title_does_not() {
        let text = "\n a  b\r\nc\u{b}d\r \n\n\ne\u{308}\n\n";
        assert_eq!(Detail::Verse.clean(text), "a b\nc\nd\n\në");
        assert_eq!(Detail::Title.clean(text), "a b c d ë");
    }

    #[test]
    fn red_doors_are_two_different_doors() {
        assert_eq!(RedDoors::new(4, 0).map(RedDoors::doors), Some([0, 4]));
        assert_eq!(RedDoors::new(2, 2), None);
        assert_eq!(RedDoors::new(0, 5), None);
    }
}
