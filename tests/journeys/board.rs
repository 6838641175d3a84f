//! Playing on the minefield: boards as pictures, and cells by their coordinates.

use crate::user::User;
use luukku::testing::*;

/// The colour of an open cell in the light theme.
const OPEN_CELL: [u8; 4] = [0xff, 0xfd, 0xf7, 0xff];

pub type Cell = (usize, usize);

impl User {
    /// Continues an ordinary game on this board, whose first cell has been opened.
    pub fn on_board(rows: &str, start: Cell) -> Self {
        let mut user = Self::new();
        user.continue_on(rows, start);
        user
    }

    pub fn continue_on(&mut self, rows: &str, (x, y): Cell) {
        let board: Board = rows.parse().unwrap();
        let code = Deal::new(board.clone(), board.grid().cell(x, y).unwrap()).code();
        // The board stands for a newly dealt one, however often a test has used it.
        if self.saves().player.history().is_revealed(&code, "") {
            self.saves().player.change_history(|history| history.conceal(&code));
        }
        let game = format!(
            r#""board": "{rows}", "code": "{code}", "logic": "plain", "attempt": 0, "aided": false, "moves": ["0 open {x},{y}"]"#
        );
        let key = format!("board-{}", self.seat_id());
        self.store
            .documents
            .borrow_mut()
            .insert(key, format!(r#"{{"version": 1, "clock": 0, "game": {{{game}}}}}"#).into());
        self.crash();
        self.click_starting("Continue");
    }

    #[track_caller]
    pub fn click_starting(&mut self, start: &str) {
        let label =
            self.output.controls().map(|control| &control.label).find(|label| label.starts_with(start)).cloned();
        self.click(&label.unwrap_or(start.to_owned()));
    }

    /// A cell of a board that shows whole and is `width` cells wide.
    pub fn cell_rect(&self, width: usize, (x, y): Cell) -> Rect {
        let board = self.control("Minefield", 0).rect;
        let side = board.w / width as f32;
        Rect::new(board.x + x as f32 * side, board.y + y as f32 * side, side, side)
    }

    #[track_caller]
    pub fn press_cell(&mut self, width: usize, cell: Cell, press: Press) {
        self.press_at(self.cell_rect(width, cell).centre(), press);
    }

    /// The board as it is drawn: a digit, `F`, `?`, `*` or `X` (crossed out) where one shows, `_` open and `.` covered.
    pub fn picture(&self, width: usize) -> String {
        let board = self.control("Minefield", 0).rect;
        let symbol = |cell| {
            let rect = self.cell_rect(width, cell);
            let on_cell = |shape: &&Shape| {
                shape.clip == board && rect.contains(Point::new(shape.rect.x + 2.0, shape.rect.y + 2.0))
            };
            let drawn = |shape: &Shape| match shape.form {
                Form::Glyph(symbol, _) => Some(symbol),
                Form::Icon(icon) => ICONS.iter().find(|(known, _)| *known == icon).map(|&(_, symbol)| symbol),
                Form::Fill { .. } => (shape.colour.0 == OPEN_CELL).then_some('_'),
                Form::Outline { .. } => None,
            };
            self.output.picture.shapes.iter().filter(on_cell).filter_map(drawn).next_back().unwrap_or('.')
        };
        let row = |y| (0..width).map(|x| symbol((x, y))).collect::<String>();
        (0..(board.h / board.w * width as f32).round() as usize).map(row).collect::<Vec<_>>().join("/")
    }

    /// The mines of the game on the screen, from its file, once the clock has ticked and saved it.
    pub fn peek(&mut self) -> Board {
        self.wait(1000);
        let keys = ["attempts", "board"].map(|kind| format!("{kind}-{}", self.seat_id()));
        let documents = self.store.documents.borrow();
        let saved: String = keys.iter().filter_map(|key| str::from_utf8(documents.get(key)?).ok()).collect();
        let mut boards = saved.split("\"board\": \"").filter_map(|rest| rest.split('"').next()?.parse::<Board>().ok());
        let is_shown = |board: &Board| self.sees(&format!(" / {}", board.level().unwrap().mines()));
        boards.find(is_shown).expect("a saved game")
    }

    /// Clicks every cell that holds no mine, with no time passing.
    pub fn win(&mut self) {
        let board = self.peek();
        let grid = board.grid();
        let places = grid
            .cells()
            .filter(|&cell| !board.is_mine(cell))
            .map(|cell| self.cell_rect(grid.width(), grid.xy(cell)).centre());
        let places: Vec<Point> = places.collect();
        for at in places {
            self.frame(vec![Event::Down(at, Press::Left), Event::Up(at, Press::Left)]);
            if self.sees("You won!") {
                break;
            }
        }
        self.send([]);
        self.expect("You won!");
    }

    /// The card that lies on or beside the board.
    pub fn card(&self) -> Rect {
        self.output.controls().find(|control| control.role == Role::Backdrop).unwrap().rect
    }

    pub fn lose(&mut self) {
        let board = self.peek();
        let mine = board.grid().cells().find(|&cell| board.is_mine(cell)).unwrap();
        self.press_cell(board.grid().width(), board.grid().xy(mine), Press::Left);
        self.expect("You hit a mine");
    }
}

const ICONS: [(Icon, char); 5] =
    [(Icon::FLAG, 'F'), (Icon::QUESTION, '?'), (Icon::MINE, '*'), (Icon::CROSS, 'X'), (Icon::TICK, 'v')];
