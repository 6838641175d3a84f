//! The rules of Minesweeper. Nothing here knows of screens, files or the time of day.

pub mod attempt;
pub mod autoplay;
pub mod board;
pub mod code;
pub mod deal;
pub mod game;
pub mod grid;
pub mod hint;
pub mod job;
pub mod lesson;
pub mod level;
pub mod metrics;
#[cfg(test)]
mod oracle;
mod repair;
pub mod solver;
