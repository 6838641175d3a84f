//! The games and classes that this seat has hosted, the latest first. The order rests on no clock.

use crate::store::Store;
use crate::store::id::id_type;

id_type!(GameId);
id_type!(ClassId);

/// How many of each are remembered.
const MOST: usize = 12;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct HostedHere {
    /// Unfinished ones.
    pub games: Vec<GameId>,
    pub classes: Vec<ClassId>,
}

#[derive(Clone)]
pub struct Hosted(Store);

impl Hosted {
    pub(super) fn new(store: &Store) -> Self {
        Self(store.clone())
    }

    pub(super) fn load(&self) -> HostedHere {
        self.0.load(&self.0.seat()).unwrap_or_default()
    }

    /// Puts the game and its class first, and forgets the game once it is over.
    pub(super) fn note(&self, game: &GameId, class: Option<&ClassId>, is_over: bool) {
        let before = self.load();
        let mut hosted = before.clone();
        put_first(&mut hosted.games, game);
        if is_over {
            hosted.games.remove(0);
        }
        if let Some(class) = class {
            put_first(&mut hosted.classes, class);
        }
        if hosted != before {
            self.0.save(&self.0.seat(), &hosted);
        }
    }
}

fn put_first<Id: Clone + PartialEq>(ids: &mut Vec<Id>, id: &Id) {
    ids.retain(|other| other != id);
    ids.insert(0, id.clone());
    ids.truncate(MOST);
}
