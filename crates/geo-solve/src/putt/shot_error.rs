//! The fallible player's shot error: sampled for a simulated stroke, and averaged over for
//! planning.

use std::array;
use std::f64::consts::{SQRT_2, TAU};
use std::sync::LazyLock;

use geo_core::Vec2;
use geo_core::putt::Stroke;
use geo_core::putt::rules::{MAX_PULL, MIN_PULL};
use rand::{Rng, RngExt};

use super::fan::{DIRECTIONS, SPACING};
use super::ray::{POWERS, PULLS};
use super::sampling::shifted;

/// The standard deviation of aim.
const AIM_ERROR: f64 = 6.0_f64.to_radians();
/// The standard deviation of power, as a share of what was meant.
const POWER_ERROR: f64 = 0.15;
/// The standard deviation of timing, in frames.
pub(super) const TIMING_ERROR: f64 = 4.0;
/// Errors in aim are followed this many directions to each side: three standard deviations.
const AIM_REACH: usize = 6;

/// The `intended` stroke with `share` of the fallible player's error added, on a green whose machines
/// have this `cycle`. It is always long enough to count as a stroke.
#[doc(hidden)]
pub fn with_shot_error(intended: Stroke, share: f64, cycle: u32, random: &mut impl Rng) -> Stroke {
    let (Stroke { pull, frame }, error) = (intended, normal_pair(random) * share);
    let length = (pull.length() * (1.0 + POWER_ERROR * error.y)).clamp(MIN_PULL + 1e-9, MAX_PULL);
    let late = if cycle > 1 { TIMING_ERROR * share * normal_pair(random).x } else { 0.0 };
    Stroke {
        pull: Vec2::from_angle(pull.angle() + AIM_ERROR * error.x) * length,
        frame: shifted(frame, late, cycle),
    }
}

/// Two independent standard normal variables, by Box and Muller's method.
fn normal_pair(random: &mut impl Rng) -> Vec2 {
    let radius = (-2.0 * libm::log(1.0 - random.random::<f64>())).sqrt();
    Vec2::from_angle(TAU * random.random::<f64>()) * radius
}

/// A number for each pull of a fan.
pub(super) type Costs = [[f32; POWERS]; DIRECTIONS];

/// Given the cost of each exact pull, the expected cost of attempting it with error.
pub(super) fn expected(costs: &Costs) -> Costs {
    let (aim_odds, power_odds) = (&*AIM_ODDS, &*POWER_ODDS);
    array::from_fn(|direction| {
        let nearby = (0..).map(|k| &costs[(direction + DIRECTIONS - AIM_REACH + k) % DIRECTIONS]);
        let despite_aim = weighted_sum(aim_odds, nearby);
        weighted_sum(&despite_aim, power_odds.iter())
    })
}

fn weighted_sum<'a>(
    weights: &[f32],
    rows: impl Iterator<Item = &'a [f32; POWERS]>,
) -> [f32; POWERS] {
    let mut sums = [0.0; POWERS];
    for (weight, row) in weights.iter().zip(rows) {
        for (sum, value) in sums.iter_mut().zip(row) {
            *sum += weight * value;
        }
    }
    sums
}

/// The chance of each direction, from `AIM_REACH` before the one meant to as many after it.
static AIM_ODDS: LazyLock<[f32; 2 * AIM_REACH + 1]> =
    LazyLock::new(|| binned(|k| (k as f64 + 0.5 - AIM_REACH as f64) * SPACING / AIM_ERROR));

/// The chance of each power, indexed first by the power made and then by the power meant.
static POWER_ODDS: LazyLock<[[f32; POWERS]; POWERS]> = LazyLock::new(|| {
    let by_meant = PULLS.map(|meant| {
        binned::<POWERS>(|k| (PULLS[k].midpoint(PULLS[k + 1]) / meant - 1.0) / POWER_ERROR)
    });
    array::from_fn(|made| by_meant.map(|odds| odds[made]))
});

/// The chance that a standard normal variable falls in each of `N` bins, where `edge(k)` parts bin
/// `k` from the next. The first and last take the tails.
fn binned<const N: usize>(edge: impl Fn(usize) -> f64) -> [f32; N] {
    let below = |bin: usize| match bin {
        0 => 0.0,
        _ if bin == N => 1.0,
        _ => 0.5 + 0.5 * libm::erf(edge(bin - 1) / SQRT_2),
    };
    array::from_fn(|bin| (below(bin + 1) - below(bin)) as f32)
}

#[cfg(test)]
mod tests {
    use approx::assert_abs_diff_eq;
    use rand::SeedableRng;
    use rand::rngs::Xoshiro256PlusPlus;

    use super::*;

    fn errant_pulls(intended: Vec2) -> Vec<Vec2> {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        (0..20_000).map(|_| with_shot_error(intended.into(), 1.0, 1, &mut random).pull).collect()
    }

    fn mean(pulls: &[Vec2], of: impl Fn(Vec2) -> f64) -> f64 {
        pulls.iter().copied().map(of).sum::<f64>() / pulls.len() as f64
    }

    #[test]
    fn the_player_errs_by_six_degrees_and_fifteen_percent() {
        let pulls = errant_pulls(Vec2::X * 10.0);
        let deviation = |of: fn(Vec2) -> f64| mean(&pulls, |pull| of(pull) * of(pull)).sqrt();
        assert_abs_diff_eq!(deviation(|pull| pull.angle().to_degrees()), 6.0, epsilon = 0.1);
        assert_abs_diff_eq!(deviation(|pull| pull.length() - 10.0), 1.5, epsilon = 0.03);
    }

    #[test]
    fn a_pull_with_error_is_always_a_stroke_and_never_too_long() {
        for pull in [errant_pulls(Vec2::Y * MIN_PULL), errant_pulls(Vec2::Y * MAX_PULL)].concat() {
            assert!((MIN_PULL..MAX_PULL + 1e-9).contains(&pull.length()), "{pull:?}");
        }
    }

    #[test]
    fn plans_allow_for_the_same_error_that_strokes_make() {
        let reach = |pull: Vec2| pull.x + pull.y.abs();
        let costs = array::from_fn(|direction| {
            PULLS.map(|pull| reach(Vec2::from_angle(direction as f64 * SPACING) * pull) as f32)
        });
        for power in [0, 20, POWERS - 1] {
            let planned = f64::from(expected(&costs)[0][power]);
            let played = mean(&errant_pulls(Vec2::X * PULLS[power]), reach);
            approx::assert_relative_eq!(planned, played, max_relative = 0.005);
        }
    }
}
