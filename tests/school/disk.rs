//! A folder in memory, and the unreliable way from a seat to it.

use luukku::testing::*;
use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

/// Its clones are one folder.
#[derive(Clone)]
pub struct Folder(Rc<RefCell<FolderState>>);

#[derive(Default)]
struct FolderState {
    /// Each file's bytes, with the count of changes at which it got them.
    files: BTreeMap<String, (u64, Vec<u8>)>,
    changes: u64,
    /// Whether its writes ever fail.
    is_flaky: bool,
}

impl Folder {
    pub fn new(is_flaky: bool) -> Self {
        Self(Rc::new(RefCell::new(FolderState { is_flaky, ..FolderState::default() })))
    }

    pub fn files(&self) -> BTreeMap<String, Vec<u8>> {
        self.0.borrow().files.iter().map(|(key, (_, bytes))| (key.clone(), bytes.clone())).collect()
    }

    fn put(&self, key: &str, bytes: Option<&[u8]>) {
        let FolderState { files, changes, .. } = &mut *self.0.borrow_mut();
        *changes += 1;
        match bytes {
            Some(bytes) => files.insert(key.to_owned(), (*changes, bytes.to_vec())),
            None => files.remove(key),
        };
    }

    /// As a sync tool does with a quiz or a game that has changed on both sides.
    pub fn take_conflicted_copy(&self, other: &Self, random: &mut Random) {
        let is_work = |key: &String| ["quiz-", "game-", "ended-"].iter().any(|kind| key.starts_with(kind));
        let mut files = Vec::from_iter(other.files());
        files.retain(|(key, _)| is_work(key) && !key.contains('.') && self.0.borrow().files.contains_key(key));
        if !files.is_empty() {
            let (key, bytes) = files.swap_remove(random.below(files.len()));
            self.put(&format!("{key} (conflicted copy {})", random.below(1000)), Some(&bytes));
        }
    }
}

/// One seat's faults.
#[derive(Default)]
pub struct Faults {
    /// After this many more writes all fail, also in the middle of a change. `None` is a healthy disk.
    pub writes_left: Cell<Option<usize>>,
    /// While set, the worker hears nothing.
    pub is_deaf: Cell<bool>,
    /// While set, its replies do not arrive.
    pub is_mute: Cell<bool>,
}

impl Faults {
    pub fn heal(&self) {
        self.writes_left.set(None);
        self.is_deaf.set(false);
        self.is_mute.set(false);
    }
}

struct Disk(Folder, Rc<Faults>);

impl Disk {
    fn spend_write(&self) -> Result<(), StoreError> {
        match self.1.writes_left.get().filter(|_| self.0.0.borrow().is_flaky) {
            Some(0) => return Err(StoreError::Denied),
            Some(left) => self.1.writes_left.set(Some(left - 1)),
            None => {}
        }
        Ok(())
    }
}

impl Backend for Disk {
    fn keys(&self) -> Result<Vec<String>, StoreError> {
        Ok(self.0.0.borrow().files.keys().cloned().collect())
    }

    fn read(&self, key: &str) -> Result<Option<Vec<u8>>, StoreError> {
        Ok(self.0.0.borrow().files.get(key).map(|(_, bytes)| bytes.clone()))
    }

    fn read_changed(&self, known: &[(&str, Option<u64>)]) -> Vec<Result<FileReading, StoreError>> {
        let read = |&(key, known): &(&str, Option<u64>)| match self.0.0.borrow().files.get(key) {
            None => Ok(FileReading::Absent),
            Some((stamp, _)) if known == Some(*stamp) => Ok(FileReading::Unchanged),
            Some((stamp, bytes)) => Ok(FileReading::Changed { stamp: *stamp, bytes: bytes.clone() }),
        };
        known.iter().map(read).collect()
    }

    fn stamp(&self) -> Result<Option<u64>, StoreError> {
        Ok(Some(self.0.0.borrow().changes))
    }

    fn write(&mut self, key: &str, bytes: &[u8]) -> Result<(), StoreError> {
        self.spend_write()?;
        self.0.put(key, Some(bytes));
        Ok(())
    }

    fn remove(&mut self, key: &str) -> Result<(), StoreError> {
        self.spend_write()?;
        self.0.put(key, None);
        Ok(())
    }

    fn place(&self) -> Place {
        Place::Folder("/saves".to_owned())
    }
}

pub struct SlowLink {
    worker: DirectLink,
    faults: Rc<Faults>,
    unheard: VecDeque<StoreRequest>,
    unsaid: VecDeque<StoreReply>,
}

impl SlowLink {
    pub fn new(folder: &Folder, faults: &Rc<Faults>) -> Self {
        let worker = DirectLink::new(Box::new(Disk(folder.clone(), Rc::clone(faults))));
        Self { worker, faults: Rc::clone(faults), unheard: VecDeque::new(), unsaid: VecDeque::new() }
    }
}

impl StoreLink for SlowLink {
    fn send(&mut self, request: StoreRequest) {
        self.unheard.push_back(request);
    }

    fn receive(&mut self) -> Option<StoreReply> {
        if self.faults.is_mute.get() { None } else { self.unsaid.pop_front() }
    }

    fn place(&self) -> Place {
        self.worker.place()
    }

    /// The worker gets its turn between the frames, so no answer comes in the frame that asked.
    fn begin_frame(&mut self) {
        if self.faults.is_deaf.get() {
            return;
        }
        for request in self.unheard.drain(..) {
            self.worker.send(request);
        }
        self.worker.begin_frame();
        self.unsaid.extend(std::iter::from_fn(|| self.worker.receive()));
    }
}
