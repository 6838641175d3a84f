//! The song quiz, from the library to the final score.

use super::{Go, World};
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
}

enum Page {
    Library,
}

pub struct QuizScene {
    page: Page,
}

impl QuizScene {
    pub fn new(_: Start, _: &mut World) -> Self {
        Self { page: Page::Library }
    }

    pub fn show(&mut self, ui: &mut Ui, _world: &mut World) -> Option<Go> {
        let open = ui.scope(std::mem::discriminant(&self.page), |ui| match &mut self.page {
            Page::Library => ui.page(900.0).back.then_some(Open::Menu),
        });
        self.page = match open? {
            Open::Menu => return Some(Go::Menu),
            Open::Library => Page::Library,
        };
        None
    }
}
