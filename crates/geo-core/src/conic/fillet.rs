//! The conic arc that rounds off a corner.

use super::curve::Extent;
use super::{Curve, Disc, Form};
use crate::{Vec2, vec2};

/// An arc that stands less than this above its chord is too flat to solve for.
const FLATTEST: f64 = 1e-3;
/// The least weight: a corner that turns by more than about 174 degrees stays sharp.
const SHARPEST: f64 = 0.05;

/// The arc of an ellipse that touches both sides of a corner: a rational quadratic Bézier curve. It
/// is circular if both ends are equally far from the corner, and a quarter of an ellipse if the
/// corner is a right angle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fillet {
    from: Vec2,
    corner: Vec2,
    to: Vec2,
    /// The cosine of half the angle that it turns through.
    weight: f64,
}

impl Fillet {
    /// The arc that leaves `from` towards `corner` and arrives at `to` from it. `None` if the
    /// corner is too flat, too sharp or too small to round.
    pub fn new(from: Vec2, corner: Vec2, to: Vec2) -> Option<Self> {
        let turn = (corner - from).direction()?.dot((to - corner).direction()?);
        let height = (to - from).direction()?.cross(corner - from).abs();
        let weight = ((1.0 + turn) / 2.0).sqrt();
        (height >= FLATTEST && weight >= SHARPEST).then_some(Self { from, corner, to, weight })
    }

    /// Its first end, the corner that it cuts off, and its second end.
    pub fn hull(&self) -> [Vec2; 3] {
        [self.from, self.corner, self.to]
    }

    /// The point `share` of the way along, by its own parameter.
    pub fn point(&self, share: f64) -> Vec2 {
        let rest = 1.0 - share;
        let (first, middle, last) = (rest * rest, 2.0 * self.weight * rest * share, share * share);
        (self.from * first + self.corner * middle + self.to * last) / (first + middle + last)
    }

    /// As a ball meets it.
    pub fn curve(&self) -> Curve {
        // In coordinates u and v, in which the ends are (∓1, 0) and the corner is (0, 1), the
        // ellipse is v² = w²((1 - v)² - u²).
        let middle = self.from.lerp(self.to, 0.5);
        let (along, up) = (self.to - middle, self.corner - middle);
        let area = along.cross(up);
        let (u, v) = (vec2(up.y, -up.x) / area, along.perp() / area);
        let uu = self.weight * self.weight;
        let vv = 1.0 - uu;
        let form = Form::new([
            uu * u.x * u.x + vv * v.x * v.x,
            2.0 * (uu * u.x * u.y + vv * v.x * v.y),
            uu * u.y * u.y + vv * v.y * v.y,
            2.0 * uu * v.x,
            2.0 * uu * v.y,
            -uu,
        ]);
        let extent = Extent::band(v / v.length(), [0.0, f64::INFINITY]);
        Curve::new(middle, form, extent, Disc::holding(middle, &self.hull()))
    }
}
