//! A ranked result.

use super::boards::AttemptRecord;
use crate::mines::game::MinesState;
use crate::player::scores::{Score, ScoreId};
use crate::store::document::{Document, Merge};
use nanoserde::{DeJson, SerJson};

#[derive(SerJson, DeJson)]
pub struct ScoreRecord {
    nickname: String,
    milliseconds: u32,
    when: String,
    cleared: bool,
    game: AttemptRecord,
}

impl Document for Score {
    const KIND: &str = "score";
    const CHOICES: &[&str] = &["nickname"];
    const IS_URGENT: bool = true;
    type Id = ScoreId;
    type Record = ScoreRecord;

    /// A backup brings a cleared score back.
    fn merge(&self, other: &Self) -> Merge<Self> {
        Merge::Into(Self { cleared: self.cleared && other.cleared, ..self.clone() })
    }

    fn to_record(&self) -> ScoreRecord {
        ScoreRecord {
            nickname: self.nickname.clone(),
            milliseconds: self.attempt.game.time(),
            when: self.when.to_string(),
            cleared: self.cleared,
            game: AttemptRecord::of(&self.attempt),
        }
    }

    fn from_record(ScoreRecord { nickname, milliseconds, when, cleared, game }: ScoreRecord) -> Option<Self> {
        let attempt = game.attempt()?;
        let sound =
            attempt.game.state() == MinesState::Won && attempt.game.time() == milliseconds && attempt.table().is_some();
        sound.then_some(Self { nickname, when: when.parse().ok()?, cleared, attempt })
    }
}
