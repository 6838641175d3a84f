//! A picture as a list of quads: rectangles of one colour, each seen through a piece of the atlas.

use super::atlas::{Atlas, PlacedSprite, Sprite};
use crate::frame::{Colour, Form, Picture, Rect, Shape};

/// Squares up to this size, such as cells, are one quad instead of nine.
const WHOLE_SQUARE: f32 = 96.0;
/// Type smaller than this needs placing finer than a pixel to be evenly spaced.
const SMALL_TYPE: f32 = 28.0;

#[derive(Clone, Copy)]
pub struct Quad {
    /// In whole pixels of the window, already clipped.
    pub target: Rect,
    /// In the atlas. A width or height is the target's, or else zero: then one column or row is stretched.
    pub source: Rect,
    pub colour: Colour,
    /// The mask that `source` is a part of.
    pub(super) sprite: PlacedSprite,
}

#[derive(Default)]
pub struct QuadList {
    picture: Picture,
    atlas: Atlas,
    quads: Vec<Quad>,
}

/// The atlas has no room for a mask.
struct AtlasFullError;

/// One of the three stretches across, or down, a rounded rectangle: a corner, the straight part, the other corner.
#[derive(Clone, Copy)]
struct Third {
    start: f32,
    length: f32,
    source_start: f32,
    source_length: f32,
}

impl Third {
    /// The source is `2 * radius + 1` long. Its middle pixel makes the straight part.
    fn all(start: f32, length: f32, source_start: f32, radius: f32) -> [Self; 3] {
        let corner = |start, source_start| Self { start, length: radius, source_start, source_length: radius };
        let straight = Self {
            start: start + radius,
            length: length - 2.0 * radius,
            source_start: source_start + radius + 0.5,
            source_length: 0.0,
        };
        [corner(start, source_start), straight, corner(start + length - radius, source_start + radius + 1.0)]
    }
}

impl QuadList {
    /// Takes the next picture, and tells whether it differs from the last.
    pub fn update(&mut self, picture: Picture) -> bool {
        if picture == self.picture {
            return false;
        }
        if !self.build(&picture) {
            self.atlas.clear();
            while !self.build(&picture) && self.atlas.grow() {}
            self.atlas.forget_unused();
        }
        self.picture = picture;
        true
    }

    pub fn background(&self) -> Colour {
        self.picture.background
    }

    /// From back to front.
    pub fn quads(&self) -> &[Quad] {
        &self.quads
    }

    pub fn atlas(&self) -> &Atlas {
        &self.atlas
    }

    /// False if something did not fit the atlas. All the rest is built even then.
    fn build(&mut self, picture: &Picture) -> bool {
        self.quads.clear();
        let mut all_fit = true;
        for shape in picture.shapes.iter().filter(|shape| !shape.rect.is_empty()) {
            all_fit &= self.add(shape).is_ok();
        }
        all_fit
    }

    fn add(&mut self, shape: &Shape) -> Result<(), AtlasFullError> {
        let Rect { x, y, w, .. } = shape.rect;
        match shape.form {
            Form::Fill { radius } => self.add_rounded(shape, radius, None),
            Form::Outline { radius, width } => self.add_rounded(shape, radius.max(width), Some(width as u16)),
            Form::Icon(icon) => self.add_sprite(shape, Sprite::Icon { icon, side: w as u16 }, x, y),
            Form::Glyph(symbol, weight) => {
                let thirds = if w < SMALL_TYPE { (x * 3.0).round() } else { x.round() * 3.0 };
                let quarter_pixels = (w * 4.0) as u16;
                let shift_in_thirds = thirds.rem_euclid(3.0) as u8;
                let sprite = Sprite::Glyph { symbol, weight, quarter_pixels, shift_in_thirds };
                self.add_sprite(shape, sprite, (thirds / 3.0).floor(), y)
            }
        }
    }

    fn add_sprite(&mut self, shape: &Shape, sprite: Sprite, x: f32, y: f32) -> Result<(), AtlasFullError> {
        let placed = self.atlas.get(sprite).ok_or(AtlasFullError)?;
        let target = Rect { x: x + placed.offset.x, y: y + placed.offset.y, ..placed.source };
        self.add_quad(shape, target, placed.source, placed);
        Ok(())
    }

    /// A small rounded square gives the corners, and its middle pixels are stretched to make the sides.
    fn add_rounded(&mut self, shape: &Shape, radius: f32, rim: Option<u16>) -> Result<(), AtlasFullError> {
        let rect = shape.rect;
        let radius = radius.min((rect.w.min(rect.h) / 2.0).floor());
        let square = |side| Sprite::Rounded { side, radius: radius as u16, rim };
        if rect.w == rect.h && rect.w <= WHOLE_SQUARE {
            return self.add_sprite(shape, square(rect.w as u16), rect.x, rect.y);
        }
        let placed = self.atlas.get(square(2 * radius as u16 + 1)).ok_or(AtlasFullError)?;
        let corners = placed.source;
        for (row, down) in Third::all(rect.y, rect.h, corners.y, radius).into_iter().enumerate() {
            for (column, across) in Third::all(rect.x, rect.w, corners.x, radius).into_iter().enumerate() {
                let is_hollow = rim.is_some() && row == 1 && column == 1;
                if !is_hollow {
                    let target = Rect::new(across.start, down.start, across.length, down.length);
                    let source =
                        Rect::new(across.source_start, down.source_start, across.source_length, down.source_length);
                    self.add_quad(shape, target, source, placed);
                }
            }
        }
        Ok(())
    }

    /// Clipping here, and not in the graphics driver, keeps a frame to one draw call.
    fn add_quad(&mut self, shape: &Shape, target: Rect, source: Rect, sprite: PlacedSprite) {
        let whole = Quad { target, source, colour: shape.colour, sprite };
        self.quads.extend(whole.clipped(shape.clip));
    }
}

impl Quad {
    /// The part of it that lies within `clip`.
    pub(super) fn clipped(self, clip: Rect) -> Option<Self> {
        let target = self.target.intersection(clip);
        let mut source = self.source;
        if source.w > 0.0 {
            source.x += target.x - self.target.x;
            source.w = target.w;
        }
        if source.h > 0.0 {
            source.y += target.y - self.target.y;
            source.h = target.h;
        }
        (!target.is_empty()).then_some(Self { target, source, ..self })
    }
}
