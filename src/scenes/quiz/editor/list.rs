//! The editor's list of songs.

use super::action::EditorAction;
use crate::frame::{Icon, Rect, Role};
use crate::lang::editor as t;
use crate::library::editor::model::EditorModel;
use crate::library::editor::song_draft::SongDraft;
use crate::ui::theme::{CONTROL, GAP, RADIUS};
use crate::ui::{Button, Style, Ui};

const ROW: f32 = 48.0;
/// The least width at which the two buttons under the list share a row.
const SIDE_BY_SIDE: f32 = 560.0;

#[derive(Default)]
pub struct EditorList {
    /// The song that it last scrolled to.
    revealed: Option<usize>,
}

impl EditorList {
    /// `role` is that of the rows.
    pub fn show(&mut self, ui: &mut Ui, mut pane: Rect, model: &EditorModel, role: Role) -> Option<EditorAction> {
        let [add, copy] = if pane.w < SIDE_BY_SIDE {
            pane.cut_bottom(2.0 * CONTROL + GAP).rows(GAP)
        } else {
            pane.cut_bottom(CONTROL).columns(GAP)
        };
        pane.cut_bottom(GAP);
        ui.card(pane);
        let mut rows = pane.inset(GAP);
        rows.cut_right(4.0);
        let mut action = None;
        ui.scroll(rows, |ui, column| {
            for (index, draft) in model.songs().iter().enumerate() {
                let rect = column.cut_top(ROW);
                let is_open = index == model.open();
                if is_open && self.revealed != Some(index) {
                    self.revealed = Some(index);
                    ui.reveal(rect);
                }
                if ui.is_near_view(rect) && ui.scope(index, |ui| row(ui, rect, role, index, draft, is_open)) {
                    action = Some(EditorAction::TurnTo(index));
                }
            }
        });
        if Button::new(&t::ADD_SONG).icon(Icon::PLUS).show(ui, add) {
            action = Some(EditorAction::AddSong);
        }
        if Button::new(&t::COPY_SONGS).icon(Icon::COPY).show(ui, copy) {
            action = Some(EditorAction::CopySongs);
        }
        action
    }
}

/// Tells whether it was clicked.
fn row(ui: &mut Ui, rect: Rect, role: Role, index: usize, draft: &SongDraft, is_open: bool) -> bool {
    let response = ui.control(rect, &ui.lang.fill(t::SONG, &[&(index + 1)]), role, true);
    if !ui.is_drawing() {
        return response.clicked;
    }
    let theme = ui.theme;
    let mut rest = rect;
    ui.face(rect.padded(0.0, 1.0), if is_open { theme.tint } else { theme.card }, response);
    if is_open {
        ui.outline(rect.padded(0.0, 1.0), RADIUS, 2.0, theme.accent);
    }
    let number = Style::SMALL.bold().centred().colour(if is_open { theme.accent } else { theme.muted });
    ui.letters(rest.cut_left(38.0), &(index + 1).to_string(), number);
    rest.cut_right(GAP);
    if !is_open && draft.needs_fixing() {
        ui.icon(rest.cut_right(24.0).centred(20.0, 20.0), Icon::WARNING, theme.danger);
    }
    let line = draft.song().line();
    let quiet = Style::SMALL.shortened().colour(theme.muted);
    if !draft.song().title.is_empty() {
        ui.text(rest.cut_bottom(23.0).cut_top(18.0), &draft.song().title, quiet);
        rest.cut_top(4.0);
    }
    match line.trim() {
        "" => ui.text(rest, &t::BLANK_SONG, quiet),
        line => ui.text(rest, &line, Style::BODY.shortened()),
    }
    response.clicked
}
