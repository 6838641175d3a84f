//! A document's files: itself, its last good copy, and any damaged one that is kept aside.

use crate::store::backend::{Backend, FileReading, MAX_DOCUMENT_BYTES, StoreError, stamp_of};
use crate::store::codec::Codec;
use crate::store::document::FormatError;
use crate::store::id::{fingerprint, is_document};
use crate::store::message::{FileUndo, StoreReply};
use crate::store::notice::Notice;
use crate::store::version::Version;
use std::collections::VecDeque;

const COPY: &str = ".copy";

pub struct DocumentFiles {
    pub backend: Box<dyn Backend>,
    pub replies: VecDeque<StoreReply>,
    /// Keeps a notice from being told twice.
    told: Vec<Notice>,
}

impl DocumentFiles {
    pub fn new(backend: Box<dyn Backend>) -> Self {
        Self { backend, replies: VecDeque::new(), told: Vec::new() }
    }

    pub fn reply(&mut self, reply: StoreReply) {
        self.replies.push_back(reply);
    }

    /// Nothing is said of a file that is not ours.
    pub fn tell(&mut self, notice: Notice) {
        if is_document(notice.key()) && !self.told.contains(&notice) {
            self.told.push(notice.clone());
            self.reply(StoreReply::Notice(notice));
        }
    }

    /// All keys but the copies', in order.
    pub fn list(&self) -> Result<Vec<String>, StoreError> {
        let mut keys = self.backend.keys()?;
        keys.retain(|key| !key.ends_with(COPY));
        keys.sort_unstable();
        Ok(keys)
    }

    /// Gives `None` for a document that cannot be read or used, and leaves out one that is gone.
    pub fn fetch(&mut self, keys: Vec<String>, codec: Codec) -> Result<Vec<(String, Option<Version>)>, StoreError> {
        let unknown: Vec<_> = keys.iter().map(|key| (key.as_str(), None)).collect();
        let readings = self.backend.read_changed(&unknown);
        let mut found = Vec::new();
        for (key, reading) in keys.into_iter().zip(readings) {
            let version = match reading {
                Ok(FileReading::Changed { bytes, .. }) => {
                    self.open(&key, &bytes, |bytes| Version::read(codec, &key, bytes))
                }
                Ok(FileReading::Absent | FileReading::Unchanged) => continue,
                Err(error) if error.is_away() => return Err(error),
                Err(error) => {
                    self.tell(Notice::Unreadable(key.clone(), error));
                    None
                }
            };
            found.push((key, version));
        }
        Ok(found)
    }

    /// The document in these bytes, or in its last good copy if they are damaged.
    pub fn open<T>(&mut self, key: &str, bytes: &[u8], read: impl Fn(&[u8]) -> Result<T, FormatError>) -> Option<T> {
        match read(bytes) {
            Ok(document) => return Some(document),
            Err(FormatError::Damaged) if is_document(key) => {}
            Err(FormatError::Damaged) => return None,
            Err(FormatError::Newer) => {
                self.tell(Notice::Newer(key.to_owned()));
                return None;
            }
        }
        let copy = self.read_copy(key);
        let good = copy.as_deref().and_then(|copy| read(copy).ok());
        if self.backend.is_at_rest(key) {
            // Where the store takes no writes the damaged file stays in its place, and the next run does this again.
            let _ = self.set_aside(key, bytes, copy.as_deref().filter(|_| good.is_some()));
            self.backend.commit();
        }
        self.tell(if good.is_some() { Notice::Recovered(key.to_owned()) } else { Notice::Damaged(key.to_owned()) });
        good
    }

    pub fn read_copy(&self, key: &str) -> Option<Vec<u8>> {
        self.backend.read(&copy_of(key)).ok().flatten()
    }

    /// Keeps the damaged bytes under another name, and puts the good ones in their place.
    pub fn set_aside(&mut self, key: &str, damaged: &[u8], good: Option<&[u8]>) -> Result<(), StoreError> {
        self.backend.write(&format!("{key}.damaged-{}", fingerprint(damaged)), damaged)?;
        match good {
            Some(bytes) => self.backend.write(key, bytes),
            None => self.backend.remove(key),
        }
    }

    /// Writes a document's file, or with `None` removes it.
    pub fn put(&mut self, key: &str, bytes: Option<&[u8]>) -> Result<(), StoreError> {
        let Some(bytes) = bytes else {
            self.backend.remove(&copy_of(key))?;
            return self.backend.remove(key);
        };
        if bytes.len() > MAX_DOCUMENT_BYTES {
            return Err(StoreError::TooLarge);
        }
        self.backend.write(key, bytes)?;
        // The document itself is safe by now, so a copy that does not fit is no reason to alarm anyone.
        let _ = self.backend.write(&copy_of(key), bytes);
        Ok(())
    }

    /// A file that someone has changed since is left as it is.
    pub fn undo(&mut self, undo: &FileUndo) -> Result<(), StoreError> {
        if self.backend.read(&undo.key)?.as_ref().map(stamp_of) != undo.after {
            return Ok(());
        }
        self.put(&undo.key, undo.before.as_deref())
    }
}

fn copy_of(key: &str) -> String {
    format!("{key}{COPY}")
}
