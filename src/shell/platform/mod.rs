//! Everything that differs between systems. Every `cfg(target)` and every `unsafe` is under this folder.
//!
//! Each platform gives `start`, which is the whole program, and a `Host`, which the loop drives.

mod native;

pub(super) use native::Host;
pub use native::start;
