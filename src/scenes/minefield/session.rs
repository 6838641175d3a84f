//! One attempt as it is played: its clock, its saving, and what is recorded when it ends.

use crate::mines::attempt::{Attempt, Table};
use crate::mines::game::{Action, Move, State};
use crate::save::boards::{LastGame, UnfinishedBoard};
use crate::save::scores::Score;
use crate::scenes::World;
use crate::ui::Ui;

/// A score that has entered a table.
pub struct Placing {
    pub id: String,
    pub place: usize,
}

pub struct Session {
    pub attempt: Attempt,
    /// Milliseconds played, as of the last call to `run_clock`.
    clock: u32,
    running_since: Option<u64>,
    /// When the moves that are not yet saved will be. Saving waits for the clock's next tick, so no click waits for a disk.
    save_at: Option<u64>,
}

impl Session {
    pub fn new(attempt: Attempt, clock: u32) -> Self {
        Self { attempt, clock, running_since: None, save_at: None }
    }

    pub fn clock(&self) -> u32 {
        self.clock
    }

    pub fn is_playing(&self) -> bool {
        self.attempt.game.state() == State::Playing
    }

    /// Brings the clock up to date and saves if it is time to. Call in every pass.
    pub fn run_clock(&mut self, ui: &mut Ui, world: &mut World, paused: bool) {
        let was_running = self.running_since.take();
        let passed = was_running.map_or(0, |since| u32::try_from(ui.now - since).unwrap_or(u32::MAX));
        self.clock = self.clock.saturating_add(passed);
        if self.is_playing() && !paused {
            self.running_since = Some(ui.now);
            ui.wake_at(self.next_tick(ui.now));
        }
        let stopped = was_running.is_some() && paused;
        if stopped || ui.is_closing() || self.save_at.is_some_and(|time| ui.now >= time) {
            self.save(world);
        }
    }

    fn next_tick(&self, now: u64) -> u64 {
        now + u64::from(1000 - self.clock % 1000)
    }

    pub fn save(&mut self, world: &mut World) {
        self.save_at = None;
        if self.is_playing() {
            world
                .saves
                .save(&world.saves.seat(), &UnfinishedBoard { attempt: self.attempt.clone(), clock: self.clock });
        }
    }

    /// Notes that the attempt has changed.
    pub fn touch(&mut self, now: u64) {
        self.save_at = self.is_playing().then(|| self.next_tick(now));
    }

    pub fn play(&mut self, action: Action, now: u64) {
        self.attempt.game.play(Move { at: self.clock, action });
        self.touch(now);
    }

    /// Records a game that has just ended.
    pub fn finish(&mut self, ui: &Ui, world: &mut World) -> Option<Placing> {
        let (attempt, saves) = (&self.attempt, &mut world.saves);
        let won = attempt.game.state() == State::Won;
        self.running_since = None;
        // A challenge was started under a name. An ordinary score is nameless until its player confirms one.
        let nickname = attempt.number.map_or(String::new(), |_| world.settings.nickname.clone());
        let score = Score { nickname, when: ui.local, cleared: false, attempt: attempt.clone() };
        let placing = won.then(|| saves.add_score(&score)).flatten();
        if let Some(Table::Class(class)) = attempt.table() {
            saves.change_history(|history| history.tally(class).add(won.then_some(attempt.game.time())));
        }
        saves.save(&saves.seat(), &LastGame(score.attempt));
        saves.remove::<UnfinishedBoard>(&saves.seat());
        placing.map(|(id, place)| Placing { id, place })
    }
}
