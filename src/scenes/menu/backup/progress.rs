//! Runs long work a frame at a time, behind a dialog that shows how far it has come.

use crate::job::Job;
use crate::lang::{Phrase, common};
use crate::library::Library;
use crate::ui::theme::{GAP, PAD};
use crate::ui::{Button, Outcome, Ui};

/// How often work that waits for the store is looked at, should no reply wake it.
const WAITING_MS: u64 = 100;

/// Call in every pass. Gives the result once it is there.
pub fn advance<T>(ui: &mut Ui, task: &mut Job<T>, library: &Library) -> Option<T> {
    let result = if ui.is_ticking() { task.step() } else { None };
    if result.is_none() {
        let is_waiting = library.is_busy() && !task.is_stopped();
        ui.wake_at(ui.now + if is_waiting { WAITING_MS } else { 0 });
    }
    result
}

/// The user can only cancel it.
pub fn show<T>(ui: &mut Ui, title: Phrase, task: &Job<T>) -> Outcome {
    ui.dialog(&title, 420.0, |ui, column| {
        ui.progress_bar(column.cut_top(GAP + 4.0), task.progress());
        column.cut_top(PAD);
        ui.buttons(column, [(Button::new(&common::CANCEL), Outcome::Cancelled)]).unwrap_or(Outcome::Open)
    })
}
