//! What is remembered, and how it is stored and merged.

mod company;
mod library;
mod merging;
mod records;
mod stars;
mod storing;
