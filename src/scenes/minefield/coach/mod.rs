//! Help from the solver: the hint, the review of a loss, and the odds.

mod chance;
mod explain;
mod proof;
mod slides;
mod work;

pub use chance::ChanceCard;
pub use work::Work;

use super::command::MinesCommand;
use crate::frame::{Icon, Rect};
use crate::job::Job;
use crate::lang::{Lang, coach as t, mines};
use crate::mines::game::{CellAction, MinesGame};
use crate::mines::grid::Cell;
use crate::mines::hint::{Hint, Review, misleading_flags};
use crate::mines::solver::{Impossible, Odds, Position};
use crate::scenes::views::board::parts::CellPart;
use crate::ui::theme::GAP;
use crate::ui::{Button, Ui};
use explain::Loss;
use slides::{HintSlide, SlideShow};

/// A hint: where to look, then why, and then the move.
pub struct Hinting {
    game: MinesGame,
    work: Work<Option<Hint>>,
    slide_show: SlideShow,
}

impl Hinting {
    pub fn new(game: &MinesGame) -> Self {
        Self::from_job(game, Hint::find(game))
    }

    pub fn from_job(game: &MinesGame, job: Job<Option<Hint>>) -> Self {
        Self { game: game.clone(), work: Work::start(job), slide_show: SlideShow::default() }
    }

    pub fn slides(&self, lang: Lang) -> Vec<HintSlide> {
        match self.work.result() {
            Some(Some(hint)) => explain::hint(lang, hint, &self.game),
            Some(None) => vec![HintSlide::saying(lang.say(t::NO_HINT))],
            None => vec![HintSlide::saying(lang.say(t::THINKING))],
        }
    }

    pub fn parts(&self, lang: Lang) -> Vec<(Cell, CellPart)> {
        self.slide_show.parts(self.slides(lang))
    }

    /// Goes on to the next slide. After the last it gives the moves to make.
    pub fn next(&mut self, lang: Lang) -> Vec<CellAction> {
        let Some(Some(hint)) = self.work.result() else { return Vec::new() };
        if self.slide_show.is_at_end(&self.slides(lang)) {
            return hint.actions(&self.game);
        }
        self.slide_show.advance();
        Vec::new()
    }

    /// The sentence and its buttons. Tells whether the next step was asked for.
    pub fn show(&mut self, ui: &mut Ui, column: &mut Rect) -> bool {
        self.work.advance(ui);
        let slides = self.slides(ui.lang);
        self.slide_show.show_words(ui, column, &slides, self.game.grid());
        self.work.show_progress(ui, column);
        if !matches!(self.work.result(), Some(Some(_))) {
            return false;
        }
        let onward = if self.slide_show.is_at_start() {
            Button::new(&t::WHY).icon(Icon::BULB)
        } else if self.slide_show.is_at_end(&slides) {
            Button::new(&t::MAKE_MOVE).icon(Icon::TICK)
        } else {
            Button::new(&t::NEXT_STEP).icon(Icon::RIGHT).repeating()
        };
        self.slide_show.show_buttons(ui, column, &slides, onward.key("H").primary())
    }
}

const UNDO_BUTTON: &str = "undo the fatal move";

/// The review of a loss.
pub struct Reviewing {
    loss: Loss,
    work: Work<Option<Review>>,
    slide_show: SlideShow,
}

impl Reviewing {
    pub fn new(ui: &mut Ui, game: &MinesGame, fatal: Cell) -> Self {
        focus_undo(ui);
        let loss = Loss { before: game.rewound(game.moves().len() - 1), fatal, wrong_flags: misleading_flags(game) };
        Self { loss, work: Work::start(Review::find(game)), slide_show: SlideShow::default() }
    }

    /// The game as it stood before the fatal move.
    pub fn before(&self) -> &MinesGame {
        &self.loss.before
    }

    pub fn slides(&self, lang: Lang) -> Vec<HintSlide> {
        match self.work.result() {
            Some(Some(review)) => self.loss.slides(lang, review),
            Some(None) => vec![self.loss.slide(lang.say(t::NO_HINT))],
            None => vec![self.loss.slide(lang.say(t::THINKING))],
        }
    }

    pub fn parts(&self, lang: Lang) -> Vec<(Cell, CellPart)> {
        self.slide_show.parts(self.slides(lang))
    }

    pub fn show(&mut self, ui: &mut Ui, column: &mut Rect) -> Option<MinesCommand> {
        self.work.advance(ui);
        let slides = self.slides(ui.lang);
        self.slide_show.show_words(ui, column, &slides, self.loss.before.grid());
        self.work.show_progress(ui, column);
        if slides.len() > 1 {
            let onward = if self.slide_show.is_at_start() {
                Button::new(&t::WHY).icon(Icon::BULB)
            } else {
                Button::new(&t::NEXT_STEP).icon(Icon::RIGHT).repeating().enabled(!self.slide_show.is_at_end(&slides))
            };
            if self.slide_show.show_buttons(ui, column, &slides, onward) {
                self.slide_show.advance();
                // The last slide disables the button that led to it.
                if self.slide_show.is_at_end(&slides) {
                    focus_undo(ui);
                }
            }
            column.cut_top(GAP);
        }
        ui.focus_if_requested(UNDO_BUTTON);
        let undo = Button::new(&mines::UNDO_MOVE).icon(Icon::UNDO).primary();
        let retry = Button::new(&mines::RETRY).icon(Icon::AGAIN);
        ui.buttons(column, [(undo, MinesCommand::Undo), (retry, MinesCommand::Retry)])
    }
}

fn focus_undo(ui: &mut Ui) {
    // Under a finger the focus is of no use, and it would scroll the words out of a small card.
    if !ui.is_touched() {
        ui.request_focus(UNDO_BUTTON);
    }
}

/// The odds of a position, found again whenever a cell has been opened.
pub struct OddsOverlay {
    position: Position,
    pub work: Work<Result<Odds, Impossible>>,
}

impl OddsOverlay {
    pub fn new(game: &MinesGame) -> Self {
        let position = Position::of(game);
        Self { work: Work::start(Odds::find(&position)), position }
    }

    pub fn update(&mut self, game: &MinesGame) {
        if Position::of(game) != self.position {
            *self = Self::new(game);
        }
    }

    pub fn odds(&self) -> Option<&Odds> {
        self.work.result()?.as_ref().ok()
    }

    /// Whether the cell is shown with a risk, so that choosing it says why before it is opened.
    pub fn is_risky(&self, cell: Cell) -> bool {
        self.odds().is_some_and(|odds| odds.chances[cell] > 0.0)
    }
}
