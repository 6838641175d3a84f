//! What the editor's components ask of it, and the buttons and keys that ask.

use crate::frame::{Event, Icon, Key, Stroke};
use crate::lang::{common, editor as t};
use crate::library::editor::model::EditorModel;
use crate::ui::{Button, Ui};

/// Whatever reaches beyond the open song. That song's own changes go straight to the model.
#[derive(Clone, Copy)]
pub enum EditorAction {
    TurnTo(usize),
    /// A blank song after the open one.
    NextSong,
    /// A blank song at the end.
    AddSong,
    CopySongs,
    /// A song of each line of the verse.
    SplitVerse,
    MoveUp,
    MoveDown,
    Duplicate,
    Delete,
    Undo,
    Redo,
    ShowList,
}

impl EditorAction {
    pub fn applies(self, model: &EditorModel) -> bool {
        let count = model.songs().len();
        match self {
            Self::MoveUp => model.open() > 0,
            Self::MoveDown => model.open() + 1 < count,
            Self::Duplicate => !model.open_song().is_blank(),
            Self::Delete => count > 1 || !model.open_song().is_blank(),
            Self::Undo => model.can_undo(),
            Self::Redo => model.can_redo(),
            _ => true,
        }
    }

    fn with(self, button: Button<'static>, model: &EditorModel) -> (Button<'static>, Self) {
        (button.enabled(self.applies(model)), self)
    }

    pub fn song_buttons(model: &EditorModel) -> [(Button<'static>, Self); 4] {
        [
            Self::MoveUp.with(Button::new(&t::MOVE_UP).icon(Icon::RAISE).key("Ctrl+↑").repeating(), model),
            Self::MoveDown.with(Button::new(&t::MOVE_DOWN).icon(Icon::LOWER).key("Ctrl+↓").repeating(), model),
            Self::Duplicate.with(Button::new(&t::DUPLICATE_SONG).icon(Icon::COPY).key("Ctrl+D"), model),
            Self::Delete.with(Button::new(&t::DELETE_SONG).icon(Icon::BIN).danger(), model),
        ]
    }

    pub fn history_buttons(model: &EditorModel) -> [(Button<'static>, Self); 2] {
        [
            Self::Undo.with(Button::new(&common::UNDO).icon(Icon::UNDO).key("Ctrl+Z").repeating(), model),
            Self::Redo.with(Button::new(&common::REDO).icon(Icon::REDO).key("Ctrl+Y").repeating(), model),
        ]
    }

    /// Takes this pass's key, if it is a shortcut.
    pub fn of_key(ui: &mut Ui, model: &EditorModel) -> Option<Self> {
        // One history serves the whole quiz, so these are taken ahead of the fields' own undo.
        let on_top = ui.is_on_top();
        let is_undo_or_redo = |stroke: &Stroke| stroke.command && matches!(stroke.key, Key::Char('y' | 'z'));
        let taken = ui.take_event(|event| on_top && matches!(event, Event::Key(stroke) if is_undo_or_redo(stroke)));
        if let Some(Event::Key(stroke)) = taken {
            Some(if stroke.key == Key::Char('y') || stroke.shift { Self::Redo } else { Self::Undo })
        } else if ui.repeating_key(Key::PageUp) {
            Some(Self::TurnTo(model.open().saturating_sub(1)))
        } else if ui.repeating_key(Key::PageDown) {
            Some(Self::TurnTo(model.open() + 1))
        } else if ui.command(Key::Up) {
            Some(Self::MoveUp)
        } else if ui.command(Key::Down) {
            Some(Self::MoveDown)
        } else {
            ui.command(Key::Char('d')).then_some(Self::Duplicate)
        }
    }
}
