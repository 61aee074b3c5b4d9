//! Ellipses.

use super::curve::Extent;
use super::{Curve, Disc, Form};
use crate::{Vec2, vec2};

/// The points whose distances to two foci add up to twice the semi-major axis.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ellipse {
    centre: Vec2,
    axis: Vec2,
    radii: Vec2,
}

impl Ellipse {
    /// `semi_major` must be more than half the distance between the foci. With both foci in one
    /// place this is a circle, whose axis points right.
    #[inline]
    pub fn new([first, second]: [Vec2; 2], semi_major: f64) -> Self {
        let half = (second - first) * 0.5;
        let semi_minor = (semi_major * semi_major - half.length_squared()).sqrt();
        let axis = half.direction().unwrap_or(Vec2::X);
        Self { centre: first + half, axis, radii: vec2(semi_major, semi_minor) }
    }

    /// The one whose first radius lies along the unit vector `axis`.
    pub(crate) fn along(centre: Vec2, axis: Vec2, radii: Vec2) -> Self {
        if radii.x >= radii.y {
            Self { centre, axis, radii }
        } else {
            Self { centre, axis: axis.perp(), radii: vec2(radii.y, radii.x) }
        }
    }

    /// The point between the foci.
    pub fn centre(self) -> Vec2 {
        self.centre
    }

    /// The unit vector from the first focus to the second.
    pub fn axis(self) -> Vec2 {
        self.axis
    }

    /// The semi-major and semi-minor axes.
    pub fn radii(self) -> Vec2 {
        self.radii
    }

    /// The point (a·cos t, b·sin t) in the ellipse's own frame. At t = 0 it is the vertex beyond
    /// the second focus.
    #[inline]
    pub fn point(self, t: f64) -> Vec2 {
        self.stretch(Vec2::from_angle(t))
    }

    /// Where `unit` goes when the unit circle is stretched onto the ellipse.
    #[inline]
    pub(super) fn stretch(self, unit: Vec2) -> Vec2 {
        self.centre + vec2(unit.x * self.radii.x, unit.y * self.radii.y).rotated(self.axis)
    }

    /// The t, from -π to π, of the ellipse's point on the way from its centre to `point`.
    pub fn parameter(self, point: Vec2) -> f64 {
        let offset = point - self.centre;
        vec2(offset.dot(self.axis) / self.radii.x, self.axis.cross(offset) / self.radii.y).angle()
    }

    /// As a ball meets it.
    #[inline]
    pub fn curve(self) -> Curve {
        self.part(Extent::WHOLE, Disc::new(self.centre, self.radii.x))
    }

    #[inline]
    pub(super) fn part(self, extent: Extent, bound: Disc) -> Curve {
        let (aa, bb) = (self.radii.x * self.radii.x, self.radii.y * self.radii.y);
        Curve::new(self.centre, Form::along(self.axis, [bb / aa, 1.0, 0.0, -bb]), extent, bound)
    }
}
