//! The rules of Minesweeper. Nothing here knows of screens, files or the time of day.

pub mod board;
pub mod game;
pub mod grid;
pub mod level;
