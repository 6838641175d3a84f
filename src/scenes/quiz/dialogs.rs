//! The dialog in which the quiz's pages ask for a name.

use crate::lang::{Phrase, classes, common};
use crate::library::names::NameError;
use crate::quiz::song::MAX_NAME;
use crate::ui::theme::{CONTROL, GAP, PAD};
use crate::ui::{Button, Field, Outcome, Style, Ui};

const WIDTH: f32 = 480.0;

enum NameButton {
    Cancel,
    Save,
}

/// A name that is being typed in a dialog.
pub struct NameDialog {
    name: String,
    /// Why the name was refused.
    error: Option<Phrase>,
}

impl NameDialog {
    pub fn new(name: &str) -> Self {
        Self { name: name.to_owned(), error: None }
    }

    /// Hands the name to `accept` when it is saved. If that refuses it, the dialog stays open and says why.
    pub fn ask<T>(
        &mut self,
        ui: &mut Ui,
        title: Phrase,
        label: Phrase,
        accept: impl FnOnce(&str) -> Result<T, Phrase>,
    ) -> Outcome<T> {
        ui.dialog(&title, WIDTH, |ui, column| {
            ui.prefer_next();
            let field = Field::new(&label, &mut self.name).limit(MAX_NAME).replacing().invalid(self.error.is_some());
            let edit = field.show(ui, column.cut_top(CONTROL));
            self.error = self.error.filter(|_| !edit.changed);
            if let Some(error) = self.error {
                column.cut_top(GAP);
                ui.paragraph(column, &error, Style::SMALL.bold().colour(ui.theme.danger));
            }
            column.cut_top(PAD);
            let buttons = [
                (Button::new(&common::CANCEL), NameButton::Cancel),
                (Button::new(&common::SAVE).primary(), NameButton::Save),
            ];
            match ui.buttons(column, buttons) {
                Some(NameButton::Cancel) => return Outcome::Cancelled,
                None if !edit.entered => return Outcome::Open,
                Some(NameButton::Save) | None => {}
            }
            match accept(&self.name) {
                Ok(answer) => Outcome::Done(answer),
                Err(error) => {
                    self.error = Some(error);
                    Outcome::Open
                }
            }
        })
    }
}

pub fn class_name_error(error: NameError) -> Phrase {
    match error {
        NameError::Empty => classes::NAME_EMPTY,
        NameError::Taken => classes::NAME_TAKEN,
    }
}
