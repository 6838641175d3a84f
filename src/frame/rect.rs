//! Points and rectangles. Layout is cutting strips off a rectangle.

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub fn scaled(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }

    pub fn distance(self, other: Self) -> f32 {
        (self.x - other.x).hypot(self.y - other.y)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub w: f32,
    pub h: f32,
}

impl Rect {
    pub const fn new(x: f32, y: f32, w: f32, h: f32) -> Self {
        Self { x, y, w: w.max(0.0), h: h.max(0.0) }
    }

    pub fn around(centre: Point, w: f32, h: f32) -> Self {
        Self::new(centre.x - w / 2.0, centre.y - h / 2.0, w, h)
    }

    pub fn right(self) -> f32 {
        self.x + self.w
    }

    pub fn bottom(self) -> f32 {
        self.y + self.h
    }

    pub fn centre(self) -> Point {
        Point::new(self.x + self.w / 2.0, self.y + self.h / 2.0)
    }

    pub fn is_empty(self) -> bool {
        self.w <= 0.0 || self.h <= 0.0
    }

    pub fn contains(self, point: Point) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    pub fn intersection(self, other: Self) -> Self {
        let x = self.x.max(other.x);
        let y = self.y.max(other.y);
        Self::new(x, y, self.right().min(other.right()) - x, self.bottom().min(other.bottom()) - y)
    }

    pub fn overlaps(self, other: Self) -> bool {
        !self.intersection(other).is_empty()
    }

    /// Smaller by `by` on every side, or larger if that is negative.
    pub fn inset(self, by: f32) -> Self {
        self.padded(by, by)
    }

    pub fn padded(self, sides: f32, ends: f32) -> Self {
        Self::new(self.x + sides, self.y + ends, self.w - 2.0 * sides, self.h - 2.0 * ends)
    }

    pub fn moved(self, x: f32, y: f32) -> Self {
        Self { x: self.x + x, y: self.y + y, ..self }
    }

    /// Moved as little as it takes to lie within `bounds`.
    pub fn pushed_inside(self, bounds: Self) -> Self {
        let x = self.x.min(bounds.right() - self.w).max(bounds.x);
        let y = self.y.min(bounds.bottom() - self.h).max(bounds.y);
        Self { x, y, ..self }
    }

    pub fn scaled(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor, self.w * factor, self.h * factor)
    }

    /// The middle of this rectangle, at most `w` by `h`.
    pub fn centred(self, w: f32, h: f32) -> Self {
        Self::around(self.centre(), w.min(self.w), h.min(self.h))
    }

    /// The middle of this rectangle, at most `w` wide.
    pub fn narrowed(self, w: f32) -> Self {
        Self::new(self.x + (self.w - w).max(0.0) / 2.0, self.y, w.min(self.w), self.h)
    }

    /// Takes a strip off the top and returns it. Like the other cuts, it never takes more than there is.
    pub fn cut_top(&mut self, h: f32) -> Self {
        let strip = Self::new(self.x, self.y, self.w, h.min(self.h));
        *self = Self::new(self.x, strip.bottom(), self.w, self.h - strip.h);
        strip
    }

    pub fn cut_bottom(&mut self, h: f32) -> Self {
        let rest = self.cut_top(self.h - h);
        std::mem::replace(self, rest)
    }

    pub fn cut_left(&mut self, w: f32) -> Self {
        let strip = Self::new(self.x, self.y, w.min(self.w), self.h);
        *self = Self::new(strip.right(), self.y, self.w - strip.w, self.h);
        strip
    }

    pub fn cut_right(&mut self, w: f32) -> Self {
        let rest = self.cut_left(self.w - w);
        std::mem::replace(self, rest)
    }

    /// The `index`th of `count` equal columns.
    pub fn column(self, index: usize, count: usize, gap: f32) -> Self {
        let pitch = (self.w + gap) / count as f32;
        Self::new(self.x + pitch * index as f32, self.y, pitch - gap, self.h)
    }

    pub fn columns<const N: usize>(self, gap: f32) -> [Self; N] {
        std::array::from_fn(|index| self.column(index, N, gap))
    }

    pub fn rows<const N: usize>(self, gap: f32) -> [Self; N] {
        let pitch = (self.h + gap) / N as f32;
        std::array::from_fn(|index| Self::new(self.x, self.y + pitch * index as f32, self.w, pitch - gap))
    }

    /// In whole pixels, `unit` of them to one of this rectangle's units. Edges that met still meet.
    pub fn in_pixels(self, unit: f32) -> Self {
        let x = (self.x * unit).round();
        let y = (self.y * unit).round();
        Self::new(x, y, (self.right() * unit).round() - x, (self.bottom() * unit).round() - y)
    }
}
