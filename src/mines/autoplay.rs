//! The solver playing whole games, to measure how well it guesses.

use super::board::Board;
use super::grid::Cell;
use super::level::Level;
use super::solver::{Analysis, Counter, Fact, Knowledge, LONGEST};
use crate::job::{Job, WorkMeter};
use crate::random::Random;

/// What the rules promise of the first click.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StartRule {
    Safe,
    /// Its neighbours are safe too, where the level leaves room.
    Opening,
}

/// Plays one random board, and tells whether it was won.
pub fn play(level: Level, first: StartRule, seed: u64) -> Job<bool> {
    Job::metered(LONGEST, async move |meter| {
        let grid = level.grid();
        let mut random = Random::new(seed);
        // A corner is the likeliest to open an area. Where one is promised, it is larger a little way in.
        let depth = match first {
            StartRule::Safe => 0,
            StartRule::Opening if grid.area() > 256 => 3,
            StartRule::Opening => 2,
        };
        let inset = |side: usize| depth.min(side / 2);
        let start = Cell(inset(grid.height()) * grid.width() + inset(grid.width()));
        let board = match first {
            StartRule::Safe => Board::random_outside(level, &[start], &mut random),
            StartRule::Opening => Board::random(level, start, &mut random),
        };
        clear(level, &board, start, meter).await.is_some()
    })
}

/// `None` if a mine is opened. The solver learns of the board only what the opened cells show.
async fn clear(level: Level, board: &Board, start: Cell, meter: &WorkMeter) -> Option<()> {
    let mut known = Knowledge::at_start(level, start);
    let mut counter = Counter::default();
    loop {
        let work = known.play(|cell| board.number(cell));
        meter.spend(work).await;
        if known.is_cleared() {
            return Some(());
        }
        let analysis = Analysis::of(known, &mut counter, meter).await.ok()?;
        let cell = analysis.best(&mut counter, meter).await?.cell;
        if board.is_mine(cell) {
            return None;
        }
        known = analysis.known;
        if known.fact(cell) == Fact::Unknown {
            known.set_safe(cell);
        }
    }
}
