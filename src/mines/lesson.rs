//! Lessons: tiny boards that each need one new piece of logic.

use super::board::Board;
use super::game::{Action, Game, Mark, Move, State, Tile};
use super::grid::read_picture;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Lesson {
    /// A number counts the mines that it touches: with no cell to spare, they are all mines.
    Numbers,
    /// A number that has its mines makes its other neighbours safe.
    SafeCells,
    /// The two in turn.
    Chain,
    OneOne,
    OneTwo,
    OneTwoOne,
    OneTwoTwoOne,
    /// Taking known mines off the numbers reveals a pattern.
    Subtracting,
    SeveralNumbers,
    CountingMines,
    /// Nothing is certain, but some cells are safer than others.
    BetterOdds,
}

/// What completes a lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Flag every mine, and nothing else.
    FlagMines,
    /// Open every safe cell.
    Clear,
    /// Open one of the safest cells first.
    ChooseSafest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Unfinished,
    Passed,
    /// A mine was opened.
    Exploded,
    /// The cell was safe, but only by luck: another had better odds.
    Lucky,
}

impl Lesson {
    /// In the order that they are taught.
    pub const ALL: [Self; 11] = [
        Self::Numbers,
        Self::SafeCells,
        Self::Chain,
        Self::OneOne,
        Self::OneTwo,
        Self::OneTwoOne,
        Self::OneTwoTwoOne,
        Self::Subtracting,
        Self::SeveralNumbers,
        Self::CountingMines,
        Self::BetterOdds,
    ];

    /// The key, and the board: `o` is open, `.` covered, `*` a mine, `F` a flagged mine and `!` a safest cell.
    fn data(self) -> (&'static str, &'static str) {
        match self {
            Self::Numbers => ("numbers", "oooooo/o*ooo*/ooooo*/..oooo"),
            Self::SafeCells => ("safe-cells", "ooo../ooF../ooo.*"),
            Self::Chain => ("chain", "ooo../ooo../oo*../...../.*..."),
            Self::OneOne => ("one-one", "*..*./ooooo/ooooo"),
            Self::OneTwo => ("one-two", "..**./ooooo/ooooo"),
            Self::OneTwoOne => ("one-two-one", ".*.*./ooooo/ooooo"),
            Self::OneTwoTwoOne => ("one-two-two-one", "..**../oooooo/oooooo"),
            Self::Subtracting => ("subtracting", ".*.*./ooooo/ooFoo"),
            Self::SeveralNumbers => ("several-numbers", ".*.*./ooooo/ooooo"),
            Self::CountingMines => ("counting-mines", ".*.*./ooooo/ooooo"),
            Self::BetterOdds => ("better-odds", "!*.*./ooooo/ooooo"),
        }
    }

    /// Its name in saves, which never changes.
    pub fn key(self) -> &'static str {
        self.data().0
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|lesson| lesson.key() == key)
    }

    pub fn goal(self) -> Goal {
        match self {
            Self::Numbers => Goal::FlagMines,
            Self::BetterOdds => Goal::ChooseSafest,
            _ => Goal::Clear,
        }
    }

    fn symbols(self) -> impl Iterator<Item = (usize, char)> {
        self.data().1.chars().filter(|&symbol| symbol != '/').enumerate()
    }

    /// The game as the pupil gets it. Its first moves, all at time 0, have opened and flagged what is given.
    pub fn game(self) -> Game {
        let (grid, mines) =
            read_picture(self.data().1, |symbol| Some("*F".contains(symbol))).expect("a lesson is a picture");
        let action = |(cell, symbol)| match symbol {
            'o' => Some(Action::Open(cell)),
            'F' => Some(Action::Mark(cell, Mark::Flag)),
            _ => None,
        };
        let moves: Vec<_> = self.symbols().filter_map(action).map(|action| Move { at: 0, action }).collect();
        Game::replay(Board::new(grid, mines), &moves).expect("a lesson starts unfinished")
    }

    /// Judges a game that began as [`Lesson::game`].
    pub fn outcome(self, game: &Game) -> Outcome {
        let tile = |cell: usize| game.tiles()[cell];
        let opened =
            |wanted| self.symbols().any(|(cell, symbol)| symbol == wanted && matches!(tile(cell), Tile::Open(_)));
        let flags_match =
            || self.symbols().all(|(cell, symbol)| "*F".contains(symbol) == (tile(cell) == Tile::Covered(Mark::Flag)));
        match (self.goal(), game.state()) {
            (_, State::Lost { .. }) => Outcome::Exploded,
            (Goal::ChooseSafest, _) if opened('!') => Outcome::Passed,
            (Goal::ChooseSafest, _) if opened('.') => Outcome::Lucky,
            (Goal::FlagMines, _) if flags_match() => Outcome::Passed,
            (_, State::Won) => Outcome::Passed,
            _ => Outcome::Unfinished,
        }
    }
}
