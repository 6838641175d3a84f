//! The song quiz, from the library to the final score.

mod editor;
mod library;

use super::{Go, World};
use crate::save::drafts::Draft;
use crate::ui::Ui;

pub enum Start {
    Library,
    /// The unfinished game with this id.
    Game(String),
    ClassScreen,
}

/// Where a page leads. No page knows another.
enum Open {
    Menu,
    Library,
    /// The page of the quiz with this id.
    Sheet(String),
    /// The editor, with a quiz that has no draft yet.
    Edit(Draft),
}

enum Page {
    Library(library::Library),
    Editor(Box<editor::Editor>),
}

pub struct QuizScene {
    page: Page,
}

impl QuizScene {
    pub fn new(_: Start, world: &mut World) -> Self {
        Self { page: Page::Library(library::Library::new(world)) }
    }

    pub fn show(&mut self, ui: &mut Ui, world: &mut World) -> Option<Go> {
        let open = ui.scope(std::mem::discriminant(&self.page), |ui| match &mut self.page {
            Page::Library(page) => page.show(ui, world),
            Page::Editor(page) => page.show(ui, world),
        });
        self.page = match open? {
            Open::Menu => return Some(Go::Menu),
            Open::Library => Page::Library(library::Library::new(world)),
            Open::Sheet(_) => Page::Library(library::Library::new(world)),
            Open::Edit(draft) => Page::Editor(Box::new(editor::Editor::new(draft, world))),
        };
        None
    }
}
