//! The solver's long work, as a screen waits for it.

use crate::frame::Rect;
use crate::job::Job;
use crate::ui::Ui;

/// A job of the solver's, and then its result. The job is an `async fn` that is polled for a slice of each frame.
pub enum Work<T> {
    Running(Job<T>),
    Done(T),
}

impl<T> Work<T> {
    /// Takes the first step at once, since most jobs need no other.
    pub fn start(mut job: Job<T>) -> Self {
        match job.step() {
            Some(result) => Self::Done(result),
            None => Self::Running(job),
        }
    }

    /// Takes a step in each frame until the result is there.
    pub fn advance(&mut self, ui: &mut Ui) {
        let Self::Running(job) = self else { return };
        let result = if ui.is_ticking() { job.step() } else { None };
        match result {
            Some(result) => *self = Self::Done(result),
            None => ui.wake_at(ui.now),
        }
    }

    pub fn result(&self) -> Option<&T> {
        if let Self::Done(result) = self { Some(result) } else { None }
    }

    /// A bar cut off the top of the column, while the job runs.
    pub fn show_progress(&self, ui: &mut Ui, column: &mut Rect) {
        if let Self::Running(job) = self {
            ui.progress_bar(column.cut_top(28.0).centred(f32::MAX, 8.0), job.progress().max(0.03));
        }
    }
}
