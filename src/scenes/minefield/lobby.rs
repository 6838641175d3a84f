//! The way into a class challenge: where a code is typed in, made, or found again.

use super::command::MinesCommand;
use super::dialogs::MinesDialog;
use super::levels::{self, LevelForm};
use super::route::MinesRoute;
use crate::frame::{Event, Icon, Rect, Role};
use crate::lang::{challenge as t, menu};
use crate::launch::explain_code_error;
use crate::mines::attempt::Difficulty;
use crate::mines::code::{Code, CodeError};
use crate::mines::deal::{Deal, Logic};
use crate::mines::level::Level;
use crate::player::Query;
use crate::player::challenges::RecentChallenge;
use crate::scenes::World;
use crate::scenes::views::names;
use crate::ui::theme::{CONTROL, GAP, PAD};
use crate::ui::{Button, Field, Outcome, Style, Ui};

/// Room for the largest board as text, and so for its code inside a link.
const CODE_LIMIT: usize = 11_000;
/// From this width on, the recent challenges have a column of their own.
const WIDE: f32 = 700.0;

pub struct Lobby {
    typed: String,
    error: Option<CodeError>,
    /// Of the challenge to be made.
    difficulty: Difficulty,
    dialog: Option<MinesDialog>,
    recent: Query<Vec<RecentRow>>,
}

enum OtherBoard {
    OfTheDay,
    Pasted,
}

struct RecentRow {
    challenge: RecentChallenge,
    level: Level,
}

impl Lobby {
    pub fn new() -> Self {
        Self {
            typed: String::new(),
            error: None,
            difficulty: Difficulty { level: Level::EASY, logic: Logic::Simple },
            dialog: None,
            recent: Query::default(),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, world: &mut World) -> Outcome<MinesRoute> {
        let row = |challenge: RecentChallenge| RecentRow { level: challenge.code.level(), challenge };
        world.player.ask(&mut self.recent, |player| player.recent_challenges().0.into_iter().map(row).collect());
        let page = ui.page(1000.0);
        ui.title(page.header, &t::CHALLENGE);
        let chosen = ui.scroll(page.body, |ui, column| {
            if column.w < WIDE {
                let started = self.show_ways_in(ui, column, world);
                let reopened = self.show_recent(ui, column);
                return started.or(reopened);
            }
            let mut right = *column;
            let mut left = right.cut_left(column.w * 0.58);
            right.cut_left(PAD);
            let started = self.show_ways_in(ui, &mut left, world);
            let reopened = self.show_recent(ui, &mut right);
            column.cut_top(left.y.max(right.y) - column.y);
            started.or(reopened)
        });
        let dealt = self.show_dialog(ui, world);
        page.outcome(chosen.or(dealt))
    }

    fn show_ways_in(&mut self, ui: &mut Ui, column: &mut Rect, world: &mut World) -> Option<MinesRoute> {
        let joined = ui.section(column, &t::JOIN, |ui, column| self.show_code_field(ui, column));
        let made = ui.section(column, &t::MAKE, |ui, column| self.show_levels(ui, column, world));
        let ready_made = ui.section(column, &t::OTHER_BOARDS, |ui, column| {
            let buttons = [
                (Button::new(&t::OF_THE_DAY).icon(Icon::CALENDAR), OtherBoard::OfTheDay),
                (Button::new(&t::PASTE_BOARD).icon(Icon::PASTE), OtherBoard::Pasted),
            ];
            match ui.buttons(column, buttons)? {
                OtherBoard::OfTheDay => Some(MinesRoute::Code(Deal::of_the_day(ui.local).code(), Logic::Simple)),
                OtherBoard::Pasted => Some(MinesRoute::Paste(String::new())),
            }
        });
        joined.or(made).or(ready_made)
    }

    fn show_code_field(&mut self, ui: &mut Ui, column: &mut Rect) -> Option<MinesRoute> {
        let mut row = column.cut_top(CONTROL);
        let button = Button::new(&t::OPEN_CODE).primary();
        let button_rect = row.cut_right(button.width(ui));
        row.cut_right(GAP);
        // A paste with a star in it is a board, not a code. It is taken here, since the field would join its rows.
        let is_on_top = ui.is_on_top();
        if let Some(Event::Paste(board)) = ui.take_event(|event| is_on_top && is_pasted_board(event)) {
            return Some(MinesRoute::Paste(board));
        }
        ui.prefer_next();
        let field = Field::new(&t::CODE, &mut self.typed).limit(CODE_LIMIT).plain().invalid(self.error.is_some());
        let edit = field.show(ui, row);
        if edit.changed {
            self.error = None;
        }
        let clicked = button.show(ui, button_rect);
        if edit.entered || clicked {
            match self.typed.parse::<Code>() {
                Ok(code) => return Some(MinesRoute::Code(code, Logic::Plain)),
                Err(_) if self.typed.contains('*') => return Some(MinesRoute::Paste(self.typed.clone())),
                Err(error) => self.error = Some(error),
            }
        }
        if let Some(error) = self.error {
            column.cut_top(GAP);
            let words = explain_code_error(ui.lang, error);
            ui.live(|ui| ui.paragraph(column, &words, Style::BODY.colour(ui.theme.danger)));
        }
        None
    }

    fn show_levels(&mut self, ui: &mut Ui, column: &mut Rect, world: &mut World) -> Option<MinesRoute> {
        levels::logic_choice(ui, column, &mut self.difficulty.logic);
        column.cut_top(12.0);
        ui.paragraph(column, &t::ABOUT_MAKING, Style::BODY);
        column.cut_top(GAP);
        let labels = Level::STANDARD.map(|level| names::level(ui.lang, level));
        let starts = Level::STANDARD.map(|level| MinesCommand::Start(Difficulty { level, ..self.difficulty }));
        let standard = labels.iter().map(|label| Button::new(label)).zip(starts);
        let command = ui.buttons(column, standard.chain([(Button::new(&menu::CUSTOM), MinesCommand::ChooseLevel)]))?;
        self.execute(command, world)
    }

    fn show_recent(&self, ui: &mut Ui, column: &mut Rect) -> Option<MinesRoute> {
        ui.section(column, &t::RECENT, |ui, column| {
            if self.recent.is_empty() {
                ui.paragraph(column, &t::NO_RECENT, Style::BODY.colour(ui.theme.muted));
            }
            let mut chosen = None;
            for row in self.recent.iter() {
                let rect = column.cut_top(56.0 + 4.0).cut_top(56.0);
                if ui.scope(&row.challenge.code, |ui| row.show(ui, rect)) {
                    chosen = Some(MinesRoute::Code(row.challenge.code.clone(), row.challenge.logic));
                }
            }
            chosen
        })
    }

    fn show_dialog(&mut self, ui: &mut Ui, world: &mut World) -> Option<MinesRoute> {
        let command = self.dialog.as_mut()?.show(ui, world).close(&mut self.dialog)?;
        self.execute(command, world)
    }

    /// The dialogs are shared with the game, so they answer with its commands. Only these three can come.
    fn execute(&mut self, command: MinesCommand, world: &mut World) -> Option<MinesRoute> {
        match command {
            MinesCommand::ChooseLevel => self.dialog = Some(MinesDialog::Level(LevelForm::new(self.difficulty))),
            MinesCommand::Start(difficulty) => {
                self.difficulty = difficulty;
                match MinesDialog::deal(difficulty, difficulty.level.grid().centre(), world.random.bits()) {
                    Ok(deal) => return Some(MinesRoute::Code(deal.code(), difficulty.logic)),
                    Err(dialog) => self.dialog = Some(*dialog),
                }
            }
            MinesCommand::Begin(deal) => return Some(MinesRoute::Code(deal.code(), self.difficulty.logic)),
            _ => {}
        }
        None
    }
}

fn is_pasted_board(event: &Event) -> bool {
    matches!(event, Event::Paste(text) if text.contains('*'))
}

impl RecentRow {
    /// Tells whether it was clicked.
    fn show(&self, ui: &mut Ui, rect: Rect) -> bool {
        let RecentChallenge { code, logic, when } = &self.challenge;
        let name = names::code(code);
        let response = ui.control(rect, &name, Role::Button, true);
        ui.face(rect, ui.theme.control, response);
        let mut inside = rect.padded(12.0, 6.0);
        let mut first_line = inside.cut_top(24.0);
        let small = Style::SMALL.colour(ui.theme.muted);
        let date = ui.lang.date_and_time(*when);
        ui.text(inside.cut_right(small.width(&date) + GAP), &date, small.right());
        ui.icon(first_line.cut_right(18.0), Icon::RIGHT, ui.theme.muted);
        ui.text(first_line, &name, Style::BODY.bold());
        ui.text(
            inside,
            &names::difficulty(ui.lang, Difficulty { level: self.level, logic: *logic }),
            small.shortened(),
        );
        response.clicked
    }
}
