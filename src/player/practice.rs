//! How many fresh puzzles of each lesson one seat has solved.

use crate::mines::lesson::Lesson;
use std::collections::BTreeMap;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Practice {
    /// By the lesson's key, also for lessons that only a later Luukku has.
    pub(super) solved: BTreeMap<String, u32>,
}

impl Practice {
    pub fn solved(&self, lesson: Lesson) -> u32 {
        self.solved.get(lesson.key()).copied().unwrap_or(0)
    }

    pub(super) fn add(&mut self, key: &str, more: u32) {
        let solved = self.solved.entry(key.to_owned()).or_default();
        *solved = solved.saturating_add(more);
    }
}
