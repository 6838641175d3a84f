//! Everything that differs between systems. Every `cfg(target)` and every `unsafe` is under this folder.

pub mod folder;
