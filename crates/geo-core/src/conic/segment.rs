//! Straight pieces.

use super::curve::Extent;
use super::{Curve, Disc, Form};
use crate::Vec2;

/// The straight piece between two points, both included.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Segment(pub Vec2, pub Vec2);

impl Segment {
    /// As a ball meets it. Nothing meets a segment of no length.
    #[inline]
    pub fn curve(self) -> Curve {
        let Self(from, to) = self;
        let along = (to - from).direction().unwrap_or_default();
        let form = Form::along(along.perp(), [0.0, 0.0, 1.0, 0.0]);
        let length = (to - from).dot(along);
        let bound = Disc::new(from.lerp(to, 0.5), length / 2.0);
        Curve::new(from, form, Extent::band(along, [0.0, length]), bound)
    }

    /// The point of the segment that is nearest to `point`.
    pub fn nearest(self, point: Vec2) -> Vec2 {
        let Self(from, to) = self;
        let share =
            (point - from).dot(to - from) / (to - from).length_squared().max(f64::MIN_POSITIVE);
        from.lerp(to, share.clamp(0.0, 1.0))
    }
}
