//! What goes into a frame. Positions are in the window's pixels.

use super::Point;
use crate::time::LocalTime;

pub struct Input {
    pub events: Vec<Event>,
    /// Milliseconds on a clock that never jumps.
    pub now: u64,
    pub local: LocalTime,
    pub window: Window,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Window {
    pub width: f32,
    pub height: f32,
    /// Pixels to a point of the desktop or page: 2 on a typical high-DPI screen.
    pub density: f32,
    pub full_screen: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Move(Point),
    /// Shift is held for the press that comes next.
    Shift,
    Down(Point, Press),
    Up(Point, Press),
    /// The pointer has left, or a touch was taken over: whatever was pressed is not clicked.
    Cancel,
    /// How many points the content should scroll, right and down.
    Wheel(Point),
    /// A pinch or Ctrl with the wheel, as a factor, around the pointer.
    Zoom(f32),
    Key(Stroke),
    Paste(String),
    /// The program may end without another frame, so everything must be saved now.
    Closing,
    /// Answers [`Effect::ListFolder`](super::Effect::ListFolder).
    Listing(Listing),
    /// A file that was read, chosen in the browser, or dropped on the window.
    File {
        name: String,
        content: Result<Vec<u8>, FileError>,
    },
    /// Answers [`Effect::SaveFile`](super::Effect::SaveFile) with where the file went: a path, or for a download a name.
    FileSaved(Result<String, FileError>),
    /// To the class screen: what the host wants shown.
    Stage(String),
    /// To the host: the class screen is gone, or could not be opened.
    ClassScreenClosed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    Left,
    Right,
    Middle,
    Finger,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// Typed text, or with `command` a shortcut's letter in lower case.
    Char(char),
    Enter,
    Escape,
    Tab,
    Backspace,
    Delete,
    Left,
    Right,
    Up,
    Down,
    Home,
    End,
    PageUp,
    PageDown,
    F11,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stroke {
    pub key: Key,
    pub shift: bool,
    /// Ctrl, or Cmd on a Mac. Never AltGr. On a Mac the shell also sets it for Option with an editing key.
    pub command: bool,
    /// The key is being held.
    pub repeat: bool,
}

impl From<Key> for Stroke {
    fn from(key: Key) -> Self {
        Self { key, shift: false, command: false, repeat: false }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileError {
    /// Larger than the limit that was asked for.
    TooLarge,
    /// In the system's own words.
    System(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    pub path: String,
    pub parent: Option<String>,
    /// Folders first, then files, each by name, without the hidden ones.
    pub entries: Result<Vec<Entry>, FileError>,
    /// Where to start looking: the home, Downloads, Documents and Desktop folders, and removable drives.
    pub places: Vec<Entry>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub name: String,
    pub path: String,
    pub is_folder: bool,
}
