//! Why one cell has the chance that it has: the layouts around it, and how much each of them counts.

use super::count::{CountScope, Counter};
use super::deduction::Clue;
use super::knowledge::{Fact, Knowledge};
use super::layouts::{MOST_CELLS, list};
use super::odds::{Analysis, LONGEST, TABLE_LIMIT};
use super::position::Position;
use crate::job::{Job, WorkMeter};
use crate::mines::grid::Cell;
use std::collections::BTreeMap;

/// The most layouts that are worth showing one by one.
const FEW_LAYOUTS: usize = 8;
/// The most layouts of the whole board that are given as whole numbers, not as shares.
const FEW_WAYS: usize = 999;
/// The most columns or rows that a small picture of a layout can have.
const WIDEST_LAYOUT: usize = 16;
const LISTING_WORK: u64 = 50_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Chance {
    pub cell: Cell,
    /// That of a mine.
    pub value: f64,
    pub basis: ChanceBasis,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ChanceBasis {
    /// All the layouts agree.
    Certain,
    /// The position was too hard to count.
    Estimate,
    /// No number touches the cell. All these `cells` are alike, and hold this many mines: always, or on average.
    FarAway {
        cells: Vec<Cell>,
        mines: f64,
        is_fixed: bool,
    },
    Few(FewLayouts),
    /// The layouts are many, but only this number touches these cells, so they share its mines evenly.
    OneNumber {
        number: Clue,
        cells: Vec<Cell>,
    },
    /// The layouts are too many, or too wide, to show.
    Many,
}

/// All the ways to satisfy some linked numbers.
#[derive(Clone, Debug, PartialEq)]
pub struct FewLayouts {
    pub numbers: Vec<Cell>,
    /// The cells of those numbers that are not certain.
    pub cells: Vec<Cell>,
    /// The mines that are certain and touch those numbers.
    pub certain_mines: Vec<Cell>,
    /// Those with the fewest mines first.
    pub layouts: Vec<MineLayout>,
    /// How many layouts the whole board has, if that is a small number.
    pub all_ways: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct MineLayout {
    pub mines: Vec<Cell>,
    /// Its share of the whole board's layouts.
    pub share: f64,
}

impl FewLayouts {
    pub fn count_equally(&self) -> bool {
        self.layouts.iter().all(|layout| (layout.share - self.layouts[0].share).abs() < 1e-12)
    }

    /// How many have a mine in the cell.
    pub fn with_mine_at(&self, cell: Cell) -> usize {
        self.layouts.iter().filter(|layout| layout.mines.contains(&cell)).count()
    }

    /// How many of the whole board's layouts a share stands for, if those are few.
    pub fn ways(&self, share: f64) -> Option<usize> {
        self.all_ways.map(|all| (share * all as f64).round() as usize)
    }
}

impl Chance {
    /// The cell is covered. Gives `None` if no layout fits the position.
    pub fn find(position: &Position, cell: Cell) -> Job<Option<Self>> {
        let known = Knowledge::of(position);
        Job::metered(LONGEST, async move |meter| {
            let analysis = Analysis::of(known, &mut Counter::default(), meter).await.ok()?;
            Some(analysis.chance(cell, meter).await)
        })
    }
}

impl Analysis {
    pub async fn chance(&self, cell: Cell, meter: &WorkMeter) -> Chance {
        let known = &self.known;
        let value = self.odds.chances[cell];
        let basis = if known.fact(cell) != Fact::Unknown {
            ChanceBasis::Certain
        } else if !self.odds.exact {
            ChanceBasis::Estimate
        } else if known.number_mask(cell) == 0 {
            let cells: Vec<_> = known.cells(Fact::Unknown).filter(|&other| known.number_mask(other) == 0).collect();
            ChanceBasis::FarAway { mines: value * cells.len() as f64, cells, is_fixed: self.census.is_inland_fixed }
        } else {
            let (cells, numbers) = linked(known, cell);
            match self.few_layouts(cells.clone(), &numbers, meter).await {
                Some(few) => ChanceBasis::Few(few),
                None if numbers.len() == 1 => ChanceBasis::OneNumber { number: known.clue(numbers[0]), cells },
                None => ChanceBasis::Many,
            }
        };
        Chance { cell, value, basis }
    }

    async fn few_layouts(&self, cells: Vec<Cell>, numbers: &[Cell], meter: &WorkMeter) -> Option<FewLayouts> {
        let area = self.known.grid().area_around(&[cells.as_slice(), numbers].concat());
        if cells.len() > MOST_CELLS || area.columns.len().max(area.rows.len()) > WIDEST_LAYOUT {
            return None;
        }
        let listed = list(&self.known, &cells, None, meter.spent() + LISTING_WORK, meter).await?;
        // These cells touch no other number, so the rest of the board cares only how many mines they hold. One count
        // therefore serves all the layouts with that many.
        let mut shares = BTreeMap::new();
        let mut layouts = Vec::new();
        for layout in listed {
            let places = (0..cells.len()).filter(|place| layout >> place & 1 == 1);
            let mut mines: Vec<_> = places.map(|place| cells[place]).collect();
            mines.sort_unstable();
            let share = match shares.get(&mines.len()) {
                Some(&share) => share,
                None => self.share_of(&cells, &mines, meter).await,
            };
            shares.insert(mines.len(), share);
            // A layout that fits the numbers may still leave the rest of the board too many mines, or too few.
            if share > 0.0 {
                layouts.push(MineLayout { mines, share });
            }
            if layouts.len() > FEW_LAYOUTS {
                return None;
            }
        }
        layouts.sort_by_key(|layout| (layout.mines.len(), layout.mines.clone()));
        let certain_mines = numbers.iter().flat_map(|&number| self.known.mines_around(number)).collect();
        let all = self.census.layouts;
        let all_ways = all.at_most(FEW_WAYS).then(|| all.over(1.0.into()).round() as usize);
        Some(FewLayouts { numbers: numbers.to_vec(), cells, certain_mines, layouts, all_ways })
    }

    /// The share of all layouts in which, of these cells, just `mines` are mines.
    async fn share_of(&self, cells: &[Cell], mines: &[Cell], meter: &WorkMeter) -> f64 {
        let mut known = self.known.clone();
        for &cell in cells {
            if mines.contains(&cell) {
                known.set_mine(cell);
            } else {
                known.set_safe(cell);
            }
        }
        meter.spend(known.grid().area() / 16).await;
        let census = Counter::default().count(&known, CountScope::NumbersAndTotal, TABLE_LIMIT, meter).await;
        census.map_or(0.0, |census| census.layouts.over(self.census.layouts))
    }
}

/// The unknown cells and the numbers that are linked to a cell, outwards from it.
fn linked(known: &Knowledge, cell: Cell) -> (Vec<Cell>, Vec<Cell>) {
    let mut seen = vec![false; known.grid().area()];
    seen[cell] = true;
    let mut cells = vec![cell];
    let mut numbers = Vec::new();
    let mut next = 0;
    while let Some(&cell) = cells.get(next) {
        next += 1;
        for number in known.numbers_around(cell) {
            for reached in [number].into_iter().chain(known.unknown_around(number)) {
                if !seen[reached] {
                    seen[reached] = true;
                    if reached == number { numbers.push(reached) } else { cells.push(reached) }
                }
            }
        }
    }
    (cells, numbers)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mines::level::Level;
    use crate::mines::oracle;
    use crate::mines::solver::Fraction;
    use crate::random::Random;

    #[test]
    fn the_layouts_that_are_shown_and_what_each_counts_equal_brute_force() {
        let mut random = Random::new(1);
        let mut unequal = 0;
        for _ in 0..800 {
            let level = Level::new(4, 4, 2 + random.below(4)).unwrap();
            let position = Position::of(&oracle::scattered(level, 2 + random.below(3), &mut random));
            let all = oracle::all_layouts(&position);
            let covered = oracle::covered(&position);
            let cell = covered[random.below(covered.len())];
            let chance = Chance::find(&position, cell).finish().unwrap();
            let with_mine = all.iter().filter(|mines| mines.contains(&cell)).count();
            if let Fraction { numerator, denominator, is_exact: true } = Fraction::of(chance.value) {
                assert_eq!(numerator as usize * all.len(), denominator as usize * with_mine);
            }
            match chance.basis {
                ChanceBasis::Few(few) => {
                    let mut expected = BTreeMap::new();
                    for mines in &all {
                        let here: Vec<_> = mines.iter().copied().filter(|mine| few.cells.contains(mine)).collect();
                        *expected.entry(here).or_insert(0) += 1;
                    }
                    let ways = |layout: &MineLayout| (layout.share * all.len() as f64).round() as usize;
                    let shown = few.layouts.iter().map(|layout| (layout.mines.clone(), ways(layout)));
                    assert_eq!(shown.collect::<BTreeMap<_, _>>(), expected, "{position:?}");
                    assert_eq!(few.all_ways, Some(all.len()).filter(|&ways| ways <= FEW_WAYS));
                    unequal += usize::from(!few.count_equally());
                }
                ChanceBasis::FarAway { cells, mines, is_fixed } => {
                    let held = |mines: &Vec<Cell>| mines.iter().filter(|mine| cells.contains(mine)).count();
                    assert_eq!(is_fixed, all.iter().all(|mines| held(mines) == held(&all[0])), "{position:?}");
                    let in_all = all.iter().map(held).sum::<usize>();
                    assert!((mines - in_all as f64 / all.len() as f64).abs() < 1e-9, "{position:?}");
                }
                ChanceBasis::Certain => assert!(with_mine == 0 || with_mine == all.len()),
                ChanceBasis::OneNumber { number, cells } => {
                    assert_eq!(with_mine * cells.len(), all.len() * usize::from(number.needs), "{position:?}");
                }
                ChanceBasis::Many => assert!(all.len() > FEW_LAYOUTS),
                ChanceBasis::Estimate => panic!("{position:?} is small enough to count"),
            }
        }
        assert!(unequal > 10, "{unequal}");
    }
}
