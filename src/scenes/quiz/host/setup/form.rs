//! The set-up's form: the class, the teams, the songs, who starts and the thinking time.

use super::{Setup, SetupDialog, SetupFocus};
use crate::frame::{Icon, Rect};
use crate::lang::{classes, host as t};
use crate::library::term::Term;
use crate::quiz::team::{MAX_TEAMS, MIN_TEAMS};
use crate::scenes::quiz::dialogs::NameDialog;
use crate::scenes::quiz::host::team_names::{self, TeamNameField};
use crate::scenes::views::file_picker;
use crate::ui::theme::{CONTROL, GAP};
use crate::ui::{Button, Field, Style, Ui, Words};

const TWO_COLUMNS: f32 = 700.0;
const COUNTDOWNS: [u32; 5] = [0, 10, 20, 30, 60];
const LONGEST_NAME: usize = 60;

enum ClassChoice<'a> {
    NoClass,
    Class(&'a Term),
    NewClass,
}

impl Setup {
    /// Tells whether Enter was pressed in the number of songs.
    pub(super) fn show_form(&mut self, ui: &mut Ui, column: &mut Rect) -> bool {
        file_picker::news(ui, column, self.news.as_ref());
        let is_wide = column.w >= TWO_COLUMNS;
        let [mut left, mut right] = if is_wide { column.columns(12.0) } else { [*column; 2] };
        ui.section(&mut left, &classes::CLASS, |ui, column| self.show_classes(ui, column));
        ui.section(&mut left, &t::TEAMS, |ui, column| self.show_teams(ui, column));
        if !is_wide {
            right = left;
        }
        let is_entered = ui.section(&mut right, &t::SONGS, |ui, column| self.show_songs(ui, column));
        ui.section(&mut right, &t::WHO_STARTS, |ui, column| self.show_starter(ui, column));
        ui.section(&mut right, &t::COUNTDOWN, |ui, column| self.show_countdown(ui, column));
        column.cut_top(left.y.max(right.y) - column.y);
        is_entered
    }

    fn show_classes(&mut self, ui: &mut Ui, column: &mut Rect) {
        let chosen = self.class.as_ref().map(|term| &term.id);
        let mut buttons = vec![(Button::new(&classes::NO_CLASS).chosen(chosen.is_none()), ClassChoice::NoClass)];
        for term @ Term { id, class, .. } in self.classes.iter() {
            buttons.push((Button::new(&class.name).chosen(chosen == Some(id)).shortened(), ClassChoice::Class(term)));
        }
        buttons.push((Button::new(&classes::NEW_CLASS).icon(Icon::PLUS), ClassChoice::NewClass));
        match ui.buttons(column, buttons) {
            Some(ClassChoice::NoClass) if chosen.is_some() => self.choose_class(None),
            Some(ClassChoice::Class(term)) if chosen != Some(&term.id) => self.choose_class(Some(term.clone())),
            Some(ClassChoice::NewClass) => self.dialog = Some(SetupDialog::NewClass(NameDialog::new(""))),
            _ => {}
        }
        // The name and the remark have the same place, so that choosing a class moves nothing.
        let place = column.cut_top(GAP + CONTROL).cut_bottom(CONTROL);
        if self.class.is_some() {
            ui.fitted(place, &classes::WHY_CLASS, Style::SMALL.colour(ui.theme.muted));
            return;
        }
        let hint = self.name(ui);
        let field = Field::new(&t::GAME_NAME, &mut self.name).hint(&hint).limit(LONGEST_NAME).replacing();
        if field.show(ui, place).entered {
            ui.request_focus(TeamNameField(0));
        }
    }

    fn show_teams(&mut self, ui: &mut Ui, column: &mut Rect) {
        let counts: Vec<_> = (MIN_TEAMS..=MAX_TEAMS).map(|count| ui.lang.fill(t::TEAM_COUNT, &[&count])).collect();
        let chosen = self.preferences.teams.len() - MIN_TEAMS;
        if let Some(index) = ui.choices(column.cut_top(CONTROL), &counts, Some(chosen)) {
            self.preferences.teams.resize(MIN_TEAMS + index, String::new());
            self.starter %= self.preferences.teams.len();
        }
        let teams = &mut self.preferences.teams;
        let rows: Vec<_> = teams.iter().map(|_| column.cut_top(GAP + CONTROL).cut_bottom(CONTROL)).collect();
        if team_names::show_fields(ui, &rows, teams).entered {
            ui.request_focus(SetupFocus::Start);
        }
        if team_names::first_repeated(&self.team_names(ui.lang)).is_some() {
            show_error(ui, column, &t::SAME_NAMES);
        }
    }

    fn show_starter(&mut self, ui: &mut Ui, column: &mut Rect) {
        let names = self.team_names(ui.lang);
        let row = column.cut_top(CONTROL);
        for (index, name) in names.iter().enumerate() {
            let button = Button::new(name).shortened().chosen(self.starter == index);
            if button.show(ui, row.column(index, names.len(), GAP)) {
                self.starter = index;
            }
            ui.describe(&t::WHO_STARTS);
        }
    }

    /// Tells whether Enter was pressed in the number.
    fn show_songs(&mut self, ui: &mut Ui, column: &mut Rect) -> bool {
        let total = self.quiz.songs.len();
        let count = self.count();
        let mut row = column.cut_top(CONTROL);
        let mut stepper = row.cut_right(2.0 * (CONTROL + GAP) + 68.0);
        row.cut_right(GAP);
        ui.fitted(row, &t::SONG_COUNT, Style::BODY);
        let step = ui.stepper(&mut stepper, &t::SONG_COUNT, [count != Some(1), count != Some(total)]);
        if step != 0 {
            self.count = count.map_or(total, |count| count.saturating_add_signed(step)).to_string();
        }
        ui.focus_if_requested(SetupFocus::Count);
        let field = Field::new(&t::SONG_COUNT, &mut self.count).hint(&"").limit(4).numeric();
        let edit = field.invalid(count.is_none()).show(ui, stepper);
        if step != 0 || edit.changed {
            self.preferences.song_count = self.count();
        }
        match self.unheard {
            _ if count.is_none() => show_error(ui, column, &ui.lang.fill(t::BAD_COUNT, &[&total])),
            0 => remark(ui, column, &t::ALL_HEARD),
            unheard if unheard < total => remark(ui, column, &ui.lang.fill(t::UNHEARD_FIRST, &[&unheard, &total])),
            _ => {}
        }
        column.cut_top(GAP);
        ui.switch(column, &t::SHUFFLE, &mut self.preferences.shuffled);
        ui.switch(column, &t::TITLES, self.preferences.titles_mut(&self.quiz_id));
        ui.switch(column, &t::CAPITALS, &mut self.preferences.capitals);
        edit.entered
    }

    fn show_countdown(&mut self, ui: &mut Ui, column: &mut Rect) {
        let labels =
            COUNTDOWNS.map(|seconds| if seconds == 0 { ui.say(t::OFF).to_owned() } else { seconds.to_string() });
        let chosen = COUNTDOWNS.iter().position(|&seconds| seconds == self.preferences.countdown);
        if let Some(index) = ui.choices(column.cut_top(CONTROL), &labels, chosen) {
            self.preferences.countdown = COUNTDOWNS[index];
        }
    }
}

fn remark(ui: &mut Ui, column: &mut Rect, words: &dyn Words) {
    column.cut_top(GAP);
    ui.paragraph(column, words, Style::SMALL.colour(ui.theme.muted));
}

fn show_error(ui: &mut Ui, column: &mut Rect, words: &dyn Words) {
    column.cut_top(GAP);
    ui.live(|ui| ui.paragraph(column, words, Style::SMALL.colour(ui.theme.danger)));
}
