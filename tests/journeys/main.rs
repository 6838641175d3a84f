//! Journeys: whole stories played through the real scenes, with a fake clock and the memory store.

mod backup;
mod board;
mod challenges;
mod checks;
mod class_screen;
mod editor;
mod field;
mod host;
mod import;
mod library;
mod frame;
mod import;
mod minefield;
mod scores;
mod teaching;
mod user;
mod writing;
