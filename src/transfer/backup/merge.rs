//! What becomes of each document that a backup brings.
//!
//! A merge only adds. Where both sides have a document and they differ, its kind's rule says how both survive.
//! Merging the same documents again changes nothing.

use super::owners::OwnerMap;
use super::report::RestoreReport;
use crate::job::{WorkMeter, until};
use crate::library::built_in;
use crate::library::classes::SchoolClass;
use crate::library::names::{claim_name, is_twin};
use crate::library::quizzes::{Played, SavedQuiz};
use crate::library::revision::{QuizId, revision};
use crate::library::teachers::{TeacherId, TeacherList};
use crate::player::settings::Settings;
use crate::store::Store;
use crate::store::document::{self, Document, FormatError};
use crate::store::id::fingerprint;
use std::any::Any;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

/// Finds the field in which a document names its teacher.
type TeacherField<D> = fn(&mut D) -> &mut TeacherId;
type Undo = Box<dyn FnOnce(&Store)>;

const UNDO_STEP: usize = 40;

pub(super) struct Merge {
    store: Store,
    owners: OwnerMap,
    /// Our quizzes as they were before the merge, each with the teacher that it fell to.
    quizzes: BTreeMap<QuizId, (TeacherId, Arc<SavedQuiz>)>,
    /// The names that each teacher's quizzes have, the new ones too.
    names: BTreeMap<TeacherId, BTreeSet<String>>,
    /// For each kind whose versions are all kept, a `Vec` of our documents without their teachers.
    contents: BTreeMap<&'static str, Box<dyn Any>>,
    undos: Vec<Undo>,
    pub report: RestoreReport,
}

impl Merge {
    /// Saves the teachers, since everything else names them.
    pub fn begin(store: &Store, teachers: &TeacherList, mut owners: OwnerMap) -> Self {
        let changed = std::mem::take(&mut owners.changed);
        let with_owner =
            |(id, saved): (QuizId, Arc<SavedQuiz>)| (id, (teachers.owner(&saved.teacher).id.clone(), saved));
        let mut merge = Self {
            store: store.clone(),
            owners,
            quizzes: store.starting("").into_iter().map(with_owner).collect(),
            names: BTreeMap::new(),
            contents: BTreeMap::new(),
            undos: Vec::new(),
            report: RestoreReport::default(),
        };
        for teacher in changed {
            merge.put(teacher.id, &teacher.saved);
        }
        merge
    }

    /// Tells whether the store is as it was before the merge.
    pub async fn take_back(mut self, status: &WorkMeter) -> bool {
        let total = self.undos.len();
        while let Some(undo) = self.undos.pop() {
            undo(&self.store);
            if self.undos.len().is_multiple_of(UNDO_STEP) {
                let _ = until(|| self.store.saved_yet()).await;
                status.report(self.undos.len(), total).await;
            }
        }
        until(|| self.store.saved_yet()).await.is_ok()
    }

    fn put<D: Document>(&mut self, id: D::Id, document: &D) {
        let before = self.store.peek::<D>(&id);
        if before.as_deref() == Some(document) {
            return;
        }
        self.store.save(&id, document);
        self.report.added.add(D::KIND, 1);
        let id = id.as_ref().to_owned();
        self.undos.push(Box::new(move |store| store.take_back(&id.into(), before.as_deref())));
    }

    fn credit(&mut self, teacher: &TeacherId, kind: &str, is_binned: bool) {
        let share = self.report.shares.entry(teacher.clone()).or_default();
        if is_binned {
            share.binned += 1;
        } else {
            share.counts.add(kind, 1);
        }
    }

    /// Reads a document, and gives it to the teacher here whose it is.
    fn read_owned<D: Document>(&self, text: &[u8], field: TeacherField<D>) -> Result<D, FormatError> {
        let mut theirs = document::read(text)?;
        let teacher = field(&mut theirs);
        *teacher = self.owners.ours(teacher);
        Ok(theirs)
    }

    pub fn keep_ours<D: Document>(&mut self, id: String, text: &[u8]) -> Result<(), FormatError> {
        let id = id.into();
        if !self.store.contains::<D>(&id) {
            self.put::<D>(id, &document::read(text)?);
        }
        Ok(())
    }

    pub fn keep_ours_owned<D: Document>(
        &mut self,
        id: String,
        text: &[u8],
        field: TeacherField<D>,
    ) -> Result<(), FormatError> {
        let id = id.into();
        if !self.store.contains::<D>(&id) {
            self.put(id, &self.read_owned(text, field)?);
        }
        Ok(())
    }

    /// What was sent away may come back under another id or teacher, so it is known by the rest of its content.
    pub fn keep_both<D: Document>(
        &mut self,
        id: String,
        text: &[u8],
        field: TeacherField<D>,
        is_binned: bool,
    ) -> Result<(), FormatError> {
        let content = |mut document: D| {
            *field(&mut document) = TeacherId::default();
            document
        };
        let mut theirs = self.read_owned(text, field)?;
        let read_ours =
            || Box::new(self.store.all().into_iter().map(|(_, ours)| content(ours)).collect::<Vec<D>>()) as _;
        let ours = self.contents.entry(D::KIND).or_insert_with(read_ours);
        if ours.downcast_ref::<Vec<D>>().is_some_and(|ours| ours.contains(&content(theirs.clone()))) {
            return Ok(());
        }
        let id = id.into();
        let id = if self.store.contains::<D>(&id) { self.store.new_id() } else { id };
        self.put(id, &theirs);
        self.credit(field(&mut theirs), D::KIND, is_binned);
        Ok(())
    }

    /// Each setting that was never changed here takes their choice.
    pub fn settings(&mut self, id: String, text: &[u8]) -> Result<(), FormatError> {
        let id = id.into();
        let ours = self.store.peek::<Settings>(&id).unwrap_or_default();
        let merged =
            Settings { backed_up: ours.backed_up, ..ours.merged(&Settings::default(), &document::read(text)?) };
        if merged != *ours {
            self.put(id, &merged);
        }
        Ok(())
    }

    pub fn quiz(&mut self, id: String, text: &[u8]) -> Result<(), FormatError> {
        let mut theirs = self.read_owned(text, |saved: &mut SavedQuiz| &mut saved.teacher)?;
        let mut id = QuizId::from(id);
        if let Some((_, ours)) = self.quizzes.get(&id).cloned() {
            // A teacher who was removed here takes back the quizzes that another had inherited.
            if self.owners.newcomers.contains(&theirs.teacher) {
                self.put(id.clone(), &SavedQuiz { teacher: theirs.teacher.clone(), ..SavedQuiz::clone(&ours) });
                self.credit(&theirs.teacher, SavedQuiz::KIND, ours.binned);
            }
            if is_same(&ours, &theirs) {
                return Ok(());
            }
            // The second version gets the same id on each arrival. The revision itself is that of an adopted file.
            id = fingerprint(revision(&theirs.quiz).as_bytes()).into();
        }
        let shelved = self.quizzes.values().filter(|(teacher, ours)| *teacher == theirs.teacher && !ours.binned);
        if self.quizzes.contains_key(&id) || shelved.clone().any(|(_, ours)| is_same(ours, &theirs)) {
            return Ok(());
        }
        if !theirs.binned {
            let names = self.names.entry(theirs.teacher.clone()).or_insert_with(|| {
                let built_in = built_in::all().iter().map(|(_, quiz)| quiz.name.clone());
                shelved.map(|(_, ours)| ours.quiz.name.clone()).chain(built_in).collect()
            });
            theirs.quiz.name = claim_name(&theirs.quiz.name, names);
        }
        self.put(id, &theirs);
        self.credit(&theirs.teacher, SavedQuiz::KIND, theirs.binned);
        Ok(())
    }

    /// A class that is here too gains the games that it played there.
    pub fn class(&mut self, id: String, text: &[u8]) -> Result<(), FormatError> {
        let id = id.into();
        let theirs = self.read_owned(text, |class: &mut SchoolClass| &mut class.teacher)?;
        let Some(ours) = self.store.peek::<SchoolClass>(&id) else {
            self.put(id, &theirs);
            self.credit(&theirs.teacher, SchoolClass::KIND, theirs.binned);
            return Ok(());
        };
        let mut merged = SchoolClass::clone(&ours);
        merged.games.extend(theirs.games.into_iter().filter(|game| ours.games.iter().all(|our| our.id != game.id)));
        self.put(id, &merged);
        Ok(())
    }

    /// For a kind whose own rule takes one document into another.
    pub fn combine<D: Document + Default>(
        &mut self,
        id: String,
        text: &[u8],
        take_in: fn(&mut D, D),
    ) -> Result<(), FormatError> {
        let id = id.into();
        let ours = self.store.peek::<D>(&id).unwrap_or_default();
        let mut merged = D::clone(&ours);
        take_in(&mut merged, document::read(text)?);
        if merged != *ours {
            self.put(id, &merged);
        }
        Ok(())
    }

    pub fn played(&mut self, id: String, text: &[u8]) -> Result<(), FormatError> {
        let theirs: Played = document::read(text)?;
        if self.store.peek::<Played>(&id).is_none_or(|ours| ours.0 < theirs.0) {
            self.put(id, &theirs);
        }
        Ok(())
    }
}

/// Either side may have had to number the name.
fn is_same(ours: &SavedQuiz, theirs: &SavedQuiz) -> bool {
    is_twin(&ours.quiz, &theirs.quiz) || is_twin(&theirs.quiz, &ours.quiz)
}
