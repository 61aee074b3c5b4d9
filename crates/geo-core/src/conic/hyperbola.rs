//! Hyperbolas.

use super::curve::Extent;
use super::{Curve, Disc, Form};
use crate::{Vec2, vec2};

/// The points that are twice the semi-major axis nearer to the second focus than to the first: one
/// branch. Its parameter is the signed distance across the axis, as for a parabola.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hyperbola {
    centre: Vec2,
    axis: Vec2,
    radii: Vec2,
}

impl Hyperbola {
    /// `semi_major` must be positive and less than half the distance between the foci.
    #[inline]
    pub fn new([first, second]: [Vec2; 2], semi_major: f64) -> Self {
        let half = (second - first) * 0.5;
        let semi_minor = (half.length_squared() - semi_major * semi_major).sqrt();
        Self {
            centre: first + half,
            axis: half / half.length(),
            radii: vec2(semi_major, semi_minor),
        }
    }

    /// The point between the foci, where the asymptotes cross.
    pub fn centre(self) -> Vec2 {
        self.centre
    }

    /// The unit vectors of the asymptotes, pointing the way that the branch opens.
    pub fn asymptotes(self) -> [Vec2; 2] {
        let Vec2 { x, y } = self.radii / self.radii.length();
        [vec2(x, -y), vec2(x, y)].map(|direction| direction.rotated(self.axis))
    }

    /// The point that is `across` from the axis.
    pub fn point(self, across: f64) -> Vec2 {
        let along = self.radii.x * vec2(1.0, across / self.radii.y).length();
        self.centre + vec2(along, across).rotated(self.axis)
    }

    /// As a ball meets the part whose parameters lie in `span`.
    #[inline]
    pub fn curve(self, span: [f64; 2]) -> Curve {
        let (aa, bb) = (self.radii.x * self.radii.x, self.radii.y * self.radii.y);
        let form = Form::along(self.axis, [-bb / aa, 1.0, 0.0, bb]);
        let extent = Extent { across: self.axis.perp(), span, side: self.axis };
        Curve::new(self.centre, form, extent, Disc::round_open_curve(|it| self.point(it), span))
    }
}
