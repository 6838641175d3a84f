//! What the mouse buttons and a finger mean on a board, from the press to the release.

use super::double_tap::{LastTap, Tap};
use crate::frame::{Event, Press};
use crate::mines::game::{MinesGame, Tile};
use crate::mines::grid::Cell;
use crate::ui::Ui;

const LONG_TOUCH_MS: u64 = 380;

/// What the player wants of a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Intent {
    Open,
    Chord,
    Mark,
}

/// A press that will act when it is released.
#[derive(Clone, Copy)]
pub struct CellHold {
    pub intent: Intent,
    /// `None` while a mouse has left the board.
    pub cell: Option<Cell>,
    press: Press,
    /// When a finger that is held comes to mean a mark.
    marks_at: Option<u64>,
    /// It is the second of a double tap, and does nothing unless it is held.
    is_double: bool,
}

#[derive(Default)]
pub struct Gesture {
    hold: Option<CellHold>,
    last_tap: Option<LastTap>,
    /// The tap that is under way. If it doubles another, that one.
    tap: Option<Tap>,
    left_is_down: bool,
    right_is_down: bool,
    is_panning: bool,
}

impl Gesture {
    pub fn hold(&self) -> Option<CellHold> {
        self.hold.filter(|hold| !hold.is_double)
    }

    /// Call while the press has become a drag. Tells whether the board should follow it.
    pub fn drag(&mut self, board_pans: bool) -> bool {
        // With the right button held, the player is on the way to the next chord.
        let starts_pan = board_pans && self.hold.is_some() && !self.right_is_down;
        let is_swipe = self.hold.is_some_and(|hold| hold.press == Press::Finger);
        if starts_pan || is_swipe {
            self.hold = None;
            self.tap = None;
        }
        self.is_panning |= starts_pan;
        self.is_panning
    }

    /// Follows this pass's event, with the pointer over `pointed` and cells `side` wide. Gives what is to be done now.
    pub fn follow(
        &mut self,
        ui: &mut Ui,
        game: &MinesGame,
        pointed: Option<Cell>,
        side: f32,
        flag_mode: bool,
    ) -> Option<(Intent, Cell)> {
        self.watch_long_touch(ui);
        if let Some(last_tap) = &mut self.last_tap {
            last_tap.keep_time(ui);
        }
        match ui.pointer_event()? {
            Event::Down(at, press) => {
                let last_tap = self.last_tap.take();
                let cell = pointed?;
                self.set_down(press, true);
                let intent = self.intent_of(press, game, cell, flag_mode);
                let tap = Tap { at, cell, press, marks: intent == Intent::Mark };
                let last_tap = last_tap.filter(|_| intent != Intent::Chord);
                let doubled = last_tap.and_then(|last_tap| last_tap.doubled_by(tap, side, ui.now));
                self.tap = doubled.or(Some(tap));
                return self.press(ui.now, game, tap, intent, doubled.is_some());
            }
            Event::Up(_, press) => {
                self.set_down(press, false);
                self.is_panning = false;
                self.aim(pointed);
                self.last_tap = self.tap.take().map(LastTap::new);
                let hold = self.hold.take().filter(|hold| !hold.is_double)?;
                return Some((hold.intent, hold.cell?));
            }
            Event::Move(_) => self.aim(pointed),
            Event::Cancel => *self = Self::default(),
            _ => {}
        }
        None
    }

    fn set_down(&mut self, press: Press, is_down: bool) {
        match press {
            Press::Left => self.left_is_down = is_down,
            Press::Right => self.right_is_down = is_down,
            Press::Middle | Press::Finger => {}
        }
    }

    fn intent_of(&self, press: Press, game: &MinesGame, cell: Cell, flag_mode: bool) -> Intent {
        match press {
            _ if game.is_over() => Intent::Open,
            Press::Left | Press::Right if self.left_is_down && self.right_is_down => Intent::Chord,
            Press::Middle => Intent::Chord,
            Press::Right => Intent::Mark,
            Press::Left | Press::Finger if flag_mode && is_covered(game, cell) => Intent::Mark,
            Press::Left | Press::Finger => Intent::Open,
        }
    }

    fn press(
        &mut self,
        now: u64,
        game: &MinesGame,
        tap: Tap,
        intent: Intent,
        is_double: bool,
    ) -> Option<(Intent, Cell)> {
        let Tap { cell, press, .. } = tap;
        // A mouse marks at once. A finger does so only as it lifts, since it may yet turn out to pan.
        if intent == Intent::Mark && press != Press::Finger && !is_double {
            self.hold = None;
            return Some((intent, cell));
        }
        let may_mark = press == Press::Finger && is_covered(game, cell) && !game.is_over();
        let marks_at = may_mark.then_some(now + LONG_TOUCH_MS);
        self.hold = Some(CellHold { intent, cell: Some(cell), press, marks_at, is_double });
        None
    }

    /// A mouse acts where it is released. A finger wobbles, so it keeps the cell that it landed on.
    fn aim(&mut self, pointed: Option<Cell>) {
        if let Some(hold) = self.hold.as_mut().filter(|hold| hold.press != Press::Finger) {
            hold.cell = pointed;
        }
    }

    fn watch_long_touch(&mut self, ui: &mut Ui) {
        let Some(hold) = &mut self.hold else { return };
        match hold.marks_at {
            Some(time) if ui.now >= time => {
                hold.intent = Intent::Mark;
                hold.is_double = false;
                self.tap = None;
            }
            Some(time) => ui.wake_at(time),
            None => {}
        }
    }
}

fn is_covered(game: &MinesGame, cell: Cell) -> bool {
    matches!(game.tiles()[cell], Tile::Covered(_))
}
