//! How much there is to back up, and what a restore brought for whom.

use crate::json::Json;
use crate::library::teachers::{TeacherId, TeacherList};
use crate::store::message::Arrival;
use std::collections::BTreeMap;

/// How many documents there are of the kinds that a user would count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DocumentCounts {
    pub quizzes: usize,
    pub drafts: usize,
    pub classes: usize,
    pub games: usize,
    pub scores: usize,
    /// Of all kinds.
    pub total: usize,
}

impl DocumentCounts {
    pub(super) fn add(&mut self, kind: &str, count: usize) {
        self.total += count;
        match kind {
            "quiz" => self.quizzes += count,
            "draft" => self.drafts += count,
            "class" => self.classes += count,
            "game" | "ended" => self.games += count,
            "score" => self.scores += count,
            _ => {}
        }
    }
}

/// What one teacher got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TeacherShare {
    /// Outside the bin.
    pub counts: DocumentCounts,
    pub binned: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RestoreReport {
    pub added: DocumentCounts,
    /// Those that were here, and that the backup had more of.
    pub updated: DocumentCounts,
    pub shares: BTreeMap<TeacherId, TeacherShare>,
}

impl RestoreReport {
    pub(super) fn add(&mut self, arrival: &Arrival, teachers: &TeacherList) {
        let Some(version) = &arrival.version else { return };
        let kind = (version.codec.kind)(&version.document);
        let counts = if arrival.is_new { &mut self.added } else { &mut self.updated };
        counts.add(kind, 1);
        let Some(Json::Text(teacher)) = version.choice("teacher") else { return };
        let share = self.shares.entry(teachers.owner(&teacher.into()).id.clone()).or_default();
        match version.choice("binned") {
            Some(Json::Bool(true)) => share.binned += 1,
            _ => share.counts.add(kind, 1),
        }
    }
}
