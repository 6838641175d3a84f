//! Score tables. Each result is a document of its own, so that thirty pupils can finish at once.

use super::logic_names::{logic_name, logic_named};
use crate::mines::attempt::{Attempt, Difficulty, PLACES, ScoreTable};
use crate::store::Store;
use crate::store::document::Document;
use crate::store::id::{fingerprint, id_type};
use crate::time::LocalTime;
use std::sync::Arc;

id_type! {
    /// It starts with the name of its table.
    ScoreId
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score {
    /// Empty for a player who gave none.
    pub nickname: String,
    pub when: LocalTime,
    /// Its table has been cleared. It is kept, so that the table can be restored.
    pub cleared: bool,
    pub attempt: Attempt,
}

/// The start of the ids of a table's scores, so that one table is read without the others.
fn prefix(table: &ScoreTable) -> String {
    match table {
        ScoreTable::Difficulty(Difficulty { level, logic }) => {
            format!("{}-{}-", level.to_string().replace('/', "_"), logic_name(*logic))
        }
        ScoreTable::Challenge(code) => format!("code-{}-", fingerprint(code.as_str().as_bytes())),
    }
}

fn difficulty_of(id: &str) -> Option<Difficulty> {
    let mut parts = id.split('-');
    Some(Difficulty { level: parts.next()?.replace('_', "/").parse().ok()?, logic: logic_named(parts.next()?)? })
}

/// A table as it stands.
#[derive(Default)]
pub struct Ranking {
    /// With their ids, the fastest first. Of equal times the earlier leads.
    pub scores: Vec<(ScoreId, Arc<Score>)>,
    pub has_cleared: bool,
}

#[derive(Clone)]
pub struct ScoreBook(pub(super) Store);

impl ScoreBook {
    fn scores(&self, table: &ScoreTable) -> Vec<(ScoreId, Arc<Score>)> {
        let mut scores = self.0.list::<Score>(Score::KIND, &prefix(table));
        scores.retain(|(_, score)| score.attempt.table().as_ref() == Some(table));
        scores
    }

    /// Has the table read, so that it is there when it is needed.
    pub fn read_ahead(&self, table: &ScoreTable) {
        self.0.list::<Score>(Score::KIND, &prefix(table));
    }

    /// A level's ten best, or everyone who has finished a challenge.
    pub fn ranking(&self, table: &ScoreTable) -> Ranking {
        let mut scores = self.scores(table);
        let has_cleared = scores.iter().any(|(_, score)| score.cleared);
        scores.retain(|(_, score)| !score.cleared);
        scores.sort_by_key(|(_, score)| (score.attempt.game.time(), score.when));
        scores.truncate(if matches!(table, ScoreTable::Difficulty(_)) { PLACES } else { usize::MAX });
        Ranking { scores, has_cleared }
    }

    /// The difficulties that have scores, cleared or not, in order.
    pub fn difficulties(&self) -> Vec<Difficulty> {
        let mut difficulties: Vec<Difficulty> =
            self.0.ids(Score::KIND).iter().filter_map(|id| difficulty_of(id)).collect();
        difficulties.sort_unstable();
        difficulties.dedup();
        difficulties
    }

    /// Enters a won game in its table, unless ten that are as fast are known.
    pub fn add(&self, score: &Score) -> Option<ScoreId> {
        let table = score.attempt.table()?;
        let time = score.attempt.game.time();
        let ahead = self.ranking(&table).scores.iter().filter(|(_, other)| other.attempt.game.time() <= time).count();
        if ahead >= PLACES && matches!(table, ScoreTable::Difficulty(_)) {
            return None;
        }
        let id = ScoreId::from(prefix(&table) + &self.0.new_id::<String>());
        self.0.save(&id, score);
        Some(id)
    }

    pub fn nickname(&self, id: &ScoreId) -> Option<String> {
        self.0.peek::<Score>(id).map(|score| score.nickname.clone())
    }

    pub fn set_nickname(&self, id: &ScoreId, nickname: &str) {
        self.0.update(id, |score: &mut Score| nickname.clone_into(&mut score.nickname));
    }

    /// Clears a table, or restores all that has been cleared from it.
    pub fn set_cleared(&self, table: &ScoreTable, cleared: bool) {
        for (id, _) in self.scores(table) {
            self.0.update(&id, |score: &mut Score| score.cleared = cleared);
        }
    }
}
