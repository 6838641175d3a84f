//! The backup: one file of everything that is saved, the same from the browser and the native program.

pub mod checking;
pub mod error;
pub mod making;
pub mod owners;
pub mod report;
mod restoring;
#[cfg(test)]
mod tests;
