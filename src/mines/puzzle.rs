//! A lesson's board as the pupil gets it, and the judging of what they do on it.

use super::game::{Mark, MinesGame, MinesState, Tile};
use super::grid::Cell;
use super::hint::Hint;
use super::lesson::{Goal, Lesson, game_from_picture};
use super::solver::{Guess, Odds, Position};
use crate::job::Job;

/// Chances that differ by less than this are the same.
pub(super) const SAME_CHANCE: f64 = 1e-9;

#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    pub lesson: Lesson,
    /// Its moves, all at time 0, have opened and flagged what is given.
    pub start: MinesGame,
    /// Those of the start.
    pub odds: Odds,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonOutcome {
    Unfinished,
    Passed,
    /// A mine was opened.
    Exploded,
    /// The cell was safe, but only by luck: another had better odds.
    Lucky,
    /// The cell had the best odds, and was a mine all the same. The choice was right.
    Unlucky,
}

impl LessonOutcome {
    pub fn completes_lesson(self) -> bool {
        matches!(self, Self::Passed | Self::Unlucky)
    }
}

impl Puzzle {
    /// The lesson's own board.
    pub fn first_of(lesson: Lesson) -> Self {
        Self::new(lesson, game_from_picture(lesson.picture()))
    }

    /// The board is small enough to be counted at once.
    pub(super) fn new(lesson: Lesson, start: MinesGame) -> Self {
        let odds = Odds::find(&Position::of(&start)).finish().expect("the game's own mines fit its numbers");
        Self { lesson, start, odds }
    }

    /// The cells that can be opened at the start.
    pub fn choices(&self) -> impl Iterator<Item = Cell> {
        self.start.grid().cells().filter(|&cell| self.start.can_open(cell))
    }

    pub fn is_safest(&self, cell: Cell) -> bool {
        self.choices().all(|other| self.odds.chances[other] > self.odds.chances[cell] - SAME_CHANCE)
    }

    /// The first of the safest cells.
    pub fn safest(&self) -> Cell {
        self.choices().find(|&cell| self.is_safest(cell)).expect("an unfinished game has a cell to open")
    }

    /// Where the goal is the safest cell, the hint is that cell, even if another would win the whole game more often.
    pub fn hint(&self, game: &MinesGame) -> Job<Option<Hint>> {
        if self.lesson.goal() != Goal::ChooseSafest {
            return Hint::find_preferring(game, self.lesson.preferred_step());
        }
        let cell = self.safest();
        let guess = Guess { cell, chance: self.odds.chances[cell], exact: true };
        Job::metered(1, async move |_| Some(Hint::Guess(guess)))
    }

    /// The cell that the pupil opened first, in a game that began as `start`. A mine counts as opened.
    pub fn choice(&self, game: &MinesGame) -> Option<Cell> {
        if let MinesState::Lost { fatal } = game.state() {
            return Some(fatal);
        }
        let mut moves = self.start.moves().len()..game.moves().len();
        moves.find_map(|index| game.rewound(index).targets(game.moves()[index].action).first().copied())
    }

    /// Judges a game that began as `start`.
    pub fn outcome(&self, game: &MinesGame) -> LessonOutcome {
        let is_lost = matches!(game.state(), MinesState::Lost { .. });
        if self.lesson.goal() == Goal::ChooseSafest {
            return match (self.choice(game).map(|cell| self.is_safest(cell)), is_lost) {
                (None, _) => LessonOutcome::Unfinished,
                (Some(true), false) => LessonOutcome::Passed,
                (Some(true), true) => LessonOutcome::Unlucky,
                (Some(false), false) => LessonOutcome::Lucky,
                (Some(false), true) => LessonOutcome::Exploded,
            };
        }
        let is_mine = |cell| game.board().is_some_and(|board| board.is_mine(cell));
        let flags_match =
            game.grid().cells().all(|cell| is_mine(cell) == (game.tiles()[cell] == Tile::Covered(Mark::Flag)));
        if is_lost {
            LessonOutcome::Exploded
        } else if game.state() == MinesState::Won || self.lesson.goal() == Goal::FlagMines && flags_match {
            LessonOutcome::Passed
        } else {
            LessonOutcome::Unfinished
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mines::game::CellAction;
    use crate::mines::oracle::{self, play};
    use crate::mines::solver::Reason;

    /// Follows the hints to the end, and names each step by its kind and the numbers in it.
    fn steps(lesson: Lesson) -> Vec<String> {
        let puzzle = Puzzle::first_of(lesson);
        let mut game = puzzle.start.clone();
        let mut steps = Vec::new();
        while puzzle.outcome(&game) == LessonOutcome::Unfinished {
            let hint = Hint::find(&game).finish().unwrap();
            let Hint::Step(step) = &hint else { panic!("{lesson:?} came to {hint:?}") };
            steps.push(match &step.reason {
                Reason::Satisfied(_) => "satisfied".into(),
                Reason::Filled(_) => "filled".into(),
                Reason::SharedSatisfy { number, other } | Reason::SharedFallShort { number, other } => {
                    format!("{}-{}", other.shows, number.shows)
                }
                Reason::Chain(_) => "chain".into(),
                Reason::Sum(sum) => format!("sum of {}", sum.left),
                other => format!("{other:?}"),
            });
            hint.actions(&game).into_iter().for_each(|action| play(&mut game, action));
        }
        assert_eq!(puzzle.outcome(&game), LessonOutcome::Passed, "{lesson:?}");
        steps
    }

    #[test]
    fn the_first_lessons_need_only_one_number_at_a_time() {
        let kinds = |lesson| steps(lesson).into_iter().collect::<std::collections::BTreeSet<_>>();
        assert!(kinds(Lesson::Numbers).iter().eq(["filled"]));
        assert!(kinds(Lesson::SafeCells).iter().eq(["satisfied"]));
        assert!(kinds(Lesson::Chain).iter().eq(["filled", "satisfied"]));
    }

    #[test]
    fn each_later_lesson_starts_with_the_step_that_it_teaches_and_needs_no_other_kind() {
        let taught = [
            (Lesson::OneOne, "1-1", "111111"),
            (Lesson::OneTwo, "1-2", "1222221"),
            (Lesson::OneTwoOne, "1-2", "121"),
            (Lesson::OneTwoTwoOne, "1-2", "1221"),
            (Lesson::Subtracting, "2-3", "232"),
            (Lesson::SeveralNumbers, "chain", "21"),
            (Lesson::CountingMines, "sum of 2", "31"),
        ];
        for (lesson, step, first_numbers) in taught {
            let steps = steps(lesson);
            assert_eq!(steps[0], step, "{lesson:?}");
            assert!(steps.iter().all(|other| [step, "filled", "satisfied"].contains(&other.as_str())), "{steps:?}");
            let picture = oracle::picture(&Puzzle::first_of(lesson).start).replace('.', "");
            assert_eq!(picture.split('/').find(|row| !row.is_empty()), Some(first_numbers));
        }
    }

    #[test]
    fn the_first_lesson_on_chance_is_passed_by_the_best_odds_and_not_by_luck() {
        let puzzle = Puzzle::first_of(Lesson::BetterOdds);
        let start = puzzle.start.clone();
        assert!(matches!(Hint::find(&start).finish(), Some(Hint::Guess(guess)) if guess.chance < 0.15));
        let chances = oracle::chances(&Position::of(&start)).unwrap();
        for cell in start.grid().cells().filter(|&cell| start.can_open(cell)) {
            let mut game = start.clone();
            play(&mut game, CellAction::Open(cell));
            assert!([1.0 / 7.0, 0.5].contains(&chances[cell]));
            assert_ne!(puzzle.outcome(&game), LessonOutcome::Unfinished);
            assert_eq!(puzzle.outcome(&game).completes_lesson(), chances[cell] < 0.5, "{cell:?}");
        }
    }

    #[test]
    fn the_later_lessons_on_chance_have_the_figures_that_their_words_give() {
        let lessons = [
            (Lesson::NearOrFar, [Cell(0), Cell(3)], [1.0 / 5.0, 2.0 / 6.0]),
            (Lesson::FewerMines, [Cell(3), Cell(4)], [1.0 / 13.0, 6.0 / 13.0]),
        ];
        for (lesson, cells, expected) in lessons {
            let puzzle = Puzzle::first_of(lesson);
            let chances = oracle::chances(&Position::of(&puzzle.start)).unwrap();
            assert_eq!(cells.map(|cell| chances[cell]), expected);
            assert_eq!(puzzle.safest(), cells[0]);
        }
    }

    #[test]
    fn a_lesson_opens_just_what_its_picture_shows_and_is_found_by_its_key() {
        for lesson in Lesson::ALL {
            let puzzle = Puzzle::first_of(lesson);
            let symbols = lesson.picture().replace('/', "");
            let mut tiles = symbols.chars().zip(puzzle.start.tiles());
            assert!(tiles.all(|(symbol, tile)| (symbol == 'o') == matches!(tile, Tile::Open(_))));
            assert_eq!(
                (puzzle.outcome(&puzzle.start), Lesson::from_key(lesson.key())),
                (LessonOutcome::Unfinished, Some(lesson))
            );
        }
    }
}
