//! A conic, or part of one, as a ball meets it.

use super::{Disc, Form, Roots};
use crate::{Tile, Vec2};

/// A curve reaches this far past its ends, so that curves which share an end leave no gap.
pub(super) const SLACK: f64 = 1e-9;

/// A [`Form`], and how much of it exists.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Curve {
    /// The form and the extent are measured from here, which keeps their digits.
    pub(super) anchor: Vec2,
    pub(super) form: Form,
    pub(super) extent: Extent,
    /// Holds all of the curve that exists.
    pub(crate) bound: Disc,
}

/// The points p with p·`across` in `span` and p·`side` not negative.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Extent {
    pub across: Vec2,
    pub span: [f64; 2],
    /// Tells a hyperbola's branches apart; zero for other curves.
    pub side: Vec2,
}

impl Extent {
    pub const WHOLE: Self = Self::band(Vec2::ZERO, [0.0, 0.0]);

    pub const fn band(across: Vec2, span: [f64; 2]) -> Self {
        Self { across, span, side: Vec2::ZERO }
    }

    #[inline]
    fn contains(&self, point: Vec2) -> bool {
        let (across, [low, high]) = (point.dot(self.across), self.span);
        (low - SLACK <= across) & (across <= high + SLACK) & (point.dot(self.side) >= 0.0)
    }
}

impl Curve {
    pub(super) fn new(anchor: Vec2, form: Form, extent: Extent, bound: Disc) -> Self {
        Self { anchor, form, extent, bound }
    }

    /// Its copy in `tile`.
    pub(crate) fn copy(self, tile: Tile) -> Self {
        let Extent { across, span, side } = self.extent;
        Self {
            anchor: tile.point(self.anchor),
            form: if tile.is_flipped() { self.form.flipped() } else { self.form },
            extent: Extent { across: tile.vector(across), span, side: tile.vector(side) },
            bound: Disc { centre: tile.point(self.bound.centre), ..self.bound },
        }
    }

    /// What sort of curve this is part of.
    pub fn kind(&self) -> super::ConicKind {
        self.form.kind()
    }

    /// How far a ray goes along the unit vector `direction` before it meets the curve. Where the
    /// nearer crossing is on a part that is cut away, the farther one counts.
    #[inline]
    pub fn hit(&self, origin: Vec2, direction: Vec2) -> Option<f64> {
        let origin = origin - self.anchor;
        let [a, b, c] = self.form.on_ray(origin, direction);
        // With no change of sign there is no positive root, which spares most curves the solving.
        if (a * c >= 0.0) & (b * c > 0.0) {
            return None;
        }
        let crossings = Roots::of(a, b, c);
        crossings.iter().copied().find(|&t| t > 0.0 && self.extent.contains(origin + direction * t))
    }

    /// The same for a ray that has just bounced off this curve: it cannot meet that spot again.
    #[inline]
    pub fn hit_again(&self, origin: Vec2, direction: Vec2) -> Option<f64> {
        let origin = origin - self.anchor;
        let far = self.form.chord(origin, direction)?;
        self.extent.contains(origin + direction * far).then_some(far)
    }

    /// Whether the curve may pass within `reach` of `point`. `false` is certain.
    #[inline]
    pub fn may_be_near(&self, point: Vec2, reach: f64) -> bool {
        let (point, [low, high]) = (point - self.anchor, self.extent.span);
        (low - reach..=high + reach).contains(&point.dot(self.extent.across))
            && self.form.may_be_near(point, reach)
    }

    /// A distance from `point`, of `most` or less, within which the curve certainly does not pass.
    #[inline]
    pub(crate) fn clearance(&self, point: Vec2, most: f64) -> f64 {
        let (point, [low, high]) = (point - self.anchor, self.extent.span);
        let across = point.dot(self.extent.across);
        (low - across).max(across - high).max(self.form.clearance(point, most)).min(most)
    }

    /// Whether `point` is inside the whole ellipse that this curve is part of.
    #[inline]
    pub(crate) fn encloses(&self, point: Vec2) -> bool {
        self.form.value(point - self.anchor) < 0.0
    }

    /// A normal at `point` of the curve, of any length and to either side.
    #[inline]
    pub fn normal(&self, point: Vec2) -> Vec2 {
        self.form.gradient(point - self.anchor)
    }

    /// `direction` after a perfect bounce at `point` of the curve.
    #[inline(always)]
    pub fn reflect(&self, point: Vec2, direction: Vec2) -> Vec2 {
        let normal = self.normal(point);
        direction - normal * (2.0 * direction.dot(normal) / normal.length_squared())
    }
}
