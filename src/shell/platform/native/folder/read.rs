//! Reads documents from the folder, many at a time, since on a network share nearly all the time goes to waiting.

use crate::store::backend::{FileReading, MAX_DOCUMENT_BYTES, Stamp, stamp_of};
use crate::store::id::ends_in_id;
use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

const THREADS: usize = 16;
/// Of a file that someone else has put in the folder. No exported quiz that imports is larger.
const MAX_STRAY_BYTES: usize = 32 << 20;
/// Stands in for a file that may be written but not removed.
pub const REMOVED: &[u8] = b"\"removed\"\n";

pub fn read_all(files: &[(PathBuf, Option<Stamp>)]) -> Vec<io::Result<FileReading>> {
    let read_share = |share: &[(PathBuf, Option<Stamp>)]| -> Vec<_> {
        share.iter().map(|(path, known)| read_changed(path, *known)).collect()
    };
    if files.len() < 2 {
        return read_share(files);
    }
    std::thread::scope(|scope| {
        let start = |share| (share, std::thread::Builder::new().spawn_scoped(scope, move || read_share(share)));
        let readers: Vec<_> = files.chunks(files.len().div_ceil(THREADS)).map(start).collect();
        // A machine that is out of threads reads on this one.
        let finish = |(share, reader): (_, io::Result<std::thread::ScopedJoinHandle<_>>)| {
            reader.ok().and_then(|reader| reader.join().ok()).unwrap_or_else(|| read_share(share))
        };
        readers.into_iter().flat_map(finish).collect()
    })
}

/// A pipe, a device or a folder counts as absent, and is never opened.
pub fn read_changed(path: &Path, known: Option<Stamp>) -> io::Result<FileReading> {
    let metadata = fs::metadata(path)?;
    let stamp = stamp(&metadata);
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let limit =
        if name.split('.').next().is_some_and(ends_in_id) { MAX_DOCUMENT_BYTES } else { MAX_STRAY_BYTES } as u64;
    if !metadata.is_file() {
        return Ok(FileReading::Absent);
    } else if known == Some(stamp) {
        return Ok(FileReading::Unchanged);
    } else if metadata.len() > limit {
        return Err(ErrorKind::FileTooLarge.into());
    }
    let mut bytes = Vec::with_capacity(metadata.len() as usize);
    File::open(path)?.take(limit).read_to_end(&mut bytes)?;
    Ok(if bytes.starts_with(REMOVED) { FileReading::Absent } else { FileReading::Changed { stamp, bytes } })
}

/// A file's time may be as coarse as two seconds, but a replaced file is also another file.
pub fn stamp(metadata: &Metadata) -> Stamp {
    #[cfg(unix)]
    let identity = std::os::unix::fs::MetadataExt::ino(metadata);
    #[cfg(not(unix))]
    let identity = metadata.created().ok();
    stamp_of(&(metadata.modified().ok(), metadata.len(), identity))
}
