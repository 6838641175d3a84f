//! The challenges that a seat has lately made or joined, so that no code is lost by going back.

use crate::mines::code::Code;
use crate::mines::deal::Logic;
use crate::time::LocalTime;
use std::cmp::Reverse;

/// Enough for a teacher's week.
pub(super) const MOST_RECENT: usize = 20;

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
