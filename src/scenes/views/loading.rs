//! What a list says while it is incomplete, so that it is never taken for an empty one.

use crate::frame::{Icon, Rect};
use crate::lang::save as t;
use crate::library::{Query, Readiness};
use crate::ui::Ui;
use crate::ui::theme::GAP;

/// Cuts a note off the column if the answer is still being read, or cannot be.
pub fn note_if_incomplete<T>(ui: &mut Ui, column: &mut Rect, query: &Query<T>) {
    match query.readiness() {
        Readiness::Ready => return,
        Readiness::Loading => ui.note(column, Icon::CLOCK, &t::LOADING),
        Readiness::Failed(trouble) => {
            ui.note(column, Icon::WARNING, &ui.lang.fill(t::NOT_LISTED, &[&trouble.cause(ui.lang)]));
        }
    }
    column.cut_top(GAP);
}
