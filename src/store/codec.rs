//! What the worker can do with a kind of document without knowing its type.

use super::document::{self, Document, FormatError, Merge};
use super::id::key;
use crate::json::Json;
use crate::time::LocalTime;
use std::any::Any;
use std::sync::Arc;

/// A document of any kind, which the app and the worker both hold.
pub type AnyDocument = Arc<dyn Any + Send + Sync>;

/// The items of a [`Document`], by the same names. Each function is given only documents of the codec's own kind.
#[derive(Clone, Copy)]
pub struct Codec {
    pub home_kind: &'static str,
    other_kinds: &'static [&'static str],
    pub choices: &'static [&'static str],
    pub local: &'static [&'static str],
    pub is_urgent: bool,
    /// Takes a file's key and its bytes.
    pub read: fn(&str, &[u8]) -> Result<AnyDocument, FormatError>,
    pub encode: fn(&AnyDocument) -> Json,
    pub kind: fn(&AnyDocument) -> &'static str,
    pub equal: fn(&AnyDocument, &AnyDocument) -> bool,
    pub merge: fn(&AnyDocument, &AnyDocument) -> Merge<AnyDocument>,
    pub recount: fn(&AnyDocument, Option<&AnyDocument>, &AnyDocument) -> Option<AnyDocument>,
    pub last_changed: fn(&AnyDocument) -> Option<LocalTime>,
    pub defaults: fn() -> Option<AnyDocument>,
}

impl Codec {
    pub const fn of<D: Document>() -> Self {
        Self {
            home_kind: D::KIND,
            other_kinds: D::OTHER_KINDS,
            choices: D::CHOICES,
            local: D::LOCAL,
            is_urgent: D::IS_URGENT,
            read: |key, bytes| {
                let mut document = document::read::<D>(bytes)?;
                document.found_under(key.split('-').next().unwrap_or(key));
                Ok(shared(document))
            },
            encode: |any| document::encode(typed::<D>(any)),
            kind: |any| typed::<D>(any).kind(),
            equal: |one, other| typed::<D>(one) == typed::<D>(other),
            merge: |this, other| match typed::<D>(this).merge(typed(other)) {
                Merge::Later => Merge::Later,
                Merge::This => Merge::This,
                Merge::Other => Merge::Other,
                Merge::Into(merged) => Merge::Into(shared(merged)),
                Merge::KeepBoth => Merge::KeepBoth,
                Merge::Branch { moves_this, name } => Merge::Branch { moves_this, name },
            },
            recount: |ours, base, stored| typed::<D>(ours).recount(base.map(typed), typed(stored)).map(shared),
            last_changed: |any| typed::<D>(any).last_changed(),
            defaults: || D::defaults().map(shared),
        }
    }

    pub fn kinds(&self) -> impl Iterator<Item = &'static str> + use<> {
        std::iter::once(self.home_kind).chain(self.other_kinds.iter().copied())
    }

    /// The keys under which a document with this id may lie.
    pub fn keys(&self, id: &str) -> Vec<String> {
        self.kinds().map(|kind| key(kind, id)).collect()
    }

    pub fn key_of(&self, id: &str, document: &AnyDocument) -> String {
        key((self.kind)(document), id)
    }
}

pub fn shared<D: Document>(document: D) -> AnyDocument {
    Arc::new(document)
}

fn typed<D: Document>(any: &AnyDocument) -> &D {
    any.downcast_ref().expect("a key always holds one kind of document")
}
