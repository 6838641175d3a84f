//! An unfinished quiz.

use super::songs::{SONG_VERSION, SongRecord};
use crate::library::drafts::{Draft, DraftId, TypedLine};
use crate::library::revision::Origin;
use crate::quiz::song::Quiz;
use crate::store::document::{Document, Merge};
use crate::time::LocalTime;
use nanoserde::{DeJson, SerJson};

#[derive(DeJson, SerJson)]
pub struct DraftRecord {
    teacher: String,
    changed: String,
    /// Empty, as is the revision, for a new quiz.
    edits: String,
    revision: String,
    name: String,
    songs: Vec<SongRecord>,
    #[nserde(default)]
    open: u32,
    #[nserde(default)]
    lines: Vec<TypedLineRecord>,
}

#[derive(DeJson, SerJson)]
struct TypedLineRecord {
    song: u32,
    text: String,
    first: u32,
    red: Option<String>,
    remark: Option<String>,
}

impl TypedLineRecord {
    fn of(line: &TypedLine) -> Self {
        let if_any = |text: &String| (!text.is_empty()).then(|| text.clone());
        let TypedLine { song, first, .. } = *line;
        Self { song, text: line.text.clone(), first, red: if_any(&line.odd_red), remark: if_any(&line.remark) }
    }

    fn line(self) -> TypedLine {
        let Self { song, text, first, red, remark } = self;
        TypedLine { song, text, first, odd_red: red.unwrap_or_default(), remark: remark.unwrap_or_default() }
    }
}

impl Document for Draft {
    const KIND: &str = "draft";
    /// Version 2 adds a song's verse, tune and link, and a line's `red` and `remark`.
    const VERSION: usize = SONG_VERSION;
    const CHOICES: &[&str] = &["teacher", "changed", "open"];
    const IS_URGENT: bool = true;
    type Id = DraftId;
    type Record = DraftRecord;

    fn merge(&self, _other: &Self) -> Merge<Self> {
        Merge::KeepBoth
    }

    fn last_changed(&self) -> Option<LocalTime> {
        Some(self.changed)
    }

    fn to_record(&self) -> DraftRecord {
        let origin = self.origin.as_ref();
        DraftRecord {
            teacher: self.teacher.to_string(),
            changed: self.changed.to_string(),
            edits: origin.map(|origin| origin.id.to_string()).unwrap_or_default(),
            revision: origin.map(|origin| origin.revision.clone()).unwrap_or_default(),
            name: self.quiz.name.clone(),
            songs: SongRecord::list(&self.quiz.songs),
            open: self.open as u32 + 1,
            lines: self.lines.iter().map(TypedLineRecord::of).collect(),
        }
    }

    fn from_record(record: DraftRecord) -> Option<Self> {
        let is_edit = !record.edits.is_empty();
        Some(Self {
            teacher: record.teacher.into(),
            changed: record.changed.parse().ok()?,
            quiz: Quiz { name: record.name, songs: SongRecord::songs(record.songs)? },
            origin: is_edit.then_some(Origin { id: record.edits.into(), revision: record.revision }),
            open: record.open.saturating_sub(1) as usize,
            lines: record.lines.into_iter().map(TypedLineRecord::line).collect(),
        })
    }
}
