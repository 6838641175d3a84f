//! Deals boards: plain ones, and ones that logic alone can finish.
//!
//! Drawing boards until one passes keeps all that pass equally likely, and leaves a seed for a short code. The standard
//! levels are always dealt so. A custom level where few boards pass gets a repaired one instead.

use super::board::Board;
pub use super::code::Deal;
use super::code::SEEDS;
use super::job::{Job, Meter};
use super::level::Level;
use super::repair::repair;
use super::solver::{Analysis, Counter, Fact, Field};
use crate::random::Random;
use crate::time::LocalTime;

/// The work for a level, of which a custom one spends the first `DRAWING_WORK` on unrepaired boards.
const MOST_WORK: u64 = 100_000_000;
const DRAWING_WORK: u64 = 300_000;
/// How many lower mine counts are tried when no board is found, and the work for each.
const OFFERS: u64 = 12;
const OFFER_WORK: u64 = 5_000_000;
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
    /// No guess, and at least one step with several numbers or the count of mines.
    Harder,
}

/// No board of the kind was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoneFound {
    /// The same size with fewer mines, for which one was found.
    pub offer: Option<Level>,
}

impl Deal {
    /// A board whose first cell is `start`. The same arguments always give the same result within a release.
    pub fn find(level: Level, start: usize, seed: u64, logic: Logic) -> Job<Result<Self, NoneFound>> {
        Job::new(MOST_WORK + OFFERS * OFFER_WORK, async move |meter| {
            let mut dealer = Dealer { start, logic, random: Random::new(seed), counter: Counter::default(), meter };
            match dealer.search(level, MOST_WORK).await {
                Some(deal) => Ok(deal),
                None => Err(NoneFound { offer: dealer.offer(level).await }),
            }
        })
    }

    /// The board of the day: the first in the date's own series of medium boards that simple logic finishes.
    ///
    /// What one number or two can prove does not depend on the order or the method, so no better solver changes it.
    pub fn of_the_day(date: LocalTime) -> Self {
        let (level, start) = (Level::MEDIUM, Level::MEDIUM.grid().centre());
        let mut random = Random::new(u64::from(date.year) * 10_000 + u64::from(date.month) * 100 + u64::from(date.day));
        loop {
            let deal = Self::drawn(level, start, random.bits() % SEEDS);
            let mut field = opened(level, start);
            field.play(|cell| deal.board.number(cell));
            if is_cleared(&field) {
                return deal;
            }
        }
    }
}

pub(super) fn opened(level: Level, start: usize) -> Field {
    let mut field = Field::new(level.grid(), level.mines());
    field.set_safe(start);
    field
}

pub(super) fn is_cleared(field: &Field) -> bool {
    field.mines_left() == Some(field.unknown())
}

pub(super) struct Dealer<'a> {
    pub start: usize,
    pub logic: Logic,
    pub random: Random,
    counter: Counter,
    pub meter: &'a Meter,
}

impl Dealer<'_> {
    async fn search(&mut self, level: Level, work: u64) -> Option<Deal> {
        let began = self.meter.spent();
        while self.meter.spent() < began + work {
            let deal = Deal::drawn(level, self.start, self.random.bits() % SEEDS);
            self.meter.spend(30 + level.grid().area() / 2 + 2 * level.mines()).await;
            if self.logic == Logic::Plain || self.passes(level, &deal.board).await {
                return Some(deal);
            }
            if level.rank().is_none()
                && self.meter.spent() > began + DRAWING_WORK
                && let Some(board) = repair(self, level, deal.board, began + work).await
            {
                return Some(Deal::new(board, self.start));
            }
        }
        None
    }

    /// The most mines that quickly gave a board, by bisection.
    async fn offer(&mut self, level: Level) -> Option<Level> {
        let (mut offer, mut too_many) = (None, level.mines());
        for _ in 0..OFFERS {
            let enough = offer.map_or(0, Level::mines);
            if too_many - enough <= 1 + enough / 16 {
                break;
            }
            let fewer = Level::new(level.grid().width(), level.grid().height(), enough.midpoint(too_many)).ok()?;
            match self.search(fewer, OFFER_WORK).await {
                Some(_) => offer = Some(fewer),
                None => too_many = fewer.mines(),
            }
        }
        offer
    }

    async fn passes(&mut self, level: Level, board: &Board) -> bool {
        let (mut field, mut was_hard) = (opened(level, self.start), false);
        loop {
            self.meter.spend(field.play(|cell| board.number(cell))).await;
            if is_cleared(&field) {
                return was_hard || self.logic != Logic::Harder;
            }
            // Seeing that no mine is left is a count, but too easy to be what a player means by harder.
            was_hard |= field.mines_left() != Some(0);
            if self.logic == Logic::Simple || !self.harder_step(&mut field).await {
                return false;
            }
        }
    }

    /// Settles all that is certain, and tells whether that gave a cell to open.
    pub async fn harder_step(&mut self, field: &mut Field) -> bool {
        let Ok(analysis) = Analysis::within(STEP_TABLES, field.clone(), &mut self.counter, self.meter).await else {
            return false;
        };
        let found = analysis.field.cells(Fact::Safe).next().is_some();
        if found {
            *field = analysis.field;
        }
        found
    }
}
