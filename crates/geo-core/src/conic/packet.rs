//! Meeting a curve with a packet of rays at once.
//!
//! The arithmetic is that of [`Curve::hit`] and [`Curve::hit_again`], in the same order, with masks
//! in place of branches. A test holds the two to the same bits.

use super::curve::{Extent, SLACK};
use super::roots::VANISHING;
use super::{Curve, Form};
use crate::lanes::{Lanes, Points};

const ZERO: Lanes = Lanes::ZERO;

impl Curve {
    /// For each ray, how far it goes before it meets the curve, or else infinity. The rays in the
    /// mask `leaving` have just bounced off it. `None` if it is plain early that all of them miss.
    #[inline(always)]
    pub(crate) fn hits(&self, origin: Points, direction: Points, leaving: Lanes) -> Option<Lanes> {
        let origin = origin - self.anchor.into();
        let is_on = |t: Lanes| self.extent.contains_each(origin + direction * t);
        let Form { a, b, c, d, e, f } = self.form;
        if a == 0.0 && b == 0.0 && c == 0.0 {
            let slope = crate::vec2(d, e);
            let (value, rate) = (origin.dot(slope) + f, direction.dot(slope));
            let t = -value / rate;
            return Some((!leaving & t.simd_gt(ZERO) & is_on(t)).select(t, Lanes::INFINITY));
        }

        let [a, b, c] = self.form.on_rays(origin, direction);
        let is_linear = a.abs().simd_le(b.abs() * VANISHING);
        let discriminant = b * b - a * 4.0 * c;
        let is_real = discriminant.simd_ge(ZERO);
        let is_behind = (a * c).simd_ge(ZERO) & (b * c).simd_gt(ZERO);
        let may_hit = !leaving & !is_behind & (is_linear | is_real);
        if (may_hit | leaving).none() {
            return None;
        }
        let root = discriminant.sqrt();
        let q = (b + b.simd_lt(ZERO).select(-root, root)) * -0.5;
        let q = (is_linear | !is_real).select(-b, q);
        let (first, second) = (q / a, q.simd_eq(ZERO).select(ZERO, c / q));
        let is_first_nearer = first.simd_lt(second) & !is_linear;
        let near = is_first_nearer.select(first, second);
        let far = (is_first_nearer & is_real).select(second, first);

        let takes_near = may_hit & near.simd_gt(ZERO) & is_on(near);
        let is_far_ahead = far.simd_gt((leaving & is_real).select(near.abs(), ZERO));
        let takes_far = (may_hit | leaving) & !is_linear & is_far_ahead & is_on(far);
        Some(takes_near.select(near, takes_far.select(far, Lanes::INFINITY)))
    }
}

impl Form {
    #[inline(always)]
    fn on_rays(&self, Points { x, y }: Points, direction: Points) -> [Lanes; 3] {
        let Self { a, b, c, d, e, f } = *self;
        let leading =
            (direction.x * a + direction.y * b) * direction.x + direction.y * c * direction.y;
        let gradient = Points { x: x * (2.0 * a) + y * b + d, y: x * b + y * (2.0 * c) + e };
        [leading, gradient.dot(direction), (x * a + y * b + d) * x + (y * c + e) * y + f]
    }
}

impl Extent {
    #[inline(always)]
    fn contains_each(&self, points: Points) -> Lanes {
        let (across, [low, high]) = (points.dot(self.across), self.span);
        across.simd_ge(low - SLACK)
            & across.simd_le(high + SLACK)
            & points.dot(self.side).simd_ge(ZERO)
    }
}
