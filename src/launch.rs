//! How the window starts: the options that the command line and the page's address share.

use crate::lang::Lang;
use crate::mines::level::Level;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Opening {
    #[default]
    Menu,
    Minefield,
    Level(Level),
    Code(String),
    Scores,
    Quiz,
    /// The projector's window, which a host opens.
    ClassScreen,
}

#[derive(Clone, Debug, Default)]
pub struct Launch {
    pub opening: Opening,
    /// The language for this run, whatever the settings say.
    pub lang: Option<Lang>,
    /// The system's or browser's language.
    pub locale: Lang,
    /// In a browser, the page's address without its `#` part, for making links.
    pub address: Option<String>,
    /// What was wrong with the options of the page's address, which has no terminal to complain to.
    pub complaints: Vec<String>,
}

impl Launch {
    /// Each option with the values it takes. Of those that choose the opening, a later one beats an earlier.
    pub const OPTIONS: [(&str, &str); 3] = [
        ("scene", "menu, mines, scores, quiz"),
        ("level", "easy, medium, hard, WxH/MINES; W, H ≤ 100; 1 ≤ MINES < W×H"),
        ("code", "CODE"),
    ];

    /// The opening that one of [`Launch::OPTIONS`] asks for.
    pub fn opening(option: &str, value: &str) -> Option<Opening> {
        match (option, value) {
            ("scene", "menu") => Some(Opening::Menu),
            ("scene", "mines") => Some(Opening::Minefield),
            ("scene", "scores") => Some(Opening::Scores),
            ("scene", "quiz") => Some(Opening::Quiz),
            ("level", _) => value.parse().ok().map(Opening::Level),
            ("code", _) => Some(Opening::Code(value.to_owned())),
            _ => None,
        }
    }
}
