//! Paints quads as pixels, where no graphics card does it, and only where the picture has changed.

use super::atlas::Atlas;
use super::quads::{Quad, QuadList};
use super::tiles::Tiles;
use crate::frame::{Colour, Rect};

/// A piece of the window, freshly painted.
pub struct PixelPatch<'a> {
    /// In whole pixels, and within the window.
    pub rect: Rect,
    /// Row by row, and opaque: red, green, blue and 255, unless the painter puts blue first.
    pub pixels: &'a mut [[u8; 4]],
}

/// It keeps no copy of the window: whatever shows the patches also remembers them.
#[derive(Default)]
pub struct PixelPainter {
    shown: Tiles,
    pixels: Vec<[u8; 4]>,
    is_blue_first: bool,
}

impl PixelPainter {
    /// For a window whose pixels are so. Turning each colour round costs less than turning each pixel.
    pub fn blue_first() -> Self {
        Self { is_blue_first: true, ..Self::default() }
    }

    fn in_order(&self, Colour([red, green, blue, alpha]): Colour) -> Colour {
        Colour(if self.is_blue_first { [blue, green, red, alpha] } else { [red, green, blue, alpha] })
    }

    /// Hands `show` all that differs from the last call. The first call, and one with a new size, paints everything.
    pub fn paint(&mut self, list: &QuadList, width: usize, height: usize, mut show: impl FnMut(PixelPatch)) {
        let tiles = Tiles::of(list, width, height);
        let [red, green, blue, _] = self.in_order(list.background()).0;
        for runs in tiles.changes_since(&self.shown) {
            let row = runs[0];
            let is_level = |quad: &&Quad| quad.target.y < row.bottom() && quad.target.bottom() > row.y;
            let in_order = |quad: &Quad| Quad { colour: self.in_order(quad.colour), ..*quad };
            let level: Vec<Quad> = list.quads().iter().filter(is_level).map(in_order).collect();
            for rect in runs {
                let count = rect.w as usize * rect.h as usize;
                self.pixels.resize(self.pixels.len().max(count), [0; 4]);
                let mut patch = PixelPatch { rect, pixels: &mut self.pixels[..count] };
                // What lies under a card or a door that fills the whole patch is never seen.
                let cover = level.iter().rposition(|quad| holds(quad.target, rect) && is_solid(quad, list.atlas()));
                if cover.is_none() {
                    patch.fill(rect, [red, green, blue, 255]);
                }
                for quad in level[cover.unwrap_or(0)..].iter().filter_map(|quad| quad.clipped(rect)) {
                    patch.draw(quad, list.atlas());
                }
                show(patch);
            }
        }
        self.shown = tiles;
    }
}

impl PixelPatch<'_> {
    /// The quad lies within the patch.
    fn draw(&mut self, quad: Quad, atlas: &Atlas) {
        let Quad { target, source, colour, .. } = quad;
        if is_solid(&quad, atlas) {
            self.fill(target, colour.0);
            return;
        }
        let start = self.start_of(target);
        let width = target.w as usize;
        let stride = self.rect.w as usize;
        for row in 0..target.h as usize {
            let pixels = &mut self.pixels[start + row * stride..][..width];
            let source_row = source.y as usize + if source.h > 0.0 { row } else { 0 };
            if source.w > 0.0 {
                blend_masked(pixels, colour, atlas.span(source.x as usize, source_row, width));
            } else {
                blend_all(pixels, colour, atlas.span(source.x as usize, source_row, 1)[0]);
            }
        }
    }

    /// Most of a picture is flat colour, and copying a row is many times quicker than setting its pixels.
    fn fill(&mut self, target: Rect, pixel: [u8; 4]) {
        let start = self.start_of(target);
        let first_row = start..start + target.w as usize;
        let stride = self.rect.w as usize;
        self.pixels[first_row.clone()].fill(pixel);
        for row in 1..target.h as usize {
            self.pixels.copy_within(first_row.clone(), start + row * stride);
        }
    }

    /// The index of the top left pixel of a rectangle within the patch.
    fn start_of(&self, target: Rect) -> usize {
        (target.y - self.rect.y) as usize * self.rect.w as usize + (target.x - self.rect.x) as usize
    }
}

fn holds(outer: Rect, inner: Rect) -> bool {
    outer.x <= inner.x && outer.y <= inner.y && outer.right() >= inner.right() && outer.bottom() >= inner.bottom()
}

/// Whether it is of one colour, through which nothing shows.
fn is_solid(Quad { source, colour, .. }: &Quad, atlas: &Atlas) -> bool {
    let is_flat = source.w == 0.0 && source.h == 0.0;
    is_flat && opacity(*colour, atlas.span(source.x as usize, source.y as usize, 1)[0]) == 255
}

/// Most of a large mask is wholly outside its shape or wholly inside, which one comparison tells for eight pixels.
fn blend_masked(pixels: &mut [[u8; 4]], colour: Colour, coverage: &[u8]) {
    let (pixel_groups, last_pixels) = pixels.as_chunks_mut::<8>();
    let (coverage_groups, last_coverage) = coverage.as_chunks::<8>();
    for (pixels, coverage) in pixel_groups.iter_mut().zip(coverage_groups) {
        match u64::from_ne_bytes(*coverage) {
            0 => {}
            u64::MAX if colour.0[3] == 255 => *pixels = [colour.0; 8],
            _ => blend_each(pixels, colour, coverage),
        }
    }
    blend_each(last_pixels, colour, last_coverage);
}

fn blend_each(pixels: &mut [[u8; 4]], colour: Colour, coverage: &[u8]) {
    for (pixel, &coverage) in pixels.iter_mut().zip(coverage) {
        match opacity(colour, coverage) {
            0 => {}
            255 => *pixel = colour.0,
            opacity => *pixel = blend(*pixel, colour, opacity),
        }
    }
}

fn blend_all(pixels: &mut [[u8; 4]], colour: Colour, coverage: u8) {
    match opacity(colour, coverage) {
        0 => {}
        255 => pixels.fill(colour.0),
        opacity => {
            // A dialog dims the whole window, where most pixels are like the one before.
            let mut under = [0; 4];
            let mut blended = blend(under, colour, opacity);
            for pixel in pixels {
                if *pixel != under {
                    under = *pixel;
                    blended = blend(under, colour, opacity);
                }
                *pixel = blended;
            }
        }
    }
}

/// From 0 to 255.
fn opacity(colour: Colour, coverage: u8) -> u32 {
    (u32::from(colour.0[3]) * u32::from(coverage) + 127) / 255
}

/// Each channel becomes `(over * opacity + under * (255 - opacity)) / 255`, rounded.
///
/// Every other byte of a word leaves room for the products, so two channels are worked out at once:
///
/// ```text
/// pixel   AA BB GG RR
/// even    00 BB 00 RR
/// odd     00 AA 00 GG
/// ```
fn blend(under: [u8; 4], over: Colour, opacity: u32) -> [u8; 4] {
    const LANES: u32 = 0x00ff_00ff;
    let under = u32::from_le_bytes(under);
    let over = u32::from_le_bytes(over.0);
    let two_channels = |shift: u32| {
        let sums = (over >> shift & LANES) * opacity + (under >> shift & LANES) * (255 - opacity) + 0x0080_0080;
        // Adding a 256th first turns a division by 256 into one by 255.
        ((sums + (sums >> 8 & LANES)) >> 8 & LANES) << shift
    };
    (two_channels(0) | two_channels(8) | 0xff00_0000).to_le_bytes()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::frame::{Form, Icon, Picture, Shape, Weight, rgb};
    use crate::random::Random;

    const WIDTH: usize = 200;
    const HEIGHT: usize = 150;
    const WINDOW: Rect = Rect::new(0.0, 0.0, WIDTH as f32, HEIGHT as f32);

    /// What a canvas does with the patches.
    struct TestCanvas {
        list: QuadList,
        painter: PixelPainter,
        pixels: Vec<[u8; 4]>,
    }

    impl TestCanvas {
        fn new() -> Self {
            Self { list: QuadList::default(), painter: PixelPainter::default(), pixels: vec![[0; 4]; WIDTH * HEIGHT] }
        }

        /// Gives how many pixels were painted.
        fn show(&mut self, shapes: &[Shape]) -> usize {
            self.list.update(Picture { background: rgb(0xffffff), shapes: shapes.to_vec() });
            let mut painted = 0;
            self.painter.paint(&self.list, WIDTH, HEIGHT, |PixelPatch { rect, pixels }| {
                painted += pixels.len();
                for (row, line) in pixels.chunks(rect.w as usize).enumerate() {
                    self.pixels[(rect.y as usize + row) * WIDTH + rect.x as usize..][..line.len()]
                        .copy_from_slice(line);
                }
            });
            painted
        }
    }

    fn any_shape(random: &mut Random) -> Shape {
        let mut below = |limit: usize| random.below(limit) as f32;
        let mut rect = Rect::new(below(260) - 40.0, below(210) - 40.0, below(300), below(120));
        let form = match below(4) as u8 {
            0 => Form::Fill { radius: below(20) },
            1 => Form::Outline { radius: below(20), width: 1.0 + below(4) },
            2 => Form::Icon(Icon::DOOR),
            _ => Form::Glyph(char::from(b'A' + below(26) as u8), Weight::Bold),
        };
        if matches!(form, Form::Icon(_) | Form::Glyph(..)) {
            rect.h = rect.w;
        }
        let colour = Colour([below(256), below(256), below(256), below(400)].map(|channel| channel as u8));
        Shape { form, rect, clip: WINDOW.inset(below(50) - 20.0), colour }
    }

    #[test]
    fn patches_add_up_to_the_picture_painted_afresh() {
        let mut random = Random::new(1);
        let mut canvas = TestCanvas::new();
        let mut shapes: Vec<Shape> = (0..6).map(|_| any_shape(&mut random)).collect();
        for step in 0..150 {
            let at = random.below(shapes.len());
            match step % 3 {
                0 => shapes[at] = any_shape(&mut random),
                1 => shapes.swap(at, 0),
                _ => shapes[at].rect.x += 1.0,
            }
            canvas.show(&shapes);
            let mut fresh = TestCanvas::new();
            fresh.show(&shapes);
            assert!(canvas.pixels == fresh.pixels, "step {step}");
        }
        assert!(canvas.list.atlas().generation() > 0, "the atlas never started afresh");
    }

    #[test]
    fn only_the_tiles_under_a_change_are_painted() {
        let square = |x, colour| Shape {
            form: Form::Fill { radius: 0.0 },
            rect: Rect::new(x, 40.0, 10.0, 10.0),
            clip: WINDOW,
            colour,
        };
        let mut canvas = TestCanvas::new();
        assert_eq!(canvas.show(&[square(5.0, rgb(0))]), WIDTH * HEIGHT);
        assert_eq!(canvas.show(&[square(5.0, rgb(0))]), 0);
        assert_eq!(canvas.show(&[square(5.0, rgb(0)), square(60.0, rgb(0x0000ff).faded(0.2))]), 2 * 32 * 32);
        let row = &canvas.pixels[45 * WIDTH..];
        assert_eq!([row[4], row[5], row[69], row[70]], [[255; 4], [0, 0, 0, 255], [204, 204, 255, 255], [255; 4]]);
    }

    #[test]
    fn a_full_atlas_costs_no_painting_of_what_stays() {
        let letter = |x: f32, size: f32| Shape {
            form: Form::Glyph('O', Weight::Bold),
            rect: Rect::new(x, 100.0, size, size),
            clip: WINDOW,
            colour: rgb(0),
        };
        let mut canvas = TestCanvas::new();
        canvas.show(&[letter(10.0, 90.0)]);
        // The others lie outside the window, and only fill the atlas.
        for size in 200..240 {
            assert_eq!(canvas.show(&[letter(300.0, size as f32), letter(10.0, 90.0)]), 0);
        }
        assert!(canvas.list.atlas().generation() > 0, "the atlas never started afresh");
    }

    #[test]
    fn blending_rounds_as_exact_arithmetic_does() {
        for opacity in 0..=255 {
            for value in 0..=255_u8 {
                let exact = |over: u8, under: u8| {
                    (f64::from(u32::from(over) * opacity + u32::from(under) * (255 - opacity)) / 255.0).round() as u8
                };
                let blended = blend([value, 255, 7, 255], Colour([255, value, value, 9]), opacity);
                assert_eq!(blended, [exact(255, value), exact(value, 255), exact(value, 7), 255]);
            }
        }
    }
}
