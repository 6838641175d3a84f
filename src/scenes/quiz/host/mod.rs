//! Hosting a game, from its set-up to its final score.

use super::Open;
use crate::save::games::SavedGame;
use crate::save::quizzes::Entry;
use crate::scenes::World;
use crate::ui::Ui;

pub struct Hosting(String);

impl Hosting {
    pub fn set_up(entry: Entry, _: &mut World) -> Self {
        Self(entry.quiz.name)
    }

    pub fn resume(id: String, world: &mut World) -> Option<Self> {
        world.saves.load::<SavedGame>(&id).map(|saved| Self(saved.options.name))
    }

    pub(super) fn show(&mut self, ui: &mut Ui, _: &mut World) -> Option<Open> {
        let page = ui.page(900.0);
        ui.title(page.header, &self.0);
        page.back.then_some(Open::Library)
    }
}
