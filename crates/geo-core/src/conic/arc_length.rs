//! Length along an ellipse.

use std::f64::consts::FRAC_PI_2;
use std::sync::LazyLock;

use super::Ellipse;

/// Steps in the table, which covers a quarter of the ellipse; symmetry gives the rest.
const STEPS: usize = 64;
const STEP: f64 = FRAC_PI_2 / STEPS as f64;

/// sin² t in the middle of each step.
static SINES_SQUARED: LazyLock<[f64; STEPS]> = LazyLock::new(|| {
    std::array::from_fn(|step| libm::sin((step as f64 + 0.5) * STEP)).map(|sine| sine * sine)
});

/// Converts between an ellipse's parameter and length along it, through a cumulative table. The
/// two directions are each other's inverse to rounding, and within a ten-thousandth of the
/// semi-major axis of the true length.
#[derive(Clone, Debug)]
pub struct ArcLengthTable([f64; STEPS + 1]);

impl ArcLengthTable {
    /// Measures `ellipse`.
    pub fn of(ellipse: Ellipse) -> Self {
        let radii = ellipse.radii();
        let (aa, bb) = (radii.x * radii.x, radii.y * radii.y);
        let speeds = SINES_SQUARED.map(|sine_squared| (bb + (aa - bb) * sine_squared).sqrt());
        let mut table = [0.0; STEPS + 1];
        for (step, speed) in speeds.into_iter().enumerate() {
            table[step + 1] = table[step] + speed * STEP;
        }
        Self(table)
    }

    /// The length all the way round.
    pub fn perimeter(&self) -> f64 {
        4.0 * self.0[STEPS]
    }

    /// The length from t = 0 to `t`, which may be negative or more than a turn.
    pub fn length_at(&self, t: f64) -> f64 {
        by_quarters(t, [FRAC_PI_2, self.0[STEPS]], |t| {
            let step = ((t / STEP) as usize).min(STEPS - 1);
            self.0[step] + (self.0[step + 1] - self.0[step]) * (t / STEP - step as f64)
        })
    }

    /// The t at which [`length_at`](Self::length_at) is `length`.
    pub fn parameter_at(&self, length: f64) -> f64 {
        by_quarters(length, [self.0[STEPS], FRAC_PI_2], |length| {
            let step = self.0[1..STEPS].partition_point(|&mark| mark <= length);
            (step as f64 + (length - self.0[step]) / (self.0[step + 1] - self.0[step])) * STEP
        })
    }
}

/// Extends `convert`, which takes the first quarter from one measure to another, to any value. It
/// is odd about every half turn.
fn by_quarters(
    value: f64,
    [quarter_in, quarter_out]: [f64; 2],
    convert: impl Fn(f64) -> f64,
) -> f64 {
    let halves = libm::round(value / (2.0 * quarter_in));
    let rest = value - halves * 2.0 * quarter_in;
    halves * 2.0 * quarter_out + convert(rest.abs()).copysign(rest)
}
