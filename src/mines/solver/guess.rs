//! Chooses the cell to open. The safest cell is not always the best: a guess should also lead somewhere.

use super::count::{Census, CountScope, Counter};
use super::endgame;
use super::knowledge::{Fact, Knowledge};
use super::odds::{Analysis, LONGEST, Odds};
use super::position::{Impossible, Position};
use crate::job::{Job, WorkMeter};
use crate::mines::grid::Cell;

/// A cell is considered if it is at least this safe, relative to the safest.
const NEARLY_SAFEST: f64 = 0.9;
const MOST_FRONTIER_CANDIDATES: usize = 16;
const MOST_INLAND_CANDIDATES: usize = 10;
/// What it is worth, beyond safety, that a guess leaves a safe cell.
const PROGRESS_BONUS: f64 = 0.05;
/// The weight of the second safest cell in the safety of the next guess, since the safest may tell nothing.
const RUNNER_UP: f64 = 0.2;
/// The table entries for each look ahead, and the work for all of them.
const LOOK_AHEAD_TABLES: usize = 200_000;
const LOOK_AHEAD_WORK: u64 = 10_000_000;

/// A cell to open.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Guess {
    pub cell: Cell,
    /// Its chance of a mine.
    pub chance: f64,
    /// False if the position was too hard: the chance is an estimate, and a safe cell may have been missed.
    pub exact: bool,
}

impl Guess {
    /// The odds, and the cell to open next: a safe one if there is any, and `None` if only mines remain.
    pub fn find(position: &Position) -> Job<Result<(Odds, Option<Self>), Impossible>> {
        let known = Knowledge::of(position);
        Job::metered(LONGEST, async move |meter| {
            let mut counter = Counter::default();
            let analysis = Analysis::of(known, &mut counter, meter).await?;
            let guess = analysis.best(&mut counter, meter).await;
            Ok((analysis.odds, guess))
        })
    }
}

impl Analysis {
    pub async fn best(&self, counter: &mut Counter, meter: &WorkMeter) -> Option<Guess> {
        let cell = match self.known.cells(Fact::Safe).next() {
            Some(safe) => safe,
            None => self.guess(counter, meter).await?,
        };
        Some(Guess { cell, chance: self.odds.chances[cell], exact: self.odds.exact })
    }

    async fn guess(&self, counter: &mut Counter, meter: &WorkMeter) -> Option<Cell> {
        let safest = self.known.cells(Fact::Unknown).min_by_key(|&cell| self.risk(cell))?;
        meter.spend(self.known.grid().area()).await;
        if !self.odds.exact {
            return Some(safest);
        }
        if let Some(cell) = self.coin_toss() {
            return Some(cell);
        }
        if self.census.layouts.at_most(endgame::MOST_LAYOUTS)
            && let Some(cell) = endgame::best_cell(&self.known, meter).await
        {
            return Some(cell);
        }
        // Too many layouts to search to the end, so look one move ahead. The safest go first, since a good score
        // early lets the later cells be given up sooner.
        let deadline = meter.spent() + LOOK_AHEAD_WORK;
        let mut best = safest;
        let mut best_score = 0.0;
        for cell in self.candidates(1.0 - self.odds.chances[safest]) {
            if meter.spent() >= deadline {
                break;
            }
            if let Some(score) = self.score(cell, best_score, counter, meter).await {
                best = cell;
                best_score = score;
            }
        }
        Some(best)
    }

    /// The chance of a mine, rounded so that equal chances compare as equal.
    fn risk(&self, cell: Cell) -> u32 {
        (self.odds.chances[cell] * 1e9).round() as u32
    }

    /// One of two cells that hold at most one mine, and that no other cell can ever tell apart.
    /// Waiting cannot make it safer, and opening it now may tell something about the rest.
    fn coin_toss(&self) -> Option<Cell> {
        let known = &self.known;
        // Only a neighbour that may be opened can tell anything. If the two have the same ones, each sees both or
        // neither, and shows the same wherever the mine is.
        let witnesses = |cell: Cell, twin: Cell| {
            known.grid().neighbours(cell).filter(move |&other| other != twin && known.fact(other) != Fact::Mine)
        };
        let alike = |&(one, other): &(Cell, Cell)| witnesses(one, other).eq(witnesses(other, one));
        known.numbers().filter(|&number| known.need(number) == 1).find_map(|number| {
            let cells = known.unknown_around(number);
            let mut pairs =
                cells.flat_map(|one| cells.filter(move |&other| one < other).map(move |other| (one, other)));
            pairs.find(|pair| self.risk(pair.0) == self.risk(pair.1) && alike(pair)).map(|pair| pair.0)
        })
    }

    /// The cells worth a look ahead, the safest first.
    fn candidates(&self, safest: f64) -> Vec<Cell> {
        let known = &self.known;
        let is_inland = |cell: Cell| known.number_mask(cell) == 0;
        let inland_around = |cell| known.unknown_around(cell).filter(|&other| is_inland(other)).count();
        let mut cells: Vec<_> = known
            .cells(Fact::Unknown)
            .filter(|&cell| 1.0 - self.odds.chances[cell] >= safest * NEARLY_SAFEST)
            .map(|cell| (self.risk(cell), inland_around(cell), cell))
            .collect();
        cells.sort_unstable();
        // Among equal risks, a cell with few inland neighbours came first: its number says more about the frontier.
        let mut chosen = Vec::new();
        let mut frontier_room = MOST_FRONTIER_CANDIDATES;
        let mut inland_room = MOST_INLAND_CANDIDATES;
        // Cells far from every number differ only in how many neighbours they have, so one of each kind will do.
        let mut remote_seen = [false; 9];
        for (_, inland, cell) in cells {
            let is_remote = is_inland(cell) && inland == known.unknown_around(cell).len();
            let room = if is_inland(cell) { &mut inland_room } else { &mut frontier_room };
            if *room == 0 || is_remote && remote_seen[inland] {
                continue;
            }
            remote_seen[inland] |= is_remote;
            *room -= 1;
            chosen.push(cell);
        }
        chosen
    }

    /// The chance of surviving this guess and the next, with a bonus for needing no next one.
    /// `None` unless it beats `best`, and for a cell that can show only one number and so tells nothing.
    async fn score(&self, cell: Cell, best: f64, counter: &mut Counter, meter: &WorkMeter) -> Option<f64> {
        let least = self.known.mines_around(cell).count();
        let mut score = 0.0;
        // The chance that the cell is safe and shows a number that has not been tried yet.
        let mut unseen = 1.0 - self.odds.chances[cell];
        let mut outcomes = 0;
        for number in least..=least + self.known.unknown_around(cell).len() {
            // Give up as soon as the cell could not win even if every other number left a safe cell.
            if score + unseen * (1.0 + PROGRESS_BONUS) <= best + 1e-9 {
                return None;
            }
            if unseen < 1e-9 {
                break;
            }
            // Pretend that the cell shows this number. The share of the layouts that still fit is the chance of that.
            let mut known = self.known.clone();
            known.open(cell, number as u8);
            let work = known.deduce();
            meter.spend(work + known.grid().area() / 16).await;
            let Ok(census) = counter.count(&known, CountScope::NumbersAndTotal, LOOK_AHEAD_TABLES, meter).await else {
                continue;
            };
            if !census.exact {
                return None;
            }
            let chance = census.layouts.over(self.census.layouts);
            score += chance * outlook(&known, &census);
            unseen -= chance;
            outcomes += 1;
        }
        (outcomes > 1 && score > best + 1e-9).then_some(score)
    }
}

/// How safe the next move is.
fn outlook(known: &Knowledge, census: &Census) -> f64 {
    // Two cells of each group are enough to find the two safest.
    let chances = census.groups.iter().flat_map(|&(cells, chance)| cells.take(2).map(move |_| chance));
    let mut least = 1.0_f64;
    let mut second = 1.0_f64;
    for chance in chances.chain(census.inland).chain(census.inland) {
        second = second.min(least.max(chance));
        least = least.min(chance);
    }
    let has_safe_cell = least == 0.0 || known.cells(Fact::Safe).next().is_some();
    let is_won = least == 1.0;
    if has_safe_cell || is_won { 1.0 + PROGRESS_BONUS } else { 1.0 - least - RUNNER_UP * (second - least) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mines::grid::Grid;
    use crate::mines::level::Level;
    use crate::mines::oracle;
    use crate::random::Random;
    use std::collections::BTreeMap;

    fn best(text: &str, mines: usize) -> Option<(usize, f64)> {
        Guess::find(&Position::read(text, mines).unwrap()).finish().unwrap().1.map(|guess| (guess.cell.0, guess.chance))
    }

    /// How many of the layouts are won by opening `cell`, and then trying everything.
    fn wins(grid: Grid, layouts: &[&Vec<Cell>], covered: &[Cell], cell: Cell) -> usize {
        let rest: Vec<_> = covered.iter().copied().filter(|&other| other != cell).collect();
        let mut outcomes = BTreeMap::<_, Vec<_>>::new();
        for &mines in layouts.iter().filter(|mines| !mines.contains(&cell)) {
            outcomes
                .entry(grid.neighbours(cell).filter(|other| mines.contains(other)).count())
                .or_default()
                .push(mines);
        }
        let best = |layouts: &Vec<_>| {
            rest.iter().filter(|_| layouts.len() > 1).map(|&next| wins(grid, layouts, &rest, next)).max()
        };
        outcomes.values().map(|layouts| best(layouts).unwrap_or(1)).sum()
    }

    #[test]
    fn a_safe_cell_comes_first_and_only_mines_give_no_cell() {
        assert_eq!(best(".1..", 1), Some((3, 0.0)));
        assert_eq!(best(".2.", 2), None);
        assert_eq!(best("00/00", 0), None);
    }

    #[test]
    fn an_unavoidable_coin_toss_is_taken_before_safer_guesses() {
        // Mines wall in the top left pair, so no cell can ever tell which of the two holds a mine.
        let rows =
            "......................../14....................../03....................../02......................";
        let (odds, guess) = Guess::find(&Position::read(rows, 10).unwrap()).finish().unwrap();
        assert!(odds.chances[11] < 0.2);
        assert_eq!(guess.map(|guess| (guess.cell.0, guess.chance)), Some((0, 0.5)));
    }

    #[test]
    fn with_few_layouts_the_guess_wins_as_often_as_any() {
        let mut random = Random::new(4);
        let mut guesses = 0;
        while guesses < 150 {
            let level = Level::new(3 + random.below(2), 3, 2 + random.below(3)).unwrap();
            let position = Position::of(&oracle::scattered(level, 2 + random.below(3), &mut random));
            let covered = oracle::covered(&position);
            let layouts = oracle::all_layouts(&position);
            let guess = Guess::find(&position).finish().unwrap().1;
            let Some(guess) = guess.filter(|guess| guess.chance > 0.0 && covered.len() <= 8) else { continue };
            let wins = |cell| wins(level.grid(), &layouts.iter().collect::<Vec<_>>(), &covered, cell);
            assert_eq!(Some(wins(guess.cell)), covered.iter().map(|&cell| wins(cell)).max(), "{position:?}");
            guesses += 1;
        }
    }
}
