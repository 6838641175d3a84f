//! Lists the layouts of a few cells one by one.

use super::knowledge::Knowledge;
use crate::job::WorkMeter;
use crate::mines::grid::Cell;

/// A layout is a `u64` with a bit for each cell.
pub const MOST_CELLS: usize = 64;

/// The bits of those of `cells` that touch a cell.
pub fn mask_around(known: &Knowledge, cells: &[Cell], cell: Cell) -> u64 {
    let places = known.unknown_around(cell).filter_map(|other| cells.iter().position(|&cell| cell == other));
    places.fold(0, |mask, place| mask | 1 << place)
}

/// Every layout of the cells that fits their numbers, and has `total` mines if that is given. The cells are unknown,
/// and include all that those numbers touch. `None` if the work runs out.
pub async fn list(
    known: &Knowledge,
    cells: &[Cell],
    total: Option<usize>,
    deadline: u64,
    meter: &WorkMeter,
) -> Option<Vec<u64>> {
    // A rule is a set of cells and the mines in it. Deciding a cell can break only the rules that it is in.
    let total = total.map(|mines| (u64::MAX >> (MOST_CELLS - cells.len()), mines as u32));
    let rule_of = |number| (mask_around(known, cells, number), u32::from(known.need(number)));
    let rules_at = |&cell: &Cell| known.numbers_around(cell).map(rule_of).chain(total).collect();
    let rules: Vec<Vec<(u64, u32)>> = cells.iter().map(rules_at).collect();

    // Decide the cells in order, depth first. Each entry is the next place to decide, and the mines before it.
    let mut layouts = Vec::new();
    let mut partial = vec![(0, 0_u64)];
    while let Some((place, layout)) = partial.pop() {
        let Some(rules) = rules.get(place) else {
            layouts.push(layout);
            continue;
        };
        for layout in [layout, layout | 1 << place] {
            let is_possible = |&(cells, need): &(u64, u32)| {
                let placed = (layout & cells).count_ones();
                let undecided = (cells >> place >> 1).count_ones();
                placed <= need && need <= placed + undecided
            };
            if rules.iter().all(is_possible) {
                partial.push((place + 1, layout));
            }
        }
        meter.spend(2).await;
        if meter.spent() > deadline {
            return None;
        }
    }
    Some(layouts)
}
