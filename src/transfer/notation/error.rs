//! Why a score gives no song.

use crate::transfer::office::limits::OfficeError;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotationError {
    /// Its zip or XML is damaged, or past the limits that Office files have.
    File(OfficeError),
    /// MuseScore 1 and 2 laid their files out in another way.
    OldMuseScore,
    /// It has more bars, or plays more notes, than any one song.
    TooLong,
}

impl From<OfficeError> for NotationError {
    fn from(error: OfficeError) -> Self {
        Self::File(error)
    }
}
