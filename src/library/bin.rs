//! The bin. Whatever a teacher deletes waits there until it is restored or deleted for good.

use super::Library;
use super::classes::SchoolClass;
use super::games::SavedGame;
use super::hosted::{ClassId, GameId};
use super::names::claim_name;
use super::quizzes::SavedQuiz;
use super::revision::QuizId;
use super::teachers::{SavedTeacher, TeacherId};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum ItemId {
    Quiz(QuizId),
    Class(ClassId),
    Game(GameId),
    Teacher(TeacherId),
}

/// Each is for something that has been listed, and tells whether it was still there to do that to.
impl Library {
    /// The only teacher cannot be removed.
    pub fn bin(&self, item: &ItemId) -> bool {
        match item {
            ItemId::Quiz(id) => self.store.set_binned::<SavedQuiz>(id, true).is_some(),
            ItemId::Class(id) => self.store.set_binned::<SchoolClass>(id, true).is_some(),
            ItemId::Game(id) => self.store.set_binned::<SavedGame>(id, true).is_some(),
            ItemId::Teacher(id) if self.teachers.list().heir(id).is_none() => false,
            ItemId::Teacher(id) => self.store.set_binned::<SavedTeacher>(id, true).is_some(),
        }
    }

    /// Gives its name. A quiz or a class whose name has been taken meanwhile gets a number.
    pub fn restore(&self, item: &ItemId) -> Option<String> {
        match item {
            ItemId::Quiz(id) => {
                let saved = SavedQuiz { binned: false, ..SavedQuiz::clone(&*self.store.peek(id)?) };
                Some(self.quizzes.shelve(id.clone(), saved).quiz.name.clone())
            }
            ItemId::Class(id) => {
                let restored = self.store.update(id, |class: &mut SchoolClass| {
                    let others = self.classes.list(&class.teacher).into_iter().filter(|(other, _)| other != id);
                    class.name = claim_name(&class.name, &mut others.map(|(_, other)| other.name).collect());
                    class.binned = false;
                });
                Some(restored?.name)
            }
            ItemId::Game(id) => Some(self.games.name_of(&self.store.set_binned(id, false)?)),
            ItemId::Teacher(id) => Some(self.store.set_binned::<SavedTeacher>(id, false)?.name),
        }
    }

    /// What another window has taken out of the bin is spared.
    pub fn destroy(&self, item: &ItemId) -> bool {
        match item {
            ItemId::Quiz(id) => {
                let Some(_) = self.store.destroy_binned::<SavedQuiz>(id) else { return false };
                self.quizzes.destroy_traces(id);
            }
            ItemId::Game(id) => {
                let Some(saved) = self.store.destroy_binned::<SavedGame>(id) else { return false };
                self.games.destroy_songs(id);
                if let Some(class) = &saved.class {
                    self.terms.forget_game(class, id);
                }
            }
            ItemId::Class(id) => return self.store.destroy_binned::<SchoolClass>(id).is_some(),
            ItemId::Teacher(id) => return self.store.destroy_binned::<SavedTeacher>(id).is_some(),
        }
        true
    }
}
