//! The numbers around one cell, copied out so that thousands of suppositions can be tried on them cheaply.

use super::deduction::{Certainty, Clue};
use super::knowledge::Knowledge;
use crate::mines::grid::Cell;

/// Some of an excerpt's cells, a bit to each.
pub type CellSet = u128;

/// The cell that the excerpt was made for.
pub const TARGET: CellSet = 1;

/// The cells that are taken to be mines or safe, for the sake of an argument.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Supposed {
    pub mines: CellSet,
    pub safe: CellSet,
}

impl Supposed {
    pub fn with(self, cells: CellSet, certainty: Certainty) -> Self {
        match certainty {
            Certainty::Mine => Self { mines: self.mines | cells, ..self },
            Certainty::Safe => Self { safe: self.safe | cells, ..self },
        }
    }

    pub fn cells(self) -> CellSet {
        self.mines | self.safe
    }
}

/// What one number asks: so many mines in these cells.
#[derive(Clone, Copy)]
pub struct Demand {
    pub number: Cell,
    pub shows: u8,
    pub cells: CellSet,
    /// Below zero if a supposition has given it too many.
    pub needs: i32,
}

impl Demand {
    /// What it still asks of the cells that nothing is supposed of.
    pub fn given(self, supposed: Supposed) -> Self {
        Self { cells: self.cells & !supposed.cells(), needs: self.needs - size(self.cells & supposed.mines), ..self }
    }

    pub fn clue(self) -> Clue {
        Clue { cell: self.number, shows: self.shows, needs: self.needs.max(0) as u8 }
    }
}

pub fn size(cells: CellSet) -> i32 {
    cells.count_ones() as i32
}

pub struct Excerpt {
    /// Unknown cells: the target, and then outwards from it.
    cells: Vec<Cell>,
    pub demands: Vec<Demand>,
}

impl Excerpt {
    /// The numbers that are linked to the target through shared cells, and then those linked to each of `others`, for
    /// as long as their cells fit in a set.
    pub fn around(known: &Knowledge, target: Cell, others: &[Cell]) -> Self {
        let mut excerpt = Self { cells: vec![target], demands: Vec::new() };
        let mut others = others.iter();
        let mut next = 0;
        loop {
            let numbers: Vec<Cell> = if let Some(&cell) = excerpt.cells.get(next) {
                next += 1;
                known.numbers_around(cell).collect()
            } else if let Some(&number) = others.next() {
                vec![number]
            } else {
                return excerpt;
            };
            for number in numbers {
                if excerpt.cells.len() + known.unknown_around(number).len() > CellSet::BITS as usize {
                    return excerpt;
                }
                excerpt.add(known, number);
            }
        }
    }

    fn add(&mut self, known: &Knowledge, number: Cell) {
        if self.demands.iter().any(|demand| demand.number == number) {
            return;
        }
        let mut cells = 0;
        for cell in known.unknown_around(number) {
            let place = self.cells.iter().position(|&other| other == cell).unwrap_or(self.cells.len());
            if place == self.cells.len() {
                self.cells.push(cell);
            }
            cells |= 1 << place;
        }
        let Clue { shows, needs, .. } = known.clue(number);
        self.demands.push(Demand { number, shows, cells, needs: needs.into() });
    }

    /// The cells of a set, in reading order.
    pub fn list(&self, set: CellSet) -> Vec<Cell> {
        let places = (0..self.cells.len()).filter(|place| set >> place & 1 == 1);
        let mut cells: Vec<_> = places.map(|place| self.cells[place]).collect();
        cells.sort_unstable();
        cells
    }
}
