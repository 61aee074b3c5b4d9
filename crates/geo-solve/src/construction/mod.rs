//! Searching a puzzle with a tray for its constructions, to check that its targets are honest.
//!
//! A conic takes a bundle of rays that share one point and gives a bundle that shares another. So
//! [`TraySearch`] builds chains: it stands a piece in the light, puts one focus on the point that
//! the light comes from, and tries points for the other. It then shortens the glass of each chain
//! that wins, and of the stored constructions. Last, it drags pieces at random as a player would, in search of an inexact win.

mod bundle;
mod chain;
mod climb;
mod points;
mod propose;
mod retrace;
mod search;

pub use search::{Found, TraySearch};
