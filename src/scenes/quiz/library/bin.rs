//! The bin: deleted quizzes, classes and games, which stay until they are restored or deleted for good.

use super::shelves::about_quiz;
use super::{WIDTH, game_rows};
use crate::frame::{Icon, Rect};
use crate::lang::{Lang, classes, library as t};
use crate::library::Library;
use crate::library::hosted::{ClassId, GameId};
use crate::library::quizzes::Shelf;
use crate::library::revision::QuizId;
use crate::scenes::World;
use crate::scenes::quiz::Open;
use crate::scenes::quiz::rows::{self, BinAction, ListRow};
use crate::scenes::views::loading::note_if_incomplete;
use crate::store::Seen;
use crate::ui::{Outcome, Ui};

#[derive(Clone, Hash)]
enum BinnedId {
    Quiz(QuizId),
    Class(ClassId),
    Game(GameId),
}

#[derive(Clone)]
struct BinnedItem {
    id: BinnedId,
    icon: Icon,
    name: String,
    about: String,
}

#[derive(Default)]
pub struct Bin {
    seen: Seen,
    items: Vec<BinnedItem>,
    /// What the teacher is being asked to confirm the end of.
    destroying: Option<BinnedItem>,
}

impl Bin {
    pub fn show(&mut self, ui: &mut Ui, world: &mut World) -> Outcome<Open> {
        if world.store.changed_since(&mut self.seen) {
            self.items = list(&world.library, ui.lang);
        }
        let page = ui.page(WIDTH);
        ui.title(page.header, &t::BIN);
        ui.scroll(page.body, |ui, column| {
            self.show_items(ui, column, world);
            let is_complete = note_if_incomplete(ui, column, &world.store);
            if is_complete && self.items.is_empty() {
                ui.note(column, Icon::BIN, &t::BIN_EMPTY);
            }
        });
        self.ask_to_destroy(ui, &world.library);
        page.outcome(None)
    }

    fn show_items(&mut self, ui: &mut Ui, column: &mut Rect, world: &mut World) {
        for item in &self.items {
            let Some(rect) = rows::next(ui, column) else { continue };
            let row = ListRow::new(item.icon, &item.name, &item.about);
            match ui.scope(&item.id, |ui| row.show(ui, rect, None, &BinAction::buttons())) {
                Some(BinAction::Restore) => match restore(item, &world.library, ui.lang) {
                    Some(news) => ui.toast_when_saved(&news),
                    None => ui.toast(&classes::IS_GONE),
                },
                Some(BinAction::Destroy) => self.destroying = Some(item.clone()),
                None => {}
            }
        }
    }

    fn ask_to_destroy(&mut self, ui: &mut Ui, library: &Library) {
        let Some(item) = &self.destroying else { return };
        let question = ui.lang.fill(t::DESTROY_ASK, &[&item.name]);
        let outcome = ui.confirm(&t::DESTROY, &question, &t::DESTROY);
        match &item.id {
            _ if !outcome.is_done() => {}
            BinnedId::Quiz(id) => library.quizzes.destroy(id),
            BinnedId::Class(id) => library.classes.destroy(id),
            BinnedId::Game(id) => library.games.destroy(id),
        }
        outcome.close(&mut self.destroying);
    }
}

fn list(library: &Library, lang: Lang) -> Vec<BinnedItem> {
    let teacher = library.teachers.current().id;
    let mut items = Vec::new();
    for entry in library.quizzes.list(&teacher).into_iter().filter(|entry| entry.shelf == Shelf::Bin) {
        let about = about_quiz(&entry, lang);
        items.push(BinnedItem { id: BinnedId::Quiz(entry.id), icon: Icon::NOTE, name: entry.quiz.name, about });
    }
    for (id, class) in library.classes.binned(&teacher) {
        let about = game_rows::about_class(&class, lang);
        items.push(BinnedItem { id: BinnedId::Class(id), icon: Icon::PEOPLE, name: class.name, about });
    }
    for game in library.games.binned(&teacher) {
        let about = game_rows::about_game(&game, lang);
        items.push(BinnedItem { id: BinnedId::Game(game.id), icon: Icon::DOOR, name: game.title, about });
    }
    items
}

/// Gives the news, unless another window has been there first.
fn restore(item: &BinnedItem, library: &Library, lang: Lang) -> Option<String> {
    let is_restored = match &item.id {
        // A quiz may have to take another name.
        BinnedId::Quiz(id) => return Some(lang.fill(t::RESTORED, &[&library.quizzes.restore(id)?.quiz.name])),
        BinnedId::Class(id) => library.classes.change(id, |class| class.binned = false),
        BinnedId::Game(id) => library.games.restore(id),
    };
    is_restored.then(|| lang.fill(classes::IS_BACK, &[&item.name]))
}
