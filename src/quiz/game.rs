//! A game: the songs as they were dealt, and the host's moves. The score, undo and resuming all follow from those.

use super::round::{Call, Card, Round, Team};

/// Moves are saved, so none may change its meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Call(Call),
    PointUp(Team),
    PointDown(Team),
    Next,
    Previous,
    End,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    cards: Vec<Card>,
    starter: Team,
    /// Those made, and then those undone.
    moves: Vec<Move>,
    made: usize,
    state: State,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct State {
    /// One for each song that has come up.
    rounds: Vec<Round>,
    at: usize,
    score: [u32; 2],
    over: bool,
}

impl State {
    fn new(starter: Team) -> Self {
        Self { rounds: vec![Round::new(starter)], at: 0, score: [0; 2], over: false }
    }

    fn allows(&self, step: Move, cards: &[Card]) -> bool {
        !self.over
            && match step {
                Move::Call(call) => self.rounds[self.at].after(call, &cards[self.at]).is_some(),
                Move::PointDown(team) => self.score[team as usize] > 0,
                Move::Next => self.at + 1 < cards.len(),
                Move::Previous => self.at > 0,
                Move::PointUp(_) | Move::End => true,
            }
    }

    /// Makes a move that is allowed.
    fn apply(&mut self, step: Move, cards: &[Card], starter: Team) {
        match step {
            Move::Call(call) => {
                let before = self.rounds[self.at];
                let after = before.after(call, &cards[self.at]).unwrap_or(before);
                self.score[after.turn as usize] += after.points() - before.points();
                self.rounds[self.at] = after;
            }
            Move::PointUp(team) => self.score[team as usize] += 1,
            Move::PointDown(team) => self.score[team as usize] -= 1,
            Move::Next => self.at += 1,
            Move::Previous => self.at -= 1,
            Move::End => self.over = true,
        }
        if self.at == self.rounds.len() {
            self.rounds.push(Round::new(if self.at.is_multiple_of(2) { starter } else { starter.other() }));
        }
    }
}

impl Game {
    /// `None` without a song.
    pub fn new(cards: Vec<Card>, starter: Team) -> Option<Self> {
        (!cards.is_empty()).then(|| Self { cards, starter, moves: Vec::new(), made: 0, state: State::new(starter) })
    }

    /// The game that [`Game::history`] was taken from. `None` if the moves are not possible.
    pub fn resume(cards: Vec<Card>, starter: Team, made: &[Move], undone: &[Move]) -> Option<Self> {
        let mut game = Self::new(cards, starter)?;
        made.iter().chain(undone).all(|&step| game.play(step)).then_some(())?;
        game.rewind(made.len());
        Some(game)
    }

    /// The moves made, and those that redo would make again.
    pub fn history(&self) -> (&[Move], &[Move]) {
        self.moves.split_at(self.made)
    }

    pub fn allows(&self, step: Move) -> bool {
        self.state.allows(step, &self.cards)
    }

    /// Tells whether the move was allowed. One that is not changes nothing.
    pub fn play(&mut self, step: Move) -> bool {
        let allowed = self.allows(step);
        if allowed {
            self.moves.truncate(self.made);
            self.moves.push(step);
            self.redo();
        }
        allowed
    }

    pub fn undo(&mut self) {
        self.rewind(self.made.saturating_sub(1));
    }

    pub fn redo(&mut self) {
        if let Some(&step) = self.moves.get(self.made) {
            self.state.apply(step, &self.cards, self.starter);
            self.made += 1;
        }
    }

    fn rewind(&mut self, made: usize) {
        (self.state, self.made) = (State::new(self.starter), 0);
        (0..made).for_each(|_| self.redo());
    }

    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    /// The team that starts the first song.
    pub fn starter(&self) -> Team {
        self.starter
    }

    /// The index of the song at hand.
    pub fn at(&self) -> usize {
        self.state.at
    }

    pub fn card(&self) -> &Card {
        &self.cards[self.state.at]
    }

    pub fn round(&self) -> Round {
        self.state.rounds[self.state.at]
    }

    /// The rounds of the songs that have come up, in order.
    pub fn rounds(&self) -> &[Round] {
        &self.state.rounds
    }

    pub fn score(&self) -> [u32; 2] {
        self.state.score
    }

    pub fn is_over(&self) -> bool {
        self.state.over
    }
}

#[cfg(test)]
pub mod tests;
