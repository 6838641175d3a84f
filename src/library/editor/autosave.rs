//! Keeps the quiz in a draft as it is typed.

use super::model::EditorModel;
use crate::library::Library;
use crate::library::drafts::{Draft, DraftId};
use crate::library::quizzes::{Entry, Match, Stored};
use crate::library::teachers::TeacherId;
use crate::quiz::song::Quiz;
use crate::time::LocalTime;

/// How long a change may wait. It counts from the first change, so steady typing cannot put the writing off.
const DELAY_MS: u64 = 700;

pub struct Autosave {
    id: DraftId,
    /// The draft as it was opened or last written.
    draft: Draft,
    state: DraftState,
    /// The finished quiz that the editor started from. While it is unchanged there is nothing to keep.
    untouched: Option<Quiz>,
    /// The model's revision at the last write.
    written: Option<u64>,
    due: Option<u64>,
}

enum DraftState {
    Unwritten,
    /// As the store has it.
    Stored(Draft),
    /// Another window has continued, saved or discarded it since it was so. This window's text is only here.
    Taken(Draft),
}

impl Autosave {
    /// `id` is that of a draft which is already stored.
    pub fn new(id: Option<DraftId>, draft: Draft, library: &Library) -> Self {
        let stored = id.as_ref().and_then(|id| library.store.peek::<Draft>(id));
        let state = stored.map_or(DraftState::Unwritten, |stored| DraftState::Stored(Draft::clone(&stored)));
        let is_plain = id.is_none() && draft.lines.is_empty();
        let untouched = Some(draft.quiz.cleaned()).filter(|quiz| is_plain && quiz.is_playable());
        // What came from elsewhere unfinished is written at once.
        let can_wait = id.is_some() || untouched.is_some() || draft.quiz == Quiz::default();
        let id = id.unwrap_or_else(|| library.store.new_id());
        Self { id, draft, state, untouched, written: can_wait.then_some(0), due: None }
    }

    pub fn teacher(&self) -> &TeacherId {
        &self.draft.teacher
    }

    /// Whether this window's text has been given to the store as a draft, and is still there.
    pub fn has_draft(&self) -> bool {
        matches!(self.state, DraftState::Stored(_))
    }

    pub fn edited_quiz(&self, library: &Library) -> Option<Entry> {
        library.quizzes.entry(&self.draft.origin.as_ref()?.id)
    }

    /// Looks at what other windows have done with the draft.
    pub fn follow(&mut self, library: &Library) {
        let (DraftState::Stored(held) | DraftState::Taken(held)) = &self.state else { return };
        if let Some(moved) = library.store.moved_to(&self.id, |stored: &Draft| stored.has_same_text(held)) {
            self.id = moved;
        }
        self.state = match library.store.load::<Draft>(&self.id) {
            Some(stored) if stored.has_same_text(held) => DraftState::Stored(stored),
            _ => DraftState::Taken(held.clone()),
        };
    }

    /// When the draft should next be written, in milliseconds, if anything has changed.
    pub fn due(&mut self, model: &EditorModel, now: u64) -> Option<u64> {
        if self.written == Some(model.revision()) {
            return None;
        }
        self.due = self.due.or(Some(now + DELAY_MS));
        self.due
    }

    /// Writes what has been typed, now.
    pub fn write(&mut self, model: &EditorModel, library: &Library, now: LocalTime) {
        self.written = Some(model.revision());
        self.due = None;
        let quiz = model.quiz();
        let is_untouched = self.untouched.as_ref() == Some(&quiz) && model.errors().is_empty();
        if is_untouched || quiz == Quiz::default() {
            self.remove(library);
        } else {
            self.replace(Draft { changed: now, ..model.draft(&self.draft) }, library);
        }
    }

    /// Before the editor closes. Even an unchanged draft is written again, since the news that another window has
    /// taken it may not have arrived yet. The exception is one that has become a quiz of the library as it is.
    pub fn keep(&mut self, model: &EditorModel, library: &Library, now: LocalTime) {
        self.follow(library);
        let is_a_quiz = || {
            let twin = library.quizzes.find_match(&self.draft.teacher, &model.quiz());
            matches!(twin, Some(Match::Twin(_))) && model.errors().is_empty()
        };
        match self.state {
            DraftState::Taken(_) if is_a_quiz() => {}
            _ if self.written != Some(model.revision()) => self.write(model, library, now),
            DraftState::Unwritten => {}
            DraftState::Stored(_) | DraftState::Taken(_) => self.replace(self.draft.clone(), library),
        }
    }

    /// Turns the draft into a quiz of the library. `None` if it cannot be played.
    pub fn finish(&mut self, model: &EditorModel, library: &Library, now: LocalTime) -> Option<Stored> {
        let teacher = &self.draft.teacher;
        let quiz = model.quiz();
        let stored = match &self.draft.origin {
            Some(origin) => library.quizzes.save(teacher, &quiz, Some(origin), now),
            // A list that comes this way twice must make no twin either.
            None => library.quizzes.import(teacher, &quiz, now),
        }?;
        self.remove(library);
        Some(stored)
    }

    /// If another window has changed the draft meanwhile, both are kept.
    fn replace(&mut self, draft: Draft, library: &Library) {
        self.follow(library);
        match &self.state {
            DraftState::Stored(before) if !before.has_same_text(&draft) => {
                library.store.replace(&self.id, before, &draft)
            }
            // Made from nothing, so that it is kept also where another window has taken it and the news is on its way.
            _ => library.store.replace(&self.id, &Draft::default(), &draft),
        }
        self.state = DraftState::Stored(draft.clone());
        self.draft = draft;
    }

    /// What another window has changed meanwhile is left to that window.
    fn remove(&mut self, library: &Library) {
        self.follow(library);
        if let DraftState::Stored(held) | DraftState::Taken(held) = &self.state {
            library.store.remove(&self.id, held);
            self.id = library.store.new_id();
            self.state = DraftState::Unwritten;
        }
    }
}
