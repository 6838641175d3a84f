//! Where a board lies in its part of the window: its cell size, and how far it is panned.

use crate::frame::{Event, Key, Point, Rect};
use crate::mines::grid::{Cell, Grid};
use crate::ui::Ui;

/// Below this size digits cannot be read, so a board that would need it pans instead.
const LEGIBLE: f32 = 19.0;
/// The player may still zoom out to this, for an overview.
const SMALLEST: f32 = 0.7 * LEGIBLE;
const COMFORTABLE: f32 = 30.0;
const LARGEST: f32 = 84.0;
pub const ZOOM_STEP: f32 = 1.25;

#[derive(Default)]
pub struct Camera {
    /// The cell size that the player has zoomed to.
    zoom: Option<f32>,
    /// From the board's middle to the point in the middle of the view, in cells.
    pan: Point,
}

/// A board as laid out for one pass.
#[derive(Clone, Copy)]
pub struct BoardLayout {
    pub grid: Grid,
    pub view: Rect,
    /// The whole board, which may reach beyond the view.
    pub board: Rect,
    pub side: f32,
}

fn fitting_side(grid: Grid, view: Rect) -> f32 {
    (view.w / grid.width() as f32).min(view.h / grid.height() as f32).min(LARGEST)
}

impl Camera {
    pub fn fits(grid: Grid, view: Rect) -> bool {
        fitting_side(grid, view) >= LEGIBLE
    }

    pub fn is_zoomed(&self) -> bool {
        self.zoom.is_some()
    }

    pub fn layout(&mut self, ui: &Ui, grid: Grid, view: Rect) -> BoardLayout {
        let fitting = fitting_side(grid, view);
        let fits = Self::fits(grid, view);
        let zoom = self.zoom.map(|zoom| zoom.clamp(fitting.max(SMALLEST), LARGEST));
        // Zooming out as far as a board that fits is the same as not having zoomed.
        self.zoom = zoom.filter(|&zoom| !fits || zoom > fitting);
        let side = ui.whole_pixels(self.zoom.unwrap_or(if fits { fitting } else { COMFORTABLE }));
        let w = side * grid.width() as f32;
        let h = side * grid.height() as f32;
        // The view stops at the board's edges, so it can go half of what is hidden either way.
        let within = |pan: f32, hidden: f32| pan.clamp(-hidden.max(0.0) / side / 2.0, hidden.max(0.0) / side / 2.0);
        self.pan = Point::new(within(self.pan.x, w - view.w), within(self.pan.y, h - view.h));
        let mut board = Rect::around(view.centre(), w, h).moved(-self.pan.x * side, -self.pan.y * side);
        // On a phone the spare height is all left below the board, where a card can use it.
        if ui.is_narrow() {
            board.y = board.y.min(view.y);
        }
        BoardLayout {
            grid,
            view,
            side,
            board: Rect { x: ui.whole_pixels(board.x), y: ui.whole_pixels(board.y), ..board },
        }
    }

    /// Follows the wheel, a pinch, and the keys + and −.
    pub fn steer(&mut self, ui: &mut Ui, layout: BoardLayout, hovered: bool) {
        match ui.pointer_event() {
            Some(Event::Wheel(by)) if hovered => self.pan(layout, by),
            Some(Event::Zoom(factor)) => self.zoom(layout, factor, ui.pointer().unwrap_or(layout.view.centre())),
            _ => {}
        }
        for (key, factor) in [('+', ZOOM_STEP), ('-', 1.0 / ZOOM_STEP)] {
            if ui.repeating_key(Key::Char(key)) {
                self.zoom(layout, factor, layout.view.centre());
            }
        }
    }

    /// Moves the view by so many units.
    pub fn pan(&mut self, layout: BoardLayout, by: Point) {
        self.pan = Point::new(self.pan.x + by.x / layout.side, self.pan.y + by.y / layout.side);
    }

    /// Zooms so that what is at `around` stays there.
    pub fn zoom(&mut self, layout: BoardLayout, factor: f32, around: Point) {
        let zoom = (self.zoom.unwrap_or(layout.side) * factor).clamp(SMALLEST, LARGEST);
        let share = 1.0 - layout.side / zoom.floor();
        let centre = layout.view.centre();
        self.pan(layout, Point::new((around.x - centre.x) * share, (around.y - centre.y) * share));
        self.zoom = Some(zoom);
    }

    /// Pans as little as it takes to show the cell and its neighbours.
    pub fn show(&mut self, layout: BoardLayout, cell: Cell) {
        let rect = layout.cell(cell).inset(-layout.side);
        let view = layout.view;
        let x = (rect.right() - view.right()).max(0.0).min(rect.x - view.x);
        let y = (rect.bottom() - view.bottom()).max(0.0).min(rect.y - view.y);
        self.pan(layout, Point::new(x, y));
    }
}

impl BoardLayout {
    /// The whole board in the middle of the view, however small that makes it.
    pub fn whole(ui: &Ui, grid: Grid, view: Rect) -> Self {
        let side = ui.whole_pixels(fitting_side(grid, view)).max(1.0);
        let board = Rect::around(view.centre(), side * grid.width() as f32, side * grid.height() as f32);
        Self { grid, view, side, board: Rect { x: ui.whole_pixels(board.x), y: ui.whole_pixels(board.y), ..board } }
    }

    pub fn pans(self) -> bool {
        self.board.w > self.view.w + 1.0 || self.board.h > self.view.h + 1.0
    }

    /// The part of the board that shows.
    pub fn shown(self) -> Rect {
        if self.pans() { self.board.intersection(self.view) } else { self.board }
    }

    pub fn cell(self, cell: Cell) -> Rect {
        let (x, y) = self.grid.xy(cell);
        Rect::new(self.board.x + x as f32 * self.side, self.board.y + y as f32 * self.side, self.side, self.side)
    }

    pub fn cell_at(self, at: Point) -> Option<Cell> {
        let [x, y] = [at.x - self.board.x, at.y - self.board.y].map(|along| (along / self.side) as usize);
        self.grid.cell(x, y).filter(|_| self.shown().contains(at))
    }

    /// Whether the middle of the cell is in view.
    pub fn shows(self, cell: Cell) -> bool {
        self.shown().contains(self.cell(cell).centre())
    }

    /// The smallest rectangle that holds the cells.
    pub fn bounds(self, cells: impl Iterator<Item = Cell>) -> Option<Rect> {
        cells.map(|cell| self.cell(cell)).reduce(|one, other| {
            let x = one.x.min(other.x);
            let y = one.y.min(other.y);
            Rect::new(x, y, one.right().max(other.right()) - x, one.bottom().max(other.bottom()) - y)
        })
    }

    /// Only these are drawn, so a huge board costs no more than the window holds.
    pub fn visible_cells(self) -> impl Iterator<Item = Cell> {
        let shown = self.shown().moved(-self.board.x, -self.board.y);
        let span = move |from: f32, to: f32| (from / self.side) as usize..(to / self.side).ceil() as usize;
        span(shown.y, shown.bottom())
            .flat_map(move |y| span(shown.x, shown.right()).filter_map(move |x| self.grid.cell(x, y)))
    }
}
