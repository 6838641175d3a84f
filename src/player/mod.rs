//! The player's things and their rules. `records` has the JSON that each is saved as.

pub mod boards;
pub mod challenges;
pub mod entries;
pub mod history;
mod logic_names;
pub mod practice;
pub mod ranking;
mod records;
pub mod scores;
pub mod settings;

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
            settings: SeatSettings::new(store),
            boards: Boards::new(store),
            history: SeatHistory::new(store),
            practice: SeatPractice::new(store),
            scores: ScoreBook::new(store),
            challenges: SeatChallenges::new(store),
            entries: ClassEntries::new(store),
        }
    }

    /// Asks for the documents that belong to this seat.
    pub fn read_seat(&self) {
        self.settings.load();
        self.history.load();
        self.practice.load();
        self.boards.open_attempts();
        self.boards.last_game();
        self.challenges.load();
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
