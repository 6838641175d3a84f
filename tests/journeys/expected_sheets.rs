//! What each file in tests/fixtures/sheets must give, for the journeys and the command alike.

use nanoserde::DeJson;
use std::collections::HashMap;

#[derive(DeJson)]
pub struct Expected {
    #[nserde(default)]
    pub songs: Vec<Song>,
    #[nserde(default)]
    verse_has: Vec<String>,
    #[nserde(default)]
    verse_lacks: Vec<String>,
    /// Luukku refuses it, and names its format.
    #[nserde(default)]
    pub or_refused: bool,
}

#[derive(Debug, DeJson)]
pub struct Song {
    title: String,
    #[nserde(default)]
    first_line: String,
    #[nserde(default)]
    verse: String,
    #[nserde(default)]
    words: Vec<String>,
    #[nserde(default)]
    link: String,
}

/// By their names. The others there are only tunes.
pub fn all() -> Vec<(String, Expected)> {
    let files =
        HashMap::<String, Expected>::deserialize_json(include_str!("../fixtures/sheets/expected.json")).unwrap();
    let with_songs: Vec<_> = files.into_iter().filter(|(_, expected)| !expected.songs.is_empty()).collect();
    assert_eq!(with_songs.len(), 43);
    with_songs
}

impl Expected {
    pub fn check(&self, name: &str, quiz: &str) {
        let songs = Self::deserialize_json(quiz).unwrap().songs;
        assert_eq!(songs.len(), self.songs.len(), "{name}: {songs:?}");
        for (song, wanted) in songs.iter().zip(&self.songs) {
            let has_first_line = wanted.first_line.is_empty() || song.verse.lines().next() == Some(&wanted.first_line);
            let has_words = wanted.words.is_empty() || song.words == wanted.words;
            assert!(
                song.title == wanted.title && has_first_line && has_words && song.link == wanted.link,
                "{name}: {song:?}"
            );
        }
        let is_sung = |text: &String| songs.iter().any(|song| song.verse.contains(text));
        assert!(self.verse_has.iter().all(is_sung) && !self.verse_lacks.iter().any(is_sung), "{name}: {songs:?}");
    }
}
