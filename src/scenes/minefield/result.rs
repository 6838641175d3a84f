//! The card at the end of a game.

use super::command::MinesCommand;
use super::session::Session;
use crate::frame::{Colour, Event, Icon, Key, Rect, Role};
use crate::lang::{Lang, Phrase, challenge, common, mines as t, scores};
use crate::mines::attempt::{Attempt, ScoreTable};
use crate::mines::code::Code;
use crate::mines::game::MinesState;
use crate::mines::metrics::Performance;
use crate::player::Query;
use crate::player::entries::AttemptSummary;
use crate::player::scores::ScoreId;
use crate::scenes::World;
use crate::scenes::views::names;
use crate::text::clean;
use crate::ui::theme::{CONTROL, GAP};
use crate::ui::{Button, Field, Style, Ui};

pub const NICKNAME_LIMIT: usize = 60;
const NICKNAME_FIELD: &str = "nickname";
/// For how long after the card has come a player may still be pressing the game's keys.
const STILL_PLAYING_MS: u64 = 1500;

pub struct ResultCard {
    summary: AttemptSummary,
    /// `None` for a game with help, whose speed means nothing.
    performance: Option<Performance>,
    score: Option<ScoreId>,
    /// Follows the table, which may not have been read yet, or may still grow.
    place: Query<Option<usize>>,
    /// Who played, in a challenge.
    player: String,
    /// The field for an ordinary score's nickname, until it is confirmed. What it shows is saved at once.
    nickname: Option<String>,
    shown_at: u64,
}

impl ResultCard {
    pub fn new(ui: &mut Ui, session: &Session, world: &World) -> Self {
        ui.request_focus(NICKNAME_FIELD);
        let attempt = &session.attempt;
        let named_here = session.score.as_ref().filter(|_| !attempt.is_challenge());
        Self {
            summary: AttemptSummary::of(attempt),
            performance: Performance::of(&attempt.game).filter(|_| !attempt.aided),
            score: session.score.clone(),
            place: Query::default(),
            player: session.nickname.clone(),
            nickname: named_here.and_then(|id| world.player.scores.nickname(id)),
            shown_at: ui.now,
        }
    }

    pub fn title(attempt: &Attempt) -> Phrase {
        title(attempt.game.state() == MinesState::Won)
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        column: &mut Rect,
        attempt: &Attempt,
        world: &mut World,
    ) -> Option<MinesCommand> {
        match attempt.code.as_ref().filter(|_| attempt.is_challenge()) {
            Some(code) => show_challenge(ui, column, code, &self.player, self.summary),
            None => show_time(ui, column, self.summary),
        }
        ui.text(column.cut_top(24.0), &names::difficulty(ui.lang, attempt.difficulty()), Style::BODY);
        let asked = self.show_figures(ui, column);
        column.cut_top(GAP);
        self.show_place(ui, column, attempt, world);
        let by_key = self.take_games_key(ui);
        self.show_nickname(ui, column, world);
        let clicked = self.show_buttons(ui, column, attempt);
        clicked.or(asked).or(by_key)
    }

    /// The figures are a button, which explains them.
    fn show_figures(&self, ui: &mut Ui, column: &mut Rect) -> Option<MinesCommand> {
        let small = Style::SMALL.colour(ui.theme.muted);
        let Some(performance) = self.performance else {
            ui.paragraph(column, &t::AIDED, small);
            return None;
        };
        let figures = figures(ui.lang, performance);
        let mut rect = column.cut_top((small.height(&figures, column.w - 26.0) + GAP).max(CONTROL));
        let response = ui.control(rect, &scores::WHAT_IS_BBBV, Role::Button, true);
        ui.face(rect.padded(-4.0, 0.0), ui.theme.card, response);
        ui.icon(rect.cut_right(26.0).centred(20.0, 20.0), Icon::HELP, ui.theme.muted);
        ui.fitted(rect, &figures, small);
        response.clicked.then_some(MinesCommand::ExplainBbbv)
    }

    fn show_place(&mut self, ui: &mut Ui, column: &mut Rect, attempt: &Attempt, world: &World) {
        let Some(score) = &self.score else { return };
        world.player.ask(&mut self.place, |_| place(world, &attempt.table()?, score));
        let place = self.place.filter(|_| self.place.is_ready());
        // An ordinary score keeps its line while the table is read, so that the field under it stays in place.
        if place.is_none() && attempt.is_challenge() {
            return;
        }
        let mut line = column.cut_top(28.0 + GAP).cut_top(28.0);
        if let Some(place) = place {
            ui.icon(line.cut_left(28.0).cut_left(22.0), Icon::STAR, ui.theme.accent);
            ui.text(line, &ui.lang.fill(t::PLACE, &[&place]), Style::BODY.bold().colour(ui.theme.accent));
        }
    }

    /// The nickname is selected, so a key that was meant for the game would replace it. No name starts with a space,
    /// and one that is typed so soon starts with a capital.
    fn take_games_key(&self, ui: &mut Ui) -> Option<MinesCommand> {
        if !ui.is_replacing() {
            return None;
        }
        let is_soon = ui.now < self.shown_at + STILL_PLAYING_MS;
        let is_games = |key: Key| match key {
            Key::Char(' ') => true,
            Key::Char('n' | 'f') | Key::Left | Key::Right | Key::Up | Key::Down => is_soon,
            _ => false,
        };
        match ui.take_event(|event| matches!(event, Event::Key(stroke) if !stroke.command && is_games(stroke.key))) {
            Some(Event::Key(stroke)) if stroke.key == Key::Char('n') => Some(MinesCommand::NewGame),
            _ => None,
        }
    }

    fn show_nickname(&mut self, ui: &mut Ui, column: &mut Rect, world: &mut World) {
        let Some(score) = &self.score else { return };
        let Some(nickname) = &mut self.nickname else { return };
        let mut row = column.cut_top(CONTROL + GAP).cut_top(CONTROL);
        let button = row.cut_right(CONTROL + GAP).cut_right(CONTROL);
        ui.focus_if_requested(NICKNAME_FIELD);
        let edit = Field::new(&t::NICKNAME, nickname).limit(NICKNAME_LIMIT).replacing().show(ui, row);
        if edit.changed {
            world.settings.nickname = clean(nickname);
            world.player.scores.set_nickname(score, &world.settings.nickname);
        }
        let clicked = Button::new(&common::SAVE).icon(Icon::TICK).primary().show(ui, button);
        if edit.entered || clicked {
            self.nickname = None;
        }
    }

    fn show_buttons(&self, ui: &mut Ui, column: &mut Rect, attempt: &Attempt) -> Option<MinesCommand> {
        let is_challenge = attempt.is_challenge();
        let again = Button::new(&t::PLAY_AGAIN);
        let again = if self.nickname.is_none() { again.primary() } else { again };
        let mut choices = vec![
            (again, if is_challenge { MinesCommand::ShowCode } else { MinesCommand::NewGame }),
            (Button::new(&common::MENU), MinesCommand::Menu),
        ];
        if !self.summary.is_win() {
            choices.push((Button::new(&t::WHAT_HAPPENED).icon(Icon::BULB), MinesCommand::Review));
        }
        if is_challenge {
            choices.push((Button::new(&t::RANKING).icon(Icon::PEOPLE), MinesCommand::ShowCode));
        }
        ui.buttons(column, choices)
    }
}

pub fn title(won: bool) -> Phrase {
    if won { t::WON } else { t::LOST }
}

/// What a pupil shows the teacher. Help comes first, so that no card can be scrolled to show the win without it.
pub fn show_challenge(ui: &mut Ui, column: &mut Rect, code: &Code, nickname: &str, summary: AttemptSummary) {
    if summary.aided {
        show_headline(ui, column, Icon::BULB, ui.say(challenge::WITH_HELP), ui.theme.accent);
    }
    show_time(ui, column, summary);
    let large = Style::sized(26.0).bold();
    ui.paragraph(column, &names::player(ui.lang, nickname), large);
    ui.text(column.cut_top(34.0), &names::code(code), large);
    ui.text(column.cut_top(30.0), &ui.lang.fill(t::ATTEMPT, &[&summary.number]), Style::sized(22.0).bold());
}

fn show_time(ui: &mut Ui, column: &mut Rect, summary: AttemptSummary) {
    let time = names::time(ui.lang, summary.milliseconds);
    if summary.is_win() {
        show_headline(ui, column, Icon::TROPHY, &time, ui.theme.good);
    } else {
        show_headline(ui, column, Icon::MINE, &time, ui.theme.danger);
    }
}

fn show_headline(ui: &mut Ui, column: &mut Rect, icon: Icon, words: &str, colour: Colour) {
    let mut line = column.cut_top(46.0);
    ui.icon(line.cut_left(46.0).cut_left(38.0), icon, colour);
    ui.text(line, &words, Style::sized(38.0).bold().colour(colour));
}

fn place(world: &World, table: &ScoreTable, score: &ScoreId) -> Option<usize> {
    let ranking = world.player.scores.ranking(table);
    let is_alone = matches!(table, ScoreTable::Challenge(code) if world.player.class(code).len() < 2);
    let index = ranking.scores.iter().position(|(id, _)| id == score)?;
    (!is_alone).then_some(index + 1)
}

fn figures(lang: Lang, performance: Performance) -> String {
    let whole = performance.board.bbbv;
    let solved =
        if performance.solved == whole { whole.to_string() } else { format!("{}/{whole}", performance.solved) };
    let efficiency = lang.fill(scores::PERCENT, &[&(100.0 * performance.efficiency()).round()]);
    lang.fill(t::FIGURES, &[&solved, &names::speed(lang, performance.speed()), &performance.clicks, &efficiency])
}
