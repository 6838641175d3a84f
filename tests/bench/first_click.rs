//! The dealer alone as a WebAssembly module, which solver.py builds and first_click.mjs times.
#![allow(unused, reason = "the rest of the program is left out")]

#[path = "../../src/mines"]
mod mines {
    pub mod board;
    pub mod code;
    pub mod deal;
    pub mod game;
    pub mod grid;
    pub mod job;
    pub mod level;
    mod repair;
    pub mod solver;
}
#[path = "../../src/random.rs"]
mod random;
#[path = "../../src/time.rs"]
mod time;

use mines::deal::{Deal, Logic};
use mines::job::FRAME_BUDGET;
use mines::level::Level;

/// Deals one board, and returns in how many frames. Every other first click is in a corner, where fewest boards pass.
#[unsafe(no_mangle)]
pub extern "C" fn first_click(level: usize, logic: usize, seed: usize) -> usize {
    let (level, logic) = (Level::STANDARD[level], [Logic::NoGuess, Logic::Simple, Logic::Harder][logic]);
    let start = if seed % 2 == 0 { 0 } else { seed / 2 % level.grid().area() };
    let mut job = Deal::find(level, start, seed as u64, logic);
    1 + std::iter::repeat_with(|| job.step(FRAME_BUDGET).map(Result::unwrap)).take_while(Option::is_none).count()
}
