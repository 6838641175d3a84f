//! The challenges that a seat has lately made or joined, so that no code is lost by going back.

use crate::mines::code::Code;
use crate::mines::deal::Logic;
use crate::store::Store;
use crate::time::LocalTime;
use std::cmp::Reverse;

/// Enough for a teacher's week.
const MOST_RECENT: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecentChallenge {
    pub code: Code,
    /// What it was dealt for. A code does not tell, so one that was typed in has `Plain`.
    pub logic: Logic,
    pub when: LocalTime,
}

/// The newest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RecentChallenges(pub Vec<RecentChallenge>);

impl RecentChallenges {
    pub fn find(&self, code: &Code) -> Option<&RecentChallenge> {
        self.0.iter().find(|known| known.code == *code)
    }

    /// The latest of both. Of a code that both have, ours stands.
    pub(super) fn joined_with(&self, other: &Self) -> Self {
        let mut all: Vec<_> = other.0.iter().filter(|theirs| self.find(&theirs.code).is_none()).cloned().collect();
        all.splice(..0, self.0.iter().cloned());
        all.sort_by_key(|challenge| Reverse(challenge.when));
        all.truncate(MOST_RECENT);
        Self(all)
    }
}

#[derive(Clone)]
pub struct SeatChallenges(Store);

impl SeatChallenges {
    pub(super) fn new(store: &Store) -> Self {
        Self(store.clone())
    }

    pub fn load(&self) -> RecentChallenges {
        self.0.load(&self.0.seat()).unwrap_or_default()
    }

    /// One that is listed already stays as it is.
    pub fn remember(&self, challenge: RecentChallenge) {
        let mut known = self.load();
        if known.find(&challenge.code).is_none() {
            known.0.insert(0, challenge);
            known.0.truncate(MOST_RECENT);
            self.0.save(&self.0.seat(), &known);
        }
    }
}
