//! Counts the layouts that fit what is known, and how many of them have a mine in each cell.
//!
//! A sweep goes through each part of the frontier, and merges the partial layouts that leave the same needs. Every
//! merged state keeps its count for each number of mines used. The parts are then multiplied together, with a binomial
//! for the inland cells, which touch no number. Going back over the same edges gives each group its share.
//!
//! ```text
//!   a b c     The state is what the unfinished numbers need. Deciding `a` leaves the left 1 needing 1 or 0.
//!   1 1 1     Once `b` has finished that 1, only the other two are remembered, however it was satisfied.
//! ```

use super::frontier::{CellGroup, Frontier};
use super::knowledge::Knowledge;
use super::patch::CellPatch;
use super::position::Impossible;
use super::states::States;
use super::ways::{MOST_CELLS_FOR_F64, Ways, Wide};
use crate::job::WorkMeter;
use std::ops::Range;

/// The ways to choose `[cells][mines]` in a group.
const CHOOSE: [[f64; 9]; 9] = {
    let mut table = [[0.0; 9]; 9];
    let mut index = 0;
    while index < 81 {
        let cells = index / 9;
        let mines = index % 9;
        table[cells][mines] = match (cells, mines) {
            (_, 0) => 1.0,
            (0, _) => 0.0,
            _ => table[cells - 1][mines - 1] + table[cells - 1][mines],
        };
        index += 1;
    }
    table
};

/// What the layouts must fit.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CountScope {
    /// The numbers alone. Only the certainties of the result mean anything.
    Numbers,
    NumbersAndTotal,
}

/// The result of a count. A chance is 0 or 1 only for a certainty.
pub struct Census {
    pub layouts: Wide,
    /// The chance of a mine in each cell of a group.
    pub groups: Vec<(CellPatch, f64)>,
    /// The same for every other unknown cell, if there is one.
    pub inland: Option<f64>,
    /// Whether those cells hold as many mines in every layout.
    pub is_inland_fixed: bool,
    /// False if some part was too hard. Its cells then count as inland, which allows more layouts and never fewer,
    /// so the certainties still hold.
    pub exact: bool,
}

impl Census {
    /// The chance of each unknown cell, at its index. The other entries mean nothing.
    pub fn chances(&self, known: &Knowledge) -> Vec<f64> {
        let mut chances = vec![self.inland.unwrap_or(0.0); known.grid().area()];
        for &(cells, chance) in &self.groups {
            for cell in cells {
                chances[cell] = chance;
            }
        }
        chances
    }
}

/// Tables that are kept from one count to the next, to spare allocating them.
#[derive(Default)]
pub struct Counter {
    frontier: Frontier,
    small: Tables<f64>,
    large: Tables<Wide>,
}

impl Counter {
    /// The tables hold at most about `limit` entries, which bounds both the work and the memory.
    pub(super) async fn count(
        &mut self,
        known: &Knowledge,
        scope: CountScope,
        limit: usize,
        meter: &WorkMeter,
    ) -> Result<Census, Impossible> {
        let mines = known.mines_left().ok_or(Impossible)?;
        self.frontier.plan(known, meter).await;
        let task = CountTask { frontier: &self.frontier, cells: known.unknown(), mines, scope, limit, meter };
        if task.cells <= MOST_CELLS_FOR_F64 { self.small.count(&task).await } else { self.large.count(&task).await }
    }
}

struct CountTask<'a> {
    frontier: &'a Frontier,
    /// The unknown cells, and the mines in them.
    cells: usize,
    mines: usize,
    scope: CountScope,
    limit: usize,
    meter: &'a WorkMeter,
}

/// Where the counts of one state are, for `fewest..=most` mines used.
#[derive(Clone, Copy)]
struct StateCounts {
    at: u32,
    fewest: u16,
    most: u16,
}

impl StateCounts {
    fn len(self) -> usize {
        usize::from(self.most - self.fewest) + 1
    }

    fn counts(self) -> Range<usize> {
        self.at as usize..self.at as usize + self.len()
    }

    /// Where the counts of `from` land among this node's, after `mines` more mines.
    fn landing(self, from: StateCounts, mines: u8) -> usize {
        self.at as usize + usize::from(from.fewest + u16::from(mines) - self.fewest)
    }
}

/// Putting `mines` in a group leads from one node to another.
#[derive(Clone, Copy)]
struct Transition {
    from: u32,
    to: u32,
    mines: u8,
}

/// The edges that decide one group, and the counts of the states that they leave.
struct SweepLayer {
    edges: Range<usize>,
    counts: Range<usize>,
}

/// A part that has been swept.
struct Swept {
    groups: Range<usize>,
    layers: Range<usize>,
    own: StateCounts,
    /// The counts of all the parts before it, together.
    earlier: StateCounts,
}

#[derive(Default)]
struct Tables<W> {
    nodes: Vec<StateCounts>,
    edges: Vec<Transition>,
    layers: Vec<SweepLayer>,
    /// The counts of all the nodes, end to end.
    counts: Vec<W>,
    parts: Vec<Swept>,
    /// The states of the latest layer, and those of the next.
    states: Vec<u128>,
    next: States,
    /// On the way back: in how many ways the rest of the board completes each count of a layer.
    worth: Vec<W>,
    worth_before: Vec<W>,
}

impl<W: Ways> Tables<W> {
    async fn count(&mut self, task: &CountTask<'_>) -> Result<Census, Impossible> {
        self.nodes.clear();
        self.edges.clear();
        self.layers.clear();
        self.counts.clear();
        self.parts.clear();
        // Forwards: count each part alone, and multiply it into the counts of all the parts so far. The parts are
        // independent but for the total, which is why a count is kept for each number of mines.
        let mut all = self.unit();
        let mut inland = task.cells;
        for part in task.frontier.parts.iter().take_while(|part| part.cost.is_finite()) {
            let groups = &task.frontier.groups[part.groups.clone()];
            let first = self.layers.len();
            let Some(own) = self.sweep(groups, task).await? else { break };
            self.parts.push(Swept { groups: part.groups.clone(), layers: first..self.layers.len(), own, earlier: all });
            task.meter.spend(all.len() * own.len() / W::PER_UNIT).await;
            all = self.product(all, own);
            inland -= groups.iter().map(|group| usize::from(group.size)).sum::<usize>();
        }
        let (mut worth, mut census) = self.weigh_inland(all, inland, task)?;
        census.exact = self.parts.len() == task.frontier.parts.len();
        // Backwards: `worth[m]` is in how many ways the rest of the board completes the parts that are still on the
        // list, if they hold their fewest mines and `m` more. Take the last part off.
        while let Some(part) = self.parts.pop() {
            task.meter.spend(8 + 2 * worth.len() * part.own.len() / W::PER_UNIT).await;
            let own = &self.counts[part.own.counts()];
            let earlier = &self.counts[part.earlier.counts()];
            // To this part, the earlier ones belong to the rest of the board.
            self.worth.clear();
            self.worth.extend((0..own.len()).map(|mines| dot(earlier, &worth[mines..])));
            // And to the earlier ones, so does this part. Each entry reads only those from itself on.
            for mines in 0..earlier.len() {
                worth[mines] = dot(own, &worth[mines..]);
            }
            worth.truncate(earlier.len());
            self.sweep_back(&part, task, &mut census).await;
        }
        Ok(census)
    }

    /// The one way to place nothing.
    fn unit(&mut self) -> StateCounts {
        self.counts.push(W::ONE);
        StateCounts { at: self.counts.len() as u32 - 1, fewest: 0, most: 0 }
    }

    /// The counts of a whole part, or `None` if they go over the limit.
    async fn sweep(&mut self, groups: &[CellGroup], task: &CountTask<'_>) -> Result<Option<StateCounts>, Impossible> {
        const SLICE: usize = 1024;
        let start = self.unit();
        self.nodes.push(start);
        self.states.clear();
        self.states.push(0);
        for group in groups {
            let first_node = self.nodes.len() - self.states.len();
            let first_edge = self.edges.len();
            let counts = self.nodes[first_node].at as usize..self.counts.len();
            // First find the next layer's states, and the range of mines that can have been used in each.
            for from in (0..self.states.len()).step_by(SLICE) {
                let slice = from..self.states.len().min(from + SLICE);
                task.meter.spend(4 + 3 * slice.len()).await;
                self.branch(group, first_node, slice);
            }
            // Only then is it known how much room their counts take, and whether that is over the limit.
            let mut end = self.counts.len();
            for node in &mut self.nodes[first_node + self.states.len()..] {
                node.at = end as u32;
                end += node.len();
            }
            if end + self.edges.len() > task.limit {
                self.next.hand_over(&mut self.states);
                return Ok(None);
            }
            // Now the counts can flow along the edges.
            self.counts.resize(end, W::default());
            for from in (first_edge..self.edges.len()).step_by(SLICE) {
                let work = self.carry(group, from..self.edges.len().min(from + SLICE));
                task.meter.spend(work).await;
            }
            self.layers.push(SweepLayer { edges: first_edge..self.edges.len(), counts });
            self.next.hand_over(&mut self.states);
            if self.states.is_empty() {
                return Err(Impossible);
            }
        }
        // Every number is finished, so one state is left.
        Ok(self.nodes.last().copied())
    }

    /// Adds the edges that leave some of the current states, and the nodes that they reach.
    fn branch(&mut self, group: &CellGroup, first_node: usize, states: Range<usize>) {
        let first_next = first_node + self.states.len();
        for index in states {
            let state = self.states[index] + group.begun;
            let from = self.nodes[first_node + index];
            for mines in group.choices(state) {
                // One subtraction takes the mines off all the group's numbers. None of them needs fewer, so no slot
                // borrows from the next.
                let to = first_next + self.next.place(state - u128::from(mines) * group.per_mine);
                let fewest = from.fewest + u16::from(mines);
                let most = from.most + u16::from(mines);
                match self.nodes.get_mut(to) {
                    Some(node) => {
                        node.fewest = node.fewest.min(fewest);
                        node.most = node.most.max(most);
                    }
                    None => self.nodes.push(StateCounts { at: 0, fewest, most }),
                }
                self.edges.push(Transition { from: (first_node + index) as u32, to: to as u32, mines });
            }
        }
    }

    /// Adds the counts along some edges, and returns the work done.
    fn carry(&mut self, group: &CellGroup, edges: Range<usize>) -> usize {
        let mut products = 0;
        for edge in &self.edges[edges.clone()] {
            let from = self.nodes[edge.from as usize];
            let to = self.nodes[edge.to as usize];
            let ways = CHOOSE[usize::from(group.size)][usize::from(edge.mines)];
            let (done, sums) = self.counts.split_at_mut(to.landing(from, edge.mines));
            for (sum, count) in sums.iter_mut().zip(&done[from.counts()]) {
                *sum = sum.plus(count.scaled(ways));
            }
            products += from.len();
        }
        edges.len() / 2 + products / W::PER_UNIT
    }

    /// The counts of two independent sets of cells together.
    fn product(&mut self, one: StateCounts, other: StateCounts) -> StateCounts {
        let both = StateCounts {
            at: self.counts.len() as u32,
            fewest: one.fewest + other.fewest,
            most: one.most + other.most,
        };
        self.counts.resize(both.counts().end, W::default());
        let (done, sums) = self.counts.split_at_mut(both.at as usize);
        for (mines, &ways) in done[other.counts()].iter().enumerate() {
            for (sum, count) in sums[mines..].iter_mut().zip(&done[one.counts()]) {
                *sum = sum.plus(count.times(ways));
            }
        }
        both
    }

    /// In how many ways the inland cells complete each count of the whole frontier, and a census without its groups.
    fn weigh_inland(&self, all: StateCounts, cells: usize, task: &CountTask) -> Result<(Vec<W>, Census), Impossible> {
        // Without the total, the inland cells complete every count alike, and nothing is certain about them.
        let heeds_total = task.scope == CountScope::NumbersAndTotal;
        let initial = if heeds_total { W::default() } else { W::ONE };
        let mut worth = vec![initial; all.len()];
        let mut layouts = initial;
        let mut mined = initial;
        let mut clear = initial;
        let mut inland_totals = 0;
        if heeds_total {
            // The mines that the frontier leaves can lie inland in "cells choose mines" ways. That row of binomials is
            // symmetric, so it is walked from both ends at once: it then only grows, as `Ways::scaled` requires.
            let mut ways = W::ONE;
            for step in 0..=(cells / 2).min(task.mines.saturating_sub(all.fewest.into())) {
                let is_middle = 2 * step == cells;
                for mines in [step, cells - step].into_iter().take(if is_middle { 1 } else { 2 }) {
                    let index = task.mines.checked_sub(mines + usize::from(all.fewest));
                    if let Some(index) = index.filter(|&index| index < all.len()) {
                        worth[index] = ways;
                        let count = ways.times(self.counts[all.at as usize + index]);
                        inland_totals += usize::from(!Into::<Wide>::into(count).is_zero());
                        layouts = layouts.plus(count);
                        mined = mined.plus(count.scaled(mines as f64));
                        clear = clear.plus(count.scaled((cells - mines) as f64));
                    }
                }
                ways = ways.scaled(((cells - step) as f64 / (step + 1) as f64).max(1.0));
            }
        }
        let layouts: Wide = layouts.into();
        let inland = (cells > 0).then(|| mined.share(clear));
        let groups = Vec::with_capacity(task.frontier.groups.len());
        if layouts.is_zero() {
            Err(Impossible)
        } else {
            Ok((worth, Census { layouts, groups, inland, is_inland_fixed: inland_totals == 1, exact: true }))
        }
    }

    /// Gives each group of a part its chance, starting from the worth of the part's own counts.
    async fn sweep_back(&mut self, part: &Swept, task: &CountTask<'_>, census: &mut Census) {
        let groups = &task.frontier.groups[part.groups.clone()];
        for (group, layer) in groups.iter().zip(&self.layers[part.layers.clone()]).rev() {
            self.worth_before.clear();
            self.worth_before.resize(layer.counts.len(), W::default());
            let mut mined = W::default();
            let mut clear = W::default();
            for edges in self.edges[layer.edges.clone()].chunks(1024) {
                let mut products = 0;
                for edge in edges {
                    let from = self.nodes[edge.from as usize];
                    let to = self.nodes[edge.to as usize];
                    let ways = CHOOSE[usize::from(group.size)][usize::from(edge.mines)];
                    let worth = &self.worth[to.landing(from, edge.mines) - layer.counts.end..][..from.len()];
                    // The whole layouts that use this edge: the ways to reach it, times the ways to go on from it.
                    let through = dot(&self.counts[from.counts()], worth).scaled(ways);
                    // Summed over the group's cells, each such layout has so many mines and so many safe cells.
                    mined = mined.plus(through.scaled(edge.mines.into()));
                    clear = clear.plus(through.scaled((group.size - edge.mines).into()));
                    for (sum, worth) in self.worth_before[from.at as usize - layer.counts.start..].iter_mut().zip(worth)
                    {
                        *sum = sum.plus(worth.scaled(ways));
                    }
                    products += 2 * from.len();
                }
                task.meter.spend(2 + edges.len() + products / W::PER_UNIT).await;
            }
            census.groups.push((group.cells, mined.share(clear)));
            std::mem::swap(&mut self.worth, &mut self.worth_before);
        }
    }
}

fn dot<W: Ways>(one: &[W], other: &[W]) -> W {
    one.iter().zip(other).fold(W::default(), |sum, (one, other)| sum.plus(one.times(*other)))
}
