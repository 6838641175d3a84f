//! Turns glyphs, icons and rounded corners into smooth-edged masks.

use crate::frame::{Icon, IconStroke, Point, Weight};
use crate::ui::font::{self, Knot};

/// How much of each pixel a shape covers, row by row.
pub struct Mask {
    pub width: usize,
    pub height: usize,
    /// From the pen, or the shape's corner, to the mask's top left.
    pub offset: Point,
    pub coverage: Vec<u8>,
}

impl Mask {
    /// A square with rounded corners: filled, or only a `rim` that wide.
    pub fn rounded(side: usize, radius: f32, rim: Option<f32>) -> Self {
        let half = side as f32 / 2.0;
        // The shape is all that lies within `radius` of a smaller square. By symmetry, one quarter tells it all.
        let beyond_core = |along: usize| (along as f32 + 0.5 - half).abs() - (half - radius);
        let cover = |x: f32, y: f32| {
            let outside = (x.max(0.0).powi(2) + y.max(0.0).powi(2)).sqrt();
            let inside = x.max(y).min(0.0);
            let distance = outside + inside - radius;
            covered(rim.map_or(distance, |rim| distance.max(-distance - rim)))
        };
        let mut coverage = vec![0; side * side];
        for y in 0..side.div_ceil(2) {
            for x in 0..side.div_ceil(2) {
                let covered = cover(beyond_core(x), beyond_core(y));
                for row in [y, side - 1 - y] {
                    coverage[row * side + x] = covered;
                    coverage[row * side + side - 1 - x] = covered;
                }
            }
        }
        Self { width: side, height: side, offset: Point::default(), coverage }
    }

    pub fn icon(icon: Icon, side: usize) -> Self {
        let scale = side as f32 / Icon::GRID;
        let mut coverage = vec![0; side * side];
        for stroke in &icon.strokes() {
            // A stroke can cover only the pixels around its points.
            let (least, most) = bounds(stroke.points.iter().copied());
            let span = |from: f32, to: f32| {
                ((from - stroke.reach) * scale - 1.0) as usize..side.min(((to + stroke.reach) * scale + 2.0) as usize)
            };
            for y in span(least.y, most.y) {
                for x in span(least.x, most.x) {
                    let at = Point::new((x as f32 + 0.5) / scale, (y as f32 + 0.5) / scale);
                    coverage[y * side + x] = covered(scale * distance_to(stroke, at)).max(coverage[y * side + x]);
                }
            }
        }
        Self { width: side, height: side, offset: Point::default(), coverage }
    }

    /// `shift` is how far, in a pixel, the pen stands right of a whole one.
    pub fn glyph(symbol: char, weight: Weight, size: f32, shift: f32) -> Self {
        let place = |knot: &Knot| Knot { x: knot.x * size + shift, y: -knot.y * size, ..*knot };
        let flat = |contour: &Vec<Knot>| flatten(&contour.iter().map(place).collect::<Vec<_>>());
        let polygons: Vec<Vec<Point>> = font::outline(symbol, weight).iter().map(flat).collect();
        let (least, most) = bounds(polygons.iter().flatten().copied());
        let offset = Point::new(least.x.floor(), least.y.floor());
        // One more column takes the change that ends each row.
        let width = (most.x - offset.x) as usize + 2;
        let height = (most.y - offset.y) as usize + 1;
        let in_mask = |point: Point| Point::new(point.x - offset.x, point.y - offset.y);
        let mut changes = vec![0.0; width * height];
        for edge in polygons.iter().flat_map(|polygon| polygon.windows(2)) {
            add_edge(&mut changes, width, in_mask(edge[0]), in_mask(edge[1]));
        }
        let mut coverage = vec![0; changes.len()];
        let mut sum = 0.0_f32;
        let mut covered = 0;
        for (pixel, change) in coverage.iter_mut().zip(changes) {
            // Most pixels of a large letter are like the one before.
            if change != 0.0 {
                sum += change;
                covered = (sum.abs() * 255.0 + 0.5) as u8;
            }
            *pixel = covered;
        }
        Self { width, height, offset, coverage }
    }
}

/// A pixel's coverage, from the distance of its centre to the shape's edge, which is negative inside.
fn covered(distance: f32) -> u8 {
    ((0.5 - distance) * 255.0 + 0.5) as u8
}

/// The top left and the bottom right.
fn bounds(points: impl Iterator<Item = Point> + Clone) -> (Point, Point) {
    let extreme = |pick: fn(f32, f32) -> f32| {
        let both = |one: Point, other: Point| Point::new(pick(one.x, other.x), pick(one.y, other.y));
        points.clone().reduce(both).unwrap_or_default()
    };
    (extreme(f32::min), extreme(f32::max))
}

/// Negative inside the stroke.
fn distance_to(stroke: &IconStroke, at: Point) -> f32 {
    let mut nearest_squared = f32::MAX;
    let mut inside = false;
    for edge in stroke.points.windows(2) {
        let run = edge[1].x - edge[0].x;
        let rise = edge[1].y - edge[0].y;
        let x = at.x - edge[0].x;
        let y = at.y - edge[0].y;
        // The share of the way along the edge where it comes nearest.
        let along = ((x * run + y * rise) / (run * run + rise * rise).max(1e-6)).clamp(0.0, 1.0);
        nearest_squared = nearest_squared.min((x - run * along).powi(2) + (y - rise * along).powi(2));
        // A ray to the right from a point inside crosses an odd number of edges.
        let is_level = (edge[0].y > at.y) != (edge[1].y > at.y);
        inside ^= is_level && x < run * y / rise;
    }
    let nearest = nearest_squared.sqrt();
    if stroke.filled && inside { -stroke.reach - nearest } else { nearest - stroke.reach }
}

/// A contour of quadratic curves as a closed polygon.
fn flatten(knots: &[Knot]) -> Vec<Point> {
    let between = |from: Point, to: Point, share: f32| {
        Point::new(from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share)
    };
    let mut points = Vec::new();
    for (index, knot) in knots.iter().enumerate() {
        let here = Point::new(knot.x, knot.y);
        if knot.on_curve {
            points.push(here);
            continue;
        }
        // A curve ends at its neighbour, or halfway there if that too is off the curve.
        let end = |other: Knot| between(here, Point::new(other.x, other.y), if other.on_curve { 1.0 } else { 0.5 });
        let from = end(knots[(index + knots.len() - 1) % knots.len()]);
        let to = end(knots[(index + 1) % knots.len()]);
        let pieces = 2 + from.distance(to).sqrt() as usize;
        for share in (0..=pieces).map(|piece| piece as f32 / pieces as f32) {
            points.push(between(between(from, here, share), between(here, to, share), share));
        }
    }
    points.extend(points.first().copied());
    points
}

/// Adds how an edge changes the coverage from each pixel to the next, so that a running sum gives the coverage.
///
/// The edge is cut at every pixel border. Each piece covers all that lies right of it, in proportion to its height.
fn add_edge(changes: &mut [f32], width: usize, from: Point, to: Point) {
    if from.y == to.y {
        return;
    }
    let goes_down = from.y < to.y;
    let top = if goes_down { from } else { to };
    let bottom = if goes_down { to } else { from };
    let sign = if goes_down { 1.0 } else { -1.0 };
    let x_at =
        |y: f32| (top.x + (bottom.x - top.x) * (y - top.y) / (bottom.y - top.y)).clamp(0.0, width as f32 - 1.001);
    for row in top.y as usize..=bottom.y as usize {
        let upper = top.y.max(row as f32);
        let lower = bottom.y.min(row as f32 + 1.0);
        let left = x_at(upper).min(x_at(lower));
        let right = x_at(upper).max(x_at(lower));
        for column in left as usize..=right as usize {
            let start = left.max(column as f32);
            let end = right.min(column as f32 + 1.0);
            let share = if right > left { (end - start) / (right - left) } else { 1.0 };
            let height = sign * (lower - upper) * share;
            // Of its own pixel, the piece covers only what is right of its middle. The next pixel gets the rest.
            let uncovered = (start + end) / 2.0 - column as f32;
            changes[row * width + column] += height * (1.0 - uncovered);
            changes[row * width + column + 1] += height * uncovered;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn area(mask: &Mask) -> f32 {
        mask.coverage.iter().map(|&part| f32::from(part) / 255.0).sum()
    }

    #[test]
    fn masks_cover_the_area_of_their_shapes() {
        assert!((area(&Mask::rounded(40, 20.0, None)) - 1256.6).abs() < 3.0);
        assert!((area(&Mask::rounded(40, 20.0, Some(10.0))) - 942.5).abs() < 3.0);
        let missing_letters_box = 100.0 * 100.0 * (0.54 * 0.71 - 0.40 * 0.57);
        assert!((area(&Mask::glyph('歌', Weight::Regular, 100.0, 0.3)) - missing_letters_box).abs() < 3.0);
    }

    #[test]
    fn an_icon_has_every_pixel_that_its_strokes_reach() {
        for (icon, side) in [Icon::MINE, Icon::FLAG, Icon::DOOR].into_iter().zip([7, 33, 120]) {
            let strokes = icon.strokes();
            let scale = side as f32 / Icon::GRID;
            let whole = |at: usize| {
                let at = Point::new(((at % side) as f32 + 0.5) / scale, ((at / side) as f32 + 0.5) / scale);
                strokes.iter().map(|stroke| covered(scale * distance_to(stroke, at))).max().unwrap()
            };
            assert_eq!(Mask::icon(icon, side).coverage, (0..side * side).map(whole).collect::<Vec<_>>());
        }
    }

    #[test]
    fn every_glyph_closes_at_every_size() {
        for symbol in (' '..='\u{460}').chain("’…€♯♭".chars()) {
            for size in [0.25, 9.0, 17.25, 64.0] {
                let mask = Mask::glyph(symbol, Weight::Bold, size, 0.67);
                assert!(mask.coverage.chunks(mask.width).all(|row| row[mask.width - 1] < 3), "{symbol} at {size}");
            }
        }
    }
}
