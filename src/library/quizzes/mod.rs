//! Each teacher's saved quizzes beside the built-in ones, and the bin.
//!
//! Names are unique among one teacher's quizzes outside the bin. Two windows that add at the same moment cannot see
//! each other, so an import's id is made from its content, and a name that ends up doubled is numbered afterwards.

use super::built_in;
use super::drafts::Drafts;
use super::names::{claim_name, is_twin};
use super::revision::{Origin, QuizId, revision};
use super::teachers::{TeacherId, Teachers};
use crate::quiz::song::Quiz;
use crate::store::Store;
use crate::store::document::{Meeting, changed_or};
use crate::store::id::fingerprint;
use crate::text::clean;
use crate::time::LocalTime;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    Own,
    BuiltIn,
    Bin,
}

/// A playable quiz as the library lists it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub id: QuizId,
    pub quiz: Quiz,
    pub shelf: Shelf,
    /// Unknown for a built-in quiz, and for a file that was put in the folder by hand.
    pub changed: Option<LocalTime>,
    pub played: Option<LocalTime>,
}

impl Entry {
    /// What an editor that starts from this quiz hands back when it saves. A built-in quiz is saved as a copy.
    pub fn origin(&self) -> Option<Origin> {
        (self.shelf != Shelf::BuiltIn).then(|| Origin::of(&self.id, &self.quiz))
    }
}

/// Where a quiz ended up. Its name may have gained a number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stored {
    pub entry: Entry,
    pub outcome: SaveOutcome,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveOutcome {
    Added,
    Updated,
    /// The library already had exactly this quiz.
    Unchanged,
    /// The edited quiz had been changed elsewhere, so the edit was saved beside it.
    KeptBoth,
}

/// What the library holds under the name of a quiz that is being brought in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Match {
    Twin(Entry),
    /// Other songs under the same name.
    Namesake(Entry),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedQuiz {
    pub teacher: TeacherId,
    pub changed: Option<LocalTime>,
    pub binned: bool,
    pub quiz: Quiz,
}

impl SavedQuiz {
    fn entry(&self, id: QuizId) -> Entry {
        let shelf = if self.binned { Shelf::Bin } else { Shelf::Own };
        Entry { id, quiz: self.quiz.clone(), shelf, changed: self.changed, played: None }
    }

    /// Two different edits are both kept. An edit also outweighs a move to the bin that was made without seeing it.
    pub(super) fn met(&self, base: Option<&Self>, theirs: &Self) -> Meeting<Self> {
        let Some(base) = base else {
            return match is_twin(&theirs.quiz, &self.quiz) || is_twin(&self.quiz, &theirs.quiz) {
                true if theirs.binned && self.changed.is_some() => Meeting::Ours,
                true => Meeting::Theirs,
                false => Meeting::KeepBoth,
            };
        };
        let we_edited = self.quiz.songs != base.quiz.songs;
        let they_edited = theirs.quiz.songs != base.quiz.songs;
        if we_edited && they_edited && self.quiz.songs != theirs.quiz.songs {
            return Meeting::KeepBoth;
        }
        let name = changed_or(&self.quiz.name, &base.quiz.name, &theirs.quiz.name);
        let songs = changed_or(&self.quiz.songs, &base.quiz.songs, &theirs.quiz.songs);
        Meeting::Merged(Self {
            teacher: changed_or(&self.teacher, &base.teacher, &theirs.teacher),
            changed: self.changed.max(theirs.changed),
            binned: !we_edited && changed_or(&self.binned, &base.binned, &theirs.binned),
            quiz: Quiz { name, songs },
        })
    }
}

/// When a quiz was last played. It has a document of its own, so that starting a game cannot undo an edit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Played(pub LocalTime);

type OwnQuiz = (QuizId, Arc<SavedQuiz>);

#[derive(Clone)]
pub struct Quizzes {
    store: Store,
    teachers: Teachers,
    drafts: Drafts,
}

impl Quizzes {
    pub(super) fn new(store: &Store, teachers: &Teachers, drafts: &Drafts) -> Self {
        Self { store: store.clone(), teachers: teachers.clone(), drafts: drafts.clone() }
    }

    /// A teacher's quizzes, binned ones too, the latest change first; then the built-in ones.
    /// It grows as they arrive. A screen keeps the list, and asks again when the store has changed.
    pub fn list(&self, teacher: &TeacherId) -> Vec<Entry> {
        self.tidy(teacher);
        let mut entries: Vec<_> = self.own(teacher).into_iter().map(|(id, saved)| saved.entry(id)).collect();
        entries.sort_by_key(|entry| Reverse(entry.changed));
        entries.extend(built_in::all().iter().map(built_in_entry));
        let played: BTreeMap<_, _> = self.store.starting::<Played>("").into_iter().collect();
        for entry in &mut entries {
            entry.played = played.get(&played_id(teacher, &entry.id)).map(|played| played.0);
        }
        entries
    }

    /// Whether every teacher's quizzes have arrived.
    pub fn are_loaded(&self) -> bool {
        self.teachers.are_loaded() && self.store.has_all::<SavedQuiz>("")
    }

    /// One quiz of the library, from any shelf.
    pub fn entry(&self, teacher: &TeacherId, id: &QuizId) -> Option<Entry> {
        let played = self.store.load::<Played>(&played_id(teacher, id)).map(|played| played.0);
        Some(Entry { played, ..self.find(id)? })
    }

    pub fn quiz(&self, id: &QuizId) -> Option<Quiz> {
        self.find(id).map(|entry| entry.quiz)
    }

    pub fn mark_played(&self, teacher: &TeacherId, id: &QuizId, now: LocalTime) {
        self.store.save(&played_id(teacher, id), &Played(now));
    }

    /// Saves a new quiz, or an edit of `origin`. `None` if the quiz cannot be played.
    pub fn save(&self, teacher: &TeacherId, quiz: &Quiz, origin: Option<&Origin>, now: LocalTime) -> Option<Stored> {
        let mut saved =
            SavedQuiz { teacher: teacher.clone(), changed: Some(now), binned: false, quiz: playable(quiz)? };
        let edited = origin.and_then(|origin| Some((origin, self.store.load::<SavedQuiz>(&origin.id)?)));
        let Some((origin, old)) = edited.filter(|(_, old)| !old.binned) else {
            return Some(Stored { entry: self.shelve(self.store.new_id(), saved), outcome: SaveOutcome::Added });
        };
        if old.quiz == saved.quiz {
            return Some(Stored { entry: old.entry(origin.id.clone()), outcome: SaveOutcome::Unchanged });
        }
        if revision(&old.quiz) != origin.revision {
            return Some(Stored { entry: self.shelve(self.store.new_id(), saved), outcome: SaveOutcome::KeptBoth });
        }
        saved.teacher = old.teacher;
        Some(Stored { entry: self.shelve(origin.id.clone(), saved), outcome: SaveOutcome::Updated })
    }

    /// What [`Quizzes::import`] would meet.
    pub fn find_match(&self, teacher: &TeacherId, quiz: &Quiz) -> Option<Match> {
        match_among(&self.own(teacher), &quiz.cleaned())
    }

    /// Adds a quiz from elsewhere, unless the teacher has it already. `None` if it cannot be played.
    pub fn import(&self, teacher: &TeacherId, quiz: &Quiz, now: LocalTime) -> Option<Stored> {
        let saved = SavedQuiz { teacher: teacher.clone(), changed: Some(now), binned: false, quiz: playable(quiz)? };
        let own = self.own(teacher);
        if let Some(Match::Twin(entry)) = match_among(&own, &saved.quiz) {
            return Some(Stored { entry, outcome: SaveOutcome::Unchanged });
        }
        // Another window that imports the same quiz at this moment picks the same id, and so makes no twin.
        let content = format!("{} {}", self.teachers.list().owner(teacher).id, revision(&saved.quiz));
        let mut ids = (0..).map(|turn: u32| QuizId::from(fingerprint(format!("{content} {turn}").as_bytes())));
        let id = ids.find(|id| !self.store.contains::<SavedQuiz>(id))?;
        Some(Stored { entry: self.shelve_among(&own, id, saved), outcome: SaveOutcome::Added })
    }

    /// Puts the quiz `old` in the bin, and imports another.
    pub fn replace(&self, teacher: &TeacherId, old: &QuizId, quiz: &Quiz, now: LocalTime) -> Option<Stored> {
        playable(quiz)?;
        self.bin(old);
        self.import(teacher, quiz, now)
    }

    /// Copies a quiz, a built-in one too, to a colleague who does not have it yet.
    pub fn copy(&self, id: &QuizId, colleague: &TeacherId, now: LocalTime) -> Option<Stored> {
        self.import(colleague, &self.quiz(id)?, now)
    }

    pub fn duplicate(&self, teacher: &TeacherId, id: &QuizId, now: LocalTime) -> Option<Entry> {
        self.save(teacher, &self.quiz(id)?, None, now).map(|stored| stored.entry)
    }

    /// `None` for an empty name, or a quiz that is built in or gone.
    pub fn rename(&self, id: &QuizId, name: &str, now: LocalTime) -> Option<Entry> {
        let name = Some(clean(name)).filter(|name| !name.is_empty())?;
        let before = self.store.load::<SavedQuiz>(id)?.quiz;
        let entry = self.alter(id, |saved| {
            saved.quiz.name = name;
            saved.changed = Some(now);
        })?;
        self.drafts.follow_rename(id, &before, &entry.quiz.name);
        Some(entry)
    }

    pub fn bin(&self, id: &QuizId) -> Option<Entry> {
        self.alter(id, |saved| saved.binned = true)
    }

    pub fn restore(&self, id: &QuizId) -> Option<Entry> {
        self.alter(id, |saved| saved.binned = false)
    }

    /// Removes a quiz for good, unless another window has taken it out of the bin.
    pub fn destroy(&self, id: &QuizId) {
        if !self.store.load::<SavedQuiz>(id).is_some_and(|saved| saved.binned) {
            return;
        }
        self.store.remove::<SavedQuiz>(id);
        self.store.remove::<Played>(&id.to_string());
        // The file that it was taken in from would bring it back.
        for (key, quiz) in self.store.strays::<Quiz>() {
            if id_of_stray(&quiz) == *id {
                self.store.remove_stray::<Quiz>(key);
            }
        }
    }

    fn find(&self, id: &QuizId) -> Option<Entry> {
        if built_in::contains(id) {
            return built_in::all().iter().find(|(known, _)| known == id).map(built_in_entry);
        }
        Some(self.store.load::<SavedQuiz>(id)?.entry(id.clone()))
    }

    /// Binned ones too.
    fn own(&self, teacher: &TeacherId) -> Vec<OwnQuiz> {
        let teachers = self.teachers.list();
        let mut all = self.store.starting::<SavedQuiz>("");
        all.retain(|(_, saved)| teachers.owns(teacher, &saved.teacher));
        all
    }

    fn alter(&self, id: &QuizId, change: impl FnOnce(&mut SavedQuiz)) -> Option<Entry> {
        let mut saved = self.store.load(id)?;
        change(&mut saved);
        Some(self.shelve(id.clone(), saved))
    }

    fn shelve(&self, id: QuizId, saved: SavedQuiz) -> Entry {
        self.shelve_among(&self.own(&saved.teacher), id, saved)
    }

    fn shelve_among(&self, own: &[OwnQuiz], id: QuizId, mut saved: SavedQuiz) -> Entry {
        if !saved.binned {
            saved.quiz.name = claim_name(&saved.quiz.name, &mut rival_names(own, &id, &saved.quiz.name));
        }
        self.store.save(&id, &saved);
        saved.entry(id)
    }

    /// Takes in files that were put in the folder, and numbers doubled names. Both need to see every quiz.
    fn tidy(&self, teacher: &TeacherId) {
        let own = self.own(teacher);
        let strays = self.store.strays::<Quiz>();
        if self.are_loaded() {
            self.number_namesakes(teacher, own);
            for (_, quiz) in strays {
                self.adopt(&quiz);
            }
        }
    }

    /// The teacher's own quiz keeps its name before an inherited one, and an older before a newer.
    fn number_namesakes(&self, teacher: &TeacherId, mut own: Vec<OwnQuiz>) {
        own.retain(|(_, saved)| !saved.binned);
        own.sort_by_key(|(_, saved)| (saved.teacher != *teacher, saved.changed));
        let mut names = BTreeSet::new();
        for (id, saved) in own.iter().filter(|(_, saved)| !names.insert(&saved.quiz.name)) {
            let entry = self.shelve(id.clone(), SavedQuiz::clone(saved));
            self.drafts.follow_rename(id, &saved.quiz, &entry.quiz.name);
        }
    }

    /// Copies an exported quiz to the first teacher, once. Its file stays as it is.
    fn adopt(&self, quiz: &Quiz) {
        let id = id_of_stray(quiz);
        if self.store.contains::<SavedQuiz>(&id) {
            return;
        }
        let teacher = TeacherId::default();
        let own = self.own(&teacher);
        // The copy of a twin goes to the bin, where it tells that the file has been taken in.
        let binned = matches!(match_among(&own, quiz), Some(Match::Twin(_)));
        self.shelve_among(&own, id, SavedQuiz { teacher, changed: None, binned, quiz: quiz.clone() });
    }
}

/// The quiz in the form that is stored, if it can be hosted.
pub(super) fn playable(quiz: &Quiz) -> Option<Quiz> {
    Some(quiz.cleaned()).filter(Quiz::is_playable)
}

fn built_in_entry((id, quiz): &(QuizId, Quiz)) -> Entry {
    Entry { id: id.clone(), quiz: quiz.clone(), shelf: Shelf::BuiltIn, changed: None, played: None }
}

/// An id made from the content takes a file in once, however the copy is later edited.
fn id_of_stray(quiz: &Quiz) -> QuizId {
    revision(quiz).into()
}

/// Teachers share the built-in quizzes, but not when they played them.
fn played_id(teacher: &TeacherId, quiz: &QuizId) -> String {
    if built_in::contains(quiz) { format!("{quiz}-{teacher}") } else { quiz.to_string() }
}

/// The names in use that `name`, numbered or not, could clash with.
fn rival_names(own: &[OwnQuiz], except: &QuizId, name: &str) -> BTreeSet<String> {
    let others = own.iter().filter(|(id, saved)| !saved.binned && id != except).map(|(_, saved)| &saved.quiz);
    let quizzes = others.chain(built_in::all().iter().map(|(_, quiz)| quiz));
    quizzes.filter(|quiz| quiz.name.starts_with(name)).map(|quiz| quiz.name.clone()).collect()
}

fn match_among(own: &[OwnQuiz], quiz: &Quiz) -> Option<Match> {
    let shelved = || own.iter().filter(|(_, saved)| !saved.binned);
    let entry = |(id, saved): &OwnQuiz| saved.entry(id.clone());
    let twin = shelved().filter(|(_, saved)| is_twin(&saved.quiz, quiz)).min_by_key(|(_, saved)| saved.quiz.name.len());
    let namesake = || shelved().find(|(_, saved)| saved.quiz.name == quiz.name).map(entry).map(Match::Namesake);
    twin.map(entry).map(Match::Twin).or_else(namesake)
}

#[cfg(test)]
mod tests;
