//! What several scenes draw.

pub mod doors;
