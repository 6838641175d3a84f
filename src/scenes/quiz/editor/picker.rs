//! Picking five consecutive words from a verse, by a click or the arrow keys, and the buttons that tidy the verse.

use super::action::EditorAction;
use super::fields::advice;
use crate::frame::{Event, Icon, Key, Rect, Role};
use crate::lang::editor as t;
use crate::library::editor::model::EditorModel;
use crate::library::editor::song_draft::SongDraft;
use crate::quiz::lyrics;
use crate::quiz::song::DOORS;
use crate::scenes::quiz::word_chips;
use crate::ui::theme::{CONTROL, GAP};
use crate::ui::{Button, Ui};
use std::ops::Range;

/// A longer verse scrolls. Half a row shows that it does.
const MOST_ROWS: f32 = 3.5;

pub fn can_pick(song: &SongDraft) -> bool {
    song.word_count() > DOORS || lyrics::word_spans(&song.song().verse).nth(DOORS - 1).is_some()
}

/// It lasts for as long as one song stays open.
#[derive(Default)]
pub struct WordPicker {
    /// Left and Right move the five words along the verse, not the caret.
    is_steering: bool,
    /// Where in the verse the words were last picked.
    last_pick: usize,
    /// The picked words have been scrolled into view.
    is_pick_revealed: bool,
}

impl WordPicker {
    /// One that leaves the verse scrolled as it is.
    pub fn unscrolled() -> Self {
        Self { is_pick_revealed: true, ..Self::default() }
    }

    pub fn follow_paste(&mut self) {
        self.is_steering = true;
        self.is_pick_revealed = false;
    }

    pub fn stop_steering(&mut self) {
        self.is_steering = false;
    }

    pub fn show(&mut self, ui: &mut Ui, column: &mut Rect, model: &mut EditorModel) -> Option<EditorAction> {
        let song = model.open_song();
        if can_pick(song) {
            let words = song.choices();
            let picked = song.picked(&words, self.last_pick);
            match picked {
                _ if song.word_count() > DOORS => {}
                None if song.word_count() == DOORS => advice(ui, column, &t::NOT_IN_VERSE),
                _ if ui.is_touched() => advice(ui, column, &t::TAP_ADVICE),
                _ => advice(ui, column, &t::VERSE_ADVICE),
            }
            column.cut_top(GAP);
            if let Some(first) = self.show_chips(ui, column, &words, picked.unwrap_or_default()) {
                self.pick(model, first);
            }
        }
        let action = self.show_verse_buttons(ui, column, model);
        column.cut_top(GAP);
        action
    }

    /// Gives the word that was clicked.
    fn show_chips(&mut self, ui: &mut Ui, column: &mut Rect, words: &[String], picked: Range<usize>) -> Option<usize> {
        // The bar of a verse that scrolls has its place on the right.
        let places = word_chips::places(words, column.w - 2.0 * GAP);
        let height = places.last().map_or(0.0, |last| last.bottom());
        let mut pane = column.cut_top(height.min(MOST_ROWS * (word_chips::HEIGHT + word_chips::BETWEEN)));
        pane.cut_right(2.0 * GAP);
        ui.scroll(pane, |ui, inside| {
            let all = inside.cut_top(height);
            let mut clicked = None;
            for (index, (word, place)) in words.iter().zip(places).enumerate() {
                let rect = place.moved(all.x, all.y);
                if index == picked.start + DOORS / 2 && !self.is_pick_revealed {
                    self.is_pick_revealed = true;
                    ui.reveal(rect.padded(0.0, -word_chips::HEIGHT));
                }
                if ui.is_near_view(rect)
                    && ui.scope(index, |ui| word_chips::chip(ui, rect, word, Role::Shortcut, picked.contains(&index)))
                {
                    clicked = Some(index);
                }
            }
            clicked
        })
    }

    /// Only those that have something to do. Tab passes them by on its way from the words to the title.
    fn show_verse_buttons(&mut self, ui: &mut Ui, column: &mut Rect, model: &mut EditorModel) -> Option<EditorAction> {
        let song = model.open_song();
        let lines = song.lines_as_songs().map(|lines| ui.lang.fill(t::SPLIT_LINES, &[&lines.len()]));
        let has_hyphens = song.has_syllable_hyphens();
        let mut row = Rect::default();
        let mut show = |ui: &mut Ui, name: &str, button: Button| {
            if button.width(ui) > row.w {
                row = column.cut_top(GAP + CONTROL).cut_bottom(CONTROL);
            }
            ui.scope(name, |ui| button.left_in(ui, &mut row))
        };
        if can_pick(song) && show(ui, "suggest", Button::new(&t::SUGGEST).icon(Icon::BULB).shortcut()) {
            let first = song.suggestion();
            self.pick(model, first);
            self.is_pick_revealed = false;
        }
        if has_hyphens && show(ui, "hyphens", Button::new(&t::JOIN_SYLLABLES)) {
            model.change_song().join_syllables();
        }
        let label = lines?;
        show(ui, "lines", Button::new(&label).icon(Icon::LIST)).then_some(EditorAction::SplitVerse)
    }

    /// Up and Down always move the five words. Left and Right do from a paste or a pick until the line is edited.
    pub fn steer(&mut self, ui: &mut Ui, model: &mut EditorModel, are_words_focused: bool) {
        if matches!(ui.pointer_event(), Some(Event::Down(..))) {
            self.is_steering = false;
        }
        if !are_words_focused || !can_pick(model.open_song()) || !ui.is_on_top() {
            return;
        }
        let step = |event: &Event| match event {
            Event::Key(stroke) if !stroke.command && !stroke.shift => match stroke.key {
                Key::Up => Some(-1),
                Key::Down => Some(1),
                Key::Left if self.is_steering => Some(-1),
                Key::Right if self.is_steering => Some(1),
                _ => None,
            },
            _ => None,
        };
        let taken = ui.take_event(|event| step(event).is_some());
        if let Some(step) = taken.as_ref().and_then(step) {
            let song = model.open_song();
            let start = song.picked(&song.choices(), self.last_pick).map_or(0, |picked| picked.start);
            self.pick(model, start.saturating_add_signed(step));
            self.is_pick_revealed = false;
        }
    }

    fn pick(&mut self, model: &mut EditorModel, first: usize) {
        self.last_pick = model.pick(first);
        self.is_steering = true;
    }
}
