//! How everything looks, described once as lists of shapes in course units.
//!
//! The game's meshes, its thumbnails and the command line's SVG all draw these [`Picture`]s.

mod color;
mod figure;
mod noise;
mod picture;
pub mod putt;
mod svg;

pub use color::{Color, palette};
pub use figure::Figure;
pub use picture::{Layer, Paint, Picture, Shape};
pub use putt::{HOLE_FRAME, hole, route};
pub use svg::svg;
