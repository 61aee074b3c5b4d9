//! What is remembered, and how it is stored and merged.

mod company;
mod library;
mod merging;
mod stars;
mod storing;
