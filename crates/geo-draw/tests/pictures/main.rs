//! Pictures of levels.

mod greyscale;
