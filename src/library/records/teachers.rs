//! A teacher, and which teacher a seat has chosen.

use crate::library::teachers::{ChosenTeacher, RETIRED, SavedTeacher, TeacherId};
use crate::store::document::{Binnable, Document, Merge};
use crate::store::id::SeatId;
use nanoserde::{DeJson, SerJson};

#[derive(DeJson, SerJson)]
pub struct TeacherRecord {
    name: String,
    order: u32,
    #[nserde(default)]
    binned: bool,
}

impl Document for SavedTeacher {
    const KIND: &str = "teacher";
    const OTHER_KINDS: &[&str] = &[RETIRED];
    const CHOICES: &[&str] = &["name"];
    type Id = TeacherId;
    type Record = TeacherRecord;

    fn to_record(&self) -> TeacherRecord {
        TeacherRecord { name: self.name.clone(), order: self.order, binned: self.binned }
    }

    fn from_record(TeacherRecord { name, order, binned }: TeacherRecord) -> Option<Self> {
        Some(Self { name, order, binned })
    }

    fn kind(&self) -> &'static str {
        if self.binned { RETIRED } else { Self::KIND }
    }

    fn found_under(&mut self, kind: &str) {
        self.binned |= kind == RETIRED;
    }

    /// A backup brings a removed teacher back, and removes none.
    fn merge(&self, other: &Self) -> Merge<Self> {
        Merge::Into(Self { order: self.order.min(other.order), binned: self.binned && other.binned, ..self.clone() })
    }

    fn defaults() -> Option<Self> {
        Some(Self::default())
    }
}

impl Binnable for SavedTeacher {
    fn binned_mut(&mut self) -> &mut bool {
        &mut self.binned
    }
}

#[derive(DeJson, SerJson)]
pub struct ChosenTeacherRecord {
    teacher: String,
    #[nserde(default)]
    guest: bool,
}

impl Document for ChosenTeacher {
    const KIND: &str = "desk";
    /// Version 2 adds `guest`.
    const VERSION: usize = 2;
    const CHOICES: &[&str] = &["teacher"];
    type Id = SeatId;
    type Record = ChosenTeacherRecord;

    fn to_record(&self) -> ChosenTeacherRecord {
        ChosenTeacherRecord { teacher: self.teacher.to_string(), guest: self.is_guest }
    }

    fn from_record(record: ChosenTeacherRecord) -> Option<Self> {
        Some(Self { teacher: record.teacher.into(), is_guest: record.guest })
    }

    fn merge(&self, other: &Self) -> Merge<Self> {
        Merge::Into(Self { is_guest: self.is_guest && other.is_guest, ..self.clone() })
    }
}
