//! One challenge: its code in large type, the way into its board, and the class.

use super::class_list;
use super::result::{self, NICKNAME_LIMIT};
use super::route::MinesRoute;
use crate::frame::{Effect, Event, Icon, Rect};
use crate::lang::{challenge as t, common, mines};
use crate::mines::attempt::{Attempt, Difficulty};
use crate::mines::code::Code;
use crate::mines::deal::Logic;
use crate::player::Query;
use crate::player::boards::UnfinishedBoard;
use crate::player::challenges::RecentChallenge;
use crate::player::entries::{ClassEntry, Participant};
use crate::player::history::History;
use crate::scenes::World;
use crate::scenes::views::colours::stage::{DOOR, GOLD};
use crate::scenes::views::{file_picker, loading, names};
use crate::text::clean;
use crate::transfer::class_results::class_results;
use crate::ui::theme::{CARD_RADIUS, CONTROL, GAP, PAD};
use crate::ui::{Button, Field, Outcome, Style, Ui};

/// A code of more characters is only copied. This holds a custom board of 16×16.
const LONGEST_SHOWN: usize = 72;
/// From this width on, the nickname and all the buttons share a row.
const WIDE: f32 = 820.0;

pub struct CodePage {
    code: Code,
    difficulty: Difficulty,
    nickname: String,
    known: Query<ChallengeFacts>,
    is_remembered: bool,
    /// Whose result card is open.
    card: Option<ClassEntry>,
    /// What came of saving the results.
    saved: Option<Result<String, String>>,
}

#[derive(Default)]
struct ChallengeFacts {
    class: Vec<Participant>,
    /// The attempts under way here. A page that is reloaded must not cost a pupil their first one.
    open_attempts: Vec<UnfinishedBoard>,
    history: History,
}

impl CodePage {
    /// `logic` is what the board was dealt for, if that is known.
    pub fn new(code: Code, logic: Logic, world: &World) -> Self {
        world.player.boards.adopt_older_attempt();
        let logic = world.player.recent_challenges().find(&code).map_or(logic, |known| known.logic);
        Self {
            difficulty: Difficulty { level: code.level(), logic },
            code,
            nickname: world.settings.nickname.clone(),
            known: Query::default(),
            is_remembered: false,
            card: None,
            saved: None,
        }
    }

    pub fn show(&mut self, ui: &mut Ui, world: &mut World) -> Outcome<MinesRoute> {
        // A teacher leaves the code and the class's results on the wall.
        ui.keep_awake();
        self.follow_class(ui, world);
        if ui.take_event(|event| *event == Event::Copied).is_some() {
            ui.toast(&t::COPIED);
        }
        if let Some(saved) = file_picker::saved(ui, world) {
            self.saved = Some(saved);
        }
        let page = ui.page(1100.0);
        let title = format!("{}: {}", ui.say(t::CHALLENGE), names::difficulty(ui.lang, self.difficulty));
        ui.title(page.header, &title);
        let chosen = ui.scroll(page.body, |ui, column| {
            self.show_code(ui, column.cut_top((column.w / 3.0).min(120.0)));
            column.cut_top(12.0);
            let play = self.show_start(ui, column, world);
            self.show_card_buttons(ui, column);
            column.cut_top(GAP);
            let replay = self.show_class(ui, column, world);
            play.or(replay.map(MinesRoute::Replay))
        });
        self.show_card(ui);
        page.outcome(chosen)
    }

    fn follow_class(&mut self, ui: &Ui, world: &World) {
        let player = &world.player;
        if !self.is_remembered {
            self.is_remembered = true;
            let logic = self.difficulty.logic;
            player.remember_challenge(RecentChallenge { code: self.code.clone(), logic, when: ui.local });
        }
        player.ask(&mut self.known, |player| ChallengeFacts {
            class: player.class(&self.code),
            open_attempts: player.boards.open_attempts(),
            history: player.history(),
        });
    }

    fn show_code(&self, ui: &mut Ui, rect: Rect) {
        ui.fill(rect, CARD_RADIUS, DOOR);
        let style = |size| Style::sized(size).bold().centred().colour(GOLD);
        let grouped = self.code.grouped();
        if self.code.is_short() {
            let size = (0.9 * rect.w / style(1.0).width(&grouped)).min(0.8 * rect.h);
            ui.text(rect, &grouped, style(size));
        } else if self.code.as_str().len() <= LONGEST_SHOWN {
            ui.fitted(rect.padded(PAD, GAP), &grouped, style(72.0));
        } else {
            ui.fitted(rect.padded(PAD, GAP), &t::TOO_LONG_TO_TYPE, style(22.0));
        }
    }

    fn show_start(&mut self, ui: &mut Ui, column: &mut Rect, world: &mut World) -> Option<MinesRoute> {
        let nickname = clean(&self.nickname);
        let open = self.known.open_attempts.iter().find(|board| board.is_attempt_of(&self.code, &nickname));
        let is_ranked = match open {
            Some(board) => board.attempt.table().is_some() && !self.known.history.is_revealed(&self.code, &nickname),
            None => self.known.history.next_attempt(&self.code, &nickname) == 1,
        };
        let label = if open.is_some() { common::CONTINUE } else { mines::START };
        let mut row = column.cut_top(CONTROL);
        let copies = (column.w >= WIDE).then(|| row.cut_right(420.0));
        let button = Button::new(&label).icon(Icon::PLAY).primary();
        row.cut_right(if copies.is_some() { 2.0 * PAD } else { 0.0 });
        let button_rect = row.cut_right(button.width(ui));
        row.cut_right(GAP);
        ui.prefer_next();
        let edit = Field::new(&mines::NICKNAME, &mut self.nickname).limit(NICKNAME_LIMIT).replacing().show(ui, row);
        if edit.changed {
            world.settings.nickname = clean(&self.nickname);
        }
        let clicked = button.show(ui, button_rect);
        column.cut_top(4.0);
        ui.paragraph(
            column,
            if is_ranked { &t::FIRST_COUNTS } else { &t::NOT_RANKED },
            Style::SMALL.colour(ui.theme.muted),
        );
        match copies {
            Some(mut beside) => self.show_copies(ui, &mut beside, world),
            None => {
                column.cut_top(GAP);
                self.show_copies(ui, column, world);
            }
        }
        (edit.entered || clicked).then(|| self.enter(world))
    }

    fn show_copies(&self, ui: &mut Ui, column: &mut Rect, world: &World) {
        let link = format!("{}#code={}", world.address.as_deref().unwrap_or("luukku.html"), self.code);
        let copies = [
            (Button::new(&t::COPY_CODE).icon(Icon::COPY), self.code.to_string()),
            (Button::new(&t::COPY_LINK).icon(Icon::COPY), link),
        ];
        if let Some(text) = ui.buttons(column, copies) {
            ui.effect(Effect::Copy(text));
        }
    }

    fn enter(&self, world: &World) -> MinesRoute {
        let nickname = clean(&self.nickname);
        if let Some(board) = world.player.boards.open_attempt(&self.code, &nickname) {
            return MinesRoute::Continue(board);
        }
        let number = world.player.change_history(|history| history.start_attempt(&self.code, &nickname));
        MinesRoute::Begin(UnfinishedBoard::new(Attempt::challenge(&self.code, number), &nickname))
    }

    /// A button for everyone who has finished an attempt on this seat.
    fn show_card_buttons(&mut self, ui: &mut Ui, column: &mut Rect) {
        let has_card = |participant: &&Participant| participant.is_here && participant.entry.result.is_some();
        let entries: Vec<&ClassEntry> = self.known.class.iter().filter(has_card).map(|known| &known.entry).collect();
        if entries.is_empty() {
            return;
        }
        let label =
            |entry: &&ClassEntry| format!("{}: {}", ui.say(t::RESULT_CARD), names::player(ui.lang, &entry.nickname));
        let labels: Vec<String> = entries.iter().map(label).collect();
        let buttons = labels.iter().map(|label| Button::new(label).shortened());
        column.cut_top(GAP);
        if let Some(entry) = ui.buttons(column, buttons.zip(entries)) {
            self.card = Some(entry.clone());
        }
    }

    fn show_card(&mut self, ui: &mut Ui) {
        let Some(ClassEntry { nickname, result: Some(summary), .. }) = &self.card else { return };
        let outcome: Outcome = ui.dialog(&result::title(summary.is_win()), 420.0, |ui, column| {
            result::show_challenge(ui, column, &self.code, nickname, *summary);
            ui.paragraph(column, &names::level(ui.lang, self.difficulty.level), Style::BODY);
            Outcome::Open
        });
        outcome.close(&mut self.card);
    }

    /// Gives the game whose replay was asked for.
    fn show_class(&self, ui: &mut Ui, column: &mut Rect, world: &World) -> Option<Attempt> {
        if class_list::show_heading(ui, column, &self.known.class) {
            file_picker::save(ui, class_results(&self.known.class, &self.code, ui.local, ui.lang));
        }
        file_picker::news(ui, column, self.saved.as_ref());
        let replay = class_list::show(ui, column, &self.known.class);
        column.cut_top(GAP);
        loading::note_if_incomplete(ui, column, &self.known);
        if self.known.is_ready() {
            let about = if world.is_browser() { t::ABOUT_BROWSER } else { t::ABOUT_FOLDER };
            ui.paragraph(column, &about, Style::SMALL.colour(ui.theme.muted));
        }
        replay
    }
}
