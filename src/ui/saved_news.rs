//! News such as "saved", which is held back until it is true.

use super::{Ui, Words};
use crate::lang::save as t;

/// How long a write may take before the user is told that it has not happened yet.
const PATIENCE_MS: u64 = 3000;

/// Whether all changes so far have reached the disk.
#[derive(Clone, Copy)]
pub enum SaveState {
    Saved,
    Saving,
    Failed,
}

pub(super) struct SavedNews {
    text: String,
    deadline: u64,
}

impl Ui {
    /// A toast that is shown once the change has really reached the disk.
    pub fn toast_when_saved(&mut self, words: &dyn Words) {
        self.saved_news =
            Some(SavedNews { text: words.in_lang(self.lang).to_owned(), deadline: self.now + PATIENCE_MS });
    }

    /// For the end of every pass. Shows the news that waits, or says that it is not true yet.
    pub fn follow_saving(&mut self, state: SaveState) {
        let Some(news) = self.saved_news.take() else { return };
        match state {
            SaveState::Saved => self.toast(&news.text),
            SaveState::Saving if self.now < news.deadline => {
                self.wake_at(news.deadline);
                self.saved_news = Some(news);
            }
            SaveState::Saving | SaveState::Failed => self.toast(&t::NOT_YET),
        }
    }
}
