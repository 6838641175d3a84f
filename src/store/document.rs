//! What can be saved, how its format may grow, and how its text is checked on the way back.

use crate::json::{self, Json};
use nanoserde::{DeJson, SerJson};

/// Many times what the largest quiz or game has. Each value of a record takes memory, however short its text.
const MAX_VALUES: usize = 500_000;

/// Turns a document of one version into the next. `None` where the next only adds fields that may be left out.
pub type Migration = Option<fn(&mut Json)>;

/// Something kept under the key `KIND-id`. This is the one place where a kind's name and versions are declared.
///
/// Its record is a type of its own, so that the rules can change while old files still open.
pub trait Document: Clone + PartialEq + Send + Sync + 'static {
    const KIND: &'static str;
    /// From version 1 to 2, from 2 to 3, and so on. So the newest version is one more than their number.
    const MIGRATIONS: &'static [Migration] = &[];

    /// Whether it is written without waiting for the lock: work under way, which two windows rarely share.
    const IS_URGENT: bool = false;

    type Id: From<String> + AsRef<str>;
    /// The file's fields, apart from `version`. Integers have a fixed width, and there are no floats.
    /// A field that a later version added is an `Option`, which is not written while it is `None`.
    type Record: SerJson + DeJson;

    /// The oldest version that holds this content, so that an older Luukku in the same folder reads what it can.
    /// It must be no older than the last migration that rewrites, since the record has the newest shape.
    fn oldest_version(&self) -> usize {
        1
    }

    fn to_record(&self) -> Self::Record;
    /// `None` for a record that describes something impossible.
    fn from_record(record: Self::Record) -> Option<Self>;

    /// This was made from `base`, or from nothing, and another window has stored `theirs` meanwhile.
    fn meet(&self, _base: Option<&Self>, _theirs: &Self) -> Meeting<Self> {
        Meeting::Ours
    }
}

/// What is kept when two writers meet.
pub enum Meeting<D> {
    Ours,
    Theirs,
    Merged(D),
    /// Theirs stays, and ours gets a new id.
    KeepBoth,
}

/// For merging field by field: our value if we have changed it since `base`, and otherwise theirs.
pub fn changed_or<T: Clone + PartialEq>(ours: &T, base: &T, theirs: &T) -> T {
    if ours == base { theirs.clone() } else { ours.clone() }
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
        fields.insert(0, ("version".to_owned(), Json::Number(document.oldest_version().to_string())));
    }
    json
}

/// The migrations that a document needs, given its `version` as written.
pub fn migrations_from<D: Document>(version: &str) -> Result<&'static [Migration], FormatError> {
    let version: u64 = version.parse().map_err(|_| FormatError::Damaged)?;
    let done = version.checked_sub(1).ok_or(FormatError::Damaged)?;
    usize::try_from(done).ok().and_then(|done| D::MIGRATIONS.get(done..)).ok_or(FormatError::Newer)
}

pub fn read<D: Document>(bytes: &[u8]) -> Result<D, FormatError> {
    let text = std::str::from_utf8(bytes).map_err(|_| FormatError::Damaged)?;
    let checked = json::check(text).map_err(|_| FormatError::Damaged)?;
    if checked.values() > MAX_VALUES {
        return Err(FormatError::Damaged);
    }
    let version = checked.field("version").ok_or(FormatError::Damaged)?;
    let migrations = migrations_from::<D>(version.text())?;
    let record = if migrations.iter().any(Option::is_some) {
        let mut json = Json::parse(text).map_err(|_| FormatError::Damaged)?;
        for rewrite in migrations.iter().flatten() {
            rewrite(&mut json);
        }
        json.record()
    } else {
        checked.record()
    };
    record.and_then(D::from_record).ok_or(FormatError::Damaged)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Version 2 renamed `title` to `name`, and version 3 added `colour`.
    #[derive(Clone, Debug, PartialEq, DeJson, SerJson)]
    struct Grown {
        name: String,
        colour: Option<String>,
    }

    fn rename_title(json: &mut Json) {
        if let Json::Object(fields) = json {
            fields.iter_mut().filter(|(name, _)| name == "title").for_each(|(name, _)| *name = "name".to_owned());
        }
    }

    impl Document for Grown {
        const KIND: &str = "grown";
        const MIGRATIONS: &[Migration] = &[Some(rename_title), None];
        type Id = String;
        type Record = Self;

        fn oldest_version(&self) -> usize {
            if self.colour.is_some() { 3 } else { 2 }
        }

        fn to_record(&self) -> Self {
            self.clone()
        }

        fn from_record(record: Self) -> Option<Self> {
            Some(record)
        }
    }

    #[test]
    fn every_version_up_to_the_newest_opens() {
        let plain = Ok(Grown { name: "a".into(), colour: None });
        assert_eq!(read(br#"{"version": 1, "title": "a"}"#), plain);
        assert_eq!(read(br#"{"version": 2, "name": "a"}"#), plain);
        assert_eq!(read(br#"{"name": "a", "version": 3}"#), plain);
        assert_eq!(read::<Grown>(br#"{"version": 4}"#), Err(FormatError::Newer));
        for version in ["0", "-1", "1.5", "\"1\"", "null"] {
            let text = format!(r#"{{"version": {version}, "name": "a"}}"#);
            assert_eq!(read::<Grown>(text.as_bytes()), Err(FormatError::Damaged), "{version}");
        }
    }

    #[test]
    fn the_oldest_version_that_holds_the_content_is_written() {
        let written = |colour| encode(&Grown { name: "a".into(), colour }).compact();
        assert_eq!(written(None), r#"{"version": 2, "name": "a"}"#);
        assert_eq!(written(Some("red".into())), r#"{"version": 3, "name": "a", "colour": "red"}"#);
    }
}
