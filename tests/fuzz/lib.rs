//! The parts of Luukku that know no screen, built once more so that the fuzzers reach what the crate keeps private.

#![allow(dead_code, unused_imports)]

#[path = "../../src"]
mod luukku {
    pub mod job;
    pub mod json;
    pub mod lang;
    pub mod mines;
    pub mod music;
    pub mod quiz;
    pub mod random;
    pub mod frame;
    pub mod library;
    pub mod player;
    pub mod saves;
    pub mod store;
    pub mod text;
    pub mod time;
    pub mod transfer;
}

pub use luukku::*;

#[path = "../../src/transfer/office/samples.rs"]
pub mod samples;

/// Whatever an Office file gives has rows and cells in their order, each with some text.
pub fn check_office_file(bytes: &[u8]) {
    let sections = transfer::office::read(bytes).ok().flatten().unwrap_or_default();
    for rows in sections.into_iter().map(transfer::content::Section::into_rows) {
        assert!(rows.is_sorted_by_key(|row| row.number));
        for row in rows {
            assert!(row.cells.is_sorted_by(|one, next| one.column < next.column));
            assert!(row.cells.iter().all(|cell| cell.column < row.width && !cell.text.is_empty()));
        }
    }
}
