//! What follows from the numbers that a player sees. docs/solver.md describes the methods.

mod count;
mod endgame;
mod field;
mod frontier;
mod guess;
mod odds;
mod position;
mod reason;
mod weight;

pub use guess::Guess;
pub use odds::Odds;
pub use position::{Impossible, Position};
pub use reason::{Clue, Deduction, Reason, Verdict};

pub(super) use count::Counter;
pub(super) use field::{Fact, Field};
pub(super) use odds::{Analysis, LONGEST};
pub(super) use reason::Reasoner;
