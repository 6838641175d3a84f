//! Which quiz, and which state of it: what a draft remembers of the quiz that it edits.

use crate::quiz::song::{Quiz, Song};
use crate::store::id::{fingerprint, id_type};

id_type! {
    /// A quiz is found by its id, so its name never becomes a path.
    QuizId
}

/// A saved quiz as it was when an edit began.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Origin {
    pub id: QuizId,
    pub(super) revision: String,
}

impl Origin {
    pub(super) fn of(id: &QuizId, quiz: &Quiz) -> Self {
        Self { id: id.clone(), revision: revision(quiz) }
    }

    /// Whether the edit began from these songs under this name.
    pub(super) fn was(&self, name: &str, songs: &[Song]) -> bool {
        self.revision == revision_of(name, songs)
    }
}

/// A fingerprint of a cleaned quiz's content.
///
/// Drafts store it, and files put in the folder are taken in under it, so the text below never changes, however
/// quizzes come to be saved. A detail that songs gain counts only when it is not empty.
pub fn revision(quiz: &Quiz) -> String {
    revision_of(&quiz.name, &quiz.songs)
}

fn revision_of(name: &str, songs: &[Song]) -> String {
    let songs: Vec<String> = songs.iter().map(spell_song).collect();
    let text = format!(r#"{{"version": 1, "name": {}, "songs": [{}]}}"#, quoted(name), songs.join(", "));
    fingerprint(text.as_bytes())
}

fn spell_song(song: &Song) -> String {
    let words = song.words.each_ref().map(|word| quoted(word));
    let mut parts = vec![format!(r#""words": [{}]"#, words.join(", "))];
    parts.extend(song.written_details().map(|detail| format!(r#""{}": {}"#, detail.key(), quoted(&song[detail]))));
    let red: Vec<String> = song.red.iter().flat_map(|red| red.doors()).map(|door| (door + 1).to_string()).collect();
    parts.push(format!(r#""red": [{}]"#, red.join(", ")));
    format!("{{{}}}", parts.join(", "))
}

fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::quiz::song::RedDoors;

    /// The value is the id under which the first release took this quiz in from a file.
    #[test]
    fn a_revision_is_the_same_as_the_first_release_stored() {
        let words = ["a\"", "on jo", "c\\", "ä", "e"].map(String::from);
        let plain = Song { words, ..Song::default() };
        let full = Song {
            title: "T".into(),
            performer: "P".into(),
            year: "1950".into(),
            notes: "N".into(),
            question: "Q".into(),
            answer: "A".into(),
            red: RedDoors::new(0, 4),
            ..plain.clone()
        };
        assert_eq!(revision(&Quiz { name: "Visa".into(), songs: vec![plain, full] }), "cf4d14f6e991df37");
    }
}
