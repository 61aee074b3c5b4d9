//! Parabolas.

use super::curve::Extent;
use super::{Curve, Disc, Form};
use crate::{Vec2, vec2};

/// The points as far from a focus as from a line. Its parameter is the signed distance across the
/// axis, positive on the axis's [`perp`](Vec2::perp) side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Parabola {
    vertex: Vec2,
    axis: Vec2,
    focal_length: f64,
}

impl Parabola {
    /// The focus and the vertex must differ.
    #[inline]
    pub fn new(focus: Vec2, vertex: Vec2) -> Self {
        let focal_length = vertex.distance(focus);
        Self { vertex, axis: (focus - vertex) / focal_length, focal_length }
    }

    /// The unit vector from the vertex to the focus: the way that the beam goes.
    pub fn axis(self) -> Vec2 {
        self.axis
    }

    /// The point that is `across` from the axis.
    pub fn point(self, across: f64) -> Vec2 {
        self.vertex + vec2(across * across / (4.0 * self.focal_length), across).rotated(self.axis)
    }

    /// As a ball meets the part whose parameters lie in `span`.
    #[inline]
    pub fn curve(self, span: [f64; 2]) -> Curve {
        let form = Form::along(self.axis, [0.0, 1.0, -4.0 * self.focal_length, 0.0]);
        let bound = Disc::round_open_curve(|across| self.point(across), span);
        Curve::new(self.vertex, form, Extent::band(self.axis.perp(), span), bound)
    }
}
