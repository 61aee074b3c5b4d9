//! Parts of ellipses.

use super::curve::Extent;
use super::{ArcLengthTable, Curve, Disc, Ellipse};
use crate::{Vec2, vec2};

/// A stretch of an ellipse, given by its middle and its length along the curve, so that a bigger
/// ellipse buys no more of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arc {
    ellipse: Ellipse,
    ends: [f64; 2],
}

impl Arc {
    /// The arc whose middle is at the parameter `middle`. If `length` is the perimeter or more,
    /// it is the whole ellipse.
    pub fn new(ellipse: Ellipse, middle: f64, length: f64) -> Self {
        let lengths = ArcLengthTable::of(ellipse);
        let (centre, reach) = (lengths.length_at(middle), length.min(lengths.perimeter()) / 2.0);
        let ends = [centre - reach, centre + reach].map(|length| lengths.parameter_at(length));
        Self { ellipse, ends }
    }

    /// The ellipse that it is part of.
    pub fn ellipse(self) -> Ellipse {
        self.ellipse
    }

    /// The parameters of its ends, the lower first.
    pub fn ends(self) -> [f64; 2] {
        self.ends
    }

    /// As a ball meets it: the part of the ellipse on one side of the chord.
    pub fn curve(self) -> Curve {
        let ([from, to], radii) = (self.ends, self.ellipse.radii());
        // The chord is parallel to the tangent halfway between the parameters of its ends. That
        // gives its direction even where the ends all but meet.
        let halfway = Vec2::from_angle((from + to) / 2.0);
        let normal = vec2(halfway.x / radii.x, halfway.y / radii.y).rotated(self.ellipse.axis());
        let (height, scale) = (libm::cos((to - from) / 2.0), normal.length());
        // On the unit circle, the arc lies in the box between its chord and that tangent.
        let width = if height > 0.0 { (1.0 - height * height).sqrt() } else { 1.0 };
        let place = |along, across| self.ellipse.stretch(vec2(along, across).rotated(halfway));
        let corners = [place(1.0, width), place(1.0, -width)];
        let bound = Disc::holding(place((1.0 + height) / 2.0, 0.0), &corners);
        self.ellipse.part(Extent::band(normal / scale, [height / scale, f64::INFINITY]), bound)
    }
}
