//! The tune in the form: its text, hearing it, and the piano that writes it.

mod melody;

use super::fields::{CAPTION, ROOMY, caption};
use super::{QuizEditor, wording};
use crate::frame::{Effect, Icon, Key, Rect, Role};
use crate::lang::{Phrase, editor as t};
use crate::library::editor::model::FormField;
use crate::library::editor::song_draft::SongDraftError;
use crate::music::Pitch;
use crate::music::abc::{self, TuneError};
use crate::quiz::song::Detail;
use crate::scenes::views::piano::Piano;
use crate::ui::theme::{CONTROL, GAP};
use crate::ui::{Button, Field, Ui};
use std::ops::Range;

pub const TUNE: FormField = FormField::Detail(Detail::Tune);
/// The lengths that the piano writes, in eighth notes.
const LENGTHS: [(u32, Phrase); 6] =
    [(1, t::EIGHTH), (2, t::QUARTER), (3, t::DOTTED_QUARTER), (4, t::HALF), (6, t::DOTTED_HALF), (8, t::WHOLE)];

pub struct TuneTools {
    /// `None` while it is put away.
    piano: Option<Piano>,
    /// The piano is to get the focus, so that the computer's keys play it.
    wants_piano: bool,
    /// The length of the next note.
    eighths: u32,
    /// The song whose tune is being played, and when that ends.
    playing: Option<(usize, u64)>,
    /// From the settings, as of this pass.
    pub volume: f32,
}

impl Default for TuneTools {
    fn default() -> Self {
        Self { piano: None, wants_piano: false, eighths: 2, playing: None, volume: 0.0 }
    }
}

impl QuizEditor {
    pub(super) fn show_tune(&mut self, ui: &mut Ui, column: &mut Rect, error: Option<SongDraftError>) {
        let top = column.y;
        let mut arriving = self.wanted == Some(TUNE);
        caption(ui, column.cut_top(CAPTION), &wording::label(TUNE));
        self.field(ui, column.cut_top(Field::height(3)), TUNE, error.is_some());
        if let Some(error @ SongDraftError::Tune(in_tune)) = error {
            column.cut_top(4.0);
            self.show_error(ui, column, error);
            column.cut_top(4.0);
            if Button::new(&t::SHOW_PLACE).icon(Icon::SEARCH).left_in(ui, &mut column.cut_top(CONTROL)) {
                self.point_into_tune(in_tune);
            }
        }
        let mut row = column.cut_top(GAP + CONTROL).cut_bottom(CONTROL);
        self.show_listen(ui, &mut row, error.is_none());
        let is_open = self.tune_tools.piano.is_some();
        if Button::new(&t::PIANO_BUTTON).icon(Icon::NOTE).chosen(is_open).left_in(ui, &mut row) {
            self.tune_tools.piano = (!is_open).then(Piano::default);
            self.tune_tools.wants_piano = !is_open;
            if !is_open && self.tune_tools.volume == 0.0 {
                ui.toast(&t::IS_MUTED);
            }
            arriving = !is_open;
        }
        if self.tune_tools.piano.is_some() {
            self.show_piano(ui, column);
        }
        if arriving {
            ui.reveal(Rect::new(column.x, top, column.w, column.y - top));
        }
    }

    fn show_listen(&mut self, ui: &mut Ui, row: &mut Rect, is_readable: bool) {
        let is_playing = self.tune_tools.playing.is_some();
        let listen = Button::new(&t::LISTEN).icon(Icon::PLAY);
        let stop = Button::new(&t::STOP).icon(Icon::PAUSE);
        let rect = row.cut_left(listen.width(ui).max(stop.width(ui)));
        row.cut_left(GAP);
        let can_play = is_readable && !self.model.text(TUNE).trim().is_empty();
        let button = if is_playing { stop } else { listen.enabled(can_play) };
        if !button.show(ui, rect) {
            return;
        }
        if is_playing {
            self.stop_tune(ui);
        } else if self.tune_tools.volume == 0.0 {
            ui.toast(&t::IS_MUTED);
        } else if let Ok(tune) = abc::read(self.model.text(TUNE)) {
            ui.effect(Effect::PlaySound(tune.samples(self.tune_tools.volume)));
            self.tune_tools.playing = Some((self.model.open(), ui.now + u64::from(tune.length_ms())));
        }
    }

    /// A tune plays until it ends, or its song is left.
    pub(super) fn follow_tune(&mut self, ui: &mut Ui) {
        match self.tune_tools.playing {
            Some((song, _)) if song != self.model.open() => self.stop_tune(ui),
            Some((_, end)) if ui.now < end => ui.wake_at(end),
            _ => self.tune_tools.playing = None,
        }
    }

    pub(super) fn stop_tune(&mut self, ui: &mut Ui) {
        if self.tune_tools.playing.take().is_some() {
            ui.effect(Effect::StopSound);
        }
    }

    fn show_piano(&mut self, ui: &mut Ui, column: &mut Rect) {
        column.cut_top(GAP);
        melody::show(ui, column.cut_top(melody::HEIGHT), abc::read(self.model.text(TUNE)).ok().as_ref());
        self.show_note_buttons(ui, column);
        column.cut_top(GAP);
        let Some(piano) = &mut self.tune_tools.piano else { return };
        if std::mem::take(&mut self.tune_tools.wants_piano) {
            ui.focus_next();
        }
        // The keys play on after a length has been chosen, for as long as no field has taken them.
        let keys_on = self.focused.is_none();
        let played = piano.show(ui, column.cut_top(Piano::height(column.w)), keys_on, self.tune_tools.volume);
        if played.is_some() {
            self.tune_tools.playing = None;
            self.tune_tools.wants_piano = !keys_on;
            self.write_note(ui, played);
        }
        if keys_on {
            if ui.repeating_key(Key::Backspace) {
                self.remove_note();
            }
            // A letter that misses the piano's keys must not stray into the words.
            ui.take_typed(|_| true);
        }
    }

    /// The length of the next note, a rest, and taking the last one back.
    fn show_note_buttons(&mut self, ui: &mut Ui, column: &mut Rect) {
        let mut row = column.cut_top(GAP + CONTROL).cut_bottom(CONTROL);
        let is_roomy = column.w >= ROOMY + 2.0 * CONTROL;
        let lengths = row.cut_left(if is_roomy { LENGTHS.len() as f32 * (CONTROL + GAP) - GAP } else { column.w });
        for (index, (eighths, name)) in LENGTHS.into_iter().enumerate() {
            let rect = lengths.column(index, LENGTHS.len(), GAP);
            if length_button(ui, rect, eighths, name, eighths == self.tune_tools.eighths) {
                self.tune_tools.eighths = eighths;
            }
        }
        if is_roomy {
            row.cut_left(GAP);
        } else {
            row = column.cut_top(GAP + CONTROL).cut_bottom(CONTROL);
        }
        if Button::new(&t::REST).left_in(ui, &mut row) {
            self.write_note(ui, None);
        }
        let can_remove = abc::without_last_note(self.model.text(TUNE)).is_some();
        if Button::new(&t::REMOVE_NOTE).icon(Icon::BACK).enabled(can_remove).left_in(ui, &mut row) {
            self.remove_note();
        }
    }

    fn remove_note(&mut self) {
        if let Some(shorter) = abc::without_last_note(self.model.text(TUNE)) {
            self.model.write(TUNE, shorter.to_owned());
        }
    }

    /// With no pitch it is a rest.
    fn write_note(&mut self, ui: &mut Ui, pitch: Option<Pitch>) {
        let longer = abc::with_note(self.model.text(TUNE), pitch, self.tune_tools.eighths);
        if longer.chars().count() > TUNE.limit() {
            ui.toast(&t::TUNE_FULL);
        } else {
            self.model.write(TUNE, longer);
        }
    }

    pub(super) fn point_into_tune(&mut self, error: TuneError) {
        self.wanted = Some(TUNE);
        self.visit.wanted_selection = Some(place_of(error, self.model.text(TUNE)));
    }
}

/// The bytes of the character that the error names, or the end of the text.
fn place_of(error: TuneError, tune: &str) -> Range<usize> {
    let line_start: usize = tune.split_inclusive('\n').take(error.line - 1).map(str::len).sum();
    match tune[line_start..].char_indices().nth(error.character - 1) {
        Some((at, symbol)) => line_start + at..line_start + at + symbol.len_utf8(),
        None => tune.len()..tune.len(),
    }
}

/// A button with the note of that length drawn on it. Tells whether it was clicked.
fn length_button(ui: &mut Ui, rect: Rect, eighths: u32, name: Phrase, is_chosen: bool) -> bool {
    let response = ui.control(rect, &name, Role::Button, true);
    ui.mark_chosen(is_chosen);
    ui.face(rect, if is_chosen { ui.theme.accent } else { ui.theme.control }, response);
    let ink = if is_chosen { ui.theme.on_accent } else { ui.theme.ink };
    let middle = rect.centre();
    let has_stem = eighths < 8;
    let head = Rect::new(middle.x - 8.0, middle.y + if has_stem { 4.0 } else { -5.0 }, 13.0, 10.0);
    if eighths < 4 {
        ui.fill(head, 5.0, ink);
    } else {
        ui.outline(head, 5.0, 2.0, ink);
    }
    let stem = Rect::new(head.right() - 2.0, head.y - 18.0, 2.0, 23.0);
    if has_stem {
        ui.fill(stem, 0.0, ink);
    }
    if eighths == 1 {
        // The flag falls away from the stem in small steps.
        for step in 0..6_u8 {
            let along = f32::from(step);
            ui.fill(Rect::new(stem.x + 1.2 * along, stem.y + 1.5 * along, 3.0, 5.0), 1.5, ink);
        }
    }
    if eighths.is_multiple_of(3) {
        ui.fill(Rect::new(head.right() + 3.0, head.y + 3.0, 4.0, 4.0), 2.0, ink);
    }
    response.clicked
}
