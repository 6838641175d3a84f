//! The library: a teacher's quizzes.

use super::Open;
use crate::save::quizzes::Entry;
use crate::scenes::World;
use crate::ui::theme::{CONTROL, GAP};
use crate::ui::{Button, Ui};

pub struct Library {
    entries: Vec<Entry>,
}

impl Library {
    pub fn new(world: &mut World) -> Self {
        let teacher = world.saves.current_teacher();
        Self { entries: world.saves.library(&teacher.id) }
    }

    pub fn show(&mut self, ui: &mut Ui, _: &mut World) -> Option<Open> {
        let page = ui.page(900.0);
        let mut open = page.back.then_some(Open::Menu);
        ui.scroll(page.body, |ui, column| {
            for entry in &self.entries {
                if Button::new(&entry.quiz.name).shortened().show(ui, column.cut_top(CONTROL)) {
                    open = Some(Open::Sheet(entry.id.clone()));
                }
                column.cut_top(GAP);
            }
        });
        open
    }
}
