//! Journeys: whole stories played through the real scenes, with a fake clock and the memory store.

mod backup;
mod checks;
mod class_screen;
mod host;
mod import;
mod editor;
mod field;
mod library;
mod user;
mod writing;
