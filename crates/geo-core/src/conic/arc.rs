//! Parts of ellipses.

use super::curve::Extent;
use super::{Curve, Ellipse, Ruler};
use crate::Vec2;

/// A stretch of an ellipse, given by its middle and its length along the curve, so that a bigger
/// ellipse buys no more of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arc {
    ellipse: Ellipse,
    ends: [f64; 2],
    whole: bool,
}

impl Arc {
    /// The arc whose middle is at the parameter `middle`. If `length` is the perimeter or more,
    /// it is the whole ellipse.
    pub fn new(ellipse: Ellipse, middle: f64, length: f64) -> Self {
        let ruler = Ruler::of(ellipse);
        let (centre, reach) = (ruler.length_at(middle), length.min(ruler.perimeter()) / 2.0);
        let ends = [centre - reach, centre + reach].map(|length| ruler.parameter_at(length));
        Self { ellipse, ends, whole: length >= ruler.perimeter() }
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
        let [from, to] = self.ends.map(|t| self.ellipse.point(t) - self.ellipse.centre());
        let chord: Option<Vec2> = (from - to).direction().filter(|_| !self.whole);
        let beyond =
            |chord: Vec2| Extent::band(chord.perp(), [from.dot(chord.perp()), f64::INFINITY]);
        self.ellipse.part(chord.map_or(Extent::WHOLE, beyond))
    }
}
