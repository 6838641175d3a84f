//! Makes a double tap on the board one move. Its second tap would open the cell next door, chord, or take its flag back.

use crate::frame::{Point, Press};
use crate::mines::grid::Cell;
use crate::ui::Ui;

/// The longest pause within a double tap, as tablets have it. Nobody reads a new number and chords it sooner.
const PAUSE_MS: u64 = 350;
/// How far a double tap's second may land from its first, in cells. Taps on two neighbours are about one cell apart.
const FINGER_REACH: f32 = 0.45;
/// The same in units, however large the cells are.
const LONGEST_FINGER_REACH: f32 = 24.0;
/// A whiteboard's finger comes to a desktop program as a mouse.
const MOUSE_REACH: f32 = 6.0;

#[derive(Clone, Copy)]
pub struct Tap {
    pub at: Point,
    pub cell: Cell,
    pub press: Press,
    /// It flags, or takes a flag away.
    pub marks: bool,
}

/// The last tap, while another may still double it.
pub struct LastTap {
    tap: Tap,
    /// When its result had been shown. A slow machine may take longer over that than a double tap lasts, and events
    /// carry no time of their own, so this is the time of the next frame.
    shown_at: Option<u64>,
}

impl LastTap {
    pub fn new(tap: Tap) -> Self {
        Self { tap, shown_at: None }
    }

    /// For every pass.
    pub fn keep_time(&mut self, ui: &mut Ui) {
        if self.shown_at.is_none() && ui.is_ticking() {
            self.shown_at = Some(ui.now);
        } else if self.shown_at.is_none() {
            ui.wake_at(ui.now);
        }
    }

    /// The first tap, if `second` doubles it on a board whose cells are `side` wide.
    pub fn doubled_by(&self, second: Tap, side: f32, now: u64) -> Option<Tap> {
        let first = self.tap;
        let is_soon = self.shown_at.is_none_or(|shown_at| now < shown_at + PAUSE_MS);
        let distance = first.at.distance(second.at);
        let is_near = match second.press {
            Press::Finger => second.cell == first.cell || distance < (FINGER_REACH * side).min(LONGEST_FINGER_REACH),
            // A quick player does open a cell and chord it with two clicks.
            Press::Left if second.cell == first.cell => first.marks && second.marks,
            Press::Left => distance < MOUSE_REACH,
            Press::Right | Press::Middle => false,
        };
        (second.press == first.press && is_soon && is_near).then_some(first)
    }
}
