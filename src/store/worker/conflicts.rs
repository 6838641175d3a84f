//! Documents that have several files: a sync tool's conflicted copy, or a game that is both unfinished and ended.

use super::files::DocumentFiles;
use super::writer::DocumentWriter;
use crate::store::backend::StoreError;
use crate::store::codec::Codec;
use crate::store::id::{is_document, original_of_copy};
use crate::store::version::Version;

pub struct Conflict {
    codec: Codec,
    id: String,
    /// The key of the conflicted copy, if it is one.
    copy: Option<String>,
}

/// The listing is in order.
pub fn find(listing: &[String], kinds: &[Codec]) -> Vec<Conflict> {
    let mut conflicts = Vec::new();
    for key in listing {
        let original = original_of_copy(key);
        let Some((kind, id)) = original.unwrap_or(key).split_once('-') else { continue };
        let Some(&codec) = kinds.iter().find(|codec| codec.kinds().any(|own| own == kind)) else { continue };
        let is_doubled = || codec.keys(id).iter().filter(|key| listing.binary_search(key).is_ok()).count() > 1;
        if original.is_some() || (kind != codec.home_kind && is_document(key) && is_doubled()) {
            conflicts.push(Conflict { codec, id: id.to_owned(), copy: original.map(|_| key.clone()) });
        }
    }
    conflicts
}

impl Conflict {
    /// A copy is removed once it has been merged. One that cannot be read yet stays.
    pub fn resolve(self, files: &mut DocumentFiles) -> Result<(), StoreError> {
        let Some(copy) = self.copy else {
            return DocumentWriter::new(files, self.codec).merge(&self.id, None).map(drop);
        };
        let bytes = files.backend.read(&copy)?.unwrap_or_default();
        let Ok(version) = Version::read(self.codec, &copy, &bytes) else { return Ok(()) };
        let mut writer = DocumentWriter::new(files, self.codec);
        writer.merge(&self.id, Some(version))?;
        // Nothing is there if the document itself is a newer Luukku's.
        if writer.found.iter().any(|(_, document)| document.is_some()) {
            files.backend.remove(&copy)?;
        }
        Ok(())
    }
}
