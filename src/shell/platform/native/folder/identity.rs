//! Tells one folder from another at the same path: a colleague's stick, or the bare mount point under a share.

use crate::store::backend::{Stamp, stamp_of};
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// A file of random digits, which the first program to write to the folder makes.
pub const MARK: &str = ".id";

/// `None` if the folder has no mark. A copy of a folder has the same digits, but in a file that was made later.
pub fn identity_of(folder: &Path) -> io::Result<Option<Stamp>> {
    let path = folder.join(MARK);
    let metadata = match path.metadata() {
        Ok(metadata) if metadata.is_file() && metadata.len() > 0 => metadata,
        Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
        _ => return Ok(None),
    };
    let mut digits = Vec::new();
    File::open(path)?.take(64).read_to_end(&mut digits)?;
    Ok(Some(stamp_of(&(digits, metadata.created().ok()))))
}
