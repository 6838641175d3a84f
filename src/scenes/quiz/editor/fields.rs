//! What all the form's parts share: their way to the model, their captions and their errors.

use super::wording;
use crate::frame::Rect;
use crate::library::editor::model::{EditorModel, FormField};
use crate::library::editor::song_draft::{SongDraft, SongDraftError};
use crate::ui::theme::CONTROL;
use crate::ui::{Button, Edit, Field, Style, Ui, Words};
use std::ops::Range;

pub const CAPTION: f32 = 22.0;
/// The least width at which fields and buttons stand side by side.
pub const ROOMY: f32 = 520.0;

/// Shows a field, through which its changes reach the model.
pub fn show(
    ui: &mut Ui,
    rect: Rect,
    model: &mut EditorModel,
    field: FormField,
    is_invalid: bool,
    selection: Option<Range<usize>>,
) -> Edit {
    let label = wording::label(field);
    let mut text = model.text(field).to_owned();
    let mut input = Field::new(&label, &mut text).hint(wording::hint(field)).limit(field.limit());
    if matches!(field, FormField::Detail(detail) if detail.has_lines()) {
        input = input.multiline();
    }
    let edit = ui.scope(field, |ui| input.invalid(is_invalid).select(selection).show(ui, rect));
    if edit.changed {
        model.write(field, text);
    }
    edit
}

/// The first of the errors that is mended in the field. An import's remark has a place of its own.
pub fn error_in(errors: &[SongDraftError], field: FormField) -> Option<SongDraftError> {
    errors.iter().copied().find(|&error| error != SongDraftError::Unchecked && wording::field_of(error) == Some(field))
}

pub fn show_error(ui: &mut Ui, column: &mut Rect, song: &SongDraft, error: SongDraftError) {
    error_text(ui, column, &wording::explain(error, song, ui.lang));
}

/// An error and under it the button that mends it. Tells whether that was clicked.
#[track_caller]
pub fn offer_mend(ui: &mut Ui, column: &mut Rect, song: &SongDraft, error: SongDraftError, button: Button) -> bool {
    show_error(ui, column, song, error);
    column.cut_top(4.0);
    button.left_in(ui, &mut column.cut_top(CONTROL))
}

/// Scrolls everything from `top` down to what is left of the column into view.
pub fn reveal_from(ui: &mut Ui, top: f32, column: &Rect) {
    ui.reveal(Rect::new(column.x, top, column.w, column.y - top));
}

pub fn caption(ui: &mut Ui, rect: Rect, words: &dyn Words) {
    ui.text(rect, words, Style::SMALL.bold().colour(ui.theme.muted));
}

pub fn advice(ui: &mut Ui, column: &mut Rect, words: &dyn Words) {
    ui.paragraph(column, words, Style::SMALL.colour(ui.theme.muted));
}

pub fn error_text(ui: &mut Ui, column: &mut Rect, words: &dyn Words) {
    ui.live(|ui| ui.paragraph(column, words, Style::SMALL.bold().colour(ui.theme.danger)));
}
