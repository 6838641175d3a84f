//! The dialog in which the library's pages ask for a name.

use crate::lang::{Phrase, common};
use crate::scenes::quiz::NAME_LIMIT;
use crate::ui::theme::{CONTROL, GAP, PAD};
use crate::ui::{Button, Field, Style, Ui};

const WIDTH: f32 = 480.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Answer {
    Yes,
    No,
}

/// A name that is being typed in a dialog.
pub struct Naming {
    pub name: String,
    /// Why the name was refused.
    pub fault: Option<Phrase>,
}

impl Naming {
    pub fn new(name: &str) -> Self {
        Self { name: name.to_owned(), fault: None }
    }

    pub fn ask(&mut self, ui: &mut Ui, title: Phrase, label: Phrase) -> Option<Answer> {
        let mut answer = None;
        let closed = ui.dialog(&title, WIDTH, |ui, column| {
            ui.prefer_next();
            let field = Field::new(&label, &mut self.name).limit(NAME_LIMIT).replacing().faulty(self.fault.is_some());
            let edit = field.show(ui, column.cut_top(CONTROL));
            self.fault = self.fault.filter(|_| !edit.changed);
            if let Some(fault) = self.fault {
                column.cut_top(GAP);
                ui.paragraph(column, &fault, Style::SMALL.bold().colour(ui.theme.danger));
            }
            column.cut_top(PAD);
            let clicked =
                ui.buttons(column, &[Button::new(&common::CANCEL).once(), Button::new(&common::SAVE).primary().once()]);
            answer = clicked
                .map(|index| if index == 1 { Answer::Yes } else { Answer::No })
                .or(edit.entered.then_some(Answer::Yes));
        });
        answer.or(closed.then_some(Answer::No))
    }
}
