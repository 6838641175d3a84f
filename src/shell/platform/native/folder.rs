//! The saves folder: where it is, and how a file in it is replaced whole or not at all.

use crate::save::store::{Place, Store, StoreError};
use std::any::Any;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// A kill releases the lock at once. This bounds the wait for a program that hangs, or a share that keeps its lock.
const LOCK_WAIT: Duration = Duration::from_secs(5);

pub struct Folder {
    path: PathBuf,
    /// Makes the names of this program's temporary files its own, also among machines.
    writer: u64,
    /// Once the folder has been there it is never made again: its stick may be out, and another disk in its place.
    existed: bool,
    fault: Option<StoreError>,
}

/// A `saves` folder beside the executable, or at the top of the checkout that it was built in.
pub fn portable_folder(executable: &Path, temporary: &Path) -> Option<PathBuf> {
    let beside = executable.parent()?;
    let is_checkout = |top: &&Path| {
        fs::read_to_string(top.join("Cargo.toml")).is_ok_and(|manifest| manifest.contains("name = \"luukku\""))
    };
    let checkout = beside.ancestors().take(5).find(is_checkout);
    // Windows unpacks a zip into the temporary folder to run a program in it, and wipes that later.
    let lasting = |folder: &PathBuf| folder.is_dir() && !folder.starts_with(temporary);
    [Some(beside), checkout].into_iter().flatten().map(|top| top.join("saves")).find(lasting)
}

impl Folder {
    pub fn new(path: PathBuf, writer: u64) -> Self {
        let path = std::path::absolute(&path).unwrap_or(path);
        Self { existed: path.is_dir(), path, writer, fault: None }
    }

    /// Tries a write, so that the window can say from the start that nothing will be saved.
    pub fn probed(mut self) -> Self {
        let temporary = self.temporary();
        self.fault = self.create(&temporary).err().map(store_error);
        let _ = fs::remove_file(temporary);
        self
    }

    fn file(&self, key: &str) -> PathBuf {
        self.path.join(format!("{key}.json"))
    }

    fn temporary(&self) -> PathBuf {
        self.path.join(format!(".{:016x}.tmp", self.writer))
    }

    fn create(&mut self, path: &Path) -> io::Result<File> {
        if !self.existed {
            fs::create_dir_all(&self.path)?;
            self.existed = true;
        }
        let file = File::create(path)?;
        share_like_folder(&file, &self.path);
        Ok(file)
    }

    fn replace(&mut self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let temporary = self.temporary();
        let fill = |mut file: File| file.write_all(bytes).and_then(|()| file.sync_data());
        let result = self.create(&temporary).and_then(fill).and_then(|()| match fs::rename(&temporary, path) {
            // A sticky folder lets only a file's owner replace it. The document's copy covers a torn write here.
            Err(error) if error.kind() == ErrorKind::PermissionDenied => {
                fill(File::options().write(true).truncate(true).open(path)?)
            }
            renamed => renamed,
        });
        let _ = fs::remove_file(temporary);
        result
    }

    /// Tells a missing file, which is no fault, from a missing folder.
    fn absent<T>(&self, result: io::Result<T>) -> Result<Option<T>, StoreError> {
        match result {
            Err(error) if store_error_is_missing(&error) && (!self.existed || self.path.is_dir()) => Ok(None),
            result => result.map(Some).map_err(store_error),
        }
    }
}

impl Store for Folder {
    fn keys(&self) -> Result<Vec<String>, StoreError> {
        let key = |entry: fs::DirEntry| Some(entry.file_name().to_str()?.strip_suffix(".json")?.to_owned());
        Ok(self.absent(fs::read_dir(&self.path))?.into_iter().flatten().flatten().filter_map(key).collect())
    }

    fn read(&self, key: &str) -> Result<Option<Vec<u8>>, StoreError> {
        self.absent(fs::read(self.file(key)))
    }

    fn write(&mut self, key: &str, bytes: &[u8]) -> Result<(), StoreError> {
        self.replace(&self.file(key), bytes).map_err(store_error)?;
        self.fault = None;
        Ok(())
    }

    fn remove(&mut self, key: &str) -> Result<(), StoreError> {
        self.absent(fs::remove_file(self.file(key))).map(drop)
    }

    fn place(&self) -> Place {
        Place::Folder(self.path.display().to_string())
    }

    fn fault(&self) -> Option<StoreError> {
        self.fault.clone()
    }

    fn lock(&mut self) -> Option<Box<dyn Any>> {
        let path = self.path.join(".lock");
        let file = File::open(&path).or_else(|_| self.create(&path)).ok()?;
        let start = Instant::now();
        while let Err(error) = file.try_lock() {
            if !matches!(error, TryLockError::WouldBlock) || start.elapsed() > LOCK_WAIT {
                return None;
            }
            std::thread::sleep(Duration::from_millis(3));
        }
        Some(Box::new(file))
    }
}

fn store_error_is_missing(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

pub fn store_error(error: io::Error) -> StoreError {
    match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => StoreError::Full,
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => StoreError::Denied,
        _ if store_error_is_missing(&error) => StoreError::Missing,
        _ => StoreError::Other(error.to_string()),
    }
}

/// Lets everyone who may use the folder use the file, whatever this user's umask says.
#[cfg(unix)]
fn share_like_folder(file: &File, folder: &Path) {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, fchown};
    if let Ok(folder) = fs::metadata(folder) {
        // A stick's file system has no owners or modes to set, and is none the worse for it.
        let _ = fchown(file, None, Some(folder.gid()));
        let _ = file.set_permissions(fs::Permissions::from_mode(folder.mode() & 0o666 | 0o600));
    }
}

/// On Windows a file inherits its folder's permissions.
#[cfg(not(unix))]
fn share_like_folder(_: &File, _: &Path) {}
