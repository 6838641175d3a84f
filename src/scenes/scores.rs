//! The score tables.

use super::{Go, World};
use crate::ui::Ui;

pub struct Scores;

impl Scores {
    pub fn new(_: &mut World) -> Self {
        Self
    }

    pub fn show(&mut self, ui: &mut Ui, _: &mut World) -> Option<Go> {
        ui.page(900.0).back.then_some(Go::Menu)
    }
}
