//! The menu, and the pages behind it.

mod settings;

use super::{Go, World};
use crate::ui::Ui;

enum Open {
    Home,
    Backup,
}

pub struct Menu;

impl Menu {
    pub fn new(_: &mut World) -> Self {
        Self
    }

    pub fn show(&mut self, ui: &mut Ui, world: &mut World) -> Option<Go> {
        settings::show(ui, world).map(|_| Go::Quiz(super::quiz::Start::Library))
    }
}
