//! The songs that a class has heard, known again in whichever quiz they turn up.

use super::song::Song;
use std::collections::{BTreeMap, BTreeSet};

/// What people write in place of a title, as [`comparable`] leaves it.
const NO_TITLES: [&str; 12] = [
    "",
    "trad",
    "traditional",
    "folksong",
    "unknown",
    "kansanlaulu",
    "kansansävelmä",
    "perinteinen",
    "tuntematon",
    "folkvisa",
    "traditionell",
    "okänd",
];

/// What is remembered of a song that has been given away.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HeardSong {
    /// May be empty.
    pub title: String,
    /// The five words.
    pub line: String,
}

impl HeardSong {
    pub fn of(song: &Song) -> Self {
        Self { title: song.title.clone(), line: song.line() }
    }
}

/// A song has been heard if its words have, or other words under a title that is its own.
#[derive(Clone, Debug, Default)]
pub struct Heard {
    titles: BTreeSet<String>,
    lines: BTreeSet<String>,
}

impl Heard {
    pub fn add<'a>(&mut self, songs: impl IntoIterator<Item = &'a HeardSong>) {
        for song in songs {
            self.lines.insert(comparable(&song.line));
            self.titles.insert(comparable(&song.title));
        }
        self.titles.retain(|title| !NO_TITLES.contains(&title.as_str()));
    }

    /// Whether each song of a quiz has been heard. A title that several of them share tells nothing.
    pub fn each(&self, songs: &[Song]) -> Vec<bool> {
        let titles: Vec<String> = songs.iter().map(|song| comparable(&song.title)).collect();
        let mut holders: BTreeMap<&str, usize> = BTreeMap::new();
        for title in &titles {
            *holders.entry(title).or_default() += 1;
        }
        let is_heard = |(song, title): (&Song, &String)| {
            let is_known_by_title = holders[title.as_str()] == 1 && self.titles.contains(title);
            is_known_by_title || self.lines.contains(&comparable(&song.line()))
        };
        songs.iter().zip(&titles).map(is_heard).collect()
    }

    /// How many songs have been heard.
    pub fn count(&self) -> usize {
        self.lines.len()
    }

    /// How many of the songs have not been heard.
    pub fn count_unheard(&self, songs: &[Song]) -> usize {
        self.each(songs).into_iter().filter(|is_heard| !is_heard).count()
    }
}

/// Capitals, spaces and punctuation do not make another song.
fn comparable(text: &str) -> String {
    text.chars().filter(|symbol| symbol.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn song(title: &str, word: &str) -> Song {
        Song { title: title.into(), words: [word; 5].map(String::from), ..Song::default() }
    }

    #[test]
    fn a_song_is_known_by_its_words_or_its_title_but_not_by_lacking_one() {
        let mut heard = Heard::default();
        heard.add(&[song("Yö", "tuiki"), song("", "piiri")].each_ref().map(HeardSong::of));
        assert_eq!(heard.each(&[song("YÖ!", "muu"), song("Muu", "Piiri,"), song("", "muu")]), [true, true, false]);
    }

    #[test]
    fn a_title_that_many_songs_have_makes_none_of_them_heard() {
        for title in ["Trad.", "Joululaulu"] {
            let songs = ["a", "b", "c"].map(|word| song(title, word));
            let mut heard = Heard::default();
            heard.add(&[HeardSong::of(&songs[0])]);
            assert_eq!(heard.each(&songs), [true, false, false]);
            assert_eq!(heard.each(&songs[2..]), [title != "Trad."]);
        }
    }
}
