//! When a folder is to be listed again. Its time tells, except on the file systems where it comes too soon or never.

use crate::store::backend::{Stamp, stamp_of};
use std::time::{Duration, Instant};

/// Windows keeps a share's listing for ten seconds, so a change is looked for once more after that.
const CACHED_FOR: Duration = Duration::from_secs(11);
/// The root of a FAT stick has a time that never changes. A folder is listed this often until its time has.
const POLL: Duration = Duration::from_secs(24);

#[derive(Clone, Copy, Default)]
pub enum FolderClock {
    #[default]
    Unseen,
    /// It has had this time since it was first seen.
    Still(Stamp, Instant),
    /// It got this time when it was seen to change.
    Changed(Stamp, Instant),
    /// It got this time from a change that left nothing new to list.
    Settled(Stamp),
}

impl FolderClock {
    /// Takes the folder's time, and gives a stamp that changes whenever the folder is to be listed.
    pub fn stamp(&mut self, time: Stamp, now: Instant) -> Stamp {
        match *self {
            Self::Unseen => *self = Self::Still(time, now),
            Self::Still(known, _) | Self::Changed(known, _) | Self::Settled(known) if known == time => {}
            _ => *self = Self::Changed(time, now),
        }
        let round = match *self {
            Self::Still(_, since) => (now - since).as_secs() / POLL.as_secs(),
            Self::Changed(_, since) => u64::from(now - since >= CACHED_FOR),
            Self::Unseen | Self::Settled(_) => 0,
        };
        stamp_of(&(time, round))
    }

    /// Takes the folder's time just before and after a file was made and removed.
    pub fn note_probe(&mut self, before: Stamp, after: Stamp) {
        if matches!(*self, Self::Still(known, _) if known == before && before != after) {
            *self = Self::Settled(after);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The seconds at which a folder is listed again, if it is looked at every two.
    fn listings(mut clock: FolderClock, time_at: impl Fn(u64) -> Stamp) -> Vec<u64> {
        let start = Instant::now();
        let mut last = clock.stamp(time_at(0), start);
        let is_new = |&second: &u64| {
            let stamp = clock.stamp(time_at(second), start + Duration::from_secs(second));
            std::mem::replace(&mut last, stamp) != stamp
        };
        (2..60).step_by(2).filter(is_new).collect()
    }

    #[test]
    fn a_folder_is_listed_after_its_cache_has_run_out_and_now_and_then_if_its_time_stands_still() {
        assert_eq!(listings(FolderClock::Unseen, |_| 1), [24, 48]);
        assert_eq!(listings(FolderClock::Unseen, |second| u64::from(second >= 4)), [4, 16]);
        let mut probed = FolderClock::Still(0, Instant::now());
        probed.note_probe(0, 1);
        assert_eq!(listings(probed, |_| 1), [0; 0]);
    }
}
