//! Deals boards: plain ones, and ones that logic alone can finish.
//!
//! Drawing boards until one passes keeps all that pass equally likely, and leaves a seed for a short code. The standard
//! levels are always dealt so. A custom level where few boards pass gets a repaired one instead.

pub use super::code::Deal;
use super::code::SEEDS;
use super::dealer::Dealer;
pub use super::dealer::Logic;
use super::grid::Cell;
use super::level::Level;
use super::repair::repair;
use super::solver::Knowledge;
use crate::job::Job;
use crate::random::Random;
use crate::time::LocalTime;

/// The work for a level, of which a custom one spends the first `DRAWING_WORK` on unrepaired boards.
const MOST_WORK: u64 = 50_000_000;
const DRAWING_WORK: u64 = 150_000;
/// How many lower mine counts are tried when no board is found, and the work for each.
const OFFERS: u64 = 10;
const OFFER_WORK: u64 = 3_000_000;

/// No board of the kind was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoneFound {
    /// The same size with fewer mines, for which one was found.
    pub offer: Option<Level>,
}

impl Deal {
    /// A board whose first cell is `start`. The same arguments always give the same result within a release.
    pub fn find(level: Level, start: Cell, seed: u64, logic: Logic) -> Job<Result<Self, NoneFound>> {
        Job::metered(MOST_WORK + OFFERS * OFFER_WORK, async move |meter| {
            let mut dealer = Dealer::new(start, logic, seed, meter);
            match search(&mut dealer, level, MOST_WORK).await {
                Some(deal) => Ok(deal),
                None => Err(NoneFound { offer: offer(&mut dealer, level).await }),
            }
        })
    }

    /// The board of the day: the first in the date's own series of medium boards that simple logic finishes.
    ///
    /// What one number or two can prove does not depend on the order or the method, so no better solver changes it.
    pub fn of_the_day(date: LocalTime) -> Self {
        let level = Level::MEDIUM;
        let start = level.grid().centre();
        let mut random = Random::new(u64::from(date.year) * 10_000 + u64::from(date.month) * 100 + u64::from(date.day));
        loop {
            let deal = Self::drawn(level, start, random.bits() % SEEDS);
            let mut known = Knowledge::at_start(level, start);
            known.play(|cell| deal.board.number(cell));
            if known.is_cleared() {
                return deal;
            }
        }
    }
}

/// A board of the dealer's kind, unless the work runs out first.
async fn search(dealer: &mut Dealer<'_>, level: Level, work: u64) -> Option<Deal> {
    let began = dealer.meter.spent();
    let deadline = began + work;
    while dealer.meter.spent() < deadline {
        let deal = Deal::drawn(level, dealer.start, dealer.random.bits() % SEEDS);
        dealer.meter.spend(30 + level.grid().area() / 2 + 3 * level.mines()).await;
        if dealer.accepts(level, &deal.board).await {
            return Some(deal);
        }
        // A repaired board has no seed, so it could not have the short code that a standard level promises.
        let may_repair = level.rank().is_none() && dealer.meter.spent() > began + DRAWING_WORK;
        if may_repair && let Some(board) = repair(dealer, level, deal.board, deadline).await {
            return Some(Deal::new(board, dealer.start));
        }
    }
    None
}

/// The level with the most mines that quickly gave a board, by bisection.
async fn offer(dealer: &mut Dealer<'_>, level: Level) -> Option<Level> {
    let width = level.grid().width();
    let height = level.grid().height();
    let mut offer = None;
    let mut too_many = level.mines();
    for _ in 0..OFFERS {
        let enough = offer.map_or(0, Level::mines);
        let is_close_enough = too_many - enough <= 1 + enough / 16;
        if is_close_enough {
            break;
        }
        let middle = enough.midpoint(too_many);
        // A board two cells high can hardly be solved with an odd number of mines.
        let mines = if width.min(height) == 2 { middle.next_multiple_of(2) } else { middle };
        let Some(fewer) = Level::new(width, height, mines).ok().filter(|_| mines < too_many) else { break };
        match search(dealer, fewer, OFFER_WORK).await {
            Some(_) => offer = Some(fewer),
            None => too_many = fewer.mines(),
        }
    }
    offer
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mines::oracle::{Needs, needs};

    fn level(text: &str) -> Level {
        text.parse().unwrap()
    }

    fn assert_as_asked(deal: &Deal, level: Level, start: Cell, logic: Logic) {
        assert_eq!((deal.board.level(), deal.start, deal.board.is_mine(start)), (Ok(level), start, false));
        let allowed: &[Needs] = match logic {
            Logic::Plain => &[Needs::Simple, Needs::HarderAtTheEnd, Needs::Harder, Needs::Guess],
            Logic::NoGuess => &[Needs::Simple, Needs::HarderAtTheEnd, Needs::Harder],
            Logic::Simple => &[Needs::Simple],
            Logic::Harder => &[Needs::Harder],
        };
        assert!(allowed.contains(&needs(&deal.board, start)), "{logic:?} gave {} from {start:?}", deal.board);
        assert_eq!(deal.code().deal().board, deal.board);
    }

    #[test]
    fn an_independent_checker_finishes_every_board_with_the_logic_asked_for() {
        let mut random = Random::new(1);
        for (name, rounds) in
            [("easy", 30), ("medium", 8), ("hard", 3), ("30x16/170", 2), ("9x9/35", 8), ("30x3/20", 5), ("5x5/8", 10)]
        {
            for logic in [Logic::Plain, Logic::NoGuess, Logic::Simple, Logic::Harder].repeat(rounds) {
                let start = Cell(random.below(level(name).grid().area()));
                let deal = Deal::find(level(name), start, random.bits(), logic).finish().unwrap();
                assert_as_asked(&deal, level(name), start, logic);
                assert_eq!((deal.board.number(start), deal.code().is_short()), (0, level(name).rank().is_some()));
            }
        }
    }

    #[test]
    fn the_largest_and_the_oddest_levels_need_no_guess_either() {
        for (name, start) in [
            ("100x100/2000", 5050),
            ("2x1/1", 0),
            ("3x3/8", 4),
            ("4x4/7", 5),
            ("1x30/5", 9),
            ("40x2/20", 0),
            ("100x2/60", 150),
        ] {
            let deal = Deal::find(level(name), Cell(start), 2, Logic::NoGuess).finish().unwrap();
            assert_as_asked(&deal, level(name), Cell(start), Logic::NoGuess);
        }
    }

    #[test]
    fn where_no_board_exists_a_level_that_has_one_is_offered() {
        let NoneFound { offer } = Deal::find(level("5x5/22"), Cell(12), 3, Logic::NoGuess).finish().unwrap_err();
        let offer = offer.unwrap();
        assert!((12..=16).contains(&offer.mines()), "{offer}");
        assert_as_asked(
            &Deal::find(offer, Cell(12), 4, Logic::NoGuess).finish().unwrap(),
            offer,
            Cell(12),
            Logic::NoGuess,
        );
    }

    #[test]
    fn a_board_two_cells_high_is_offered_an_even_number_of_mines() {
        for (name, start, mines) in [("10x2/3", 15, 2), ("20x2/11", 30, 10)] {
            let NoneFound { offer } = Deal::find(level(name), Cell(start), 1, Logic::NoGuess).finish().unwrap_err();
            assert_eq!(offer.map(Level::mines), Some(mines), "{name}");
        }
    }

    #[test]
    fn a_level_that_only_lopsided_boards_could_fill_is_refused() {
        let NoneFound { offer } = Deal::find(level("50x50/2000"), Cell(1275), 3, Logic::NoGuess).finish().unwrap_err();
        assert!(offer.is_some_and(|offer| (1000..1600).contains(&offer.mines())), "{offer:?}");
    }

    #[test]
    fn a_deal_does_not_depend_on_the_size_of_the_steps() {
        for name in ["hard", "30x16/170"] {
            let find = || Deal::find(level(name), Cell(0), 5, Logic::Harder);
            let mut job = find();
            let mut progress = 0.0;
            let sliced = std::iter::repeat_with(|| {
                assert!(std::mem::replace(&mut progress, job.progress()) <= progress);
                job.step_by(100)
            });
            assert_eq!(sliced.flatten().next(), Some(find().finish()));
        }
    }

    #[test]
    fn mines_show_no_seams_and_no_drift_away_from_the_first_cell() {
        for (name, boards, tolerance) in [("hard", 400, 0.15), ("30x16/170", 150, 0.15), ("60x60/800", 40, 0.15)] {
            let level = level(name);
            let grid = level.grid();
            let mut counts = vec![0.0; grid.area()];
            for seed in 0..boards {
                let board = Deal::find(level, Cell(0), seed, Logic::NoGuess).finish().unwrap().board;
                grid.cells().for_each(|cell| counts[cell] += f64::from(board.is_mine(cell)));
            }
            let expected = boards as f64 * level.mines() as f64 / (grid.area() - 4) as f64;
            let assert_even = |what: &str, belongs: &dyn Fn(usize, usize) -> bool| {
                let cells = grid.cells().map(|cell| (cell, grid.xy(cell)));
                let cells: Vec<_> = cells.filter(|&(_, (x, y))| x.max(y) > 1 && belongs(x, y)).collect();
                let ratio = cells.iter().map(|&(cell, _)| counts[cell]).sum::<f64>() / cells.len() as f64 / expected;
                assert!((ratio - 1.0).abs() < tolerance, "{name}: {what} has {ratio} times its share");
            };
            (0..grid.width()).for_each(|column| assert_even(&format!("column {column}"), &|x, _| x == column));
            (0..grid.height()).for_each(|row| assert_even(&format!("row {row}"), &|_, y| y == row));
            assert_even("the far corner", &|x, y| x + 6 >= grid.width() && y + 6 >= grid.height());
        }
    }

    #[test]
    fn repairs_gather_no_mines_in_the_corners() {
        let level = level("16x16/90");
        let boards = 500;
        let in_corners = |seed| {
            let board = Deal::find(level, level.grid().centre(), seed, Logic::NoGuess).finish().unwrap().board;
            [0, 15, 240, 255].into_iter().map(Cell).filter(|&cell| board.is_mine(cell)).count()
        };
        let ratio = (0..boards).map(in_corners).sum::<usize>() as f64 / (4 * boards) as f64 / (90.0 / 247.0);
        assert!((ratio - 1.0).abs() < 0.1, "the corners have {ratio} times their share");
    }

    #[test]
    fn the_board_of_the_day_follows_from_the_date_alone_for_ever() {
        let code = |time: &str| Deal::of_the_day(time.parse().unwrap()).code().to_string();
        assert_eq!(code("2027-01-11 00:00:00"), code("2027-01-11 23:59:59"));
        let days = ["2027-01-11", "2027-11-01", "2028-02-29", "2100-12-31"].map(|day| code(&format!("{day} 12:00:00")));
        assert_eq!(days, ["W32W2N9RT6TD", "8T2FK3HH85WJ", "4V6D6NCFW76R", "HH3DYK87P3WH"]);
    }

    #[test]
    fn the_board_of_the_day_is_the_first_of_its_series_that_the_checker_calls_simple() {
        for day in 1..=28 {
            let mut random = Random::new(20_270_200 + u64::from(day));
            let mut series = std::iter::repeat_with(|| Deal::drawn(Level::MEDIUM, Cell(136), random.bits() % SEEDS));
            let first = series.find(|deal| needs(&deal.board, deal.start) == Needs::Simple);
            assert_eq!(Some(Deal::of_the_day(LocalTime { year: 2027, month: 2, day, ..LocalTime::default() })), first);
        }
    }
}
