//! What is remembered, and how it is stored and merged.

mod company;
mod frozen;
mod library;
mod merging;
mod records;
mod stars;
mod storing;
