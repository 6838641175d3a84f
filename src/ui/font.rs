//! The embedded typeface: how wide each character is, and its outline.
//!
//! macroquad measures text only with a window open and cannot tell which characters a font lacks. So this reads the
//! few TrueType tables that assets/fonts/subset.py leaves. It trusts those two files, and reads no others.

use crate::frame::Weight;
use crate::text::is_attached;
use std::sync::LazyLock;

/// The height of a capital or a digit, in ems. Text is centred by it.
pub const CAP_HEIGHT: f32 = 0.725;
const BOX_ADVANCE: f32 = 0.7;

/// A point of an outline in ems, with y upwards. Between two points off the curve lies an implied one on it.
#[derive(Clone, Copy)]
pub struct Knot {
    pub x: f32,
    pub y: f32,
    pub on_curve: bool,
}

struct Glyph {
    symbol: char,
    advance: f32,
    outline: &'static [u8],
}

struct Typeface {
    em: f32,
    glyphs: Vec<Glyph>,
    /// For each character up to the last one, its place among the glyphs. Measuring text is much of a frame's work.
    places: Vec<Option<u16>>,
}

static FACES: LazyLock<[Typeface; 2]> = LazyLock::new(|| {
    [
        Typeface::read(include_bytes!("../../assets/fonts/regular.ttf")),
        Typeface::read(include_bytes!("../../assets/fonts/bold.ttf")),
    ]
});

fn word(bytes: &[u8], at: usize) -> usize {
    usize::from(u16::from_be_bytes([bytes[at], bytes[at + 1]]))
}

fn long(bytes: &[u8], at: usize) -> usize {
    word(bytes, at) << 16 | word(bytes, at + 2)
}

impl Typeface {
    fn read(file: &'static [u8]) -> Self {
        // After a header of 12 bytes come 16 for each table: its tag, a checksum, where it starts and its length.
        let table = |tag: &[u8]| {
            let entry = (0..word(file, 4)).map(|index| 12 + 16 * index).find(|&at| file[at..].starts_with(tag));
            &file[long(file, entry.expect("the subset has this table") + 8)..]
        };
        let head = table(b"head");
        let widths = table(b"hmtx");
        let starts = table(b"loca");
        let outlines = table(b"glyf");
        let em = word(head, 18) as f32;
        // The glyphs after this one share its width.
        let last_width = word(table(b"hhea"), 34) - 1;
        // A small font gives where each outline starts in two bytes, halved.
        let has_short_starts = word(head, 50) == 0;
        let start = |index: usize| if has_short_starts { 2 * word(starts, 2 * index) } else { long(starts, 4 * index) };
        let glyph = |(symbol, index): (char, usize)| Glyph {
            symbol,
            advance: word(widths, 4 * index.min(last_width)) as f32 / em,
            outline: &outlines[start(index)..start(index + 1)],
        };
        let glyphs: Vec<Glyph> = character_map(table(b"cmap")).into_iter().map(glyph).collect();
        let mut places = vec![None; glyphs.last().map_or(0, |last| last.symbol as usize + 1)];
        for (place, glyph) in (0..).zip(&glyphs) {
            places[glyph.symbol as usize] = Some(place);
        }
        Self { em, glyphs, places }
    }

    fn glyph(&self, symbol: char) -> Option<&Glyph> {
        let place = (*self.places.get(symbol as usize)?)?;
        Some(&self.glyphs[usize::from(place)])
    }
}

/// Each character in order, with its glyph's index, from a map of format 4.
fn character_map(table: &[u8]) -> Vec<(char, usize)> {
    let map = &table[long(table, 8)..];
    // Runs of characters are described by four arrays of `stride` bytes: their last and first characters, a number
    // to add to get the glyph, and how far it is to a list of glyphs, for a run where adding is not enough.
    let stride = word(map, 6);
    let mut pairs = Vec::new();
    for segment in (0..stride).step_by(2) {
        let last = 14 + segment;
        // Two bytes of padding follow the first array.
        let first = last + stride + 2;
        let delta = first + stride;
        let offset = delta + stride;
        for code in word(map, first)..=word(map, last) {
            let base = match word(map, offset) {
                0 => code,
                distance => word(map, offset + distance + 2 * (code - word(map, first))),
            };
            let index = (base + word(map, delta)) & 0xffff;
            pairs.extend(char::from_u32(code as u32).filter(|_| index != 0).map(|symbol| (symbol, index)));
        }
    }
    pairs
}

/// How far the character moves the pen, in ems.
pub fn advance(symbol: char, weight: Weight) -> f32 {
    match FACES[weight as usize].glyph(symbol) {
        Some(glyph) => glyph.advance,
        None if is_attached(symbol) => 0.0,
        None => BOX_ADVANCE,
    }
}

/// The width of a line in ems.
pub fn width(text: &str, weight: Weight) -> f32 {
    text.chars().map(|symbol| advance(symbol, weight)).sum()
}

/// The character's closed contours. One that the font lacks is a box.
pub fn outline(symbol: char, weight: Weight) -> Vec<Vec<Knot>> {
    let face = &FACES[weight as usize];
    match face.glyph(symbol) {
        Some(glyph) if glyph.outline.is_empty() => Vec::new(),
        Some(glyph) => contours(glyph.outline, face.em),
        None => {
            let contour = |corners: [(f32, f32); 4]| corners.map(|(x, y)| Knot { x, y, on_curve: true }).to_vec();
            let outer = [(0.08, 0.0), (0.08, 0.71), (0.62, 0.71), (0.62, 0.0)];
            vec![contour(outer), contour([(0.15, 0.07), (0.55, 0.07), (0.55, 0.64), (0.15, 0.64)])]
        }
    }
}

fn contours(glyph: &[u8], em: f32) -> Vec<Vec<Knot>> {
    let ends: Vec<usize> = (0..word(glyph, 0)).map(|contour| word(glyph, 10 + 2 * contour) + 1).collect();
    let instructions = 10 + 2 * ends.len();
    let mut bytes = glyph[instructions + 2 + word(glyph, instructions)..].iter().copied();
    let mut next = || bytes.next().unwrap_or(0);
    // Each point has a flag. One with the bit 8 is followed by how many more points share it.
    let mut flags = Vec::new();
    while flags.len() < ends.last().copied().unwrap_or(0) {
        let flag = next();
        let repeats = if flag & 8 == 0 { 0 } else { next() };
        flags.extend(std::iter::repeat_n(flag, 1 + usize::from(repeats)));
    }
    let xs = coordinates(&flags, X_FLAGS, &mut next);
    let ys = coordinates(&flags, Y_FLAGS, &mut next);
    let knot = |index: usize| Knot { x: xs[index] / em, y: ys[index] / em, on_curve: flags[index] & 1 != 0 };
    let starts = [0].iter().chain(&ends);
    starts.zip(&ends).map(|(&start, &end)| (start..end).map(knot).collect()).collect()
}

/// The bits of a point's flag that say how its step along one axis is written.
#[derive(Clone, Copy)]
struct AxisFlags {
    is_one_byte: u8,
    /// For one byte, that the step is positive. Otherwise, that there is no step.
    is_positive_or_none: u8,
}

const X_FLAGS: AxisFlags = AxisFlags { is_one_byte: 2, is_positive_or_none: 16 };
const Y_FLAGS: AxisFlags = AxisFlags { is_one_byte: 4, is_positive_or_none: 32 };

/// Where each point is along one axis, from the steps between them.
fn coordinates(flags: &[u8], axis: AxisFlags, next_byte: &mut impl FnMut() -> u8) -> Vec<f32> {
    let mut position = 0;
    let mut positions = Vec::new();
    for flag in flags {
        position += match (flag & axis.is_one_byte != 0, flag & axis.is_positive_or_none != 0) {
            (true, true) => i16::from(next_byte()),
            (true, false) => -i16::from(next_byte()),
            (false, true) => 0,
            (false, false) => i16::from_be_bytes([next_byte(), next_byte()]),
        };
        positions.push(f32::from(position));
    }
    positions
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_weights_have_the_letters_of_our_schools() {
        for face in FACES.iter() {
            for symbol in "AzåÄöéšž’áčđŋŧâǯʒǧǥǩõʹЖё€♯♭×–…".chars() {
                assert!(face.glyph(symbol).is_some_and(|glyph| !glyph.outline.is_empty()), "{symbol}");
            }
            assert!(face.glyph('歌').is_none());
        }
    }

    #[test]
    fn every_outline_stays_near_its_advance() {
        for weight in [Weight::Regular, Weight::Bold] {
            for glyph in &FACES[weight as usize].glyphs {
                let inside = |knot: &Knot| (-0.4..glyph.advance + 0.4).contains(&knot.x) && knot.y.abs() < 1.2;
                assert!(outline(glyph.symbol, weight).iter().flatten().all(inside), "{}", glyph.symbol);
            }
            assert_eq!(width("111", weight), width("808", weight), "a clock must not jitter");
        }
        assert_eq!(outline('歌', Weight::Bold).len(), 2);
    }
}
