//! How the program starts: what a command is handed, and the window's options, which a page's address also gives.

use crate::lang::{Lang, challenge, cli as t};
use crate::mines::code::{Code, CodeError};
use crate::mines::level::Level;
use crate::saves::{Access, Saves};
use crate::time::LocalTime;
use std::path::PathBuf;

/// What the platform hands the commands.
pub struct System {
    pub lang: Lang,
    pub local: LocalTime,
    /// It is given the folder of `--saves`.
    pub open_saves: fn(Option<PathBuf>, Access) -> Saves,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Opening {
    #[default]
    Menu,
    Minefield,
    Level(Level),
    Code(Code),
    Scores,
    Quiz,
    /// The quiz of a playable page.
    CarriedQuiz,
    /// The projector's window, which a host opens.
    ClassScreen,
}

/// What the system or the browser tells of the user's machine and wishes. What it does not tell is false.
#[derive(Clone, Copy, Debug, Default)]
pub struct Device {
    pub prefers_dark: bool,
    pub prefers_stillness: bool,
    /// A finger is the main pointer.
    pub is_touched: bool,
    /// The nodes are shown to screen readers.
    pub is_mirrored: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Launch {
    pub opening: Opening,
    /// The language for this run, whatever the settings say.
    pub lang: Option<Lang>,
    /// The system's or browser's language.
    pub locale: Lang,
    pub device: Device,
    /// In a browser, the page's address without its `#` part, for making links.
    pub address: Option<String>,
    /// In a playable page, its quiz as JSON.
    pub carried_quiz: Option<String>,
    /// What was wrong with the options of the page's address, which has no terminal to complain to.
    pub option_warnings: Vec<String>,
}

impl Launch {
    /// The options that choose the opening. A later one beats an earlier.
    pub const OPTIONS: [&str; 3] = ["scene", "level", "code"];

    pub fn title(&self) -> &'static str {
        let title = if self.opening == Opening::ClassScreen { t::CLASS_SCREEN_TITLE } else { t::TITLE };
        self.lang.unwrap_or(self.locale).say(title)
    }

    /// The opening that one of [`Launch::OPTIONS`] asks for, or what is wrong with its value.
    pub fn opening(option: &str, value: &str, lang: Lang) -> Result<Opening, String> {
        let bad = |allowed: &str| lang.fill(t::BAD_VALUE, &[&option, &value, &allowed]);
        match (option, value) {
            ("level", _) => value
                .parse()
                .map(Opening::Level)
                .map_err(|_| bad("easy, medium, hard, WxH/MINES; W, H 1–100; MINES 1–(W×H−1)")),
            ("code", _) => value.parse().map(Opening::Code).map_err(|error| explain_code_error(lang, error)),
            (_, "menu") => Ok(Opening::Menu),
            (_, "mines") => Ok(Opening::Minefield),
            (_, "scores") => Ok(Opening::Scores),
            (_, "quiz") => Ok(Opening::Quiz),
            _ => Err(bad("menu, mines, scores, quiz")),
        }
    }
}

/// What is wrong with a code, worded once for the options and for the field that it is typed in.
pub fn explain_code_error(lang: Lang, error: CodeError) -> String {
    match error {
        CodeError::Empty => lang.say(challenge::EMPTY).to_owned(),
        CodeError::Character(symbol) => lang.fill(challenge::CHARACTER, &[&symbol]),
        CodeError::Length(length) => lang.fill(challenge::LENGTH, &[&length]),
        CodeError::Check => lang.say(challenge::TYPO).to_owned(),
        CodeError::Unknown => lang.say(challenge::UNKNOWN).to_owned(),
    }
}
