//! Documents that last as long as the program: for the class screen, and for a command that only reads.

use super::backend::{Backend, FileReading, Place, Stamp, StoreError, read_one_by_one};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Default)]
pub struct MemoryStore {
    /// It is read where memory has no change, and never written.
    under: Option<Box<dyn Backend>>,
    /// `None` is a removal.
    changes: BTreeMap<String, Option<Vec<u8>>>,
}

impl MemoryStore {
    pub fn over(backend: Box<dyn Backend>) -> Self {
        Self { under: Some(backend), changes: BTreeMap::new() }
    }
}

impl Backend for MemoryStore {
    fn keys(&self) -> Result<Vec<String>, StoreError> {
        let mut keys: BTreeSet<String> = self.changes.keys().cloned().collect();
        if let Some(under) = &self.under {
            keys.extend(under.keys()?);
        }
        Ok(keys.into_iter().filter(|key| self.changes.get(key) != Some(&None)).collect())
    }

    fn read(&self, key: &str) -> Result<Option<Vec<u8>>, StoreError> {
        match (self.changes.get(key), &self.under) {
            (Some(change), _) => Ok(change.clone()),
            (None, Some(under)) => under.read(key),
            (None, None) => Ok(None),
        }
    }

    fn write(&mut self, key: &str, bytes: &[u8]) -> Result<(), StoreError> {
        self.changes.insert(key.to_owned(), Some(bytes.to_vec()));
        Ok(())
    }

    fn remove(&mut self, key: &str) -> Result<(), StoreError> {
        self.changes.insert(key.to_owned(), None);
        Ok(())
    }

    fn place(&self) -> Place {
        self.under.as_ref().map_or(Place::Folder(String::new()), |under| under.place())
    }

    fn is_at_rest(&self, _key: &str) -> bool {
        false
    }

    fn read_changed(&self, known: &[(&str, Option<Stamp>)]) -> Vec<Result<FileReading, StoreError>> {
        match &self.under {
            Some(under) if known.iter().all(|(key, _)| !self.changes.contains_key(*key)) => under.read_changed(known),
            _ => read_one_by_one(self, known),
        }
    }
}
