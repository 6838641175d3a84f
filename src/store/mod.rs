//! Documents by key: checked JSON, versions, retry and recovery. It does not know what any document means.
//!
//! The app has a [`Store`], which answers from memory. It sends requests over a `StoreLink` to a `Worker`, which alone
//! touches the `Backend`: a folder, or the browser's database.

pub mod backend;
mod bulk;
mod cache;
pub mod codec;
pub mod document;
mod handle;
pub mod id;
pub mod link;
pub mod memory;
pub mod message;
pub mod notice;
mod outbox;
pub mod query;
#[cfg(test)]
pub mod tests;
pub mod version;
pub mod worker;

pub use handle::{SeatUse, Store};
