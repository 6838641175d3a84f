//! What the app's store and its worker say to each other.

use super::backend::{Stamp, StoreError};
use super::codec::{AnyDocument, Codec};
use super::id::{ends_in_id, is_document, key, original_of_copy};
use super::notice::Notice;
use super::version::Version;
use crate::time::LocalTime;
use std::sync::Arc;

/// Something that the app wants to have in memory.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Interest {
    Key(String),
    /// The documents whose keys start so.
    Prefix(String),
    /// Files that someone else has put among the documents.
    Strays,
    /// Only the keys.
    Listing,
}

impl Interest {
    pub fn covers(&self, key: &str) -> bool {
        match self {
            Self::Key(own) => key == own,
            Self::Prefix(prefix) => key.starts_with(prefix.as_str()) && is_document(key),
            Self::Strays => !ends_in_id(key) && original_of_copy(key).is_none(),
            Self::Listing => false,
        }
    }

    /// What all its keys start with.
    pub fn start(&self) -> &str {
        if let Self::Prefix(prefix) = self { prefix } else { "" }
    }

    /// Its keys in a listing, which is in order and may be very long.
    pub fn among<'a>(&self, listing: &'a [String]) -> impl Iterator<Item = &'a String> {
        let first = listing.partition_point(|key| key.as_str() < self.start());
        listing[first..].iter().take_while(|key| key.starts_with(self.start())).filter(|key| self.covers(key))
    }
}

#[derive(Clone)]
pub struct Change {
    pub codec: Codec,
    pub id: String,
    pub action: ChangeAction,
    /// What the window took the document to be.
    pub base: Option<AnyDocument>,
    pub time: LocalTime,
    /// Counts the window's changes, so that an answer to an earlier one is told from an answer to this.
    pub number: u64,
}

#[derive(Clone)]
pub enum ChangeAction {
    /// A removal that goes ahead of the saves, since it may make room for them.
    Destroy,
    /// The same for a file, whatever it holds. The id is its whole key.
    DestroyFile,
    Save(AnyDocument),
    /// A removal that waits for the saves, since a draft must outlive a quiz that was not stored.
    RemoveLast,
}

impl Change {
    pub fn ours(&self) -> Option<&AnyDocument> {
        if let ChangeAction::Save(ours) = &self.action { Some(ours) } else { None }
    }

    pub fn goes_on_from(&self, earlier: &Self) -> bool {
        match (&self.base, earlier.ours()) {
            (Some(base), Some(ours)) => (self.codec.equal)(base, ours),
            (base, ours) => base.is_none() && ours.is_none(),
        }
    }

    /// The same for all changes to one document.
    pub fn target(&self) -> String {
        key(self.codec.home_kind, &self.id)
    }

    /// What each key that it touches will hold, if no other window has been there.
    pub fn expected(&self) -> Vec<Found> {
        if matches!(self.action, ChangeAction::DestroyFile) {
            return vec![(self.id.clone(), None)];
        }
        holding(self.codec, &self.id, self.ours())
    }
}

/// Each of a document's keys, with the document under the one where it belongs.
pub fn holding(codec: Codec, id: &str, document: Option<&AnyDocument>) -> Vec<Found> {
    let own_key = document.map(|document| codec.key_of(id, document));
    let found = |key: String| {
        let held = document.filter(|_| own_key.as_ref() == Some(&key));
        (key, held.cloned())
    };
    codec.keys(id).into_iter().map(found).collect()
}

pub enum StoreRequest {
    /// All kinds that there are. The worker merges their conflicted copies as it finds them.
    Kinds(Vec<Codec>),
    /// Read these, and from now on whatever of them changes. The listing alone has no codec.
    Want(Interest, Option<Codec>),
    Forget(Interest),
    /// Whether a screen shows lists. Single documents are always followed, since that is cheap.
    FollowLists(bool),
    /// List the store anew, even if nothing seems to have changed.
    Relist,
    /// In this order.
    Write(Vec<Change>),
    Call(StoreCall),
    Probe,
    /// See [`super::backend::Backend::consent`].
    Consent,
    /// Hold the lock until told otherwise.
    HoldLock(bool),
}

/// Work that is too large to keep in memory. Each gets one [`CallAnswer`].
pub enum StoreCall {
    /// Read these keys once.
    Fetch(Vec<String>, Codec),
    /// Merge each version into the document of its id, until one fails.
    Merge(Vec<(String, Version)>),
    /// Take back these merges.
    Undo(Vec<Arrival>),
}

#[derive(Default)]
pub struct CallAnswer {
    /// Each key that is there, with `None` if its document cannot be used.
    pub fetched: Vec<(String, Option<Version>)>,
    /// The merges that wrote something.
    pub arrivals: Vec<Arrival>,
    pub error: Option<StoreError>,
}

/// What came of merging one version from elsewhere.
pub struct Arrival {
    /// The document that it added or changed. `None` if only its times were new.
    pub version: Option<Version>,
    pub is_new: bool,
    pub undo: Vec<FileUndo>,
}

/// What a file held before a write, and the stamp of the bytes that it was given. `None` is no file.
pub struct FileUndo {
    pub key: String,
    pub before: Option<Vec<u8>>,
    pub after: Option<Stamp>,
}

pub enum WriteOutcome {
    /// With the id that the window's version has now, and what the keys that were touched hold.
    Done(String, Vec<Found>),
    /// It waits for the lock, or for a write before it.
    Postponed,
    Failed(StoreError),
}

/// A key with its document, or `None` for one that is gone or cannot be used.
pub type Found = (String, Option<AnyDocument>);

pub enum StoreReply {
    /// All keys but the copies', in order.
    Listed(Arc<[String]>),
    Read(Vec<Found>),
    /// All that these cover has now been told.
    Complete(Vec<Interest>),
    /// Whether the documents can be reached at all.
    Reach(Result<(), StoreError>),
    Answered(CallAnswer, Vec<Found>),
    Written(Vec<(Change, WriteOutcome)>),
    Probed(Result<(), StoreError>),
    Notice(Notice),
}
