//! The backup page: saving everything to one file, and merging such a file back.

mod progress;
mod restore;
mod save;

use crate::lang::{Phrase, backup as t, classes, library, menu, scores};
use crate::scenes::{Go, World};
use crate::transfer::backup::report::DocumentCounts;
use crate::ui::{Outcome, Ui};
use restore::RestoreSection;
use save::SaveSection;

#[derive(Default)]
pub struct BackupPage {
    saving: SaveSection,
    restoring: RestoreSection,
}

impl BackupPage {
    /// Its answer is the place where a restore put things.
    pub fn show(&mut self, ui: &mut Ui, world: &mut World) -> Outcome<Go> {
        self.saving.work(ui, world);
        self.restoring.work(ui, world);
        // The page has room for the news of one thing: the last that was tried.
        if self.restoring.is_busy() {
            self.saving.forget_news();
        } else if self.saving.is_busy() {
            self.restoring.forget_news();
        } else {
            self.saving.count(&world.library);
        }
        if ui.scope("picker", |ui| self.restoring.picker.show(ui)) {
            return Outcome::Open;
        }
        let page = ui.page(600.0);
        ui.title(page.header, &menu::BACKUP);
        // News starts the page from its top, where the news is.
        let go = ui.scope((self.saving.news.clone(), self.restoring.news.clone()), |ui| {
            ui.scroll(page.body, |ui, column| {
                self.saving.show_news(ui, column, world);
                let go = self.restoring.show_news(ui, column, world);
                ui.section(column, &t::MAKE, |ui, column| self.saving.show(ui, column, world));
                ui.section(column, &t::BRING_BACK, |ui, column| self.restoring.show(ui, column, world));
                go
            })
        });
        self.saving.show_progress(ui);
        self.restoring.show_dialog(ui, world);
        page.outcome(go)
    }
}

fn named_counts(counts: DocumentCounts) -> [(Phrase, usize); 5] {
    [
        (t::QUIZZES, counts.quizzes),
        (library::DRAFTS, counts.drafts),
        (classes::CLASSES, counts.classes),
        (t::GAMES, counts.games),
        (scores::SCORES, counts.scores),
    ]
}
