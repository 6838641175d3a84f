//! The player's things and their rules. `records` has the JSON that each is saved as.

pub mod boards;
pub mod challenges;
pub mod entries;
pub mod history;
mod logic_names;
pub mod practice;
pub mod ranking;
pub mod records;
pub mod scores;
pub mod settings;

pub use crate::store::query::Query;

use crate::mines::attempt::{Attempt, ScoreTable};
use crate::mines::code::Code;
use crate::store::Store;
use boards::Boards;
use challenges::SeatChallenges;
use entries::{ClassEntries, Participant};
use history::SeatHistory;
use practice::SeatPractice;
use scores::ScoreBook;
use settings::SeatSettings;

#[derive(Clone)]
pub struct Player {
    store: Store,
    pub settings: SeatSettings,
    pub boards: Boards,
    pub history: SeatHistory,
    pub practice: SeatPractice,
    pub scores: ScoreBook,
    pub challenges: SeatChallenges,
    pub entries: ClassEntries,
}

impl Player {
    pub fn new(store: &Store) -> Self {
        Self {
            store: store.clone(),
            settings: SeatSettings::new(store),
            boards: Boards(store.clone()),
            history: SeatHistory::new(store),
            practice: SeatPractice::new(store),
            scores: ScoreBook(store.clone()),
            challenges: SeatChallenges::new(store),
            entries: ClassEntries(store.clone()),
        }
    }

    /// Asks for the documents that belong to this seat.
    pub fn read_seat(&self) {
        self.settings.load();
        self.history.load();
        self.practice.load();
        self.boards.unfinished();
        self.boards.open_attempts();
        self.boards.last_game();
        self.challenges.load();
    }

    /// Call in every frame. It asks the question again only if something may have changed, and tells whether it did.
    pub fn ask<T>(&self, query: &mut Query<T>, question: impl FnOnce(&Self) -> T) -> bool {
        self.store.ask(query, || question(self))
    }

    /// Everyone who has joined a challenge.
    pub fn class(&self, code: &Code) -> Vec<Participant> {
        self.entries.class(code, &self.scores.ranking(&ScoreTable::Challenge(code.clone())))
    }

    /// Whether the game's board is a challenge in which someone on this seat could still be ranked.
    pub fn replay_costs_ranking(&self, attempt: &Attempt) -> bool {
        let Some(code) = &attempt.code else { return false };
        let is_shared =
            attempt.is_challenge() || self.challenges.load().find(code).is_some() || self.entries.has_any(code);
        is_shared && !self.history.load().is_revealed_to_all(code)
    }
}
