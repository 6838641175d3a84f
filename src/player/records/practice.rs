//! A seat's solved puzzles.

use crate::player::practice::Practice;
use crate::store::document::{Document, Merge};
use crate::store::id::SeatId;
use nanoserde::{DeJson, SerJson};

#[derive(SerJson, DeJson)]
struct SolvedRecord {
    lesson: String,
    count: u32,
}

#[derive(SerJson, DeJson)]
pub struct PracticeRecord {
    solved: Vec<SolvedRecord>,
}

impl Document for Practice {
    const KIND: &str = "practice";
    type Id = SeatId;
    type Record = PracticeRecord;

    fn to_record(&self) -> PracticeRecord {
        let solved = self.solved.iter().map(|(lesson, &count)| SolvedRecord { lesson: lesson.clone(), count });
        PracticeRecord { solved: solved.collect() }
    }

    fn from_record(record: PracticeRecord) -> Option<Self> {
        Some(Self { solved: record.solved.into_iter().map(|solved| (solved.lesson, solved.count)).collect() })
    }

    fn merge(&self, other: &Self) -> Merge<Self> {
        let mut merged = self.clone();
        for (key, &count) in &other.solved {
            let ours = merged.solved.entry(key.clone()).or_default();
            *ours = count.max(*ours);
        }
        Merge::Into(merged)
    }

    fn recount(&self, base: Option<&Self>, stored: &Self) -> Option<Self> {
        let mut sum = stored.clone();
        for (key, &count) in &self.solved {
            let before = base.and_then(|base| base.solved.get(key)).copied().unwrap_or(0);
            sum.add(key, count.saturating_sub(before));
        }
        Some(sum)
    }
}
