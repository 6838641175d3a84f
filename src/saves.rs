//! Everything that is saved: a store, with the teacher's and the player's faces over it.

use crate::library::Library;
use crate::library::records::{SEAT_KINDS, TEACHERS_WORK};
use crate::player::Player;
use crate::player::records::PLAYER_KINDS;
use crate::store::Store;
use crate::store::backend::Backend;
use crate::store::codec::Codec;
use crate::store::link::{DirectLink, StoreLink};

/// Every kind of document, in the order in which a restore takes them.
pub fn codecs() -> impl Iterator<Item = &'static Codec> {
    TEACHERS_WORK.iter().chain(SEAT_KINDS).chain(PLAYER_KINDS)
}

/// What a command may do to the folder.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    /// What the store would mend or take in is done in memory only.
    Read,
    Write,
}

/// Its clones share the store.
#[derive(Clone)]
pub struct Saves {
    pub store: Store,
    pub library: Library,
    pub player: Player,
}

impl Saves {
    /// `seat` names this login on this machine. The seed must differ from run to run, since ids come from it.
    pub fn new(backend: Box<dyn Backend>, seat: &str, seed: u64) -> Self {
        Self::linked(Box::new(DirectLink::new(backend)), seat, seed)
    }

    /// The same, with the worker wherever the link has it.
    pub fn linked(link: Box<dyn StoreLink>, seat: &str, seed: u64) -> Self {
        let store = Store::new(link, codecs().copied().collect(), seat, seed);
        Self { library: Library::new(&store), player: Player::new(&store), store }
    }

    /// Asks for the seat's own documents, which screens take for granted.
    pub fn read_seat(&self) {
        self.library.read_seat();
        self.player.read_seat();
    }
}
