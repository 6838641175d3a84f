//! The song quiz, from the library to the final score.

mod editor;
mod host;
mod import;
mod library;

use super::{Go, World};
use crate::save::drafts::Draft;
use crate::save::quizzes::Entry;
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
    Import,
    /// The page of the quiz with this id.
    Sheet(String),
    /// The editor, with a quiz that has no draft yet.
    Edit(Draft),
    /// The set-up of a new game of this quiz.
    Setup(Entry),
    /// The unfinished game with this id.
    Game(String),
}

enum Page {
    Library(library::Library),
    Editor(Box<editor::Editor>),
    Import(Box<import::ImportPage>),
    Host(Box<host::Hosting>),
    ClassScreen(Box<host::ClassScreen>),
}

impl Page {
    /// The library, if the game has been finished or removed in another window.
    fn game(id: String, world: &mut World) -> Self {
        match host::Hosting::resume(id, world) {
            Some(hosting) => Self::Host(Box::new(hosting)),
            None => Self::Library(library::Library::new(world)),
        }
    }
}

pub struct QuizScene {
    page: Page,
}

impl QuizScene {
    pub fn new(start: Start, world: &mut World) -> Self {
        let page = match start {
            Start::ClassScreen => Page::ClassScreen(Box::default()),
            Start::Library => Page::Library(library::Library::new(world)),
            Start::Game(id) => Page::game(id, world),
        };
        Self { page }
    }

    pub fn show(&mut self, ui: &mut Ui, world: &mut World) -> Option<Go> {
        let open = ui.scope(std::mem::discriminant(&self.page), |ui| match &mut self.page {
            Page::Library(page) => page.show(ui, world),
            Page::Editor(page) => page.show(ui, world),
            Page::Import(page) => page.show(ui, world),
            Page::Host(page) => page.show(ui, world),
            Page::ClassScreen(page) => {
                page.show(ui, world);
                None
            }
        });
        self.page = match open? {
            Open::Menu => return Some(Go::Menu),
            Open::Library => Page::Library(library::Library::new(world)),
            Open::Sheet(_) => Page::Library(library::Library::new(world)),
            Open::Edit(draft) => Page::Editor(Box::new(editor::Editor::new(draft, world))),
            Open::Import => Page::Import(Box::new(import::ImportPage::new(world))),
            Open::Setup(entry) => Page::Host(Box::new(host::Hosting::set_up(entry))),
            Open::Game(id) => Page::game(id, world),
        };
        None
    }
}
