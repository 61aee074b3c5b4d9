//! The first edition. Every number in this folder, and the order of every roll, decides levels that
//! players have seen.

mod flip;
mod holes;
mod puzzles;

pub(super) use holes::HOLES;
pub(super) use puzzles::PUZZLES;

const AUTHOR: &str = "Conic Golf";
