//! The editor.

use super::Open;
use crate::save::drafts::Draft;
use crate::scenes::World;
use crate::ui::Ui;

pub struct Editor {
    draft: Draft,
}

impl Editor {
    pub fn new(draft: Draft, _: &mut World) -> Self {
        Self { draft }
    }

    pub fn show(&mut self, ui: &mut Ui, _: &mut World) -> Option<Open> {
        let page = ui.page(900.0);
        ui.title(page.header, &self.draft.quiz.name);
        page.back.then_some(Open::Library)
    }
}
