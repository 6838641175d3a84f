//! The board under the player's hands: turns gestures, keys and a screen reader's clicks into actions, but applies none.

use super::gesture::{Gesture, Intent};
use super::spoken;
use crate::frame::{GridPlace, Icon, Key, Point, Rect};
use crate::lang::mines as t;
use crate::mines::game::{CellAction, Mark, MinesGame, Tile};
use crate::mines::grid::{Cell, Grid};
use crate::scenes::views::board::{self, Marks, Ripple};
use crate::scenes::views::camera::{BoardLayout, Camera};
use crate::ui::theme::CONTROL;
use crate::ui::{Button, CellGrid, GridResponse, Ui};

/// The keys that move the cursor, with how far right and down. It stops at the board's edges.
const STEPS: [(Key, isize, isize); 6] = [
    (Key::Left, -1, 0),
    (Key::Right, 1, 0),
    (Key::Up, 0, -1),
    (Key::Down, 0, 1),
    (Key::Home, isize::MIN, 0),
    (Key::End, isize::MAX, 0),
];

/// The game before the moves that a screen reader has not been told of.
struct Unannounced {
    moves: usize,
    tiles: Vec<Tile>,
}

#[derive(Default)]
pub struct Surface {
    pub camera: Camera,
    pub flag_mode: bool,
    pub question_marks: bool,
    gesture: Gesture,
    cursor: Option<Cell>,
    ripple: Option<Ripple>,
    unannounced: Option<Unannounced>,
}

impl Surface {
    /// Forgets the last move and any press, for a board that is hidden or changes other than by a move.
    pub fn reset(&mut self) {
        self.ripple = None;
        self.unannounced = None;
        self.gesture = Gesture::default();
    }

    /// Call before applying an action, so that its result ripples outward and is announced.
    pub fn before_move(&mut self, game: &MinesGame, action: CellAction, now: u64) {
        let from = match action {
            CellAction::Open(cell) | CellAction::Chord(cell) => Some(cell),
            CellAction::OpenRest => Some(game.grid().centre()),
            CellAction::Mark(..) => None,
        };
        self.ripple = from.map(|from| Ripple { from, at: now, before: game.tiles().to_vec() });
        self.unannounced.get_or_insert_with(|| Unannounced { moves: game.moves().len(), tiles: game.tiles().to_vec() });
    }

    /// Draws the board, and gives what the player asked for. On a finished board any click is an `Open`.
    pub fn show(&mut self, ui: &mut Ui, layout: BoardLayout, game: &MinesGame, marks: Marks) -> Option<CellAction> {
        self.announce_move(ui, game);
        let GridResponse { response, moved_to, activated } = self.declare(ui, layout, game, &marks);
        let is_pointing = response.hovered || self.gesture.hold().is_some();
        let pointed = ui.pointer().and_then(|at| layout.cell_at(at)).filter(|_| is_pointing);
        let by_pointer = self.follow_pointer(ui, layout, game, pointed, response.hovered);
        let by_keys = if response.focused { self.follow_keys(ui, layout, game, response.ringed) } else { None };
        let readers_cell = moved_to.and_then(|place| game.grid().cell(place.column, place.row));
        if let Some(cell) = readers_cell {
            self.move_cursor(layout, cell);
        }
        let by_reader = readers_cell.filter(|_| activated).and_then(|cell| self.click(game, cell));
        let mut marks = Marks { ripple: self.ripple.as_ref(), ..marks };
        marks.cursor = response.ringed.then(|| self.cursor(game.grid()));
        if !game.is_over() {
            marks.hovered = pointed;
            self.show_hold(game, &mut marks);
        }
        board::draw(ui, layout, game, &marks);
        by_pointer.or(by_keys).or(by_reader)
    }

    /// The open and flag buttons, side by side.
    pub fn mode_toggle(&mut self, ui: &mut Ui, rect: Rect) {
        let [open, flag] = rect.columns(if rect.w > 2.0 * CONTROL + 4.0 { 4.0 } else { 0.0 });
        if Button::new(&t::OPEN).icon(Icon::POINTER).chosen(!self.flag_mode).show(ui, open) {
            self.flag_mode = false;
        }
        if Button::new(&t::FLAG).icon(Icon::FLAG).chosen(self.flag_mode).show(ui, flag) {
            self.flag_mode = true;
        }
    }

    fn cursor(&self, grid: Grid) -> Cell {
        self.cursor.unwrap_or(grid.centre())
    }

    fn move_cursor(&mut self, layout: BoardLayout, cell: Cell) {
        self.cursor = Some(cell);
        self.camera.show(layout, cell);
    }

    fn declare(&self, ui: &mut Ui, layout: BoardLayout, game: &MinesGame, marks: &Marks) -> GridResponse {
        let grid = game.grid();
        let (column, row) = grid.xy(self.cursor(grid));
        let cells = CellGrid {
            columns: grid.width(),
            rows: grid.height(),
            cursor: GridPlace { column, row },
            first_cell: layout.cell(Cell(0)),
        };
        let lang = ui.lang;
        if !game.is_over() {
            ui.prefer_next();
        }
        ui.grid(layout.shown(), &t::MINEFIELD, cells, |place| {
            let cell = grid.cell(place.column, place.row);
            cell.map(|cell| spoken::cell(lang, game, marks, cell)).unwrap_or_default()
        })
    }

    /// A first click is played only once its board has been found, so this waits for the move to be there.
    fn announce_move(&mut self, ui: &mut Ui, game: &MinesGame) {
        if let Some(before) = self.unannounced.take_if(|before| game.moves().len() > before.moves) {
            ui.announce(&spoken::change(ui.lang, &before.tiles, game));
        }
    }

    /// Shows what the press that is held will do.
    fn show_hold(&self, game: &MinesGame, marks: &mut Marks) {
        let Some(hold) = self.gesture.hold() else { return };
        let Some(cell) = hold.cell else { return };
        match self.action(game, hold.intent, cell) {
            Some(CellAction::Chord(_)) => marks.pressed.extend(game.grid().neighbours(cell)),
            Some(CellAction::Mark(_, mark)) => marks.coming_mark = Some((cell, mark)),
            _ => marks.pressed.push(cell),
        }
    }

    fn follow_pointer(
        &mut self,
        ui: &mut Ui,
        layout: BoardLayout,
        game: &MinesGame,
        pointed: Option<Cell>,
        hovered: bool,
    ) -> Option<CellAction> {
        if !ui.is_on_top() {
            self.gesture = Gesture::default();
            return None;
        }
        self.camera.steer(ui, layout, hovered);
        if let Some(step) = ui.drag() {
            let is_panning = self.gesture.drag(layout.pans());
            if is_panning {
                self.camera.pan(layout, Point::new(-step.x, -step.y));
            }
        }
        let (intent, cell) = self.gesture.follow(ui, game, pointed, layout.side, self.flag_mode)?;
        self.cursor = Some(cell);
        self.action(game, intent, cell)
    }

    /// Until the player is `steering`, a key only shows where the cursor is.
    fn follow_keys(
        &mut self,
        ui: &mut Ui,
        layout: BoardLayout,
        game: &MinesGame,
        steering: bool,
    ) -> Option<CellAction> {
        let grid = game.grid();
        let cell = self.cursor(grid);
        for (key, right, down) in STEPS {
            if ui.repeating_key(key) {
                self.move_cursor(layout, if steering { stepped(grid, cell, right, down) } else { cell });
                ui.show_focus();
            }
        }
        if game.is_over() {
            return None;
        }
        let action = if ui.key(Key::Char(' ')) || ui.key(Key::Enter) {
            self.click(game, cell)
        } else if ui.key(Key::Char('f')) {
            self.action(game, Intent::Mark, cell)
        } else {
            return None;
        };
        ui.show_focus();
        action.filter(|_| steering || game.moves().is_empty())
    }

    /// What a plain click does in the chosen mode.
    fn click(&self, game: &MinesGame, cell: Cell) -> Option<CellAction> {
        let marks = self.flag_mode && !game.is_over() && matches!(game.tiles()[cell], Tile::Covered(_));
        self.action(game, if marks { Intent::Mark } else { Intent::Open }, cell)
    }

    fn action(&self, game: &MinesGame, intent: Intent, cell: Cell) -> Option<CellAction> {
        Some(match (intent, game.tiles()[cell]) {
            (Intent::Chord, _) | (Intent::Open, Tile::Open(_)) => CellAction::Chord(cell),
            (Intent::Open, Tile::Covered(_)) => CellAction::Open(cell),
            (Intent::Mark, Tile::Open(_)) => return None,
            (Intent::Mark, Tile::Covered(Mark::None)) => CellAction::Mark(cell, Mark::Flag),
            (Intent::Mark, Tile::Covered(Mark::Flag)) if self.question_marks => CellAction::Mark(cell, Mark::Question),
            (Intent::Mark, Tile::Covered(_)) => CellAction::Mark(cell, Mark::None),
        })
    }
}

fn stepped(grid: Grid, from: Cell, right: isize, down: isize) -> Cell {
    let (x, y) = grid.xy(from);
    let x = x.saturating_add_signed(right).min(grid.width() - 1);
    let y = y.saturating_add_signed(down).min(grid.height() - 1);
    grid.cell(x, y).unwrap_or(from)
}
