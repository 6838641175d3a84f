//! Finds what has changed between two pictures.
//!
//! The window is cut into tiles, and each gets a fingerprint of the quads that touch it, in their order. A tile whose
//! fingerprint is as before has the same pixels as before.

use super::quads::{Quad, QuadList};
use crate::frame::Rect;
use std::ops::Range;

const TILE: usize = 32;

#[derive(Default)]
pub(super) struct Tiles {
    width: usize,
    height: usize,
    /// Row by row.
    fingerprints: Vec<u64>,
}

impl Tiles {
    pub fn of(list: &QuadList, width: usize, height: usize) -> Self {
        let columns = width.div_ceil(TILE);
        let rows = height.div_ceil(TILE);
        let blank = mix(1, u32::from_le_bytes(list.background().0).into());
        let mut fingerprints = vec![blank; columns * rows];
        for quad in list.quads() {
            let fingerprint = fingerprint(quad);
            let across = touched(quad.target.x, quad.target.right(), columns);
            for row in touched(quad.target.y, quad.target.bottom(), rows) {
                for tile in &mut fingerprints[row * columns..][across.clone()] {
                    *tile = mix(*tile, fingerprint);
                }
            }
        }
        Self { width, height, fingerprints }
    }

    /// For each row of tiles that has changes, its runs of changed tiles. They end at the window's edges.
    pub fn changes_since(&self, before: &Self) -> Vec<Vec<Rect>> {
        let window = Rect::new(0.0, 0.0, self.width as f32, self.height as f32);
        let columns = self.width.div_ceil(TILE);
        let is_resized = self.width != before.width || self.height != before.height;
        let has_changed = |tile: usize| is_resized || self.fingerprints[tile] != before.fingerprints[tile];
        let mut rows = Vec::new();
        for row in 0..self.height.div_ceil(TILE) {
            let mut runs: Vec<Rect> = Vec::new();
            for column in (0..columns).filter(|column| has_changed(row * columns + column)) {
                let tile = Rect::new((column * TILE) as f32, (row * TILE) as f32, TILE as f32, TILE as f32);
                let tile = tile.intersection(window);
                match runs.last_mut() {
                    Some(run) if run.right() == tile.x => run.w += tile.w,
                    _ => runs.push(tile),
                }
            }
            if !runs.is_empty() {
                rows.push(runs);
            }
        }
        rows
    }
}

/// Of `count` tiles in a line, those that the pixels from `start` to `end` touch.
fn touched(start: f32, end: f32, count: usize) -> Range<usize> {
    let end = (end as usize).div_ceil(TILE).min(count);
    (start as usize / TILE).min(end)..end
}

fn fingerprint(quad: &Quad) -> u64 {
    let pair = |high: f32, low: f32| u64::from(high.to_bits()) << 32 | u64::from(low.to_bits());
    let mut sum = mix(mix(1, quad.sprite.serial), u32::from_le_bytes(quad.colour.0).into());
    // Where in the atlas the mask lies makes no difference to the pixels.
    let part_of_mask = quad.source.moved(-quad.sprite.source.x, -quad.sprite.source.y);
    for rect in [quad.target, part_of_mask] {
        sum = mix(sum, pair(rect.x, rect.y));
        sum = mix(sum, pair(rect.w, rect.h));
    }
    sum
}

/// Multiplying by a large odd number carries each bit upwards, and the shifts bring the high bits down again.
fn mix(sum: u64, next: u64) -> u64 {
    let joined = sum ^ next;
    let spread = (joined ^ joined >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    spread ^ spread >> 29
}
