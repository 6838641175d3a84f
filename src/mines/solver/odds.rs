//! Each covered cell's chance of a mine.

use super::count::{Census, CountScope, Counter};
use super::estimate::estimate;
use super::knowledge::{Fact, Knowledge};
use super::position::{Impossible, Position};
use crate::job::{Job, WorkMeter};

/// The budget of an exact count: how many entries its tables may have.
pub const TABLE_LIMIT: usize = 6_000_000;
/// About the work that filling them takes.
pub const LONGEST: u64 = 4 * TABLE_LIMIT as u64;

#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    /// For each cell, and 0 for an open one. Only a certainty is 0 or 1, even when the rest are estimates.
    pub chances: Vec<f64>,
    /// False if the position was too hard for the budget, and the chances are estimates.
    pub exact: bool,
}

impl Odds {
    pub fn find(position: &Position) -> Job<Result<Self, Impossible>> {
        let known = Knowledge::of(position);
        Job::metered(LONGEST, async move |meter| Ok(Analysis::of(known, &mut Counter::default(), meter).await?.odds))
    }
}

/// Knowledge with every certainty settled, and the odds of the rest.
pub struct Analysis {
    pub known: Knowledge,
    pub odds: Odds,
    pub(super) census: Census,
}

impl Analysis {
    pub async fn of(known: Knowledge, counter: &mut Counter, meter: &WorkMeter) -> Result<Self, Impossible> {
        Self::within(TABLE_LIMIT, known, counter, meter).await
    }

    pub async fn within(
        limit: usize,
        mut known: Knowledge,
        counter: &mut Counter,
        meter: &WorkMeter,
    ) -> Result<Self, Impossible> {
        // Simple logic is cheap, and what it settles cuts the frontier into smaller parts for the count.
        let work = known.deduce();
        meter.spend(work + known.grid().area() / 2).await;
        let census = counter.count(&known, CountScope::NumbersAndTotal, limit, meter).await?;
        let mut chances = census.chances(&known);
        if !census.exact {
            estimate(&known, &census, &mut chances, meter).await;
        }
        // The count's certainties become facts, and the facts that it started from get their chances.
        for (cell, chance) in known.grid().cells().zip(&mut chances) {
            match known.fact(cell) {
                Fact::Unknown if *chance == 0.0 => known.set_safe(cell),
                Fact::Unknown if *chance == 1.0 => known.set_mine(cell),
                Fact::Unknown => {}
                Fact::Mine => *chance = 1.0,
                Fact::Safe | Fact::Open => *chance = 0.0,
            }
        }
        Ok(Self { known, odds: Odds { chances, exact: census.exact }, census })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mines::grid::{Cell, write_picture};
    use crate::mines::level::Level;
    use crate::mines::oracle;
    use crate::random::Random;

    fn odds(text: &str, mines: usize) -> Result<Odds, Impossible> {
        Odds::find(&Position::read(text, mines).unwrap()).finish()
    }

    fn within(limit: usize, position: &Position) -> Odds {
        let known = Knowledge::of(position);
        Job::metered(1, async move |meter| Analysis::within(limit, known, &mut Counter::default(), meter).await)
            .finish()
            .unwrap()
            .odds
    }

    fn is_certain(chance: f64) -> bool {
        chance == 0.0 || chance == 1.0
    }

    #[test]
    fn odds_equal_brute_force_and_so_does_impossibility() {
        let mut random = Random::new(1);
        let mut impossible = 0;
        for round in 0..3000 {
            let width = 1 + random.below(6);
            let height = 2 + random.below(2);
            let level = Level::new(width, height, 1 + random.below(width * height / 2)).unwrap();
            let mut text = oracle::picture(&oracle::scattered(level, random.below(6), &mut random)).into_bytes();
            let at = random.below(text.len());
            if round % 3 == 0 && text[at] != b'/' {
                text[at] = b"01238."[random.below(6)];
            }
            let text = String::from_utf8(text).unwrap();
            let mines = level.mines() + random.below(3) - 1;
            let found = odds(&text, mines);
            let expected = oracle::chances(&Position::read(&text, mines).unwrap());
            assert_eq!(found.is_ok(), expected.is_some(), "{text} with {mines}");
            impossible += usize::from(found.is_err());
            for (found, expected) in found.into_iter().flat_map(|odds| odds.chances).zip(expected.into_iter().flatten())
            {
                assert!(
                    (found - expected).abs() < 1e-12 && is_certain(found) == is_certain(expected),
                    "{text} with {mines}"
                );
            }
        }
        assert!((300..2000).contains(&impossible));
    }

    #[test]
    fn the_largest_boards_have_exact_odds_that_add_up_to_each_number_and_the_total() {
        let mut random = Random::new(2);
        for (mines, clicks) in [(1, 0), (9999, 0), (2000, 400), (5000, 500), (9000, 300), (2000, 5000)] {
            let game = oracle::scattered(Level::new(100, 100, mines).unwrap(), clicks, &mut random);
            let position = Position::of(&game);
            let board = game.board().unwrap();
            let Odds { chances, exact } = Odds::find(&position).finish().unwrap();
            assert!(exact && (chances.iter().sum::<f64>() - mines as f64).abs() < 1e-6, "{mines} mines");
            for cell in game.grid().cells() {
                assert_ne!(chances[cell], f64::from(!board.is_mine(cell)));
                let around: f64 = game.grid().neighbours(cell).map(|other| chances[other]).sum();
                assert!(position.number(cell).is_none_or(|number| (around - f64::from(number)).abs() < 1e-9));
            }
        }
    }

    #[test]
    fn a_total_at_its_very_limit_still_gives_exact_certainties() {
        // Each of 400 pairs of 1s has one mine between them or two outside, and the total allows only the former.
        let rows = [".....".repeat(20), ".1.1.".repeat(20), ".....".repeat(20)].join("/");
        let text = vec![rows; 20].join("/");
        let column = |mines, x: usize| odds(&text, mines).map(|odds| odds.chances[x]);
        assert_eq!((column(400, 0), column(399, 0), column(800, 2)), (Ok(0.0), Err(Impossible), Ok(0.0)));
        assert!((column(400, 2).unwrap() - 1.0 / 3.0).abs() < 1e-12);
        assert!((column(401, 0).unwrap() - 1.0 / 2000.0).abs() < 1e-12);
    }

    #[test]
    fn over_the_budget_the_estimates_are_close_and_claim_no_false_certainty() {
        let mut random = Random::new(3);
        let mut error = 0.0;
        let mut cells = 0.0;
        for limit in (0..60).map(|round| round * 2) {
            let position = Position::of(&oracle::scattered(Level::HARD, 40, &mut random));
            let rough = within(limit, &position);
            let true_odds = within(TABLE_LIMIT, &position);
            assert!(!rough.exact && true_odds.exact);
            for (&rough, &truth) in rough.chances.iter().zip(&true_odds.chances) {
                assert!((0.0..=1.0).contains(&rough) && (!is_certain(rough) || rough == truth));
                error += (rough - truth).abs();
                cells += f64::from(!is_certain(rough));
            }
        }
        assert!(error / cells < 0.03, "{}", error / cells);
    }

    #[test]
    fn a_lattice_of_numbers_over_the_largest_board_is_reported_as_not_exact() {
        let grid = Level::new(100, 100, 1).unwrap().grid();
        let text = write_picture(grid, |Cell(cell)| if cell % 2 == 1 && cell / 100 % 2 == 1 { '2' } else { '.' });
        let odds = odds(&text, 2500).unwrap();
        assert!(!odds.exact);
        assert!(
            text.chars()
                .filter(|&symbol| symbol != '/')
                .zip(odds.chances)
                .all(|(symbol, chance)| (symbol == '2') == is_certain(chance))
        );
    }
}
