//! Pictures of levels.

mod greyscale;
mod holes;
