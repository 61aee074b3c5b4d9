//! Holes: their files, their curves and walls, and the results that were released.

mod curves;
mod errors;
mod files;
mod released;
mod walls;
