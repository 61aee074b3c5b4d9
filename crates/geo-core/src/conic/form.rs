//! The quadratic form that describes every curve.

use super::Roots;
use crate::{Vec2, vec2};

/// B² - 4AC counts as zero within this share of its terms: a turned parabola's rarely is exactly.
const PARABOLIC: f64 = 1e-12;

/// The curve Ax² + Bxy + Cy² + Dx + Ey + F = 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Form {
    pub(super) a: f64,
    pub(super) b: f64,
    pub(super) c: f64,
    pub(super) d: f64,
    pub(super) e: f64,
    pub(super) f: f64,
}

/// What sort of curve a [`Form`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ConicKind {
    /// A = B = C = 0.
    Line,
    /// B² < 4AC.
    Ellipse,
    /// B² = 4AC.
    Parabola,
    /// B² > 4AC.
    Hyperbola,
}

impl Form {
    /// The form with the coefficients A to F.
    pub const fn new([a, b, c, d, e, f]: [f64; 6]) -> Self {
        Self { a, b, c, d, e, f }
    }

    /// `xx`·X² + `yy`·Y² + `x`·X + `constant`, where X runs along the unit vector `axis` and Y
    /// across it.
    #[inline]
    pub(super) fn along(axis: Vec2, [xx, yy, x, constant]: [f64; 4]) -> Self {
        let (cos, sin) = (axis.x, axis.y);
        Self {
            a: xx * cos * cos + yy * sin * sin,
            b: 2.0 * (xx - yy) * cos * sin,
            c: xx * sin * sin + yy * cos * cos,
            d: x * cos,
            e: x * sin,
            f: constant,
        }
    }

    /// The same curve with y negated.
    pub(super) fn flipped(self) -> Self {
        Self { b: -self.b, e: -self.e, ..self }
    }

    /// The sort of curve, as its coefficients tell it.
    pub fn kind(&self) -> ConicKind {
        let Self { a, b, c, .. } = *self;
        let (discriminant, scale) = (b * b - 4.0 * a * c, a * a + b * b + c * c);
        match discriminant {
            _ if scale == 0.0 => ConicKind::Line,
            _ if discriminant.abs() <= PARABOLIC * scale => ConicKind::Parabola,
            ..0.0 => ConicKind::Ellipse,
            _ => ConicKind::Hyperbola,
        }
    }

    /// Zero on the curve, and of opposite signs on its two sides.
    #[inline]
    pub(super) fn value(&self, Vec2 { x, y }: Vec2) -> f64 {
        (self.a * x + self.b * y + self.d) * x + (self.c * y + self.e) * y + self.f
    }

    /// On the curve, a normal to it.
    #[inline]
    pub fn gradient(&self, Vec2 { x, y }: Vec2) -> Vec2 {
        vec2(2.0 * self.a * x + self.b * y + self.d, self.b * x + 2.0 * self.c * y + self.e)
    }

    /// Whether the curve may pass within `reach` of `point`. `false` is certain.
    #[inline]
    pub(super) fn may_be_near(&self, point: Vec2, reach: f64) -> bool {
        // Over a step of `reach`, the value changes by no more than its slope and its bend allow.
        let bend = self.a.abs().max(self.c.abs()) + self.b.abs() / 2.0;
        self.value(point).abs() <= (self.gradient(point).length() + bend * reach) * reach
    }

    /// A distance from `point`, of `most` or less, within which the curve certainly does not pass.
    #[inline]
    pub(super) fn clearance(&self, point: Vec2, most: f64) -> f64 {
        let bend = self.a.abs().max(self.c.abs()) + self.b.abs() / 2.0;
        (self.value(point).abs() / (self.gradient(point).length() + bend * most)).min(most)
    }

    /// The t of the other crossing, if it is ahead, for an `origin` that is on the curve.
    #[inline]
    pub(super) fn chord(&self, origin: Vec2, direction: Vec2) -> Option<f64> {
        let [a, b, c] = self.on_ray(origin, direction);
        match *Roots::of(a, b, c) {
            [near, far] => (far > near.abs()).then_some(far),
            // Almost at a tangent, rounding can lift the ray clear of the curve. With one root at
            // zero, the other is their sum.
            [] => Some(-b / a).filter(|&far| far > 0.0),
            _ => None,
        }
    }

    /// The value at `origin` + t·`direction`, as the coefficients of t², t and 1.
    #[inline]
    pub fn on_ray(&self, origin: Vec2, direction: Vec2) -> [f64; 3] {
        let Vec2 { x, y } = direction;
        let leading = (self.a * x + self.b * y) * x + self.c * y * y;
        [leading, self.gradient(origin).dot(direction), self.value(origin)]
    }
}
