//! The song quiz, from the library to the final score.

use super::{Go, World};
use crate::ui::Ui;

pub enum Start {
    Library,
    /// The unfinished game with this id.
    Game(String),
    ClassScreen,
}

pub struct QuizScene;

impl QuizScene {
    pub fn new(_: Start, _: &mut World) -> Self {
        Self
    }

    pub fn show(&mut self, ui: &mut Ui, _: &mut World) -> Option<Go> {
        ui.page(900.0).back.then_some(Go::Menu)
    }
}
