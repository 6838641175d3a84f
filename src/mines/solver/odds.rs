//! Each covered cell's chance of a mine.

use super::count::{Counter, Scope, Tally};
use super::field::{Fact, Field};
use super::position::{Impossible, Position};
use crate::mines::job::{Job, Meter};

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
        let field = Field::of(position);
        Job::new(LONGEST, async move |meter| Ok(Analysis::of(field, &mut Counter::default(), meter).await?.odds))
    }
}

/// A field with every certainty settled, and the odds of the rest.
pub struct Analysis {
    pub field: Field,
    pub odds: Odds,
    pub(super) tally: Tally,
}

impl Analysis {
    pub async fn of(field: Field, counter: &mut Counter, meter: &Meter) -> Result<Self, Impossible> {
        Self::within(TABLE_LIMIT, field, counter, meter).await
    }

    pub async fn within(
        limit: usize,
        mut field: Field,
        counter: &mut Counter,
        meter: &Meter,
    ) -> Result<Self, Impossible> {
        meter.spend(field.deduce() + field.grid().area() / 2).await;
        let tally = counter.count(&field, Scope::NumbersAndTotal, limit, meter).await?;
        let mut chances = tally.chances(&field);
        if !tally.exact {
            estimate(&field, &tally, &mut chances, meter).await;
        }
        for (cell, chance) in chances.iter_mut().enumerate() {
            match field.fact(cell) {
                Fact::Unknown if *chance == 0.0 => field.set_safe(cell),
                Fact::Unknown if *chance == 1.0 => field.set_mine(cell),
                Fact::Unknown => {}
                Fact::Mine => *chance = 1.0,
                Fact::Safe | Fact::Open => *chance = 0.0,
            }
        }
        Ok(Self { field, odds: Odds { chances, exact: tally.exact }, tally })
    }
}

/// Estimates the cells of the parts that were not counted, by belief propagation.
///
/// Each number in turn tells each of its cells how much likelier a mine there makes its need, given what the cell's
/// other numbers have said. That is exact where the numbers form no loop, and close elsewhere.
async fn estimate(field: &Field, tally: &Tally, chances: &mut [f64], meter: &Meter) {
    const ROUNDS: usize = 30;
    const SUREST: f64 = 1000.0;
    let Some(density) = tally.inland.filter(|&density| 0.0 < density && density < 1.0) else { return };
    let mut counted = vec![false; chances.len()];
    tally.groups.iter().flat_map(|group| group.0).for_each(|cell| counted[cell] = true);
    let numbers = field.numbers().filter(|&number| field.unknown_around(number).any(|cell| !counted[cell]));
    let mut messages: Vec<_> = numbers.map(|number| (number, [1.0; 8])).collect();
    let mut ratios = vec![density / (1.0 - density); chances.len()];
    for _ in 0..ROUNDS {
        for (number, told) in &mut messages {
            let (cells, need) = (field.unknown_around(*number), usize::from(field.need(*number)));
            for (index, cell) in cells.enumerate() {
                // The weight of the other cells holding 0, 1, 2... mines.
                let mut ways = [1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0];
                for (other, told) in cells.zip(*told).filter(|&(other, _)| other != cell) {
                    (1..=need).rev().for_each(|mines| ways[mines] += ways[mines - 1] * ratios[other] / told);
                }
                // Simple logic has left only numbers that need a mine and have a cell to spare, so neither is zero.
                let message = (ways[need - 1] / ways[need]).clamp(1.0 / SUREST, SUREST);
                let damped = (message * told[index]).sqrt();
                ratios[cell] *= damped / told[index];
                told[index] = damped;
            }
            meter.spend(cells.len() * cells.len()).await;
        }
    }
    for cell in messages.iter().flat_map(|&(number, _)| field.unknown_around(number)) {
        let ratio = ratios[cell].clamp(1.0 / SUREST, SUREST);
        chances[cell] = ratio / (1.0 + ratio);
    }
}
