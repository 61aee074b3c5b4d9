//! Families that wind through one of the later themes, past its elements.

use geo_levels::Theme;
use geo_levels::hole::Hole;

use crate::lane::Feature::{self, *};
use crate::lane::Plan;
use crate::rng::Rng;

const TRIES: usize = 20_000;

/// Slopes and a hill.
pub(super) fn hillside(rng: &mut Rng) -> Option<Hole> {
    lane(rng, Theme::Garden, &[Slope, Hill, Pond, Slope, Pond])
}

/// Two beds that a tunnel joins.
pub(super) fn molehill(rng: &mut Rng) -> Option<Hole> {
    lane(rng, Theme::Garden, &[Tunnel, Hill, Pond, Bunker, Pond])
}

/// Bumpers and a boost pad.
pub(super) fn dodgems(rng: &mut Rng) -> Option<Hole> {
    lane(rng, Theme::Funfair, &[Bumper, Boost, Bumper, Pond, Baffle])
}

/// A windmill and a gate.
pub(super) fn turnstile(rng: &mut Rng) -> Option<Hole> {
    lane(rng, Theme::Funfair, &[Windmill, Gate, Baffle, Pond, Bunker])
}

/// Ice with cracks in it.
pub(super) fn thin_ice(rng: &mut Rng) -> Option<Hole> {
    lane(rng, Theme::Glacier, &[Crack, Ice, Bunker, Crack, Baffle])
}

/// Black holes and a bowl.
pub(super) fn stardust(rng: &mut Rng) -> Option<Hole> {
    lane(rng, Theme::DeepSpace, &[BlackHole, Bowl, BlackHole, Bunker, Baffle])
}

/// A lane with as many of `features` as it has room for, from the first.
fn lane(rng: &mut Rng, theme: Theme, features: &[Feature]) -> Option<Hole> {
    let (legs, half_width, count) = rng.pick(&[
        (3, 12.0, 3),
        (4, 11.0, 3),
        (5, 10.0, 4),
        (5, 10.0, 4),
        (5, 9.0, 5),
        (6, 9.0, 5),
    ]);
    // A long walk seldom comes out, so it keeps its length while it tries.
    let plan = Plan { theme, legs, half_width, features: &features[..count] };
    (0..TRIES).find_map(|_| plan.draft(rng))
}
