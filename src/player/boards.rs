//! The games that a seat keeps: those that it can continue, and the last one, for its replay.
//!
//! An ordinary board and the attempts at challenges are kept apart, so that starting one never erases another.

use super::settings::Settings;
use crate::mines::attempt::Attempt;
use crate::mines::code::Code;
use crate::store::Store;
use crate::store::id::fingerprint;

/// How many unfinished attempts at challenges a seat keeps. A whole class may take turns under one login.
const MOST_ATTEMPTS: usize = 40;

#[derive(Clone, PartialEq)]
pub struct UnfinishedBoard {
    pub attempt: Attempt,
    /// Milliseconds played.
    pub clock: u32,
    /// Whose attempt at a challenge it is. An ordinary game is nobody's until it is won.
    pub nickname: String,
}

impl UnfinishedBoard {
    pub fn new(attempt: Attempt, nickname: &str) -> Self {
        Self { attempt, clock: 0, nickname: nickname.to_owned() }
    }

    /// Whether it is this player's attempt at this challenge.
    pub fn is_attempt_of(&self, code: &Code, nickname: &str) -> bool {
        let is_at_code = self.attempt.is_challenge() && self.attempt.code.as_ref() == Some(code);
        is_at_code && self.nickname.to_lowercase() == nickname.to_lowercase()
    }
}

#[derive(Clone, Default, PartialEq)]
pub struct OpenAttempts {
    /// The unfinished attempts at challenges, the one played last first.
    pub boards: Vec<UnfinishedBoard>,
    /// The latest that have ended, each by its [`attempt_mark`], so that no older list brings one back.
    pub ended: Vec<String>,
}

impl OpenAttempts {
    /// Each player's furthest attempt at each challenge, unless it has ended. Ours come first.
    pub(super) fn joined_with(&self, other: &Self) -> Self {
        let mut joined = self.clone();
        joined.ended.extend(other.ended.iter().filter(|mark| !self.ended.contains(mark)).cloned());
        let progress = |board: &UnfinishedBoard| (board.attempt.number, board.clock);
        for theirs in &other.boards {
            let is_same = |ours: &&mut UnfinishedBoard| {
                theirs.attempt.code.as_ref().is_some_and(|code| ours.is_attempt_of(code, &theirs.nickname))
            };
            match joined.boards.iter_mut().find(is_same) {
                Some(ours) if progress(ours) < progress(theirs) => *ours = theirs.clone(),
                Some(_) => {}
                None => joined.boards.push(theirs.clone()),
            }
        }
        joined.boards.retain(|board| !joined.ended.contains(&attempt_mark(&board.attempt, &board.nickname)));
        joined.trimmed()
    }

    fn trimmed(mut self) -> Self {
        self.boards.truncate(MOST_ATTEMPTS);
        self.ended.truncate(MOST_ATTEMPTS);
        self
    }
}

fn attempt_mark(attempt: &Attempt, nickname: &str) -> String {
    let code = attempt.code.as_ref().map_or("", Code::as_str);
    fingerprint(format!("{code} {} {}", attempt.number.unwrap_or(0), nickname.to_lowercase()).as_bytes())
}

#[derive(Clone, PartialEq)]
pub struct LastGame(pub Attempt);

#[derive(Clone)]
pub struct Boards(pub(super) Store);

impl Boards {
    /// The ordinary game that can be continued.
    pub fn unfinished(&self) -> Option<UnfinishedBoard> {
        self.0.load::<UnfinishedBoard>(&self.0.seat()).filter(|board| !board.attempt.is_challenge())
    }

    /// The attempts at challenges that can be continued, the one played last first.
    pub fn open_attempts(&self) -> Vec<UnfinishedBoard> {
        self.attempts().boards
    }

    fn attempts(&self) -> OpenAttempts {
        let mut attempts: OpenAttempts = self.0.load(&self.0.seat()).unwrap_or_default();
        attempts.boards.splice(..0, self.attempt_in_ordinary_place());
        attempts
    }

    pub fn open_attempt(&self, code: &Code, nickname: &str) -> Option<UnfinishedBoard> {
        self.open_attempts().into_iter().find(|board| board.is_attempt_of(code, nickname))
    }

    /// The first release saved an attempt where the ordinary board belongs, under the nickname of the settings.
    fn attempt_in_ordinary_place(&self) -> Option<UnfinishedBoard> {
        let board = self.0.load::<UnfinishedBoard>(&self.0.seat()).filter(|board| board.attempt.is_challenge())?;
        let settings: Settings = self.0.load(&self.0.seat()).unwrap_or_default();
        Some(UnfinishedBoard { nickname: settings.nickname, ..board })
    }

    /// Moves such an attempt among the others. Call it before the settings' nickname changes.
    pub fn adopt_older_attempt(&self) {
        if self.attempt_in_ordinary_place().is_some() {
            self.save_attempts(self.attempts());
        }
    }

    pub fn save_unfinished(&self, board: &UnfinishedBoard) {
        if board.attempt.is_challenge() {
            let mut attempts = self.attempts_other_than(&board.attempt, &board.nickname);
            attempts.boards.insert(0, board.clone());
            self.save_attempts(attempts);
        } else {
            self.adopt_older_attempt();
            self.0.save(&self.0.seat(), board);
        }
    }

    fn attempts_other_than(&self, attempt: &Attempt, nickname: &str) -> OpenAttempts {
        let mut attempts = self.attempts();
        if let Some(code) = &attempt.code {
            attempts.boards.retain(|board| !board.is_attempt_of(code, nickname));
        }
        attempts
    }

    /// The list replaces all of `open_attempts`, wherever they were kept.
    fn save_attempts(&self, attempts: OpenAttempts) {
        self.0.save(&self.0.seat(), &attempts.trimmed());
        self.remove_board(|board| board.attempt.is_challenge());
    }

    fn remove_board(&self, is_done_with: impl FnOnce(&UnfinishedBoard) -> bool) {
        if let Some(board) = self.0.load(&self.0.seat()).filter(is_done_with) {
            self.0.remove(&self.0.seat(), &board);
        }
    }

    pub fn last_game(&self) -> Option<Attempt> {
        self.0.load::<LastGame>(&self.0.seat()).map(|last| last.0)
    }

    /// Keeps a game that has ended as the last one, and no longer as unfinished.
    pub fn finish(&self, attempt: &Attempt, nickname: &str) {
        self.0.save(&self.0.seat(), &LastGame(attempt.clone()));
        if attempt.is_challenge() {
            let mut attempts = self.attempts_other_than(attempt, nickname);
            attempts.ended.insert(0, attempt_mark(attempt, nickname));
            self.save_attempts(attempts);
        } else {
            // Any other is a game that another window has left unfinished.
            self.remove_board(|board| !board.attempt.is_challenge() && board.attempt.code == attempt.code);
        }
    }
}
