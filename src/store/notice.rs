//! What the user is told about saves, worded once for the window and the commands.

use super::backend::{Place, StoreError};
use crate::lang::{Lang, save as t};

/// Each names a document by its key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// It was damaged, and its last good copy is in use.
    Recovered(String),
    /// It was damaged, and so was its copy.
    Damaged(String),
    Newer(String),
    Unreadable(String, StoreError),
}

impl Notice {
    pub fn key(&self) -> &str {
        let (Self::Recovered(key) | Self::Damaged(key) | Self::Newer(key) | Self::Unreadable(key, _)) = self;
        key
    }

    pub fn words(&self, lang: Lang, place: &Place) -> String {
        match self {
            Self::Recovered(key) => lang.fill(t::RECOVERED, &[key]),
            Self::Damaged(key) => lang.fill(t::DAMAGED, &[key]),
            Self::Newer(key) => lang.fill(t::NEWER, &[key]),
            Self::Unreadable(key, error) => lang.fill(t::UNREADABLE, &[key, &error.cause(lang, place)]),
        }
    }
}

impl StoreError {
    /// A clause that follows a colon.
    pub fn cause(&self, lang: Lang, place: &Place) -> String {
        let phrase = match (self, place) {
            (Self::Full, Place::Folder(_)) => t::DISK_FULL,
            (Self::Full, Place::Browser) => t::BROWSER_FULL,
            (Self::Denied, Place::Folder(_)) => t::NO_PERMISSION,
            (Self::Denied | Self::Missing, Place::Browser) => t::BROWSER_BLOCKED,
            (Self::Missing | Self::Unmade, _) => t::FOLDER_GONE,
            (Self::Replaced, _) => t::FOLDER_REPLACED,
            (Self::Stalled, Place::Folder(_)) => t::FOLDER_SILENT,
            (Self::Stalled, Place::Browser) => t::BROWSER_SILENT,
            (Self::TooLarge, _) => t::FILE_TOO_LARGE,
            (Self::Other(words), _) => return words.clone(),
        };
        lang.say(phrase).to_owned()
    }
}
