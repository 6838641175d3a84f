//! Searching quizzes by their names, words and titles.

use crate::lang::Lang;
use crate::library::built_in;
use crate::library::quizzes::{Entry, Shelf};
use crate::text::clean;
use crate::time::LocalTime;

/// The quizzes outside the bin, and which of them the search finds.
#[derive(Default)]
pub struct Catalogue {
    entries: Vec<Entry>,
    /// Each entry's searchable text in lower case. Made at the first search, since most visits have none.
    texts: Vec<String>,
    found: Vec<usize>,
}

impl Catalogue {
    /// Of the built-in quizzes, those in the user's language come first.
    pub fn new(mut entries: Vec<Entry>, lang: Lang) -> Self {
        entries.retain(|entry| entry.shelf != Shelf::Bin);
        let mut foreign: Vec<_> =
            entries.extract_if(.., |entry| built_in::language(&entry.id).is_some_and(|sung| sung != lang)).collect();
        entries.append(&mut foreign);
        Self { found: (0..entries.len()).collect(), entries, texts: Vec::new() }
    }

    /// Finds the quizzes that hold every word of the query, in any letter case.
    pub fn search(&mut self, query: &str) {
        let query = clean(query).to_lowercase();
        if self.texts.is_empty() && !query.is_empty() {
            self.texts = self.entries.iter().map(searchable).collect();
        }
        let matches = |&index: &usize| query.split_whitespace().all(|word| self.texts[index].contains(word));
        self.found = (0..self.entries.len()).filter(matches).collect();
    }

    pub fn found(&self) -> impl Iterator<Item = &Entry> {
        self.found.iter().map(|&index| &self.entries[index])
    }

    /// With no time, everything is new.
    pub fn has_changed_since(&self, time: Option<LocalTime>) -> bool {
        time.is_none() || self.entries.iter().any(|entry| entry.changed > time)
    }

    pub fn has_own(&self) -> bool {
        self.entries.iter().any(|entry| entry.shelf == Shelf::Own)
    }
}

fn searchable(entry: &Entry) -> String {
    let mut text = entry.quiz.name.clone();
    for part in entry.quiz.songs.iter().flat_map(|song| song.words.iter().chain([&song.title])) {
        text.push(' ');
        text.push_str(part);
    }
    text.to_lowercase()
}
