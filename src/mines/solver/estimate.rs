//! Estimates the odds where a position is too hard to count.

use super::count::Census;
use super::knowledge::{Fact, Knowledge};
use crate::job::WorkMeter;
use crate::mines::grid::Cell;

/// The most that an estimate favours a mine, or its absence.
const SUREST: f64 = 1000.0;

/// Estimates the cells that were not counted, by belief propagation.
///
/// Each number in turn tells each of its cells how much likelier a mine there makes its need, given what the cell's
/// other numbers have said. That is exact where the numbers form no loop, and close elsewhere. After each round all
/// the cells are scaled towards the mines that they should hold together.
pub async fn estimate(known: &Knowledge, census: &Census, chances: &mut [f64], meter: &WorkMeter) {
    const ROUNDS: usize = 30;
    let Some(density) = census.inland.filter(|&density| 0.0 < density && density < 1.0) else { return };
    let mut counted = vec![false; chances.len()];
    for cell in census.groups.iter().flat_map(|&(cells, _)| cells) {
        counted[cell] = true;
    }
    let cells: Vec<_> = known.cells(Fact::Unknown).filter(|&cell| !counted[cell]).collect();
    let numbers = known.numbers().filter(|&number| known.unknown_around(number).any(|cell| !counted[cell]));
    let mut messages: Vec<_> = numbers.map(|number| (number, [1.0; 8])).collect();
    // Beliefs are kept as the ratio of mine to no mine, since independent evidence then simply multiplies.
    let ratio = |chance: f64| chance / (1.0 - chance);
    let mut ratios = vec![ratio(density); chances.len()];
    for _ in 0..ROUNDS {
        for (number, told) in &mut messages {
            let work = tell(known, *number, told, &mut ratios);
            meter.spend(work).await;
        }
        for &cell in &cells {
            let ratio = ratios[cell].clamp(1.0 / SUREST, SUREST);
            chances[cell] = ratio / (1.0 + ratio);
        }
        let mean = cells.iter().map(|&cell| chances[cell]).sum::<f64>() / cells.len() as f64;
        let scale = (ratio(density) / ratio(mean)).clamp(0.5, 2.0);
        for &cell in &cells {
            ratios[cell] *= scale;
        }
        meter.spend(cells.len()).await;
    }
}

/// Updates what a number has `told` its cells, and so their `ratios` of mine to no mine. Returns the work done.
fn tell(known: &Knowledge, number: Cell, told: &mut [f64; 8], ratios: &mut [f64]) -> usize {
    let cells = known.unknown_around(number);
    let need = usize::from(known.need(number));
    for (index, cell) in cells.enumerate() {
        // The weight of the other cells holding 0, 1, 2... mines.
        let mut ways = [1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0];
        for (other, told) in cells.zip(*told).filter(|&(other, _)| other != cell) {
            // What this number said itself is divided out, or it would hear its own echo.
            let ratio = ratios[other] / told;
            for mines in (1..=need).rev() {
                ways[mines] += ways[mines - 1] * ratio;
            }
        }
        // Simple logic has left only numbers that need a mine and have a cell to spare, so neither is zero.
        let message = (ways[need - 1] / ways[need]).clamp(1.0 / SUREST, SUREST);
        // Going only half way keeps loops of numbers from swinging to and fro.
        let damped = (message * told[index]).sqrt();
        ratios[cell] *= damped / told[index];
        told[index] = damped;
    }
    cells.len() * cells.len()
}
