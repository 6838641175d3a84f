//! The last resort for a certain cell with no short proof: the fewest numbers whose layouts all agree on it.

use super::count::{CountScope, Counter};
use super::knowledge::{Fact, Knowledge};
use super::odds::TABLE_LIMIT;
use crate::job::WorkMeter;
use crate::mines::grid::Cell;

/// For how many cells the smallest proof is sought, and how many numbers and table entries a proof may take.
const MOST_PROOFS: usize = 8;
const MOST_NUMBERS: usize = 64;
const PROOF_TABLES: usize = 100_000;

/// Every layout that fits these numbers, within the scope, agrees on the cell.
pub struct CaseProof {
    pub cell: Cell,
    pub numbers: Vec<Cell>,
    pub scope: CountScope,
}

pub struct CaseSearch<'a> {
    pub known: &'a Knowledge,
    pub counter: Counter,
    pub meter: &'a WorkMeter,
}

impl CaseSearch<'_> {
    /// The proof with the fewest numbers, among those of the first few targets.
    pub async fn smallest(&mut self, targets: &[Cell]) -> Option<CaseProof> {
        let all: Vec<Cell> = self.known.numbers().collect();
        let proven = self.proven(&all, CountScope::Numbers, TABLE_LIMIT).await;
        let by_numbers: Vec<Cell> = targets.iter().copied().filter(|cell| proven.binary_search(cell).is_ok()).collect();
        // A proof that needs the count takes in nearly every number, so there is little to choose between those.
        let scope = if by_numbers.is_empty() { CountScope::NumbersAndTotal } else { CountScope::Numbers };
        let targets = if by_numbers.is_empty() { targets.get(..1)? } else { &by_numbers };
        let mut proofs = Vec::new();
        for &cell in targets.iter().take(MOST_PROOFS) {
            proofs.push(CaseProof { cell, numbers: self.fewest_numbers(cell, &all, scope).await, scope });
        }
        proofs.into_iter().min_by_key(|proof| proof.numbers.len())
    }

    /// A set of numbers that proves the target and has none to spare. All of them, if it takes too many to tell.
    async fn fewest_numbers(&mut self, target: Cell, all: &[Cell], scope: CountScope) -> Vec<Cell> {
        // The numbers, in the order that they are reached from the target through the cells that they share.
        let mut numbers: Vec<Cell> = self.known.numbers_around(target).collect();
        let mut next = 0;
        while next < numbers.len() && numbers.len() < MOST_NUMBERS {
            for other in self.known.unknown_around(numbers[next]).flat_map(|cell| self.known.numbers_around(cell)) {
                if !numbers.contains(&other) {
                    numbers.push(other);
                }
            }
            next += 1;
        }
        if scope == CountScope::NumbersAndTotal {
            let others: Vec<_> = all.iter().filter(|number| !numbers.contains(number)).take(MOST_NUMBERS).collect();
            numbers.extend(others);
        }
        if !self.proven(&numbers, scope, PROOF_TABLES).await.contains(&target) {
            return all.to_vec();
        }
        // Try the proof without each number in turn, the farthest first, and put back those that it cannot spare.
        for index in (0..numbers.len()).rev() {
            let number = numbers.remove(index);
            if !self.proven(&numbers, scope, PROOF_TABLES).await.contains(&target) {
                numbers.insert(index, number);
            }
        }
        numbers.sort_unstable();
        numbers
    }

    /// The cells that are certain if only these numbers can be read, in order.
    async fn proven(&mut self, numbers: &[Cell], scope: CountScope, limit: usize) -> Vec<Cell> {
        let mut kept = numbers.to_vec();
        kept.sort_unstable();
        let mut known = self.known.clone();
        for number in self.known.numbers().filter(|number| kept.binary_search(number).is_err()) {
            known.forget(number);
        }
        self.meter.spend(known.grid().area() / 2).await;
        let Ok(census) = self.counter.count(&known, scope, limit, self.meter).await else { return Vec::new() };
        let chances = census.chances(&known);
        known.cells(Fact::Unknown).filter(|&cell| chances[cell] == 0.0 || chances[cell] == 1.0).collect()
    }
}
