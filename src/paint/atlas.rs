//! One square that holds every mask in use, so that a whole frame needs a single texture.
//!
//! When it is full it starts afresh with the masks that are still in use. It grows only if one frame does not fit.

use super::mask::Mask;
use crate::frame::{Icon, Point, Rect, Weight};
use std::collections::HashMap;

const FIRST_SIDE: usize = 512;
const LAST_SIDE: usize = 4096;

/// Names a mask. Lengths are in pixels.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Sprite {
    Rounded { side: u16, radius: u16, rim: Option<u16> },
    Icon { icon: Icon, side: u16 },
    Glyph { symbol: char, weight: Weight, quarter_pixels: u16, shift_in_thirds: u8 },
}

impl Sprite {
    fn mask(self) -> Mask {
        match self {
            Self::Rounded { side, radius, rim } => Mask::rounded(side.into(), radius.into(), rim.map(f32::from)),
            Self::Icon { icon, side } => Mask::icon(icon, side.into()),
            Self::Glyph { symbol, weight, quarter_pixels, shift_in_thirds } => {
                Mask::glyph(symbol, weight, f32::from(quarter_pixels) / 4.0, f32::from(shift_in_thirds) / 3.0)
            }
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct PlacedSprite {
    /// Where in the atlas it is.
    pub source: Rect,
    /// As [`Mask::offset`].
    pub offset: Point,
    /// Tells this mask from all others, also after it has moved to a fresh atlas.
    pub serial: u64,
}

/// A row of masks of about one height, filled from the left.
struct AtlasRow {
    top: usize,
    height: usize,
    used: usize,
}

pub struct Atlas {
    side: usize,
    coverage: Vec<u8>,
    sprites: HashMap<Sprite, PlacedSprite>,
    rows: Vec<AtlasRow>,
    filled: Vec<Rect>,
    generation: u64,
    masks_made: u64,
    /// The atlas that became full, while the picture is built again. Copying a mask is far quicker than making it.
    full: Option<Box<Atlas>>,
}

impl Default for Atlas {
    fn default() -> Self {
        Self::empty(FIRST_SIDE)
    }
}

impl Atlas {
    fn empty(side: usize) -> Self {
        let coverage = vec![0; side * side];
        Self {
            side,
            coverage,
            sprites: HashMap::new(),
            rows: Vec::new(),
            filled: Vec::new(),
            generation: 0,
            masks_made: 0,
            full: None,
        }
    }

    pub fn side(&self) -> usize {
        self.side
    }

    /// Counts the fresh starts. Within one generation, what has been filled never changes.
    pub fn generation(&self) -> u64 {
        self.generation
    }

    /// The masks' places, oldest first, so that a copy of the atlas can catch up.
    pub fn filled(&self) -> &[Rect] {
        &self.filled
    }

    /// The coverage of `length` pixels of row `y`, from column `x` on.
    pub fn span(&self, x: usize, y: usize, length: usize) -> &[u8] {
        &self.coverage[y * self.side + x..][..length]
    }

    pub(super) fn clear(&mut self) {
        self.start_afresh(self.side);
    }

    /// False if it is as large as it gets.
    pub(super) fn grow(&mut self) -> bool {
        let grows = self.side < LAST_SIDE;
        if grows {
            self.start_afresh(self.side * 2);
        }
        grows
    }

    fn start_afresh(&mut self, side: usize) {
        self.forget_unused();
        let fresh = Self { generation: self.generation + 1, masks_made: self.masks_made, ..Self::empty(side) };
        self.full = Some(Box::new(std::mem::replace(self, fresh)));
    }

    /// Frees the masks that have not been asked for since the last fresh start.
    pub(super) fn forget_unused(&mut self) {
        self.full = None;
    }

    /// `None` when there is no room.
    pub(super) fn get(&mut self, sprite: Sprite) -> Option<PlacedSprite> {
        if let Some(&placed) = self.sprites.get(&sprite) {
            return Some(placed);
        }
        let (mask, serial) = match self.full.as_ref().and_then(|full| full.copy_of(sprite)) {
            Some(known) => known,
            None => {
                self.masks_made += 1;
                (sprite.mask(), self.masks_made)
            }
        };
        let Mask { width, height, offset, coverage } = mask;
        let (x, y) = self.allocate(width, height)?;
        for row in 0..height {
            self.coverage[(y + row) * self.side + x..][..width].copy_from_slice(&coverage[row * width..][..width]);
        }
        let source = Rect::new(x as f32, y as f32, width as f32, height as f32);
        let placed = PlacedSprite { source, offset, serial };
        self.sprites.insert(sprite, placed);
        self.filled.push(source);
        Some(placed)
    }

    /// With its serial number.
    fn copy_of(&self, sprite: Sprite) -> Option<(Mask, u64)> {
        let PlacedSprite { source, offset, serial } = *self.sprites.get(&sprite)?;
        let [x, y, width, height] = [source.x, source.y, source.w, source.h].map(|length| length as usize);
        let rows: Vec<&[u8]> = (y..y + height).map(|row| self.span(x, row, width)).collect();
        Some((Mask { width, height, offset, coverage: rows.concat() }, serial))
    }

    /// The top left of a free place.
    fn allocate(&mut self, width: usize, height: usize) -> Option<(usize, usize)> {
        // Heights are rounded up to a few steps in each doubling, so that similar masks share a row.
        let height = height.next_multiple_of((height.next_power_of_two() / 4).max(4));
        if let Some(row) = self.rows.iter_mut().find(|row| row.height == height && row.used + width <= self.side) {
            let left = row.used;
            row.used += width;
            return Some((left, row.top));
        }
        let top = self.rows.last().map_or(0, |row| row.top + row.height);
        if top + height > self.side || width > self.side {
            return None;
        }
        self.rows.push(AtlasRow { top, height, used: width });
        Some((0, top))
    }
}
