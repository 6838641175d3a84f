//! The folder's lock, by which programs take turns at changing shared documents.
//!
//! A holder shows that it is alive by rewriting the lock's file as it works. So one that is slow is waited for however
//! long it takes, and only one that has hung, or whose machine has lost its power, is passed by.

use std::cell::Cell;
use std::fs::{File, TryLockError};
use std::io::{Seek, Write};
use std::path::Path;
use std::time::{Duration, Instant, SystemTime};

/// A share may show another machine's writes this late.
const HUNG_AFTER: Duration = Duration::from_secs(10);
const SIGN_OF_LIFE: Duration = Duration::from_millis(500);
const ONE_TRY: Duration = Duration::from_millis(100);

#[derive(Default)]
pub struct FolderLock {
    /// The locked file, and when it was last rewritten.
    held: Option<(File, Cell<Instant>)>,
    /// The time on the file that another program holds, and since when it has had that time.
    rival: Option<(Option<SystemTime>, Instant)>,
}

impl FolderLock {
    /// False while another program is at work. A file system without locks stops nobody.
    pub fn try_lock(&mut self, file: File, path: &Path) -> bool {
        let started = Instant::now();
        loop {
            match file.try_lock() {
                Ok(()) => break,
                Err(TryLockError::Error(_)) => return true,
                Err(TryLockError::WouldBlock) if self.is_rival_hung(path) => return true,
                Err(TryLockError::WouldBlock) if started.elapsed() > ONE_TRY => return false,
                Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(3)),
            }
        }
        rewrite(&file);
        self.held = Some((file, Cell::new(Instant::now())));
        self.rival = None;
        true
    }

    fn is_rival_hung(&mut self, path: &Path) -> bool {
        let touched = path.metadata().and_then(|file| file.modified()).ok();
        self.rival.take_if(|(known, _)| *known != touched);
        let (_, since) = self.rival.get_or_insert((touched, Instant::now()));
        since.elapsed() > HUNG_AFTER
    }

    pub fn show_life(&self) {
        if let Some((file, shown)) = self.held.as_ref().filter(|(_, shown)| shown.get().elapsed() > SIGN_OF_LIFE) {
            rewrite(file);
            shown.set(Instant::now());
        }
    }

    pub fn unlock(&mut self) {
        self.held = None;
    }
}

/// Sets the file's time. A holder that may not write to it is taken as hung in the end, and nothing worse.
fn rewrite(mut file: &File) {
    let _ = file.rewind().and_then(|()| file.write_all(b"\n"));
    // Windows may put off the time of a write until the file is closed. Unix lets only the file's owner set it outright.
    if cfg!(windows) {
        let _ = file.set_modified(SystemTime::now());
    }
}
