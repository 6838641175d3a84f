//! The one palette, in light and dark, and the scales of spacing and type.

use crate::frame::{Colour, rgb};

pub const GAP: f32 = 8.0;
pub const PAD: f32 = 16.0;
pub const RADIUS: f32 = 10.0;
pub const CARD_RADIUS: f32 = 16.0;
/// The height of a control: enough for a finger.
pub const CONTROL: f32 = 44.0;

pub const SMALL: f32 = 14.0;
pub const BODY: f32 = 17.0;
pub const HEADING: f32 = 22.0;
pub const TITLE: f32 = 30.0;

/// What dims the screen under a dialog, and the rim around a card that floats.
pub const SCRIM: Colour = Colour([0x09, 0x0e, 0x22, 158]);
pub const SHADOW: Colour = Colour([0x0e, 0x16, 0x33, 30]);

#[derive(Debug, PartialEq)]
pub struct Theme {
    pub page: Colour,
    pub card: Colour,
    /// The face of an ordinary button.
    pub control: Colour,
    pub line: Colour,
    pub ink: Colour,
    pub muted: Colour,
    pub accent: Colour,
    /// Text on `accent`, `danger` or `good`.
    pub on_accent: Colour,
    /// A background with a hint of the accent, for what is chosen.
    pub tint: Colour,
    pub danger: Colour,
    pub good: Colour,
    /// The background of a warning.
    pub caution: Colour,
}

impl Default for &Theme {
    fn default() -> Self {
        &LIGHT
    }
}

pub const LIGHT: Theme = Theme {
    page: rgb(0xeceff6),
    card: rgb(0xffffff),
    control: rgb(0xdbe2f0),
    line: rgb(0xc3ccde),
    ink: rgb(0x1a2138),
    muted: rgb(0x515b73),
    accent: rgb(0x2352c4),
    on_accent: rgb(0xffffff),
    tint: rgb(0xdde8ff),
    danger: rgb(0xb3232a),
    good: rgb(0x1a6b31),
    caution: rgb(0xffeab0),
};

pub const DARK: Theme = Theme {
    page: rgb(0x0e1426),
    card: rgb(0x1a2240),
    control: rgb(0x2a3559),
    line: rgb(0x3c4870),
    ink: rgb(0xf1f3fa),
    muted: rgb(0xaeb8d3),
    accent: rgb(0x8fb4ff),
    on_accent: rgb(0x0e1426),
    tint: rgb(0x243a72),
    danger: rgb(0xff9a96),
    good: rgb(0x7fdc9a),
    caution: rgb(0x4d3d10),
};

/// The ratio of two colours' lightness, as the web's accessibility guidelines count it.
#[cfg(test)]
pub fn contrast(one: Colour, other: Colour) -> f32 {
    let light = |colour: Colour| {
        let linear = colour.0.map(|part| ((f32::from(part) / 255.0 + 0.055) / 1.055).powf(2.4));
        0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05
    };
    (light(one) / light(other)).max(light(other) / light(one))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_has_enough_contrast_on_every_background_it_meets() {
        for theme in [&LIGHT, &DARK] {
            let mut pairs = vec![(theme.ink, theme.caution)];
            for back in [theme.page, theme.card, theme.control, theme.tint] {
                pairs.extend([theme.ink, theme.muted, theme.accent, theme.danger, theme.good].map(|text| (text, back)));
            }
            pairs.extend([theme.accent, theme.danger, theme.good].map(|back| (theme.on_accent, back)));
            for (text, back) in pairs {
                assert!(contrast(text, back) >= 4.5, "{text:?} on {back:?}");
            }
        }
    }
}
