//! One song of a game: its doors, whose turn it is, how it ended, and its bonus question.

use super::song::{DOORS, RedDoors, Song};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Team {
    Left,
    Right,
}

impl Team {
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    pub fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }
}

/// A song as it was dealt to a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    /// The song's place in its quiz, from 1.
    pub number: usize,
    pub song: Song,
    pub red: RedDoors,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Right,
    Wrong,
    TheSong,
}

/// What the host can do to the song at hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Call {
    Open(usize),
    Judge(Verdict),
    ChangeTurn,
    Reveal,
    AskBonus,
    ShowAnswer,
    GiveBonus,
    DenyBonus,
}

/// What the round is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Pick,
    /// The team sings any song with this door's word.
    Sing(usize),
    /// No door is left, so the team tries the hidden song.
    Guess,
    /// By the team on turn, which no longer changes.
    Found(Bonus),
    Revealed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bonus {
    /// The song has no question.
    None,
    Waiting,
    Asked,
    Answered,
    Won,
    Missed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Round {
    pub open: [bool; DOORS],
    pub turn: Team,
    pub phase: Phase,
    /// What led to this phase.
    pub last: Option<Call>,
}

impl Round {
    pub fn new(turn: Team) -> Self {
        Self { open: [false; DOORS], turn, phase: Phase::Pick, last: None }
    }

    pub fn has_ended(self) -> bool {
        matches!(self.phase, Phase::Found(_) | Phase::Revealed)
    }

    pub fn finder(self) -> Option<Team> {
        matches!(self.phase, Phase::Found(_)).then_some(self.turn)
    }

    /// What the round has earned its finder.
    pub fn points(self) -> u32 {
        u32::from(self.finder().is_some()) + u32::from(self.phase == Phase::Found(Bonus::Won))
    }

    /// The round after the call, or `None` if the call makes no sense now.
    pub fn after(mut self, call: Call, card: &Card) -> Option<Self> {
        self.phase = match (call, self.phase) {
            (Call::AskBonus, Phase::Found(Bonus::Waiting)) => Phase::Found(Bonus::Asked),
            (Call::ShowAnswer, Phase::Found(Bonus::Asked)) => Phase::Found(Bonus::Answered),
            (Call::GiveBonus, Phase::Found(Bonus::Answered)) => Phase::Found(Bonus::Won),
            (Call::DenyBonus, Phase::Found(Bonus::Answered)) => Phase::Found(Bonus::Missed),
            (Call::AskBonus | Call::ShowAnswer | Call::GiveBonus | Call::DenyBonus, _) => return None,
            (_, Phase::Found(_) | Phase::Revealed) => return None,
            (Call::Open(door), _) => {
                *self.open.get_mut(door).filter(|open| !**open)? = true;
                if card.red.contains(door) { self.pass_turn() } else { Phase::Sing(door) }
            }
            (Call::Judge(Verdict::Right), _) => self.pick_or_guess(),
            (Call::Judge(Verdict::Wrong), _) => self.pass_turn(),
            (Call::Judge(Verdict::TheSong), _) => {
                Phase::Found(if card.song.question.is_empty() { Bonus::None } else { Bonus::Waiting })
            }
            // This mends a mistake about whose turn it is, so the other team takes over the same task.
            (Call::ChangeTurn, phase) => {
                self.turn = self.turn.other();
                phase
            }
            (Call::Reveal, _) => Phase::Revealed,
        };
        if self.has_ended() {
            self.open = [true; DOORS];
        }
        Some(Self { last: Some(call), ..self })
    }

    fn pass_turn(&mut self) -> Phase {
        self.turn = self.turn.other();
        self.pick_or_guess()
    }

    fn pick_or_guess(self) -> Phase {
        if self.open.contains(&false) { Phase::Pick } else { Phase::Guess }
    }
}
