//! Conic sections. Each shape is described as a player thinks of it, by foci and sizes, and turns
//! into the one type that a ball meets: a [`Curve`].
//!
//! ```
//! use geo_core::conic::Ellipse;
//! use geo_core::{Vec2, vec2};
//!
//! let ellipse = Ellipse::new([vec2(-3.0, 0.0), vec2(3.0, 0.0)], 5.0);
//! assert_eq!(ellipse.curve().hit(Vec2::ZERO, Vec2::Y), Some(4.0));
//! ```

mod arc;
mod arc_length;
mod curve;
mod disc;
mod ellipse;
mod fillet;
mod form;
mod hyperbola;
mod packet;
mod parabola;
mod roots;
mod segment;

pub use arc::Arc;
pub use arc_length::ArcLengthTable;
pub use curve::Curve;
pub(crate) use disc::Disc;
pub use ellipse::Ellipse;
pub use fillet::Fillet;
pub use form::{ConicKind, Form};
pub use hyperbola::Hyperbola;
pub use parabola::Parabola;
pub use roots::Roots;
pub use segment::Segment;
