//! The menu, and the pages behind it.

mod backup;
mod help;
mod home;
mod settings;

use super::{Go, World, quiz};
use crate::ui::Ui;
use backup::Backup;
use help::Topic;
use home::Home;

/// Where a page leads.
enum Open {
    Home,
    Settings,
    Backup,
    Help(Topic),
    Scene(Go),
}

enum Page {
    Home(Box<Home>),
    Settings,
    Backup(Box<Backup>),
    /// The same, reached from the quiz library's reminder.
    QuizBackup(Box<Backup>),
    Help(Topic),
}

pub struct Menu(Page);

impl Menu {
    pub fn new(world: &mut World) -> Self {
        Self(Page::Home(Box::new(Home::new(world))))
    }

    pub fn at_backup(world: &mut World) -> Self {
        Self(Page::QuizBackup(Box::new(Backup::new(world))))
    }

    pub fn show(&mut self, ui: &mut Ui, world: &mut World) -> Option<Go> {
        let open = ui.scope(std::mem::discriminant(&self.0), |ui| match &mut self.0 {
            Page::Home(home) => home.show(ui, world),
            Page::Settings => settings::show(ui, world),
            Page::Backup(backup) => backup.show(ui, world).then_some(Open::Settings),
            Page::QuizBackup(backup) => backup.show(ui, world).then_some(Open::Scene(Go::Quiz(quiz::Start::Library))),
            Page::Help(topic) => help::show(ui, *topic),
        });
        *self = match open? {
            Open::Home => Self::new(world),
            Open::Settings => Self(Page::Settings),
            Open::Backup => Self(Page::Backup(Box::new(Backup::new(world)))),
            Open::Help(topic) => Self(Page::Help(topic)),
            Open::Scene(go) => return Some(go),
        };
        None
    }
}
