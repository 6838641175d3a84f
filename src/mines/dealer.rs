//! What drawing a board and repairing one share: the kind of board that is wanted, and the means to test for it.

use super::board::Board;
use super::coin_toss::has_coin_toss;
use super::grid::Cell;
use super::level::Level;
use super::solver::{Analysis, Counter, Fact, Knowledge};
use crate::job::WorkMeter;
use crate::random::Random;

/// A step that takes more table entries than this is too hard to ask of a player.
const STEP_TABLES: usize = 20_000;

/// What it takes to finish a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Logic {
    /// Any board; it may need a guess.
    Plain,
    NoGuess,
    /// One number, or two that overlap, at every step.
    Simple,
    /// No guess, but a step beyond two numbers while at least a quarter of the mines are unknown.
    Harder,
}

/// Whether a harder step here makes a harder board. One near the end is mostly a last count, after an easy game.
pub fn is_early(level: Level, known: &Knowledge) -> bool {
    known.mines_left().is_some_and(|left| 4 * left >= level.mines())
}

pub struct Dealer<'a> {
    pub start: Cell,
    pub logic: Logic,
    pub random: Random,
    pub meter: &'a WorkMeter,
    counter: Counter,
}

impl<'a> Dealer<'a> {
    pub fn new(start: Cell, logic: Logic, seed: u64, meter: &'a WorkMeter) -> Self {
        Self { start, logic, random: Random::new(seed), meter, counter: Counter::default() }
    }

    /// Whether the board is of the kind that is wanted.
    pub async fn accepts(&mut self, level: Level, board: &Board) -> bool {
        if self.logic == Logic::Plain {
            return true;
        }
        if has_coin_toss(board, self.start) {
            return false;
        }
        // Play as a pupil would: simple logic for as long as it lasts, and a harder step only when it sticks.
        let mut known = Knowledge::at_start(level, self.start);
        let mut was_hard = false;
        loop {
            let work = known.play(|cell| board.number(cell));
            self.meter.spend(work).await;
            if known.is_cleared() {
                return was_hard || self.logic != Logic::Harder;
            }
            was_hard |= is_early(level, &known);
            let is_too_easy = self.logic == Logic::Harder && !was_hard;
            if is_too_easy || self.logic == Logic::Simple {
                return false;
            }
            let Some(more) = self.harder_step(&known).await else { return false };
            known = more;
        }
    }

    /// The knowledge with all that is certain settled, if that gives a cell to open.
    pub async fn harder_step(&mut self, known: &Knowledge) -> Option<Knowledge> {
        let analysis = Analysis::within(STEP_TABLES, known.clone(), &mut self.counter, self.meter).await.ok()?;
        let has_safe_cell = analysis.known.cells(Fact::Safe).next().is_some();
        has_safe_cell.then_some(analysis.known)
    }
}
