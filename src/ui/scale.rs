//! How many pixels make a unit, and how large text is got.
//!
//! Large text enlarges the whole layout, as far as the window still holds a layout that the scenes are made for. What
//! is then left of the enlargement is given to each text alone, as far as its own box or column has room.

use crate::frame::{Point, Window};

/// The window that the layouts are made for. In a larger one everything grows.
const REFERENCE: Point = Point::new(1180.0, 720.0);
/// The smallest that they fit: a small window, and a phone either way up.
const SMALLEST: [Point; 3] = [Point::new(640.0, 450.0), Point::new(740.0, 360.0), Point::new(360.0, 640.0)];
const LARGE_TEXT: f32 = 1.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scale {
    /// Pixels to a unit.
    pub unit: f32,
    /// How many times its style's size a text should be, if there is room.
    pub text_growth: f32,
}

impl Scale {
    pub fn of(window: Window, large_text: bool) -> Self {
        let fitting = |layout: Point| (window.width / layout.x).min(window.height / layout.y);
        // Steps of an eighth keep text from shimmering as the window is dragged.
        let stepped = |unit: f32| (unit * 8.0).floor() / 8.0;
        let usual = window.density.max(stepped(fitting(REFERENCE))).max(0.25);
        let wanted = if large_text { usual * LARGE_TEXT } else { usual };
        let largest = stepped(SMALLEST.into_iter().map(fitting).fold(0.0, f32::max));
        let unit = wanted.min(largest).max(usual);
        Self { unit, text_growth: wanted / unit }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn large_text_enlarges_a_laptops_whole_layout_and_a_phones_text_alone() {
        let large = |width, height, density| Scale::of(Window { width, height, density, ..Window::default() }, true);
        assert_eq!(large(1024.0, 680.0, 1.0), Scale { unit: 1.5, text_growth: 1.0 });
        assert_eq!(large(1366.0, 600.0, 1.0), Scale { unit: 1.5, text_growth: 1.0 });
        assert_eq!(large(1920.0, 1080.0, 1.0), Scale { unit: 2.25, text_growth: 1.0 });
        assert_eq!(large(720.0, 1280.0, 2.0), Scale { unit: 2.0, text_growth: 1.5 });
    }
}
