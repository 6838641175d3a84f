//! The editor's list of songs, and the buttons that move, duplicate and delete the open one.

use super::copier::SongCopier;
use super::{EditorView, QuizEditor};
use crate::frame::{Icon, Rect, Role};
use crate::lang::{editor as t, library};
use crate::library::editor::song_draft::SongDraft;
use crate::scenes::World;
use crate::ui::theme::{CONTROL, GAP, RADIUS};
use crate::ui::{Button, Outcome, Style, Ui};

const ROW: f32 = 48.0;
/// The least width at which the two buttons under the list share a row.
const SIDE_BY_SIDE: f32 = 560.0;

#[derive(Clone, Copy)]
pub(super) enum SongAction {
    MoveUp,
    MoveDown,
    Duplicate,
    Delete,
}

const ACTIONS: [SongAction; 4] = [SongAction::MoveUp, SongAction::MoveDown, SongAction::Duplicate, SongAction::Delete];

impl QuizEditor {
    pub(super) fn show_list_page(&mut self, ui: &mut Ui, world: &mut World) {
        let page = ui.page(700.0);
        ui.title(page.header, &t::SONGS);
        self.show_list(ui, page.body, world);
        if let Outcome::Cancelled = page.outcome::<()>(None) {
            self.arrive();
        }
    }

    pub(super) fn show_list(&mut self, ui: &mut Ui, mut pane: Rect, world: &mut World) {
        let [add, copy] = if pane.w < SIDE_BY_SIDE {
            pane.cut_bottom(2.0 * CONTROL + GAP).rows(GAP)
        } else {
            pane.cut_bottom(CONTROL).columns(GAP)
        };
        pane.cut_bottom(GAP);
        ui.card(pane);
        let mut rows = pane.inset(GAP);
        rows.cut_right(4.0);
        if let Some(index) = ui.scroll(rows, |ui, column| self.show_rows(ui, column)) {
            self.turn_to(index);
        }
        if Button::new(&t::ADD_SONG).icon(Icon::PLUS).show(ui, add) {
            self.append_song(ui);
        }
        if Button::new(&t::COPY_SONGS).icon(Icon::COPY).show(ui, copy) {
            self.view =
                EditorView::SongCopier(SongCopier::new(world.library.quizzes.list(self.autosave.teacher()), ui.lang));
        }
    }

    /// Gives the row that was clicked.
    fn show_rows(&mut self, ui: &mut Ui, column: &mut Rect) -> Option<usize> {
        // Beside the form, Page Up and Page Down turn the songs, and Tab need not walk through a thousand rows.
        let role = if matches!(self.view, EditorView::List) { Role::Button } else { Role::Shortcut };
        let open = self.model.open();
        let mut clicked = None;
        for (index, draft) in self.model.songs().iter().enumerate() {
            let rect = column.cut_top(ROW);
            if index == open && self.listed != Some(open) {
                self.listed = Some(open);
                ui.reveal(rect);
            }
            if ui.is_near_view(rect) && ui.scope(index, |ui| row(ui, rect, role, index, draft, index == open)) {
                clicked = Some(index);
            }
        }
        clicked
    }

    /// The open song's heading and buttons, in one row.
    pub(super) fn show_song_bar(&mut self, ui: &mut Ui, mut row: Rect, world: &World) {
        let buttons = row.cut_right(ACTIONS.len() as f32 * (CONTROL + GAP) - GAP);
        for (index, action) in ACTIONS.into_iter().enumerate() {
            if self.button(action).show(ui, buttons.column(index, ACTIONS.len(), GAP)) {
                self.act(ui, action);
            }
        }
        let position = self.position(ui);
        ui.text(row.cut_left(Style::HEADING.width(&position) + GAP), &position, Style::HEADING);
        if self.autosave.has_draft() && world.store.error().is_none() {
            ui.text(row.padded(12.0, 0.0), &library::DRAFT, Style::SMALL.right().colour(ui.theme.muted));
        }
    }

    pub(super) fn show_song_buttons(&mut self, ui: &mut Ui, column: &mut Rect) {
        if let Some(action) = ui.buttons(column, ACTIONS.map(|action| (self.button(action), action))) {
            self.act(ui, action);
        }
    }

    fn button(&self, action: SongAction) -> Button<'static> {
        let button = match action {
            SongAction::MoveUp => Button::new(&t::MOVE_UP).icon(Icon::RAISE).key("Ctrl+↑").repeating(),
            SongAction::MoveDown => Button::new(&t::MOVE_DOWN).icon(Icon::LOWER).key("Ctrl+↓").repeating(),
            SongAction::Duplicate => Button::new(&t::DUPLICATE_SONG).icon(Icon::COPY).key("Ctrl+D"),
            SongAction::Delete => Button::new(&t::DELETE_SONG).icon(Icon::BIN).danger(),
        };
        button.enabled(self.allows(action))
    }

    fn allows(&self, action: SongAction) -> bool {
        let open = self.model.open();
        let count = self.model.songs().len();
        match action {
            SongAction::MoveUp => open > 0,
            SongAction::MoveDown => open + 1 < count,
            SongAction::Duplicate => !self.model.open_song().is_blank(),
            SongAction::Delete => count > 1 || !self.model.open_song().is_blank(),
        }
    }

    pub(super) fn act(&mut self, ui: &mut Ui, action: SongAction) {
        let open = self.model.open();
        match action {
            _ if !self.allows(action) => {}
            SongAction::MoveUp => self.model.move_to(open - 1),
            SongAction::MoveDown => self.model.move_to(open + 1),
            SongAction::Duplicate => {
                let added = self.model.duplicate();
                self.arrive_if(ui, added);
            }
            SongAction::Delete => {
                self.model.delete();
                self.arrive();
                ui.toast(&ui.lang.fill(t::SONG_DELETED, &[&(open + 1)]));
            }
        }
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
