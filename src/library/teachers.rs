//! The teachers who share a saves folder. There is always at least one, who needs no setting up.
//!
//! Quizzes, drafts and games name their teacher by id. Those of an unknown teacher belong to the first one, so no
//! removal, damaged file or partial copy can hide anyone's work.
//!
//! A new seat in a folder that holds others' work may be a pupil's. It is a guest, who owns only what it makes, until
//! someone there says that they are the teacher.

use super::names::{NameError, number_namesakes};
use crate::lang::{Lang, save as t};
use crate::store::backend::Place;
use crate::store::codec::Codec;
use crate::store::id::id_type;
use crate::store::{SeatUse, Store};
use crate::text::clean;
use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

id_type! {
    /// An empty id means the first teacher, who has no document until named.
    TeacherId
}

/// The teacher that every installation starts with. The id is fixed, so that backups agree on it.
pub const ORIGINAL: &str = "0000000000000000";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Teacher {
    pub id: TeacherId,
    pub saved: SavedTeacher,
}

impl TeacherId {
    pub fn is_guest(&self) -> bool {
        self.as_ref().starts_with(GUEST)
    }
}

impl Teacher {
    pub fn name(&self, lang: Lang) -> &str {
        if self.saved.name.is_empty() { lang.say(t::UNNAMED_TEACHER) } else { &self.saved.name }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SavedTeacher {
    /// Empty until the original teacher is renamed.
    pub name: String,
    pub order: u32,
    /// A removed teacher's work falls to the first teacher but still names them, so it comes back with them.
    pub binned: bool,
}

/// What a removed teacher's file is named by.
pub(super) const RETIRED: &str = "retired";

/// Whose work a seat shows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ChosenTeacher {
    pub teacher: TeacherId,
    /// Nobody at the seat has yet been a teacher.
    pub is_guest: bool,
}

/// A guest's id is this and its seat's. No teacher has it, so the first teacher sees a guest's work too.
const GUEST: &str = "guest-";

/// All teachers in the order they were added. Never empty.
#[derive(Clone, Debug)]
pub struct TeacherList(Vec<Teacher>);

impl TeacherList {
    pub fn all(&self) -> &[Teacher] {
        &self.0
    }

    pub fn first(&self) -> &Teacher {
        &self.0[0]
    }

    /// The teacher whose documents carry this id.
    pub fn owner(&self, id: &TeacherId) -> &Teacher {
        self.0.iter().find(|teacher| teacher.id == *id).unwrap_or(self.first())
    }

    /// Who would get a removed teacher's work.
    pub fn heir(&self, id: &TeacherId) -> Option<&Teacher> {
        self.0.iter().find(|teacher| teacher.id != *id)
    }

    /// Whether a document that names the teacher `written` belongs to `teacher`.
    pub fn owns(&self, teacher: &TeacherId, written: &TeacherId) -> bool {
        if teacher.is_guest() { written == teacher } else { self.owner(teacher).id == self.owner(written).id }
    }

    /// The teacher of this name, in any letter case and language.
    pub fn named(&self, name: &str) -> Option<&Teacher> {
        let name = clean(name).to_lowercase();
        self.0.iter().find(|teacher| Lang::ALL.iter().any(|&lang| teacher.name(lang).to_lowercase() == name))
    }

    pub fn next_order(&self) -> u32 {
        self.0.last().map_or(0, |last| last.saved.order.saturating_add(1))
    }
}

#[derive(Clone)]
pub struct Teachers {
    store: Store,
    /// The kinds of document that are a teacher's work.
    work: &'static [Codec],
    /// The teacher on this window's screen. Another window's choice does not change it.
    shown: Rc<RefCell<Option<TeacherId>>>,
}

impl Teachers {
    pub(super) fn new(store: &Store, work: &'static [Codec]) -> Self {
        Self { store: store.clone(), work, shown: Rc::default() }
    }

    pub fn list(&self) -> TeacherList {
        let mut all = Self::in_order(self.store.all());
        if all.is_empty() {
            all.push(Teacher { id: ORIGINAL.into(), saved: SavedTeacher::default() });
        }
        TeacherList(all)
    }

    pub fn removed(&self) -> Vec<Teacher> {
        Self::in_order(self.store.list(RETIRED, ""))
    }

    fn in_order(saved: Vec<(TeacherId, Arc<SavedTeacher>)>) -> Vec<Teacher> {
        let mut all: Vec<_> =
            saved.into_iter().map(|(id, saved)| Teacher { id, saved: SavedTeacher::clone(&saved) }).collect();
        all.sort_by_key(|teacher| teacher.saved.order);
        number_namesakes(&mut all, |teacher| &teacher.saved.name, |teacher, name| teacher.saved.name = name);
        all
    }

    /// Whether [`Teachers::list`] has them all.
    pub(super) fn are_loaded(&self) -> bool {
        self.store.has_all::<SavedTeacher>()
    }

    /// The teacher last chosen at this seat, in any window.
    pub(super) fn seats_choice(&self) -> Option<ChosenTeacher> {
        self.store.load(&self.store.seat())
    }

    /// Whether the seat has yet to show that it is a teacher's. One from before there were guests need not.
    fn may_be_guest(&self) -> bool {
        let is_new = self.seats_choice().map_or_else(|| self.store.seat_use() != SeatUse::UsedBefore, |it| it.is_guest);
        is_new && self.store.place() != Place::Browser
    }

    fn is_guest(&self) -> bool {
        self.may_be_guest() && self.work.iter().any(|codec| self.store.has_others(codec))
    }

    /// After each frame. A new seat that starts a folder's work is a teacher's. One that saves anything else is
    /// marked as a guest's, or it would pass for an old one in the next run.
    pub fn note_seat(&self) {
        if !self.may_be_guest() {
            return;
        }
        if self.work.iter().any(|codec| self.store.has_made(codec)) && !self.is_guest() {
            self.claim_seat();
        } else if self.seats_choice().is_none() && self.store.seat_use() == SeatUse::FirstRun {
            let unchosen = ChosenTeacher::default();
            self.store.replace(&self.store.seat(), &unchosen, &ChosenTeacher { is_guest: true, ..unchosen.clone() });
        }
    }

    /// Makes it a teacher's seat, for good.
    pub fn claim_seat(&self) {
        if self.may_be_guest() {
            let before = ChosenTeacher { is_guest: true, ..self.seats_choice().unwrap_or_default() };
            self.store.replace(&self.store.seat(), &before, &ChosenTeacher { is_guest: false, ..before.clone() });
        }
    }

    /// The teacher whose work this window shows, and who gets what is made in it.
    pub fn current(&self) -> Teacher {
        if self.is_guest() {
            return Teacher { id: format!("{GUEST}{}", self.store.seat()).into(), ..Teacher::default() };
        }
        let teachers = self.list();
        let mut shown = self.shown.borrow_mut();
        let id = shown.get_or_insert_with(|| self.seats_choice().unwrap_or_default().teacher);
        let is_yet_to_arrive = !self.are_loaded() && *id != TeacherId::default();
        if is_yet_to_arrive && teachers.owner(id).id != *id {
            return Teacher { id: id.clone(), saved: SavedTeacher::default() };
        }
        teachers.owner(id).clone()
    }

    pub fn choose(&self, id: &TeacherId) {
        self.shown.replace(Some(id.clone()));
        self.store.save(&self.store.seat(), &ChosenTeacher { teacher: id.clone(), is_guest: false });
    }

    pub fn add(&self, name: &str) -> Result<TeacherId, NameError> {
        let teachers = self.list();
        let name = free_name(&teachers, name, None)?;
        self.save_first();
        let id = self.store.new_id();
        self.store.save(&id, &SavedTeacher { name, order: teachers.next_order(), binned: false });
        Ok(id)
    }

    pub fn rename(&self, id: &TeacherId, name: &str) -> Result<(), NameError> {
        let name = free_name(&self.list(), name, Some(id))?;
        self.save_first();
        self.store.update(id, |saved: &mut SavedTeacher| saved.name = name);
        Ok(())
    }

    /// The original teacher may have had no document until now, and must stay the first.
    pub fn save_first(&self) {
        let Teacher { id, saved } = self.list().first().clone();
        if self.store.peek::<SavedTeacher>(&id).is_none() {
            self.store.replace(&id, &SavedTeacher::default(), &saved);
        }
        self.store.set_binned::<SavedTeacher>(&id, false);
    }
}

fn free_name(teachers: &TeacherList, name: &str, renamed: Option<&TeacherId>) -> Result<String, NameError> {
    match teachers.named(name) {
        Some(holder) if Some(&holder.id) != renamed => Err(NameError::Taken),
        _ => Some(clean(name)).filter(|name| !name.is_empty()).ok_or(NameError::Empty),
    }
}
