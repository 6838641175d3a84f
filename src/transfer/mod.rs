//! How quizzes travel: import, export and the answer key. Nothing here knows of screens or files.

mod answer_key;
pub mod export;
pub mod import;

#[cfg(test)]
mod properties;
