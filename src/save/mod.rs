//! Saving: checked, versioned documents in a [`Store`]. saves/README.md gives the formats.

pub mod boards;
pub mod document;
pub mod drafts;
pub mod games;
pub mod history;
pub mod json;
pub mod merge;
pub mod notice;
pub mod quizzes;
mod saves;
pub mod scores;
pub mod settings;
pub mod songs;
pub mod store;
pub mod teachers;

pub use saves::Saves;
