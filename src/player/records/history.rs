//! A seat's history.

use crate::mines::attempt::{Difficulty, Tally};
use crate::player::history::{AttemptCount, History, OriginTally};
use crate::player::logic_names::{logic_name, logic_named};
use crate::store::document::{Document, Merge};
use crate::store::id::SeatId;
use nanoserde::{DeJson, SerJson};

#[derive(SerJson, DeJson)]
struct AttemptsRecord {
    board: String,
    player: String,
    count: u32,
}

#[derive(SerJson, DeJson)]
struct TallyRecord {
    origin: String,
    level: String,
    logic: String,
    games: u32,
    wins: u32,
    streak: u32,
    best_streak: u32,
    times: Vec<u32>,
}

#[derive(SerJson, DeJson)]
pub struct HistoryRecord {
    origin: String,
    statistics: Vec<TallyRecord>,
    lessons: Vec<String>,
    attempts: Vec<AttemptsRecord>,
    revealed: Vec<String>,
}

impl TallyRecord {
    fn of(OriginTally { origin, difficulty, tally }: OriginTally) -> Self {
        let Tally { games, wins, streak, best_streak, times } = tally;
        let level = difficulty.level.to_string();
        let logic = logic_name(difficulty.logic).to_owned();
        Self { origin, level, logic, games, wins, streak, best_streak, times }
    }

    fn tally(self) -> Option<OriginTally> {
        let Self { origin, level, logic, games, wins, streak, best_streak, times } = self;
        let difficulty = Difficulty { level: level.parse().ok()?, logic: logic_named(&logic)? };
        let is_possible = [streak, best_streak, wins, games].is_sorted();
        let tally = Tally { games, wins, streak, best_streak, times };
        is_possible.then_some(OriginTally { origin, difficulty, tally })
    }
}

impl Document for History {
    const KIND: &str = "history";
    const CHOICES: &[&str] = &["origin"];
    /// Two folders that counted under one origin could not add their games up.
    const LOCAL: &[&str] = &["origin"];
    type Id = SeatId;
    type Record = HistoryRecord;

    fn to_record(&self) -> HistoryRecord {
        let record = |AttemptCount { board, player, count }| AttemptsRecord { board, player, count };
        HistoryRecord {
            origin: self.origin.clone(),
            statistics: self.tallies.iter().cloned().map(TallyRecord::of).collect(),
            lessons: self.lessons.clone(),
            attempts: self.attempts.iter().cloned().map(record).collect(),
            revealed: self.revealed.clone(),
        }
    }

    fn from_record(record: HistoryRecord) -> Option<Self> {
        let count = |AttemptsRecord { board, player, count }| AttemptCount { board, player, count };
        Some(Self {
            origin: record.origin,
            tallies: record.statistics.into_iter().map(TallyRecord::tally).collect::<Option<_>>()?,
            lessons: record.lessons,
            attempts: record.attempts.into_iter().map(count).collect(),
            revealed: record.revealed,
        })
    }

    fn merge(&self, other: &Self) -> Merge<Self> {
        let mut merged = self.clone();
        merged.take_in(other.clone());
        Merge::Into(merged)
    }

    fn recount(&self, base: Option<&Self>, stored: &Self) -> Option<Self> {
        Some(self.replayed_on(base.unwrap_or(&Self::default()), stored))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mines::lesson::Lesson;
    use crate::store::document::{encode, read};

    #[test]
    fn an_unknown_lesson_is_kept_and_not_counted() {
        let text = encode(&History::default()).compact().replace(r#""lessons": []"#, r#""lessons": ["knights"]"#);
        let mut history: History = read(text.as_bytes()).unwrap();
        history.pass(Lesson::ALL[0]);
        assert_eq!(history.passed_lessons(), [Lesson::ALL[0]]);
        assert!(encode(&history).compact().contains(r#""lessons": ["knights", "#));
    }
}
