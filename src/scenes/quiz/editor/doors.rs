//! The open song's doors in the form: as the stage will show them, and the choice of the red ones.

use super::fields::{CAPTION, ROOMY, caption, offer_mend, reveal_from};
use crate::frame::{Icon, Rect, Role};
use crate::lang::editor as t;
use crate::library::editor::model::{EditorModel, FormField};
use crate::library::editor::song_draft::SongDraftError;
use crate::quiz::song::{DOORS, Song};
use crate::scenes::views::colours::stage;
use crate::scenes::views::doors::{self, Door};
use crate::ui::theme::{CARD_RADIUS, CONTROL, GAP};
use crate::ui::{Button, Style, Ui};

/// Their name for the focus.
pub const RED_DOORS: &str = "red doors";

pub fn show_preview(ui: &mut Ui, column: &mut Rect, song: &Song) {
    // On an upright phone long words need a second row of doors.
    let least = if ui.is_narrow() { 124.0 } else { 84.0 };
    let rect = column.cut_top((ui.area.h * 0.19).clamp(least, 160.0).round());
    if ui.control(rect, &"", Role::Backdrop, true).clicked {
        ui.request_focus(FormField::Words);
    }
    ui.fill(rect, CARD_RADIUS, stage::NIGHT);
    ui.outline(rect, CARD_RADIUS, 1.0, ui.theme.line);
    let door = |index: usize| match song.words[index].as_str() {
        "" => Door::Closed,
        word if song.red.is_some_and(|red| red.contains(index)) => Door::Red(word),
        word => Door::Open(word),
    };
    doors::draw(ui, rect.inset(12.0), std::array::from_fn(door));
    column.cut_top(GAP);
}

/// Gives what is left of their row.
pub fn show_red_doors(ui: &mut Ui, column: &mut Rect, model: &mut EditorModel, has_error: bool) -> Rect {
    let top = column.y;
    let song = model.open_song();
    let state = match (song.song().red, song.lone_red()) {
        (Some(_), _) => t::RED_FIXED,
        (None, Some(_)) => t::RED_HALF,
        (None, None) => t::RED_DRAWN,
    };
    caption(ui, column.cut_top(CAPTION), &state);
    let mut row = column.cut_top(CONTROL);
    let toggles = row.cut_left(if column.w >= ROOMY { DOORS as f32 * (CONTROL + GAP) - GAP } else { column.w });
    let gets_focus = ui.focus_if_requested(RED_DOORS);
    for door in 0..DOORS {
        if red_door(ui, toggles.column(door, DOORS, GAP), door, model.open_song().is_red(door)) {
            model.change_song().toggle_red(door);
        }
    }
    if has_error {
        column.cut_top(4.0);
        if offer_mend(ui, column, model.open_song(), SongDraftError::OddRed, Button::new(&t::DRAW_RED)) {
            model.change_song().clear_red();
        }
    }
    if gets_focus {
        reveal_from(ui, top, column);
    }
    row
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
