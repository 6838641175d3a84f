//! Unfinished quizzes, kept exactly as typed.

use super::Saves;
use super::document::Document;
use super::quizzes::Origin;
use super::songs::SongRecord;
use crate::quiz::song::Quiz;
use crate::time::LocalTime;
use nanoserde::{DeJson, SerJson};

/// Save one under [`Saves::new_id`], and remove it after [`Saves::save_quiz`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Draft {
    pub teacher: String,
    pub changed: LocalTime,
    pub quiz: Quiz,
    /// The saved quiz that this edits. `None` for a new one.
    pub origin: Option<Origin>,
}

#[derive(DeJson, SerJson)]
pub struct DraftRecord {
    teacher: String,
    changed: String,
    /// Empty, as is the revision, for a new quiz.
    edits: String,
    revision: String,
    name: String,
    songs: Vec<SongRecord>,
}

impl Document for Draft {
    const KIND: &str = "draft";
    type Record = DraftRecord;

    fn to_record(&self) -> DraftRecord {
        let (edits, revision) = self.origin.clone().map(|origin| (origin.id, origin.revision)).unwrap_or_default();
        let (name, songs) = (self.quiz.name.clone(), SongRecord::list(&self.quiz.songs));
        DraftRecord { teacher: self.teacher.clone(), changed: self.changed.to_string(), edits, revision, name, songs }
    }

    fn from_record(DraftRecord { teacher, changed, edits, revision, name, songs }: DraftRecord) -> Option<Self> {
        let origin = (!edits.is_empty()).then_some(Origin { id: edits, revision });
        Some(Self {
            teacher,
            changed: changed.parse().ok()?,
            quiz: Quiz { name, songs: SongRecord::songs(songs)? },
            origin,
        })
    }
}

impl Saves {
    /// A teacher's drafts with their ids, the latest first.
    pub fn drafts(&mut self, teacher: &str) -> Vec<(String, Draft)> {
        let teachers = self.teachers();
        let mut drafts = self.all::<Draft>();
        drafts.retain(|(_, draft)| teachers.owns(teacher, &draft.teacher));
        drafts.sort_by_key(|(_, draft)| std::cmp::Reverse(draft.changed));
        drafts
    }
}
