//! The dialog that gives a set-up another quiz, with how much of each is still unheard.

use crate::frame::Icon;
use crate::lang::host as t;
use crate::library::Query;
use crate::library::quizzes::Entry;
use crate::quiz::heard::Heard;
use crate::scenes::World;
use crate::scenes::quiz::catalogue::Catalogue;
use crate::scenes::quiz::rows::{self, ListRow};
use crate::scenes::views::loading::note_if_incomplete;
use crate::ui::{Outcome, Ui};

#[derive(Default)]
pub struct QuizChooser {
    /// Each with its number of unheard songs. Those that have none come last.
    quizzes: Query<Vec<(Entry, usize)>>,
}

impl QuizChooser {
    pub fn show(&mut self, ui: &mut Ui, world: &World, heard: &Heard) -> Outcome<Entry> {
        world.library.ask(&mut self.quizzes, |library| {
            let entries = library.quizzes.list(&library.teachers.current().id);
            let counted = |entry: &Entry| (entry.clone(), heard.count_unheard(&entry.quiz.songs));
            let mut quizzes: Vec<_> = Catalogue::new(entries, ui.lang).found().map(counted).collect();
            quizzes.sort_by_key(|&(_, unheard)| unheard == 0);
            quizzes
        });
        ui.dialog(&t::OTHER_QUIZ, 620.0, |ui, column| {
            note_if_incomplete(ui, column, &self.quizzes);
            let mut chosen = None;
            for (entry, unheard) in self.quizzes.iter() {
                let Some(rect) = rows::next(ui, column) else { continue };
                let about = ui.lang.fill(t::UNHEARD, &[unheard, &entry.quiz.songs.len()]);
                let row = ListRow::new(Icon::NOTE, &entry.quiz.name, &about).marked(*unheard > 0);
                if ui.scope(&entry.id, |ui| row.show(ui, rect, Some(()), &[])).is_some() {
                    chosen = Some(entry.clone());
                }
            }
            chosen.into()
        })
    }
}
