//! Saving: checked, versioned documents in a [`Store`]. saves/README.md gives the formats.

pub mod document;
pub mod json;
pub mod notice;
mod saves;
pub mod store;

pub use saves::Saves;
