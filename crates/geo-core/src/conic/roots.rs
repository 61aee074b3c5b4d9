//! The quadratic formula.

/// A leading term this small beside the others is rounding error: its root would lie further
/// away than any board.
pub(super) const VANISHING: f64 = 1e-14;

/// The real roots of a quadratic, in ascending order.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Roots {
    values: [f64; 2],
    count: usize,
}

impl Roots {
    /// Solves at² + bt + c = 0 without cancellation.
    ///
    /// If `a` vanishes the equation is solved as linear, and if `b` does too there is no root, even
    /// when `c` is zero. A double root is returned twice.
    #[inline]
    pub fn of(a: f64, b: f64, c: f64) -> Self {
        let none = Self { values: [0.0; 2], count: 0 };
        if a.abs() <= VANISHING * b.abs() {
            return if b == 0.0 { none } else { Self { values: [-c / b; 2], count: 1 } };
        }
        let discriminant = b * b - 4.0 * a * c;
        if discriminant < 0.0 {
            return none;
        }
        let q = -0.5 * (b + if b < 0.0 { -discriminant.sqrt() } else { discriminant.sqrt() });
        let (first, second) = (q / a, if q == 0.0 { 0.0 } else { c / q });
        Self { values: if first < second { [first, second] } else { [second, first] }, count: 2 }
    }
}

impl std::ops::Deref for Roots {
    type Target = [f64];

    #[inline]
    fn deref(&self) -> &[f64] {
        &self.values[..self.count]
    }
}
