//! One puzzle of a lesson as it is played: the board, and beside it the idea, a hint or the verdict.

use super::words;
use crate::frame::{Icon, Key, Rect};
use crate::lang::{Phrase, chance, coach, lessons as t, mines};
use crate::mines::game::{CellAction, MinesGame, MinesMove};
use crate::mines::lesson::{Goal, Lesson};
use crate::mines::puzzle::{LessonOutcome, Puzzle};
use crate::scenes::minefield::coach::{ChanceCard, Hinting};
use crate::scenes::minefield::surface::Surface;
use crate::scenes::views::board::Marks;
use crate::scenes::views::camera::BoardLayout;
use crate::ui::theme::{CARD_RADIUS, CONTROL, GAP, PAD};
use crate::ui::{Button, Style, Ui};

/// Where the pupil wants to go from a puzzle.
#[derive(Clone, Copy)]
pub enum ExerciseRoute {
    Retry,
    NewPuzzle,
    Lesson(Lesson),
    List,
}

pub struct Exercise {
    pub puzzle: Puzzle,
    /// It was dealt for practice, and is not the lesson's own board.
    pub is_fresh: bool,
    game: MinesGame,
    outcome: LessonOutcome,
    surface: Surface,
    hint: Option<Hinting>,
    /// Once a guess is made, the odds show, and this explains those of one cell.
    chance: Option<ChanceCard>,
}

impl Exercise {
    pub fn new(puzzle: Puzzle, is_fresh: bool) -> Self {
        let mut surface = Surface::default();
        surface.flag_mode = puzzle.lesson.goal() == Goal::FlagMines;
        let game = puzzle.start.clone();
        Self { puzzle, is_fresh, game, outcome: LessonOutcome::Unfinished, surface, hint: None, chance: None }
    }

    pub fn is_solved(&self) -> bool {
        self.outcome.completes_lesson()
    }

    /// `solved` is how many fresh puzzles of the lesson the pupil has solved.
    pub fn show(&mut self, ui: &mut Ui, body: Rect, solved: u32) -> Option<ExerciseRoute> {
        let (board, side) = halves(body);
        if let Some(action) = self.show_board(ui, board) {
            self.act(action, ui.now);
        }
        // The verdict is a column of its own, which starts at its top.
        let is_unfinished = self.outcome == LessonOutcome::Unfinished;
        ui.scope(is_unfinished, |ui| {
            ui.scroll(side, |ui, column| {
                if is_unfinished {
                    self.show_teaching(ui, column, solved)
                } else {
                    self.show_verdict(ui, column, solved)
                }
            })
        })
    }

    fn show_board(&mut self, ui: &mut Ui, mut view: Rect) -> Option<CellAction> {
        let mut tools = view.cut_bottom(CONTROL + GAP).cut_bottom(CONTROL).narrowed(340.0);
        ui.fill(view, CARD_RADIUS, ui.theme.tint);
        let layout = BoardLayout::whole(ui, self.game.grid(), view.inset(GAP));
        let action = if let Some(card) = &self.chance {
            let marks = Marks { parts: &card.parts(), odds: Some(&self.puzzle.odds), ..Marks::default() };
            self.surface.show(ui, layout, &self.puzzle.start, marks)
        } else {
            let parts = self.hint.as_ref().map(|hint| hint.parts(ui.lang)).unwrap_or_default();
            self.surface.show(ui, layout, &self.game, Marks { parts: &parts, ..Marks::default() })
        };
        let shown = if self.chance.is_some() { &self.puzzle.start } else { &self.game };
        let mut counter = tools.cut_left(96.0);
        ui.image(counter, &mines::COUNTER);
        ui.icon(counter.cut_left(30.0).cut_left(24.0), Icon::MINE, ui.theme.ink);
        ui.text(counter, &format!("{} / {}", shown.flags(), shown.level().mines()), Style::HEADING);
        ui.keep_still(&mut tools, CONTROL);
        self.surface.mode_toggle(ui, tools);
        action
    }

    fn act(&mut self, action: CellAction, now: u64) {
        if self.outcome == LessonOutcome::Unfinished {
            self.play(action, now);
        } else if let CellAction::Open(cell) | CellAction::Mark(cell, _) = action
            && self.chance.is_some()
        {
            self.chance = Some(ChanceCard::new(&self.puzzle.start, cell));
        }
    }

    fn play(&mut self, action: CellAction, now: u64) {
        self.surface.before_move(&self.game, action, now);
        self.game.play(MinesMove { at: 0, action });
        self.hint = None;
        self.outcome = self.puzzle.outcome(&self.game);
        if self.puzzle.lesson.goal() == Goal::ChooseSafest
            && let Some(choice) = self.puzzle.choice(&self.game)
        {
            self.surface.reset();
            self.chance = Some(ChanceCard::new(&self.puzzle.start, choice));
        }
    }

    fn show_teaching(&mut self, ui: &mut Ui, column: &mut Rect, solved: u32) -> Option<ExerciseRoute> {
        let has_all_flags = self.game.flags() >= self.game.level().mines();
        if self.puzzle.lesson.goal() == Goal::FlagMines && has_all_flags {
            ui.note(column, Icon::WARNING, &t::A_FLAG_IS_WRONG);
            column.cut_top(12.0);
        }
        let clicked = match &mut self.hint {
            Some(hint) => ui.section(column, &coach::HINT, |ui, column| hint.show(ui, column)),
            None => ui.section(column, &t::IDEA, |ui, column| {
                let style = if column.w > 340.0 { Style::sized(20.0) } else { Style::BODY };
                // The last line is the task.
                let words = ui.say(words::idea(self.puzzle.lesson));
                let (idea, task) = words.rsplit_once('\n').unwrap_or((words, ""));
                ui.paragraph(column, &idea, style);
                column.cut_top(GAP);
                ui.paragraph(column, &task, style.bold());
                column.cut_top(12.0);
                Button::new(&coach::HINT).icon(Icon::BULB).key("H").show(ui, column.cut_top(CONTROL))
            }),
        };
        if clicked || ui.key(Key::Char('h')) {
            self.go_on_with_hint(ui);
        }
        let wants_new = new_puzzle().show(ui, column.cut_top(CONTROL));
        show_solved(ui, column, solved);
        wants_new.then_some(ExerciseRoute::NewPuzzle)
    }

    fn go_on_with_hint(&mut self, ui: &Ui) {
        let Some(hint) = &mut self.hint else {
            self.hint = Some(Hinting::from_job(&self.game, self.puzzle.hint(&self.game)));
            return;
        };
        for action in hint.next(ui.lang) {
            if self.outcome == LessonOutcome::Unfinished {
                self.play(action, ui.now);
            }
        }
    }

    fn show_verdict(&mut self, ui: &mut Ui, column: &mut Rect, solved: u32) -> Option<ExerciseRoute> {
        let title = if self.is_solved() { t::WELL_DONE } else { t::NOT_QUITE };
        let route = ui.live(|ui| {
            ui.section(column, &title, |ui, column| {
                ui.paragraph(
                    column,
                    &self.verdict(),
                    if self.chance.is_some() { Style::BODY } else { Style::sized(20.0) },
                );
                column.cut_top(12.0);
                let mut ways = self.ways_on();
                let (main, _) = &mut ways[0];
                *main = main.primary();
                ui.buttons(column, ways)
            })
        });
        if let Some(card) = &mut self.chance {
            ui.section(column, &chance::TITLE, |ui, column| {
                card.show(ui, column);
                column.cut_top(GAP);
                ui.paragraph(column, &chance::CHOOSE_A_CELL, Style::SMALL.colour(ui.theme.muted));
            });
        }
        show_solved(ui, column, solved);
        route
    }

    fn verdict(&self) -> Phrase {
        match (self.outcome, self.puzzle.lesson.goal()) {
            (LessonOutcome::Lucky, _) => t::LUCKY,
            (LessonOutcome::Unlucky, _) => t::UNLUCKY,
            (LessonOutcome::Passed, Goal::ChooseSafest) => t::BEST_CHOICE,
            (LessonOutcome::Passed, _) => t::SOLVED,
            (_, Goal::ChooseSafest) => t::RISKY_MINE,
            (_, Goal::FlagMines) => t::OPENED_A_MINE,
            (_, Goal::Clear) => t::EXPLODED,
        }
    }

    /// The buttons of the verdict, the main one first.
    fn ways_on(&self) -> Vec<(Button<'static>, ExerciseRoute)> {
        let retry = (Button::new(&t::TRY_AGAIN), ExerciseRoute::Retry);
        let another = (new_puzzle(), ExerciseRoute::NewPuzzle);
        let onward = match self.puzzle.lesson.next() {
            Some(next) => (Button::new(&t::NEXT), ExerciseRoute::Lesson(next)),
            None => (Button::new(&t::ALL_LESSONS), ExerciseRoute::List),
        };
        match (self.is_solved(), self.is_fresh) {
            (true, true) => vec![another, onward],
            (true, false) => vec![onward, another],
            // The odds that are now on the board would give a second try away.
            (false, true) if self.chance.is_some() => vec![another],
            (false, _) => vec![retry, another],
        }
    }
}

fn new_puzzle() -> Button<'static> {
    Button::new(&t::NEW_PUZZLE).icon(Icon::AGAIN)
}

fn show_solved(ui: &mut Ui, column: &mut Rect, solved: u32) {
    if solved > 0 {
        let words = ui.lang.fill(t::PUZZLES_SOLVED, &[&solved]);
        ui.text(column.cut_top(36.0), &words, Style::BODY.centred().colour(ui.theme.muted));
    }
}

/// The places of a lesson's board and of its words.
fn halves(mut body: Rect) -> (Rect, Rect) {
    if body.w > body.h {
        let board = body.cut_left(body.w * 0.55).cut_top(500.0);
        body.cut_left(PAD);
        return (board, body);
    }
    let board = body.cut_top(body.h * 0.48);
    body.cut_top(12.0);
    (board, body)
}
