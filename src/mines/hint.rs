//! Advice for a game: the next step while it runs, and what could have been known once it is lost.

use super::game::{Action, Game, Mark, State, Tile};
use super::job::{Job, Meter};
use super::solver::{Analysis, Counter, Deduction, Fact, Field, Guess, LONGEST, Position, Reasoner, Verdict};

#[derive(Clone, Debug, PartialEq)]
pub enum Hint {
    /// This flag is on a cell that is certainly safe. It is one of the cells of `why`.
    WrongFlag { flag: usize, why: Deduction },
    /// A number touches more flags than it shows, though nothing tells which of `flags` is wrong.
    TooManyFlags { number: usize, shows: u8, flags: Vec<usize> },
    /// The simplest step that gives the player something new to open or flag.
    Step(Deduction),
    /// Nothing is certain.
    Guess(Guess),
}

impl Hint {
    /// Gives `None` unless the game is being played.
    pub fn find(game: &Game) -> Job<Option<Self>> {
        let view = (game.state() == State::Playing).then(|| View::of(game));
        Job::new(LONGEST, async move |meter| view?.hint(meter).await)
    }

    /// The moves that carry the hint out, in order.
    pub fn actions(&self, game: &Game) -> Vec<Action> {
        let unflag = |&cell: &usize| Action::Mark(cell, Mark::None);
        match self {
            Self::WrongFlag { flag, .. } => vec![unflag(flag)],
            Self::TooManyFlags { flags, .. } => flags.iter().map(unflag).collect(),
            Self::Step(Deduction { verdict: Verdict::Safe, cells, .. }) => {
                cells.iter().map(|&cell| Action::Open(cell)).collect()
            }
            Self::Step(Deduction { cells, .. }) => cells.iter().map(|&cell| Action::Mark(cell, Mark::Flag)).collect(),
            Self::Guess(Guess { cell, .. }) if game.can_open(*cell) => vec![Action::Open(*cell)],
            Self::Guess(Guess { cell, .. }) => vec![unflag(cell), Action::Open(*cell)],
        }
    }
}

/// A loss, judged by the position before the last move. `chance` is that of the fatal cell: 1 if it was a certain mine.
#[derive(Clone, Debug, PartialEq)]
pub enum Review {
    /// No cell was safe (or, unless `best.exact`, none could be found).
    Forced { chance: f64, best: Guess },
    /// There was a safe cell. The mines of its reason need not have been flagged.
    Avoidable { chance: f64, safe: Deduction },
}

impl Review {
    /// Gives `None` unless the game is lost.
    pub fn find(game: &Game) -> Job<Option<Self>> {
        let view = match game.state() {
            State::Lost { fatal } => Some(View { focus: fatal, ..View::of(&game.rewound(game.moves().len() - 1)) }),
            _ => None,
        };
        Job::new(LONGEST, async move |meter| view?.review(meter).await)
    }
}

/// What the player sees, and the cell that they are looking at.
struct View {
    position: Position,
    flags: Vec<usize>,
    focus: usize,
}

impl View {
    fn of(game: &Game) -> Self {
        let flags = game.grid().cells().filter(|&cell| game.tiles()[cell] == Tile::Covered(Mark::Flag)).collect();
        let focus = match game.moves().last().map(|last| last.action) {
            Some(Action::Open(cell) | Action::Chord(cell) | Action::Mark(cell, _)) => cell,
            Some(Action::OpenRest) | None => game.grid().centre(),
        };
        Self { position: Position::of(game), flags, focus }
    }

    fn flags_on(&self, analysis: &Analysis, fact: Fact) -> Vec<usize> {
        self.flags.iter().copied().filter(|&flag| analysis.field.fact(flag) == fact).collect()
    }

    /// A flag counts as a known mine only where the numbers prove it.
    fn reasoner<'a>(&self, analysis: &'a Analysis, counter: &'a mut Counter, meter: &'a Meter) -> Reasoner<'a> {
        let mut field = Field::of(&self.position);
        self.flags_on(analysis, Fact::Mine).into_iter().for_each(|flag| field.set_mine(flag));
        Reasoner { field, analysis, focus: self.focus, counter, meter }
    }

    async fn hint(&self, meter: &Meter) -> Option<Hint> {
        let mut counter = Counter::default();
        let analysis = Analysis::of(Field::of(&self.position), &mut counter, meter).await.ok()?;
        let mut reasoner = self.reasoner(&analysis, &mut counter, meter);
        let wrong = self.flags_on(&analysis, Fact::Safe);
        if !wrong.is_empty() {
            let why = reasoner.why_safe(wrong.clone()).await?;
            return Some(Hint::WrongFlag { flag: wrong.into_iter().find(|flag| why.cells.contains(flag))?, why });
        }
        if let Some(hint) = self.too_many_flags(&analysis) {
            return Some(hint);
        }
        match reasoner.simplest().await {
            Some(step) => Some(Hint::Step(step)),
            None => analysis.best(&mut counter, meter).await.map(Hint::Guess),
        }
    }

    fn too_many_flags(&self, Analysis { field, .. }: &Analysis) -> Option<Hint> {
        field.numbers().find_map(|number| {
            let flags: Vec<_> =
                field.unknown_around(number).filter(|cell| self.flags.binary_search(cell).is_ok()).collect();
            let proven = field.mines_around(number).filter(|cell| self.flags.binary_search(cell).is_ok()).count();
            let shows = self.position.number(number)?;
            (proven + flags.len() > shows.into()).then_some(Hint::TooManyFlags { number, shows, flags })
        })
    }

    async fn review(&self, meter: &Meter) -> Option<Review> {
        let mut counter = Counter::default();
        let analysis = Analysis::of(Field::of(&self.position), &mut counter, meter).await.ok()?;
        let (chance, safe) = (analysis.odds.chances[self.focus], analysis.field.cells(Fact::Safe).collect::<Vec<_>>());
        if safe.is_empty() {
            return Some(Review::Forced { chance, best: analysis.best(&mut counter, meter).await? });
        }
        Some(Review::Avoidable { chance, safe: self.reasoner(&analysis, &mut counter, meter).why_safe(safe).await? })
    }
}
