//! The store as the app sees it: typed documents, from memory, with no call that waits.
//!
//! Asking for a document has the worker read it. Until it arrives it is missing, and [`Store::is_loading`] says so.
//! A screen builds its lists again whenever [`Store::changed_since`] tells it to.

use super::backend::{Place, StoreError};
use super::cache::Cache;
use super::codec::{AnyDocument, Codec};
use super::document::Document;
use super::id::{SeatId, fingerprint, key};
use super::link::StoreLink;
use super::message::{Change, Interest, StoreRequest};
use super::notice::Notice;
use crate::job::until;
use crate::json::Json;
use crate::random::Random;
use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

/// What a screen has last seen of the store. The default has seen nothing.
#[derive(Clone, Copy, Default)]
pub struct Seen(u64);

/// Its clones are one store.
#[derive(Clone)]
pub struct Store {
    cache: Rc<RefCell<Cache>>,
    random: Rc<RefCell<Random>>,
    seat: SeatId,
}

impl Store {
    /// `seat` names this login on this machine. The seed must differ from run to run, since ids come from it.
    pub fn new(link: Box<dyn StoreLink>, seat: &str, seed: u64) -> Self {
        Self {
            cache: Rc::new(RefCell::new(Cache::new(link))),
            random: Rc::new(RefCell::new(Random::new(seed))),
            seat: fingerprint(seat.as_bytes()).into(),
        }
    }

    pub fn seat(&self) -> SeatId {
        self.seat.clone()
    }

    /// An id that no other writer picks.
    pub fn new_id<Id: From<String>>(&self) -> Id {
        format!("{:016x}", self.random.borrow_mut().bits()).into()
    }

    pub fn place(&self) -> Place {
        self.cache.borrow().link.place()
    }
}

/// Reading.
impl Store {
    pub fn load<D: Document>(&self, id: &D::Id) -> Option<D> {
        let key = key_of::<D>(id);
        let mut cache = self.cache.borrow_mut();
        cache.want(Interest::Key(key.clone()), Some(Codec::of::<D>()));
        cache.get(&key)?.downcast_ref().cloned()
    }

    /// A document that is in memory already, as one of a list is. It is neither read nor followed.
    pub fn peek<D: Document>(&self, id: &D::Id) -> Option<Arc<D>> {
        typed(self.cache.borrow().get(&key_of::<D>(id))?)
    }

    pub fn all<D: Document>(&self) -> Vec<(D::Id, D)> {
        self.starting::<D>("").into_iter().map(|(id, document)| (id, D::clone(&document))).collect()
    }

    /// The documents whose ids start so, in the order of their ids.
    pub fn starting<D: Document>(&self, start: &str) -> Vec<(D::Id, Arc<D>)> {
        let interest = prefix::<D>(start);
        let mut cache = self.cache.borrow_mut();
        cache.want(interest.clone(), Some(Codec::of::<D>()));
        let found = cache.covered(&interest).into_iter();
        found.filter_map(|(key, document)| Some((id_in::<D>(key), typed(document)?))).collect()
    }

    /// Whether all of [`Store::starting`] has arrived.
    pub fn has_all<D: Document>(&self, start: &str) -> bool {
        self.cache.borrow().is_complete(&prefix::<D>(start))
    }

    /// The ids of all documents of a kind, in order, without reading any.
    pub fn ids<D: Document>(&self) -> Vec<D::Id> {
        self.keys(D::KIND).iter().map(|key| id_in::<D>(key)).collect()
    }

    /// Whether [`Store::ids`] has the id.
    pub fn contains<D: Document>(&self, id: &D::Id) -> bool {
        self.cache.borrow().contains(&key_of::<D>(id))
    }

    /// The files that someone else has put in the store and that read as a `D`, by key.
    pub fn strays<D: Document>(&self) -> Vec<(String, Arc<D>)> {
        let mut cache = self.cache.borrow_mut();
        cache.want(Interest::Strays, Some(Codec::of::<D>()));
        let found = cache.covered(&Interest::Strays).into_iter();
        found.filter_map(|(key, document)| Some((key.to_owned(), typed(document)?))).collect()
    }

    /// Whether anything may have changed, here or in another window. Lists are followed only while a screen asks this.
    pub fn changed_since(&self, seen: &mut Seen) -> bool {
        let mut cache = self.cache.borrow_mut();
        cache.shows_lists = true;
        std::mem::replace(&mut seen.0, cache.revision) != cache.revision
    }

    /// Whether something that has been asked for has not arrived yet.
    pub fn is_loading(&self) -> bool {
        self.cache.borrow().is_loading()
    }

    /// Why the documents cannot be read. A list is then what was last known, and an empty one means nothing.
    pub fn read_error(&self) -> Option<StoreError> {
        let cache = self.cache.borrow();
        cache.read_error.clone().or(cache.is_stalled().then_some(StoreError::Stalled))
    }

    /// Waits until all that has been asked for has arrived.
    pub async fn loaded(&self) -> Result<(), StoreError> {
        until(|| self.read_error().map(Err).or((!self.is_loading()).then_some(Ok(())))).await
    }
}

/// Reading everything, whatever its kind, as a backup does.
impl Store {
    /// The keys of all documents of a kind, in order, without reading any.
    pub fn keys(&self, kind: &str) -> Vec<String> {
        let mut cache = self.cache.borrow_mut();
        cache.want_listing();
        cache.keys(&Interest::Prefix(key(kind, ""))).into_iter().map(String::from).collect()
    }

    /// Whether [`Store::keys`] has them all.
    pub fn is_listed(&self) -> bool {
        self.cache.borrow().is_complete(&Interest::Listing)
    }

    /// Has the store listed anew. Every list that is asked for after this is complete only once it is read anew too.
    pub async fn list_afresh(&self) -> Result<(), StoreError> {
        self.leave_scene();
        self.cache.borrow_mut().distrust_forgotten();
        self.cache.borrow_mut().want_listing();
        self.loaded().await
    }

    /// Reads documents of one kind without keeping them. One that cannot be used is `None`.
    pub async fn fetch(&self, keys: &[String], codec: Codec) -> Result<Vec<(String, Option<Json>)>, StoreError> {
        let is_waiting = |key: &String| self.cache.borrow().outbox.get(key).is_some();
        let (waiting, stored): (Vec<_>, Vec<_>) = keys.iter().cloned().partition(is_waiting);
        let mut found: Vec<_> =
            waiting.iter().map(|key| (key.clone(), self.cache.borrow().get(key).cloned())).collect();
        self.cache.borrow_mut().fetch(stored, codec);
        let answer = || {
            let mut cache = self.cache.borrow_mut();
            cache.fetched.take().or(cache.is_stalled().then_some(Err(StoreError::Stalled)))
        };
        found.extend(until(answer).await?);
        Ok(found.into_iter().map(|(key, document)| (key, document.as_ref().map(codec.encode))).collect())
    }

    /// The documents of a kind that are in memory.
    pub fn remembered(&self, kind: &str, codec: Codec) -> Vec<(String, Json)> {
        let cache = self.cache.borrow();
        let found = cache.covered(&Interest::Prefix(key(kind, ""))).into_iter();
        found.map(|(key, document)| (key.to_owned(), (codec.encode)(document))).collect()
    }
}

/// Writing. A change shows at once, and waits in memory until the worker has stored it.
impl Store {
    /// For a document that is new, or made just now from what the store has.
    pub fn save<D: Document>(&self, id: &D::Id, document: &D) {
        self.change::<D>(key_of::<D>(id), Some(document), None, false);
    }

    /// For a document that a screen has held since it was `before`, while another window may have changed it.
    pub fn replace<D: Document>(&self, id: &D::Id, before: &D, document: &D) {
        self.change::<D>(key_of::<D>(id), Some(document), Some(before), false);
    }

    pub fn remove<D: Document>(&self, id: &D::Id) {
        self.change::<D>(key_of::<D>(id), None, None, true);
    }

    /// Removes a document that a screen has held, unless another window has changed it since it was `before`.
    pub fn remove_unchanged<D: Document>(&self, id: &D::Id, before: &D) {
        self.change::<D>(key_of::<D>(id), None, Some(before), true);
    }

    pub fn remove_stray<D: Document>(&self, key: String) {
        self.change::<D>(key, None, None, true);
    }

    /// Undoes a save. This goes ahead of other writes, since it makes room for them.
    pub fn take_back<D: Document>(&self, id: &D::Id, before: Option<&D>) {
        self.change::<D>(key_of::<D>(id), before, None, false);
    }

    fn change<D: Document>(&self, key: String, ours: Option<&D>, before: Option<&D>, follows_writes: bool) {
        let shared = |document: &D| -> AnyDocument { Arc::new(document.clone()) };
        let spare_key = key_of::<D>(&self.new_id());
        let mut cache = self.cache.borrow_mut();
        let base = before.map(shared).or_else(|| cache.get(&key).cloned());
        let number = cache.revision;
        cache.change(Change {
            key,
            codec: Codec::of::<D>(),
            ours: ours.map(shared),
            base,
            spare_key,
            follows_writes,
            number,
        });
    }

    /// Where two writers met and both were kept, moves the id to our version, if that is the one that the screen
    /// holds. Tells whether it did.
    pub fn follow<D: Document>(&self, id: &mut D::Id, is_held: impl FnOnce(&D) -> bool) -> bool {
        let mut cache = self.cache.borrow_mut();
        let Some(moved) = cache.moves.remove(&key_of::<D>(id)) else { return false };
        let is_ours = cache.get(&moved).and_then(|document| document.downcast_ref()).is_some_and(is_held);
        if is_ours {
            *id = id_in::<D>(&moved);
        }
        is_ours
    }

    /// Whether every change has reached the disk.
    pub fn is_saved(&self) -> bool {
        self.cache.borrow().outbox.is_empty()
    }

    /// `None` until every change has reached the disk, or one has failed.
    pub fn saved_yet(&self) -> Option<Result<(), StoreError>> {
        let outbox = &self.cache.borrow().outbox;
        let error = outbox.error.clone().filter(|_| !outbox.awaits_reply());
        error.map(Err).or(outbox.is_empty().then_some(Ok(())))
    }

    /// Why saving does not work at present.
    pub fn error(&self) -> Option<StoreError> {
        self.cache.borrow().error()
    }

    pub fn take_notices(&self) -> Vec<Notice> {
        std::mem::take(&mut self.cache.borrow_mut().notices)
    }
}

/// What the app and the commands do for the store.
impl Store {
    /// Takes in the worker's replies, and tries failed writes again when it is time.
    pub fn begin_frame(&self, now: u64) {
        self.cache.borrow_mut().begin_frame(now);
    }

    /// Gives the time at which the store needs a frame, if no reply comes first.
    pub fn end_frame(&self) -> Option<u64> {
        self.cache.borrow_mut().end_frame()
    }

    /// Whether the worker has been asked something, and so will cause a frame.
    pub fn awaits_reply(&self) -> bool {
        self.cache.borrow().awaits_reply()
    }

    /// Finds out whether a write would be taken, so that the window can say from the start that nothing is saved.
    pub fn probe(&self) {
        self.cache.borrow_mut().send(StoreRequest::Probe);
    }

    /// Sends all waiting changes now, the failed ones too.
    pub fn hurry(&self) {
        let mut cache = self.cache.borrow_mut();
        if cache.link.place() != Place::Browser {
            cache.write_next();
        } else if let Some(batch) = cache.outbox.last_batch() {
            cache.send(StoreRequest::Write(batch));
        }
    }

    /// Stops following what the last scene showed. The seat's own documents are always followed.
    pub fn leave_scene(&self) {
        let is_own = |interest: &Interest| matches!(interest, Interest::Key(key) if key.contains(self.seat.as_ref()));
        self.cache.borrow_mut().forget(is_own);
    }

    /// Frees the documents that this window has written but never asked for.
    pub fn evict(&self) {
        self.cache.borrow_mut().evict();
    }

    /// For a command: does the work while no other program changes a shared document. Read only inside it.
    pub fn exclusively<T>(&self, work: impl FnOnce() -> T) -> T {
        self.cache.borrow_mut().send(StoreRequest::HoldLock(true));
        let result = work();
        self.cache.borrow_mut().send(StoreRequest::HoldLock(false));
        result
    }
}

fn key_of<D: Document>(id: &D::Id) -> String {
    key(D::KIND, id.as_ref())
}

fn id_in<D: Document>(key: &str) -> D::Id {
    key[D::KIND.len() + 1..].to_owned().into()
}

fn prefix<D: Document>(start: &str) -> Interest {
    Interest::Prefix(key(D::KIND, start))
}

fn typed<D: Document>(document: &AnyDocument) -> Option<Arc<D>> {
    Arc::clone(document).downcast().ok()
}
