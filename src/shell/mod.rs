//! The macroquad loop.

pub mod platform;
