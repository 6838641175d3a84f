//! The store with its worker: damage, newer files, failing disks and two writers.

use super::Store;
use super::backend::{Backend, Place, Stamp, StoreError, stamp_of};
use super::codec::Codec;
use super::document::{Document, Merge};
use super::link::DirectLink;
use super::message::{Interest, StoreReply, StoreRequest};
use super::notice::Notice;
use super::outbox::RETRY_MS;
use super::query::Query;
use super::worker::{Patience, Worker};
use crate::time::LocalTime;
use nanoserde::{DeJson, SerJson};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

/// Its clones share their documents, as two windows share a folder.
#[derive(Clone, Default)]
pub struct TestStore {
    pub documents: Rc<RefCell<BTreeMap<String, Vec<u8>>>>,
    /// While set, every write fails so.
    pub failure: Rc<RefCell<Option<StoreError>>>,
}

impl TestStore {
    fn writable(&self) -> Result<(), StoreError> {
        self.failure.borrow().clone().map_or(Ok(()), Err)
    }
}

impl Backend for TestStore {
    fn keys(&self) -> Result<Vec<String>, StoreError> {
        Ok(self.documents.borrow().keys().cloned().collect())
    }

    fn read(&self, key: &str) -> Result<Option<Vec<u8>>, StoreError> {
        Ok(self.documents.borrow().get(key).cloned())
    }

    fn write(&mut self, key: &str, bytes: &[u8]) -> Result<(), StoreError> {
        self.writable()?;
        self.documents.borrow_mut().insert(key.to_owned(), bytes.to_vec());
        Ok(())
    }

    fn remove(&mut self, key: &str) -> Result<(), StoreError> {
        self.writable()?;
        self.documents.borrow_mut().remove(key);
        Ok(())
    }

    fn stamp(&self) -> Result<Option<Stamp>, StoreError> {
        Ok(Some(stamp_of(&*self.documents.borrow())))
    }

    fn place(&self) -> Place {
        Place::Folder("/saves".to_owned())
    }
}

/// A frame of a screen that shows lists, in which the window sees what others have done.
pub fn look(store: &Store) {
    store.begin_frame(0, LocalTime::default());
    store.ask(&mut Query::default(), || ());
    store.end_frame();
}

const ID: &str = "000000000000000a";
const KEY: &str = "even-000000000000000a";

#[derive(Clone, Debug, PartialEq, DeJson, SerJson)]
struct Even {
    number: u32,
}

impl Document for Even {
    const KIND: &str = "even";
    type Id = String;
    type Record = Self;

    fn to_record(&self) -> Self {
        self.clone()
    }

    fn from_record(record: Self) -> Option<Self> {
        record.number.is_multiple_of(2).then_some(record)
    }

    fn merge(&self, _other: &Self) -> Merge<Self> {
        Merge::KeepBoth
    }
}

fn open(store: &TestStore) -> Store {
    Store::new(Box::new(DirectLink::new(Box::new(store.clone()))), vec![Codec::of::<Even>()], "seat", 1)
}

fn plant(store: &TestStore, key: &str, text: &str) {
    store.clone().write(key, text.as_bytes()).unwrap();
}

fn holds(store: &TestStore, text: &str) -> bool {
    store.documents.borrow().values().any(|bytes| bytes == text.as_bytes())
}

fn numbers(saves: &Store) -> Vec<u32> {
    let mut numbers: Vec<_> = saves.all::<Even>().into_iter().map(|(_, even)| even.number).collect();
    numbers.sort_unstable();
    numbers
}

#[test]
fn a_damaged_document_is_kept_and_its_copy_takes_over() {
    for damage in ["", "{\"version\": 1, \"num", "{\"version\": 1, \"number\": 3}"] {
        let store = TestStore::default();
        open(&store).save(&ID.into(), &Even { number: 2 });
        plant(&store, KEY, damage);
        let saves = open(&store);
        assert_eq!(saves.all(), [(ID.to_owned(), Arc::new(Even { number: 2 }))]);
        assert_eq!(saves.take_notices(), [Notice::Recovered(KEY.into())]);
        assert!(holds(&store, damage));
    }
}

#[test]
fn saving_over_an_unread_damaged_document_keeps_it() {
    let store = TestStore::default();
    plant(&store, KEY, "oops");
    open(&store).save(&ID.into(), &Even { number: 2 });
    assert!(holds(&store, "oops"));
}

#[test]
fn a_newer_document_is_left_alone() {
    let store = TestStore::default();
    let newer = "{\"version\": 2, \"numbers\": []}";
    plant(&store, KEY, newer);
    let saves = open(&store);
    assert_eq!(saves.load::<Even>(&ID.into()), None);
    saves.save(&ID.into(), &Even { number: 2 });
    saves.destroy::<Even>(&ID.into());
    assert_eq!(saves.take_notices(), [Notice::Newer(KEY.into())]);
    assert_eq!(store.read(KEY), Ok(Some(newer.into())));
}

#[test]
fn failed_changes_serve_reads_and_land_when_the_store_recovers() {
    let store = TestStore::default();
    let saves = open(&store);
    saves.save(&"000000000000000b".into(), &Even { number: 2 });
    store.failure.replace(Some(StoreError::Full));
    saves.save(&ID.into(), &Even { number: 4 });
    saves.remove(&"000000000000000b".into(), &Even { number: 2 });
    assert_eq!(saves.trouble().map(|trouble| trouble.error), Some(StoreError::Full));
    assert_eq!(saves.all(), [(ID.to_owned(), Arc::new(Even { number: 4 }))]);
    store.failure.replace(None);
    saves.begin_frame(RETRY_MS, LocalTime::default());
    assert_eq!(saves.trouble().map(|trouble| trouble.error), None);
    assert_eq!(open(&store).all(), [(ID.to_owned(), Arc::new(Even { number: 4 }))]);
}

#[test]
fn a_retry_meets_another_writer_as_a_first_write_does() {
    let store = TestStore::default();
    let away = TestStore { failure: Rc::default(), ..store.clone() };
    let one = open(&away);
    let mut id = ID.to_owned();
    one.save(&id, &Even { number: 2 });
    away.failure.replace(Some(StoreError::Missing));
    one.replace(&id, &Even { number: 2 }, &Even { number: 4 });
    one.replace(&id, &Even { number: 4 }, &Even { number: 6 });
    open(&store).replace(&id, &Even { number: 2 }, &Even { number: 8 });
    away.failure.replace(None);
    one.begin_frame(RETRY_MS, LocalTime::default());
    assert_eq!(numbers(&open(&store)), [6, 8]);
    id = one.moved_to(&id, |moved: &Even| moved.number == 6).unwrap();
    one.replace(&id, &Even { number: 6 }, &Even { number: 10 });
    assert_eq!(numbers(&open(&store)), [8, 10]);
}

#[test]
fn a_document_that_another_window_has_changed_is_not_removed_unseen() {
    let store = TestStore::default();
    let one = open(&store);
    one.save(&ID.into(), &Even { number: 2 });
    open(&store).replace(&ID.into(), &Even { number: 2 }, &Even { number: 4 });
    one.destroy::<Even>(&ID.into());
    assert_eq!(numbers(&one), [4]);
}

#[test]
fn a_list_follows_what_another_window_adds_changes_and_removes() {
    let store = TestStore::default();
    let one = open(&store);
    let other = open(&store);
    let mut query = Query::default();
    assert!(numbers(&one).is_empty());
    for number in [Some(2), Some(4), None] {
        match number {
            Some(number) => other.save(&ID.into(), &Even { number }),
            None => other.destroy::<Even>(&ID.into()),
        }
        look(&one);
        assert!(one.ask(&mut query, || numbers(&one)) && query.is_ready());
        assert_eq!(*query, Vec::from_iter(number));
        look(&one);
        assert!(!one.ask(&mut query, || numbers(&one)));
    }
}

/// Asks for lists of 200 and of 800 documents, with some steps after each. Gives how many documents had been read
/// when each list was complete.
fn read_when_complete(lists: [&str; 2], steps_between: usize) -> Vec<(String, usize)> {
    let store = TestStore::default();
    for number in 0..1000 {
        let list = if number < 200 { "short" } else { "long" };
        plant(&store, &format!("even-{list}-{number:016x}"), r#"{"version": 1, "number": 2}"#);
    }
    let mut worker = Worker::new(Box::new(store), Patience::Waits);
    for list in lists {
        worker.take(StoreRequest::Want(Interest::Prefix(list.into()), Some(Codec::of::<Even>())));
        (0..steps_between).for_each(|_| assert!(worker.step()));
    }
    while worker.step() {}
    let mut read = 0;
    let mut complete = Vec::new();
    while let Some(reply) = worker.next_reply() {
        match reply {
            StoreReply::Read(found) => read += found.len(),
            StoreReply::Complete(lists) => complete.extend(lists.iter().map(|list| (list.start().to_owned(), read))),
            _ => {}
        }
    }
    complete
}

#[test]
fn a_short_list_is_complete_while_a_long_one_is_still_being_read() {
    let complete = read_when_complete(["even-short", "even-long"], 0);
    assert_eq!(complete, [("even-short".into(), 256), ("even-long".into(), 1000)]);
}

#[test]
fn a_list_that_is_asked_for_later_overtakes_a_long_one() {
    // The first step lists the store, and the second reads 128 of the long list.
    let complete = read_when_complete(["even-long", "even-short"], 2);
    assert_eq!(complete, [("even-short".into(), 128 + 256), ("even-long".into(), 1000)]);
}
