//! Plans the counting: groups the unknown cells that touch numbers, and orders the groups of each independent part.
//!
//! A sweep decides one group after another, and need only remember the numbers that it has begun and not finished.
//! Its cost grows exponentially with how many those are, so the order is what makes counting quick.

use super::knowledge::Knowledge;
use super::patch::{CellPatch, FAR, bits};
use crate::job::WorkMeter;
use crate::mines::grid::Cell;
use std::ops::Range;

/// A sweep's state is a `u128` with four bits for what each unfinished number still needs.
const SLOTS: usize = 32;
/// The estimated cost at which it pays to look for a better order.
const COSTLY: f64 = 20_000.0;

/// Unknown cells that touch the same numbers, and so are interchangeable.
pub struct CellGroup {
    pub cells: CellPatch,
    pub size: u8,
    /// The needs of the numbers that begin here, to add to the state.
    pub begun: u128,
    /// What one mine here takes from the state.
    pub per_mine: u128,
    limits: [NumberLimit; 8],
    numbers: u8,
}

/// One number of a group.
#[derive(Clone, Copy, Default)]
struct NumberLimit {
    /// Where its need is in the state.
    shift: u8,
    /// How many cells it has in later groups.
    room: u8,
}

impl CellGroup {
    /// The counts of mines here that leave each number possible to satisfy.
    pub fn choices(&self, state: u128) -> Range<u8> {
        let mut fewest = 0;
        let mut most = self.size;
        for limit in &self.limits[..usize::from(self.numbers)] {
            let need = (state >> limit.shift) as u8 & 15;
            // The group must hold what the number's later cells cannot, and no more than the number needs.
            fewest = fewest.max(need.saturating_sub(limit.room));
            most = most.min(need);
        }
        fewest..most + 1
    }
}

/// Groups that share no number with any others.
pub struct FrontierPart {
    pub groups: Range<usize>,
    /// Roughly how many states the sweep meets; infinite if they do not fit in a `u128`.
    pub cost: f64,
}

#[derive(Clone, Copy)]
enum SweepOrder {
    /// Finish the number that has the fewest cells left. It follows a winding line well.
    Greedy,
    /// Finish the number that is first in this direction. It crosses a wide area well.
    Along(isize, isize),
}

/// How far a sweep has come with one number.
#[derive(Clone, Copy, Default)]
struct NumberProgress {
    begun: bool,
    /// Which four bits of the state hold its need.
    slot: u8,
    /// How many of its cells are in no group yet, and their mask.
    room: u8,
    undecided: u32,
}

/// The unknown cells that touch numbers, in the order that they are counted.
#[derive(Default)]
pub struct Frontier {
    pub groups: Vec<CellGroup>,
    /// The cheapest first.
    pub parts: Vec<FrontierPart>,
    /// For each cell.
    progress: Vec<NumberProgress>,
    /// The numbers that have a cell in some group, and those of them that have a cell in none.
    begun: Vec<Cell>,
    unfinished: Vec<Cell>,
    /// A bit for each slot that an unfinished number holds.
    taken_slots: u32,
}

impl Frontier {
    pub async fn plan(&mut self, known: &Knowledge, meter: &WorkMeter) {
        self.groups.clear();
        self.parts.clear();
        self.undo(0, 0);
        self.progress.resize(known.grid().area(), NumberProgress::default());
        for number in known.numbers() {
            // A sweep takes in every number that is linked to its first, so one that it has not begun is in a new part.
            if !self.progress[number].begun {
                let groups = self.groups.len();
                let numbers = self.begun.len();
                let mut cost = self.sweep(known, number, SweepOrder::Greedy);
                if cost > COSTLY {
                    cost = self.sweep_best(known, groups, numbers, meter).await;
                }
                self.parts.push(FrontierPart { groups: groups..self.groups.len(), cost });
            }
        }
        // If the budget runs out, as few parts as possible are then left uncounted.
        self.parts.sort_by(|one, other| one.cost.total_cmp(&other.cost));
        meter.spend(known.grid().area() / 12 + 6 * self.groups.len()).await;
    }

    /// Plans the latest part again in several orders, and keeps the cheapest.
    async fn sweep_best(&mut self, known: &Knowledge, groups: usize, numbers: usize, meter: &WorkMeter) -> f64 {
        let members = self.begun[numbers..].to_vec();
        let mut least_cost = f64::INFINITY;
        let mut best_start = members[0];
        let mut best_order = SweepOrder::Greedy;
        // Down, right, up, left and the two diagonals. The small figure breaks ties along the sweep's front.
        for (x, y) in [(1, 128), (128, 1), (-1, -128), (-128, -1), (128, 127), (128, -127)] {
            let along = SweepOrder::Along(x, y);
            let start =
                members.iter().copied().min_by_key(|&number| self.rank(known, number, along)).unwrap_or(best_start);
            for order in [SweepOrder::Greedy, along] {
                self.undo(groups, numbers);
                let cost = self.sweep(known, start, order);
                if cost < least_cost {
                    least_cost = cost;
                    best_start = start;
                    best_order = order;
                }
                meter.spend(30 * members.len()).await;
            }
        }
        self.undo(groups, numbers);
        self.sweep(known, best_start, best_order)
    }

    /// Forgets all but the first so many groups and numbers.
    fn undo(&mut self, groups: usize, numbers: usize) {
        self.groups.truncate(groups);
        for number in self.begun.drain(numbers..) {
            self.progress[number].begun = false;
        }
    }

    /// The unfinished number of the lowest rank is finished first.
    fn rank(&self, known: &Knowledge, number: Cell, order: SweepOrder) -> isize {
        match order {
            SweepOrder::Greedy => self.progress[number].room.into(),
            SweepOrder::Along(across, down) => {
                let (x, y) = known.grid().xy(number);
                x as isize * across + y as isize * down
            }
        }
    }

    /// Appends the groups of the part that `start` is in, and returns its cost.
    fn sweep(&mut self, known: &Knowledge, start: Cell, order: SweepOrder) -> f64 {
        let mut cost = 0.0;
        self.taken_slots = 0;
        let mut next = Some((start, known.unknown_mask(start)));
        while let Some((number, undecided)) = next {
            let fits = self.add_group(known, number, undecided);
            // Each unfinished number about doubles the states.
            cost += if fits { (1_u64 << self.unfinished.len().min(SLOTS)) as f64 } else { f64::INFINITY };
            let number = self.unfinished.iter().copied().min_by_key(|&number| self.rank(known, number, order));
            next = number.map(|number| (number, self.progress[number].undecided));
        }
        cost
    }

    /// Appends the group of the first of a number's `undecided` cells. False if the state has no room for it.
    fn add_group(&mut self, known: &Knowledge, number: Cell, undecided: u32) -> bool {
        // Seen from `number` with a reach of 2, two of its cells touch the same numbers if their masks are equal.
        let numbers_at = |bit| u64::from(known.number_mask(known.at(number, 1, bit))) << bit;
        let numbers = numbers_at(undecided.trailing_zeros());
        let mask = bits(undecided).filter(|&bit| numbers_at(bit) == numbers).fold(0_u64, |mask, bit| mask | 1 << bit);
        let size = mask.count_ones() as u8;
        let cells = known.patch(number, 1, mask);
        let mut group = CellGroup { cells, size, begun: 0, per_mine: 0, limits: Default::default(), numbers: 0 };
        let mut fits = true;
        let mut freed_slots = 0;
        for bit in bits(numbers) {
            let other = known.at(number, 2, bit);
            let progress = &mut self.progress[other];
            // A number enters the state, in the lowest free slot, with the first group that it touches.
            if !progress.begun {
                fits &= self.taken_slots != u32::MAX;
                let slot = self.taken_slots.trailing_ones() as u8 % SLOTS as u8;
                let undecided = known.unknown_mask(other);
                *progress = NumberProgress { begun: true, slot, room: undecided.count_ones() as u8, undecided };
                self.taken_slots |= 1 << slot;
                group.begun |= u128::from(known.need(other)) << (4 * slot);
                self.begun.push(other);
                self.unfinished.push(other);
            }
            // The two shifts turn the group's mask into the other number's point of view.
            progress.undecided &= !((mask << FAR >> bit) as u32);
            progress.room -= size;
            group.per_mine |= 1 << (4 * progress.slot);
            group.limits[usize::from(group.numbers)] = NumberLimit { shift: 4 * progress.slot, room: progress.room };
            group.numbers += 1;
            // After its last group a number needs nothing in any state that is left, so its slot is all zeros.
            if progress.room == 0 {
                freed_slots |= 1 << progress.slot;
                self.unfinished.retain(|&unfinished| unfinished != other);
            }
        }
        // Freed only now, since two numbers of this group must not share a slot.
        self.taken_slots &= !freed_slots;
        self.groups.push(group);
        fits
    }
}
