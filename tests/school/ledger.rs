//! What the seats were told was saved, and what they replaced or deleted on purpose.

use crate::FOLDER_OF;
use crate::showing::Showing;
use luukku::testing::*;

/// Each piece of work has a word of its own, by which it is found again under any id or name.
#[derive(Clone, Debug, PartialEq)]
pub enum Work {
    /// The first word of a quiz or a draft.
    Text(String),
    /// By the word in its quiz's name, as far as it had been played.
    Game(String, Vec<GameStep>),
    Class(ClassId),
}

#[derive(Default)]
pub struct Ledger {
    words: usize,
    /// Each with its folder.
    saved: Vec<(usize, Work)>,
    destroyed: Vec<(usize, Work)>,
    /// A text, and what someone who saw it wrote in its place.
    edits: Vec<(usize, String, String)>,
    /// By seat.
    wins: [u32; 3],
}

impl Ledger {
    pub fn new_word(&mut self) -> String {
        self.words += 1;
        format!("w{}", self.words)
    }

    pub fn report(&mut self, seat: usize, work: Vec<Work>, wins: u32) {
        self.saved.extend(work.into_iter().map(|work| (FOLDER_OF[seat], work)));
        self.wins[seat] += wins;
    }

    pub fn edit(&mut self, seat: usize, old: &str, new: &str) {
        self.edits.push((FOLDER_OF[seat], old.to_owned(), new.to_owned()));
    }

    pub fn destroy(&mut self, seat: usize, work: Work) {
        self.destroyed.push((FOLDER_OF[seat], work));
    }

    pub fn has_destroyed_game(&self, word: &str) -> bool {
        self.destroyed.iter().any(|(_, work)| matches!(work, Work::Game(destroyed, _) if destroyed == word))
    }

    pub fn assert_nothing_is_lost(&self, seat: usize, shown: &Showing) {
        let folder = FOLDER_OF[seat];
        let mut accounted = shown.work();
        accounted.extend(self.destroyed.iter().filter(|(at, _)| *at == folder).map(|(_, work)| work.clone()));
        // A later edit comes later in the list, so one pass backwards follows every chain.
        for (_, old, new) in self.edits.iter().rev().filter(|(at, ..)| *at == folder) {
            if accounted.contains(&Work::Text(new.clone())) {
                accounted.push(Work::Text(old.clone()));
            }
        }
        for (_, work) in self.saved.iter().filter(|(at, _)| *at == folder) {
            let holds = |kept: &Work| match (kept, work) {
                (Work::Game(kept, further), Work::Game(word, steps)) => kept == word && further.starts_with(steps),
                _ => kept == work,
            };
            assert!(accounted.iter().any(holds), "seat {seat} has lost {work:?}");
        }
        assert!(shown.wins >= self.wins[seat], "seat {seat} has lost a win");
    }
}
