//! The form of the open song: its preview, its words, its details and its red doors.

use super::fields::{CAPTION, ROOMY, advice, caption, error_in, error_text};
use super::tune::TUNE;
use super::{QuizEditor, wording};
use crate::frame::{Effect, Icon, Rect, Role};
use crate::lang::editor as t;
use crate::library::editor::model::FormField;
use crate::library::editor::song_draft::SongDraftError;
use crate::quiz::song::{DOORS, Detail};
use crate::quiz::web_link::WebLink;
use crate::scenes::views::colours::stage;
use crate::scenes::views::doors::{self, Door};
use crate::ui::theme::{CARD_RADIUS, CONTROL, GAP, PAD};
use crate::ui::{Button, Field, Style, Ui};

/// The details that have a place of their own, under the red doors. All others flow into rows above them.
const FOR_SINGING: [Detail; 3] = [Detail::Verse, Detail::Link, Detail::Tune];

impl QuizEditor {
    pub(super) fn show_form(&mut self, ui: &mut Ui, mut pane: Rect, errors: &[SongDraftError], two_panes: bool) {
        // The preview stays in sight, unless the fields need the room.
        let pinned = pane.h >= 420.0;
        if pinned {
            self.show_preview(ui, &mut pane);
        }
        ui.scroll(pane, |ui, column| {
            let top = column.y;
            if !pinned {
                self.show_preview(ui, column);
            }
            let first_shown = if pane.h >= 220.0 { top } else { column.y };
            self.show_remark(ui, column);
            self.show_words(ui, column, first_shown, error_in(errors, FormField::Words));
            self.show_picker(ui, column);
            for row in detail_rows(column.w >= ROOMY) {
                self.show_details(ui, column, &row, errors);
            }
            self.show_red_doors(ui, column, errors.contains(&SongDraftError::OddRed));
            self.show_singing(ui, column, errors);
            if !two_panes {
                column.cut_top(PAD);
                self.show_song_buttons(ui, column);
            }
        });
        // What is typed while no field has the focus goes to the words.
        if let Some(stray) = ui.take_typed(|_| true) {
            self.add_to_words(&stray.to_string());
        }
    }

    pub(super) fn add_to_words(&mut self, text: &str) {
        let line = self.model.text(FormField::Words).chars().chain(text.chars());
        self.model.write(FormField::Words, line.take(FormField::Words.limit()).collect());
        self.wanted = Some(FormField::Words);
    }

    fn show_preview(&mut self, ui: &mut Ui, column: &mut Rect) {
        // On an upright phone long words need a second row of doors.
        let least = if ui.is_narrow() { 124.0 } else { 84.0 };
        let rect = column.cut_top((ui.area.h * 0.19).clamp(least, 160.0).round());
        if ui.control(rect, &"", Role::Backdrop, true).clicked {
            self.wanted = Some(FormField::Words);
        }
        ui.fill(rect, CARD_RADIUS, stage::NIGHT);
        ui.outline(rect, CARD_RADIUS, 1.0, ui.theme.line);
        let song = self.model.open_song().song();
        let door = |index: usize| match song.words[index].as_str() {
            "" => Door::Closed,
            word if song.red.is_some_and(|red| red.contains(index)) => Door::Red(word),
            word => Door::Open(word),
        };
        doors::draw(ui, rect.inset(12.0), std::array::from_fn(door));
        column.cut_top(GAP);
    }

    /// What the importer said of the song's row, until the teacher has checked it.
    fn show_remark(&mut self, ui: &mut Ui, column: &mut Rect) {
        if self.model.open_song().remark().is_empty() {
            return;
        }
        self.show_error(ui, column, SongDraftError::Unchecked);
        column.cut_top(4.0);
        if Button::new(&t::CHECKED).icon(Icon::TICK).left_in(ui, &mut column.cut_top(CONTROL)) {
            self.model.mark_checked();
        }
        column.cut_top(GAP);
    }

    /// Arriving at the words brings everything from `top` down to them into view.
    fn show_words(&mut self, ui: &mut Ui, column: &mut Rect, top: f32, error: Option<SongDraftError>) {
        let arriving = self.wanted == Some(FormField::Words);
        caption(ui, column.cut_top(CAPTION), &wording::label(FormField::Words));
        let mut row = column.cut_top(CONTROL);
        let paste = row.cut_right(CONTROL + GAP).cut_right(CONTROL);
        if self.field(ui, row, FormField::Words, error.is_some()).entered {
            self.start_song(ui);
        }
        if Button::new(&t::PASTE).icon(Icon::PASTE).key("Ctrl+V").shortcut().show(ui, paste) {
            ui.effect(Effect::Paste);
            self.wanted = Some(FormField::Words);
        }
        column.cut_top(4.0);
        let song = self.model.open_song();
        match error {
            Some(_) if song.is_blank() => error_text(ui, column, &t::NO_SONGS),
            Some(error) => self.show_error(ui, column, error),
            None if self.can_pick() => {}
            None if song.word_count() < DOORS => advice(ui, column, &t::JOIN_ADVICE),
            None if ui.is_touched() => advice(ui, column, &t::DETAILS_ADVICE),
            None => advice(ui, column, &t::NEXT_ADVICE),
        }
        if arriving {
            ui.reveal(Rect::new(column.x, top, column.w, column.y - top));
        }
    }

    /// Fields side by side, each with its share of the width.
    fn show_details(&mut self, ui: &mut Ui, column: &mut Rect, details: &[(Detail, f32)], errors: &[SongDraftError]) {
        let mut row = column.cut_top(CAPTION + CONTROL);
        let room = row.w - GAP * (details.len() - 1) as f32;
        for &(detail, share) in details {
            let field = FormField::Detail(detail);
            let mut rect = row.cut_left(room * share);
            row.cut_left(GAP);
            caption(ui, rect.cut_top(CAPTION), &wording::label(field));
            let error = error_in(errors, field);
            let arriving = self.wanted == Some(field);
            if self.field(ui, rect, field, error.is_some()).entered {
                self.start_song(ui);
            }
            if let Some(error) = error {
                let mut below = Rect { x: rect.x, w: rect.w, ..column.moved(0.0, 4.0) };
                self.show_error(ui, &mut below, error);
                column.cut_top(below.y - column.y);
                if arriving {
                    ui.reveal(Rect { h: column.y - rect.y, ..rect });
                }
            }
        }
        column.cut_top(GAP - 2.0);
    }

    /// What is for singing the song together: its verse, its link and its tune.
    fn show_singing(&mut self, ui: &mut Ui, column: &mut Rect, errors: &[SongDraftError]) {
        let verse = FormField::Detail(Detail::Verse);
        column.cut_top(PAD);
        ui.paragraph(column, &t::SINGING, Style::BODY.bold().heading());
        column.cut_top(4.0);
        caption(ui, column.cut_top(CAPTION), &wording::label(verse));
        self.field(ui, column.cut_top(Field::height(5)), verse, false);
        column.cut_top(GAP - 2.0);
        self.show_details(ui, column, &[(Detail::Link, 1.0)], errors);
        if let Ok(link) = WebLink::parse(&self.model.open_song().song().link) {
            show_link(ui, column, &link);
        }
        self.show_tune(ui, column, error_in(errors, TUNE));
    }

    /// The red doors, and the way on.
    fn show_red_doors(&mut self, ui: &mut Ui, column: &mut Rect, has_error: bool) {
        let top = column.y;
        let song = self.model.open_song();
        let state = match (song.song().red, song.lone_red()) {
            (Some(_), _) => t::RED_FIXED,
            (None, Some(_)) => t::RED_HALF,
            (None, None) => t::RED_DRAWN,
        };
        caption(ui, column.cut_top(CAPTION), &state);
        let mut row = column.cut_top(CONTROL);
        let toggles = row.cut_left(if column.w >= ROOMY { DOORS as f32 * (CONTROL + GAP) - GAP } else { column.w });
        let arriving = std::mem::take(&mut self.visit.wants_red_doors);
        if arriving {
            ui.focus_next();
        }
        for door in 0..DOORS {
            if red_door(ui, toggles.column(door, DOORS, GAP), door, self.model.open_song().is_red(door)) {
                self.model.toggle_red(door);
            }
        }
        if has_error {
            column.cut_top(4.0);
            self.show_error(ui, column, SongDraftError::OddRed);
            column.cut_top(4.0);
            if Button::new(&t::DRAW_RED).left_in(ui, &mut column.cut_top(CONTROL)) {
                self.model.clear_red();
            }
        }
        if arriving {
            ui.reveal(Rect::new(column.x, top, column.w, column.y - top));
        }
        let next = Button::new(&t::NEXT_SONG).icon(Icon::PLUS).key("Enter");
        let rect = if column.w >= ROOMY {
            row.cut_right(next.width(ui))
        } else {
            column.cut_top(PAD + CONTROL).cut_bottom(CONTROL)
        };
        if next.show(ui, rect) {
            self.start_song(ui);
        }
    }
}

/// The one-line details, row by row, each with its share of the width.
fn detail_rows(is_roomy: bool) -> Vec<Vec<(Detail, f32)>> {
    let mut rows: Vec<Vec<_>> = Vec::new();
    let mut percent_left = 0;
    for detail in Detail::ALL.into_iter().filter(|detail| !FOR_SINGING.contains(detail)) {
        let percent: u8 = match (detail, is_roomy) {
            (Detail::Title, true) => 48,
            (Detail::Performer, true) => 37,
            (Detail::Year, true) => 15,
            (Detail::Question, true) => 60,
            (Detail::Answer, true) => 40,
            (Detail::Performer, false) => 70,
            (Detail::Year, false) => 30,
            _ => 100,
        };
        let field = (detail, f32::from(percent) / 100.0);
        match rows.last_mut() {
            Some(row) if percent <= percent_left => row.push(field),
            _ => {
                rows.push(vec![field]);
                percent_left = 100;
            }
        }
        percent_left -= percent;
    }
    rows
}

/// Where the link leads, and a way to try it before the game.
fn show_link(ui: &mut Ui, column: &mut Rect, link: &WebLink) {
    advice(ui, column, &ui.lang.fill(t::LINK_LEADS_TO, &[&link.site()]));
    column.cut_top(4.0);
    if Button::new(&t::TRY_LINK).left_in(ui, &mut column.cut_top(CONTROL)) {
        ui.effect(Effect::OpenLink(link.address().to_owned()));
    }
    column.cut_top(GAP - 2.0);
}

/// Tells whether it was clicked.
fn red_door(ui: &mut Ui, rect: Rect, door: usize, is_red: bool) -> bool {
    let number = (door + 1).to_string();
    let response = ui.control(rect, &ui.lang.fill(t::RED_DOOR, &[&number]), Role::Button, true);
    ui.mark_chosen(is_red);
    let ink = if is_red { stage::PAPER } else { ui.theme.ink };
    ui.face(rect, if is_red { stage::RED } else { ui.theme.control }, response);
    ui.letters(rect, &number, Style::BODY.bold().centred().colour(ink));
    if is_red {
        ui.icon(Rect::new(rect.right() - 16.0, rect.y + 4.0, 12.0, 12.0), Icon::TICK, ink);
    }
    response.clicked_once()
}
