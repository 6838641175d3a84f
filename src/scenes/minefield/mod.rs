//! The minefield.

use super::{Go, World};
use crate::mines::level::Level;
use crate::ui::Ui;

pub enum Start {
    Resume,
    Level(Level),
    Custom,
    Code(String),
    Lessons,
    Challenge,
}

pub struct Minefield;

impl Minefield {
    pub fn new(_: Start, _: &mut World) -> Self {
        Self
    }

    pub fn show(&mut self, ui: &mut Ui, _: &mut World) -> Option<Go> {
        ui.page(900.0).back.then_some(Go::Menu)
    }
}
