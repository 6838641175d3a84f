//! A class's page: its results over the term, and the songs that it has heard.

use super::{WIDTH, game_rows};
use crate::frame::{Icon, Rect};
use crate::lang::{Phrase, classes as t, library};
use crate::library::classes::{SchoolClass, TeamTotal};
use crate::library::hosted::ClassId;
use crate::scenes::World;
use crate::scenes::quiz::Open;
use crate::scenes::quiz::dialogs::{self, NameDialog};
use crate::scenes::quiz::teams;
use crate::store::Seen;
use crate::ui::theme::{CONTROL, GAP, PAD};
use crate::ui::{Button, Outcome, Style, Ui};

enum ClassAction {
    NextGame,
    Rename,
    Delete,
}

enum ClassQuestion {
    Name(NameDialog),
    ClearResults,
    ForgetSongs,
}

pub struct ClassPage {
    seen: Seen,
    id: ClassId,
    class: Option<SchoolClass>,
    question: Option<ClassQuestion>,
}

impl ClassPage {
    pub fn new(id: ClassId) -> Self {
        Self { seen: Seen::default(), id, class: None, question: None }
    }

    pub fn show(&mut self, ui: &mut Ui, world: &mut World) -> Outcome<Open> {
        if world.store.changed_since(&mut self.seen) {
            self.class = world.library.classes.load(&self.id).filter(|class| !class.binned);
        }
        let Some(class) = &self.class else { return Outcome::Cancelled };
        let page = ui.page(WIDTH);
        ui.title(page.header, &class.name);
        let mut open = None;
        ui.scroll(page.body, |ui, column| {
            let buttons = [
                (Button::new(&t::NEXT_GAME).icon(Icon::PLAY).primary(), ClassAction::NextGame),
                (Button::new(&library::RENAME).icon(Icon::TAG), ClassAction::Rename),
                (Button::new(&t::DELETE_CLASS).icon(Icon::BIN).danger(), ClassAction::Delete),
            ];
            match ui.buttons(column, buttons) {
                Some(ClassAction::NextGame) => open = Some(Open::ClassSetup(self.id.clone())),
                Some(ClassAction::Rename) => self.question = Some(ClassQuestion::Name(NameDialog::new(&class.name))),
                Some(ClassAction::Delete) => {
                    world.library.classes.change(&self.id, |class| class.binned = true);
                    ui.toast_when_saved(&ui.lang.fill(library::BINNED, &[&class.name]));
                }
                None => {}
            }
            column.cut_top(12.0);
            if ui.section(column, &t::TERM, |ui, column| show_results(ui, column, class)) {
                self.question = Some(ClassQuestion::ClearResults);
            }
            if ui.section(column, &t::HEARD_SONGS, |ui, column| show_heard(ui, column, class)) {
                self.question = Some(ClassQuestion::ForgetSongs);
            }
        });
        self.ask(ui, world);
        page.outcome(open)
    }

    fn ask(&mut self, ui: &mut Ui, world: &World) {
        let Some(question) = &mut self.question else { return };
        let classes = &world.library.classes;
        let mut confirm = |action: Phrase, question: Phrase, change: fn(&mut SchoolClass)| {
            let outcome = ui.confirm(&action, &question, &action);
            if outcome.is_done() {
                classes.change(&self.id, change);
            }
            outcome
        };
        let outcome = match question {
            ClassQuestion::ClearResults => confirm(t::CLEAR_RESULTS, t::CLEAR_RESULTS_ASK, SchoolClass::clear_results),
            ClassQuestion::ForgetSongs => confirm(t::FORGET_SONGS, t::FORGET_SONGS_ASK, SchoolClass::forget_songs),
            ClassQuestion::Name(dialog) => dialog.ask(ui, library::RENAME, t::CLASS_NAME, |name| {
                classes.rename(&world.library.teachers.current().id, &self.id, name).map_err(dialogs::class_name_error)
            }),
        };
        outcome.close(&mut self.question);
    }
}

/// Tells whether the teacher asked to clear them.
fn show_results(ui: &mut Ui, column: &mut Rect, class: &SchoolClass) -> bool {
    let totals = class.totals();
    if totals.is_empty() {
        ui.paragraph(column, &t::NO_RESULTS, Style::BODY);
        return false;
    }
    let most_points = totals.iter().map(|total| total.points).max().unwrap_or(0);
    for (team, total) in totals.iter().enumerate() {
        show_total(ui, column.cut_top(56.0), team, total, most_points);
    }
    for game in class.results().rev() {
        column.cut_top(GAP);
        let when = format!("{} · {}", ui.lang.date(game.when), game.quiz_name);
        ui.text(column.cut_top(22.0), &when, Style::SMALL.shortened().colour(ui.theme.muted));
        ui.paragraph(column, &game_rows::score(&game.teams, &game.result), Style::BODY);
    }
    column.cut_top(PAD);
    Button::new(&t::CLEAR_RESULTS).left_in(ui, &mut column.cut_top(CONTROL))
}

/// The team's wins and points, over a bar as long as its points.
fn show_total(ui: &mut Ui, mut row: Rect, team: usize, total: &TeamTotal, most_points: u32) {
    row.cut_bottom(12.0);
    teams::badge(ui, row.cut_left(CONTROL), team);
    row.cut_left(12.0);
    let bar = row.cut_bottom(12.0);
    ui.fill(bar, 6.0, ui.theme.control);
    ui.fill(Rect { w: bar.w * total.points as f32 / most_points.max(1) as f32, ..bar }, 6.0, teams::look(team).colour);
    let wins = ui.lang.count(total.wins as usize, t::ONE_WIN, t::WINS);
    let figures = format!("{wins} · {}", ui.lang.count(total.points as usize, t::ONE_POINT, t::POINTS));
    let figures_place = row.cut_right((Style::BODY.width(&figures) + GAP).min(row.w * 0.65));
    ui.text(row, &total.name, Style::BODY.bold().shortened());
    ui.text(figures_place, &figures, Style::BODY.right());
}

/// Only their number, since a title may be private. Tells whether the teacher asked to forget them.
fn show_heard(ui: &mut Ui, column: &mut Rect, class: &SchoolClass) -> bool {
    let count = class.heard().count();
    ui.paragraph(column, &ui.lang.count(count, t::ONE_HEARD, t::HEARD), Style::BODY);
    if count == 0 {
        return false;
    }
    column.cut_top(PAD);
    Button::new(&t::FORGET_SONGS).left_in(ui, &mut column.cut_top(CONTROL))
}
