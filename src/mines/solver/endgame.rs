//! Perfect play once few layouts remain: lists them all, and searches for the guess that wins the most of them.

use super::knowledge::{Fact, Knowledge};
use super::layouts::{MOST_CELLS, list, mask_around};
use super::patch::bits;
use crate::job::WorkMeter;
use crate::mines::grid::Cell;
use std::cmp::Reverse;
use std::collections::BTreeMap;

pub const MOST_LAYOUTS: usize = 1000;
const MOST_WORK: u64 = 2_000_000;
/// What a mine "shows".
const MINE: u8 = 9;

/// The best guess where no cell is safe. `None` if the search is too long, or no guess tells anything.
pub async fn best_cell(known: &Knowledge, meter: &WorkMeter) -> Option<Cell> {
    if known.unknown() > MOST_CELLS {
        return None;
    }
    // Cells at numbers come first, so that the listing drops a wrong start early.
    let mut cells: Vec<_> = known.cells(Fact::Unknown).collect();
    cells.sort_by_key(|&cell| known.number_mask(cell) == 0);
    let deadline = meter.spent() + MOST_WORK;
    let layouts = list(known, &cells, Some(known.mines_left()?), deadline, meter).await?;

    // From here on the board's shape does not matter: only what each cell would show in each layout.
    let shown_by = |(place, &cell): (usize, &Cell)| {
        let around = mask_around(known, &cells, cell);
        let shown_in =
            |layout: &u64| if layout >> place & 1 == 1 { MINE } else { (layout & around).count_ones() as u8 };
        layouts.iter().map(shown_in).collect()
    };
    let shows = cells.iter().enumerate().map(shown_by).collect();
    let mut search = EndgameSearch { shows, searched: BTreeMap::new(), deadline, meter };
    let all_layouts: Vec<u16> = (0..layouts.len() as u16).collect();
    let all_cells = u64::MAX >> (MOST_CELLS - cells.len());
    let place = search.best(&all_layouts, all_cells).await?.place?;
    Some(cells[place as usize])
}

/// Perfect play among some layouts.
struct BestPlay {
    /// How many of them it wins.
    wins: usize,
    /// The cell that it opens, by its bit. `None` if nothing beats staking all on one layout.
    place: Option<u32>,
}

struct EndgameSearch<'a> {
    /// What each cell shows in each layout.
    shows: Vec<Vec<u8>>,
    /// The wins of the sets already searched, by fingerprint. Opening cells in another order often leads to one again.
    searched: BTreeMap<u64, usize>,
    deadline: u64,
    meter: &'a WorkMeter,
}

impl EndgameSearch<'_> {
    /// Only `cells` can tell the layouts apart. `None` if the work runs out.
    async fn best(&mut self, layouts: &[u16], mut cells: u64) -> Option<BestPlay> {
        self.meter.spend(15 + layouts.len() * cells.count_ones() as usize / 8).await;
        if self.meter.spent() > self.deadline {
            return None;
        }
        // List the cells that are worth opening, each with the number of layouts in which it is safe.
        let mut moves = Vec::with_capacity(cells.count_ones() as usize);
        for place in bits(cells) {
            let shows = &self.shows[place as usize];
            let mut numbers_seen = 0_u16;
            let mut safe = 0;
            for number in layouts.iter().map(|&layout| shows[usize::from(layout)]) {
                numbers_seen |= 1 << number;
                safe += usize::from(number != MINE);
            }
            if (numbers_seen & !(1 << MINE)).count_ones() < 2 {
                // It can show only one number, so opening it can wait until it is known to be safe.
                cells &= !(1 << place);
            } else if safe == layouts.len() {
                // It tells something at no risk, so no other move can be better.
                moves = vec![(Reverse(safe), place)];
                break;
            } else {
                moves.push((Reverse(safe), place));
            }
        }
        // A move wins at most the layouts in which it is safe. So try the safest first, and stop at one that could not
        // beat the best so far. Playing as if one layout were the true one always wins that one.
        moves.sort_unstable();
        let mut best = BestPlay { wins: 1, place: None };
        for (Reverse(safe), place) in moves {
            if safe <= best.wins {
                break;
            }
            let wins = self.open(place, layouts, cells & !(1 << place), best.wins).await?;
            if wins > best.wins {
                best = BestPlay { wins, place: Some(place) };
            }
        }
        Some(best)
    }

    /// The wins after opening a cell, or any figure up to `to_beat` once it is clear that they are no more than that.
    async fn open(&mut self, place: u32, layouts: &[u16], cells: u64, to_beat: usize) -> Option<usize> {
        let (sorted, ends) = sort_by_number(layouts, &self.shows[place as usize]);
        self.meter.spend(6 + layouts.len() / 2).await;
        // Start from the hope that every safe layout is won. Each number that the cell may show is then a smaller game
        // of its own, whose losses are taken off.
        let mut wins = ends[usize::from(MINE) - 1];
        let mut start = 0;
        for &end in &ends[..usize::from(MINE)] {
            let outcome = &sorted[start..end];
            start = end;
            if outcome.len() > 1 && wins > to_beat {
                let key = fingerprint(outcome);
                let won = match self.searched.get(&key) {
                    Some(&won) => won,
                    None => {
                        // An `async fn` that calls itself needs a box, or its size would have no end.
                        let won = Box::pin(self.best(outcome, cells)).await?.wins;
                        self.searched.insert(key, won);
                        won
                    }
                };
                wins -= outcome.len() - won;
            }
        }
        Some(wins)
    }
}

/// The layouts in the order of what a cell shows in them, and where those of each number end.
fn sort_by_number(layouts: &[u16], shows: &[u8]) -> (Vec<u16>, [usize; MINE as usize + 1]) {
    // A counting sort. It keeps each number's layouts in order, so that equal sets get equal fingerprints.
    let number = |layout: u16| usize::from(shows[usize::from(layout)]);
    let mut counts = [0; MINE as usize + 1];
    for &layout in layouts {
        counts[number(layout)] += 1;
    }
    let mut next = [0; MINE as usize + 1];
    for number in 1..next.len() {
        next[number] = next[number - 1] + counts[number - 1];
    }
    let mut sorted = vec![0; layouts.len()];
    for &layout in layouts {
        sorted[next[number(layout)]] = layout;
        next[number(layout)] += 1;
    }
    (sorted, next)
}

fn fingerprint(layouts: &[u16]) -> u64 {
    let mix = |hash: u64, &layout: &u16| (hash.rotate_left(23) ^ u64::from(layout)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    layouts.iter().fold(0x243f_6a88_85a3_08d3, mix)
}
