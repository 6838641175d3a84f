//! What the worker can do with a kind of document without knowing its type.

use super::document::{self, Document, FormatError, Meeting};
use crate::json::Json;
use std::any::Any;
use std::sync::Arc;

/// A document of any kind, which the app and the worker both hold.
pub type AnyDocument = Arc<dyn Any + Send + Sync>;

/// Each function is given only documents of the codec's own kind.
#[derive(Clone, Copy)]
pub struct Codec {
    pub read: fn(&[u8]) -> Result<AnyDocument, FormatError>,
    pub encode: fn(&AnyDocument) -> Json,
    pub equal: fn(&AnyDocument, &AnyDocument) -> bool,
    pub meet: fn(&AnyDocument, Option<&AnyDocument>, &AnyDocument) -> Meeting<AnyDocument>,
    pub is_urgent: bool,
}

impl Codec {
    pub fn of<D: Document>() -> Self {
        Self {
            read: |bytes| Ok(Arc::new(document::read::<D>(bytes)?)),
            encode: |any| document::encode(typed::<D>(any)),
            equal: |one, other| typed::<D>(one) == typed::<D>(other),
            meet: |ours, base, theirs| match typed::<D>(ours).meet(base.map(typed), typed(theirs)) {
                Meeting::Ours => Meeting::Ours,
                Meeting::Theirs => Meeting::Theirs,
                Meeting::KeepBoth => Meeting::KeepBoth,
                Meeting::Merged(merged) => Meeting::Merged(Arc::new(merged)),
            },
            is_urgent: D::IS_URGENT,
        }
    }
}

fn typed<D: Document>(any: &AnyDocument) -> &D {
    any.downcast_ref().expect("a key always holds one kind of document")
}
