//! How everything looks, described once as lists of shapes in course units.
//!
//! The game's meshes, its thumbnails and the command line's SVG all draw these [`Picture`]s.

mod clip;
mod color;
pub mod draft;
pub mod effects;
mod figure;
mod hand;
mod level;
mod noise;
mod picture;
pub mod putt;
pub mod puzzle;
mod svg;

pub use color::{Color, palette};
pub use figure::Figure;
pub use hand::hand;
pub use level::preview;
pub use picture::{Layer, Paint, Picture, Shape};
pub use putt::{HOLE_FRAME, hole, route};
pub use svg::svg;

/// The square that the small picture of a whole game fills.
pub const BADGE: geo_core::Rect = geo_core::Rect::new(30.0, 50.0, 30.0, 30.0);
