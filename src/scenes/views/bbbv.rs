//! Explains 3BV, the measure of a board's work, wherever it is shown.

use crate::frame::Rect;
use crate::lang::scores as t;
use crate::ui::theme::GAP;
use crate::ui::{Outcome, Style, Ui};

/// Paragraphs, cut off the top of the column.
pub fn explain(ui: &mut Ui, column: &mut Rect) {
    for words in [t::ABOUT_BBBV, t::ABOUT_SPEED] {
        ui.live(|ui| ui.paragraph(column, &words, Style::BODY));
        column.cut_top(GAP);
    }
}

/// The same in a dialog.
pub fn dialog<T>(ui: &mut Ui) -> Outcome<T> {
    ui.dialog(&t::WHAT_IS_BBBV, 480.0, |ui, column| {
        explain(ui, column);
        ui.paragraph(column, &t::ABOUT_EFFICIENCY, Style::BODY);
        Outcome::Open
    })
}
