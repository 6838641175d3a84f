//! How large a list may be.

use crate::quiz::song::{self, MAX_SONGS};
use crate::transfer::office::limits::MAX_FILE_MEGABYTES;

/// Of a text file.
pub const MAX_MEGABYTES: usize = 5;
pub const MAX_BYTES: usize = MAX_MEGABYTES << 20;
/// No file of any kind is larger.
pub const MAX_OFFICE_BYTES: usize = MAX_FILE_MEGABYTES << 20;
/// Leaves room for a full quiz among headings and bad rows, and bounds the work on anything longer.
pub const MAX_ROWS: usize = 2 * MAX_SONGS;
pub const MAX_COLUMNS: usize = 256;
/// Of a song sheet, with the empty ones. That is two hundred for each song of a full quiz.
pub const MAX_LINES: usize = 200 * MAX_SONGS;

/// Whether texts are together too much to look for songs in. A line costs some hundred bytes, however short it is.
pub fn is_too_much<'a>(texts: impl IntoIterator<Item = &'a str>) -> bool {
    let mut bytes = 0;
    let mut lines = 0;
    for text in texts {
        bytes += text.len();
        lines += song::lines(text).count().max(1);
    }
    // Decoding may have made three bytes of one.
    bytes > 3 * MAX_BYTES || lines > MAX_LINES
}
