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
    /// For each ray, how far it goes before it meets the curve, or else infinity. `is_left` says
    /// that they have just bounced off it. `None` if it is plain early that none of them meets it
    /// within `reach`.
    #[inline(always)]
    pub(crate) fn hits(
        &self,
        origin: Points,
        direction: Points,
        is_left: bool,
        reach: Lanes,
    ) -> Option<Lanes> {
        let origin = origin - self.anchor.into();
        let if_on = |is_ahead: Lanes, t: Lanes| {
            is_ahead.any().then(|| {
                let is_on = self.extent.contains_each(origin + direction * t);
                (is_ahead & is_on).select(t, Lanes::INFINITY)
            })
        };
        let Form { a, b, c, d, e, f } = self.form;
        if a == 0.0 && b == 0.0 && c == 0.0 {
            let slope = crate::vec2(d, e);
            let t = -(origin.dot(slope) + f) / direction.dot(slope);
            return if is_left { None } else { if_on(t.simd_gt(ZERO) & t.simd_lt(reach), t) };
        }

        let [a, b, c] = self.form.on_rays(origin, direction);
        let is_linear = a.abs().simd_le(b.abs() * VANISHING);
        let discriminant = b * b - a * 4.0 * c;
        let is_real = discriminant.simd_ge(ZERO);
        let is_behind = (a * c).simd_ge(ZERO) & (b * c).simd_gt(ZERO);
        let may_hit = !is_behind & (is_linear | is_real);
        if !is_left && may_hit.none() {
            return None;
        }
        let root = discriminant.sqrt();
        let q = (b + b.simd_lt(ZERO).select(-root, root)) * -0.5;
        let q = (is_linear | !is_real).select(-b, q);
        let (first, second) = (q / a, q.simd_ne(ZERO) & (c / q));
        let is_first_nearer = first.simd_lt(second) & !is_linear;
        let near = is_first_nearer.select(first, second);
        let far = (is_first_nearer & is_real).select(second, first);
        if is_left {
            return if_on(!is_linear & far.simd_gt(is_real & near.abs()), far);
        }
        let near = if_on(may_hit & near.simd_gt(ZERO), near).unwrap_or(Lanes::INFINITY);
        let is_missed = near.simd_eq(Lanes::INFINITY);
        let far = if_on(is_missed & may_hit & !is_linear & far.simd_gt(ZERO), far);
        Some(far.map_or(near, |far| far.fast_min(near)))
    }

    /// [`reflect`](Self::reflect), for each ball of a packet.
    #[inline(always)]
    pub(crate) fn reflect_each(&self, points: Points, direction: Points) -> Points {
        let normal = self.form.gradients(points - self.anchor.into());
        direction - normal * (direction.dot(normal) * 2.0 / normal.dot(normal))
    }
}

impl Form {
    #[inline(always)]
    fn gradients(&self, Points { x, y }: Points) -> Points {
        let Self { a, b, c, d, e, .. } = *self;
        Points { x: x * (2.0 * a) + y * b + d, y: x * b + y * (2.0 * c) + e }
    }

    #[inline(always)]
    fn on_rays(&self, origin: Points, direction: Points) -> [Lanes; 3] {
        let (Self { a, b, c, d, e, f }, Points { x, y }) = (*self, origin);
        let leading =
            (direction.x * a + direction.y * b) * direction.x + direction.y * c * direction.y;
        let value = (x * a + y * b + d) * x + (y * c + e) * y + f;
        [leading, self.gradients(origin).dot(direction), value]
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
