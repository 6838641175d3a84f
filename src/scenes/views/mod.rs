//! What several scenes draw.

pub mod doors;
pub mod file_picker;
