//! Conic Golf's searches.
//!
//! The web has one thread, so each is a [`Search`] that can be advanced a little every frame.
//! They are seeded, and give the same bits on every platform.

mod budget;
pub mod construction;
pub mod daily;
pub mod endless;
mod lane;
pub mod putt;
pub mod puzzle;
mod rng;
mod search;

pub use search::Search;
