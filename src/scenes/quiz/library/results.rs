//! The page of results: the teacher's classes, and every game that has ended.

use super::WIDTH;
use super::game_rows::{self, PlayAction, heading};
use crate::frame::{Icon, Rect};
use crate::lang::classes as t;
use crate::library::classes::SchoolClass;
use crate::library::games::ListedGame;
use crate::library::hosted::ClassId;
use crate::scenes::World;
use crate::scenes::quiz::Open;
use crate::scenes::quiz::rows::{self, ListRow};
use crate::scenes::views::loading::note_if_incomplete;
use crate::store::Seen;
use crate::ui::{Button, Outcome, Ui};

#[derive(Default)]
pub struct ResultsPage {
    seen: Seen,
    classes: Vec<(ClassId, SchoolClass)>,
    games: Vec<ListedGame>,
}

impl ResultsPage {
    pub fn show(&mut self, ui: &mut Ui, world: &mut World) -> Outcome<Open> {
        if world.store.changed_since(&mut self.seen) {
            let teacher = world.library.teachers.current().id;
            self.classes = world.library.classes.list(&teacher);
            self.games = world.library.games.ended(&teacher);
        }
        let page = ui.page(WIDTH);
        ui.title(page.header, &t::RESULTS);
        let open = ui.scroll(page.body, |ui, column| {
            let class = self.show_classes(ui, column);
            let game = self.show_games(ui, column, world);
            class.or(game)
        });
        page.outcome(open)
    }

    fn show_classes(&self, ui: &mut Ui, column: &mut Rect) -> Option<Open> {
        if !self.classes.is_empty() {
            heading(ui, column, t::CLASSES);
        }
        let mut open = None;
        for (id, class) in &self.classes {
            let Some(rect) = rows::next(ui, column) else { continue };
            let about = game_rows::about_class(class, ui.lang);
            let play = (Button::new(&t::NEXT_GAME).icon(Icon::PLAY), PlayAction::Play);
            let row = ListRow::new(Icon::PEOPLE, &class.name, &about);
            match ui.scope(id, |ui| row.show(ui, rect, Some(PlayAction::OpenPage), &[play])) {
                Some(PlayAction::OpenPage) => open = Some(Open::Class(id.clone())),
                Some(PlayAction::Play) => open = Some(Open::ClassSetup(id.clone())),
                None => {}
            }
        }
        open
    }

    fn show_games(&self, ui: &mut Ui, column: &mut Rect, world: &mut World) -> Option<Open> {
        heading(ui, column, t::ENDED);
        let mut open = None;
        for game in &self.games {
            let chosen = game_rows::show_game(ui, column, world, game);
            open = open.or(chosen);
        }
        let is_complete = note_if_incomplete(ui, column, &world.store);
        if is_complete && self.games.is_empty() {
            ui.note(column, Icon::TROPHY, &t::NONE_ENDED);
        }
        open
    }
}
