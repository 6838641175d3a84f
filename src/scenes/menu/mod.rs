//! The menu, and the pages behind it.

mod backup;
mod settings;

use super::{Go, World};
use crate::ui::Ui;

enum Open {
    Home,
    Backup,
}

pub struct Menu {
    backup: Option<backup::Backup>,
}

impl Menu {
    pub fn new(_: &mut World) -> Self {
        Self { backup: None }
    }

    pub fn show(&mut self, ui: &mut Ui, world: &mut World) -> Option<Go> {
        if let Some(page) = &mut self.backup {
            let back = ui.scope("backup", |ui| page.show(ui, world));
            self.backup.take_if(|_| back);
            return None;
        }
        match settings::show(ui, world)? {
            Open::Home => return Some(Go::Quiz(super::quiz::Start::Library)),
            Open::Backup => self.backup = Some(backup::Backup::new(world)),
        }
        None
    }
}
