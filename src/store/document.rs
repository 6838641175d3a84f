//! What can be saved: a kind's record, its versions, how two of them merge, and how its text is checked.

use crate::json::{self, Json};
use crate::time::LocalTime;
use nanoserde::{DeJson, SerJson};

/// Many times what the largest quiz or game has. Each value of a record takes memory, however short its text.
const MAX_VALUES: usize = 500_000;

/// Something kept in a file named `KIND-id`. All that the store knows of a kind is declared here.
///
/// Its record is a type of its own, so that the rules can change while old files still open.
pub trait Document: Clone + PartialEq + Send + Sync + 'static {
    const KIND: &'static str;
    /// Other starts that its file's name may have, so that a list of one state need not read the rest.
    const OTHER_KINDS: &'static [&'static str] = &[];
    /// The version that is written. [`Document::from_record`] reads all up to it.
    const VERSION: usize = 1;
    /// The record's fields that merge one by one: of each, the later change wins. The other fields are its content.
    const CHOICES: &'static [&'static str] = &[];
    /// The choices that are true of one folder only, so that a restore leaves them out. Each is a text.
    const LOCAL: &'static [&'static str] = &[];
    /// Whether it is written without waiting for the lock: work under way, which two windows rarely share.
    const IS_URGENT: bool = false;

    type Id: From<String> + AsRef<str>;
    /// The file's fields, apart from `version` and `edited`. Integers have a fixed width, and there are no floats.
    /// A field that a later version added is an `Option`, or has a default.
    type Record: SerJson + DeJson;

    fn to_record(&self) -> Self::Record;
    /// `None` for a record that describes something impossible.
    fn from_record(record: Self::Record) -> Option<Self>;

    /// What its file's name starts with, in its present state.
    fn kind(&self) -> &'static str {
        Self::KIND
    }

    /// Takes in what the name of its file tells.
    fn found_under(&mut self, _kind: &str) {}

    fn version(&self) -> usize {
        Self::VERSION
    }

    /// Called when two versions differ in content. `self` is the one that stays if both are kept: the stored one when
    /// a window saves, and otherwise the one changed later. Merging the result with either must give the result.
    fn merge(&self, _other: &Self) -> Merge<Self> {
        Merge::Later
    }

    /// For counts, which a merge cannot add up: what this window has counted since `base`, on top of `stored`.
    fn recount(&self, _base: Option<&Self>, _stored: &Self) -> Option<Self> {
        None
    }

    /// When it was last changed, for a file that has no `edited`.
    fn last_changed(&self) -> Option<LocalTime> {
        None
    }

    /// What it is until someone chooses otherwise. A choice that is still as here loses to any other.
    fn defaults() -> Option<Self> {
        None
    }
}

/// A kind that waits in the bin until it is deleted for good. Its record says so in a field named `binned`.
pub trait Binnable: Document {
    fn binned_mut(&mut self) -> &mut bool;
}

/// What becomes of two versions whose contents differ.
pub enum Merge<D> {
    /// The one that was changed later replaces the other.
    Later,
    /// This one replaces the other.
    This,
    Other,
    Into(D),
    /// The other one moves to an id that is made from its content.
    KeepBoth,
    /// One of them moves to an id that is made from `name`.
    Branch {
        moves_this: bool,
        name: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FormatError {
    Damaged,
    /// A later Luukku wrote it.
    Newer,
}

pub fn encode<D: Document>(document: &D) -> Json {
    let mut json = Json::of(&document.to_record());
    if let Json::Object(fields) = &mut json {
        fields.insert(0, ("version".to_owned(), Json::Number(document.version().to_string())));
    }
    json
}

/// Checks a document's `version` as it is written.
pub fn check_version<D: Document>(version: &str) -> Result<(), FormatError> {
    match version.parse::<u64>() {
        Err(_) | Ok(0) => Err(FormatError::Damaged),
        Ok(version) if version > D::VERSION as u64 => Err(FormatError::Newer),
        Ok(_) => Ok(()),
    }
}

pub fn read<D: Document>(bytes: &[u8]) -> Result<D, FormatError> {
    let text = std::str::from_utf8(bytes).map_err(|_| FormatError::Damaged)?;
    let checked = json::check(text).map_err(|_| FormatError::Damaged)?;
    if checked.values() > MAX_VALUES {
        return Err(FormatError::Damaged);
    }
    check_version::<D>(checked.field("version").ok_or(FormatError::Damaged)?.text())?;
    checked.record().and_then(D::from_record).ok_or(FormatError::Damaged)
}
