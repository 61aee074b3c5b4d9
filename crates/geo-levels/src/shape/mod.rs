//! The geometry of elements: curves that have no inside, and areas that have one.

mod area;
mod conic;
mod equation;
pub mod limits;
pub(crate) mod validate;

use geo_core::{Rect, Vec2};

pub use area::Area;
pub use conic::Conic;
pub use equation::Axes;

use crate::element::Parameter;

/// Where an element is, whatever it does to a ball.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// A line or a curve.
    Conic(Conic),
    /// A filled figure.
    Area(Area),
}

impl Shape {
    /// Its variant's name in a level file.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Conic(Conic::Flat { .. }) => "Flat",
            Self::Conic(Conic::Ellipse { .. }) | Self::Area(Area::Ellipse { .. }) => "Ellipse",
            Self::Conic(Conic::Arc { .. }) => "Arc",
            Self::Conic(Conic::Parabola { .. }) => "Parabola",
            Self::Conic(Conic::Hyperbola { .. }) => "Hyperbola",
            Self::Conic(Conic::BlackHole { .. }) => "BlackHole",
            Self::Conic(Conic::Bowl { .. }) => "Bowl",
            Self::Area(Area::Rect { .. }) => "Rect",
            Self::Area(Area::Circle { .. }) => "Circle",
            Self::Area(Area::Bar { .. }) => "Bar",
            Self::Area(Area::Outline(_)) => "Outline",
        }
    }

    /// The curve, unless it is an area.
    pub fn conic(&self) -> Option<Conic> {
        match self {
            Self::Conic(conic) => Some(*conic),
            Self::Area(_) => None,
        }
    }

    /// The area, unless it is a curve.
    pub fn area(&self) -> Option<&Area> {
        match self {
            Self::Conic(_) => None,
            Self::Area(area) => Some(area),
        }
    }

    /// Points along a curve, or round an area's edge and back to the first.
    pub fn outline(&self) -> Vec<Vec2> {
        match self {
            Self::Conic(conic) => {
                conic.outline(if matches!(conic, Conic::Flat { .. }) { 1 } else { 96 })
            }
            Self::Area(area) => area.outline(),
        }
    }

    /// The smallest rectangle that holds it, or nearly.
    pub(crate) fn bounds(&self) -> Rect {
        match self {
            Self::Conic(conic) => conic.bounds(),
            Self::Area(area) => area.bounds(),
        }
    }

    /// Every number in it.
    pub fn parameters(&mut self) -> Vec<Parameter<'_>> {
        match self {
            Self::Conic(conic) => conic.parameters(),
            Self::Area(area) => area.parameters(),
        }
    }
}
