//! Families in which a hyperbola redirects balls from one focus to the other.

use geo_core::{Vec2, vec2};
use geo_levels::handle::HandleKind::{Move, Slide};
use geo_levels::puzzle::Puzzle;

use super::beam::Beam;
use super::room::{is_on_board, require};
use super::sketch::Sketch;
use crate::rng::Rng;

/// A rigid hyperbola makes the balls seem to come from its other focus, which an arc then uses.
pub(super) fn mirage(rng: &mut Rng) -> Option<Puzzle> {
    let tee = vec2(rng.grid(32, 68, 6), rng.grid(76, 106, 6));
    let ghost = tee + vec2(rng.grid(0, 42, 6), rng.grid(-12, 36, 6));
    let cup = vec2(rng.grid(26, 74, 6), rng.grid(22, 52, 6));
    require(is_on_board(ghost) && tee.distance(ghost) >= 24.0 && tee.distance(cup) >= 32.0)?;
    let mut beam = Beam::new(tee, rng.grid(-60, 130, 5), rng.grid(25, 55, 5));
    let spreader = beam.spreader(ghost, semi_major(rng, tee, ghost))?;
    let arc = beam.arc([ghost, cup], rng.grid(6, 24, 1))?;
    beam.hole(cup, 45.0)?;
    let mut sketch = Sketch::new(tee, cup, 2, &[beam]);
    sketch.mirror(arc, &[Slide])?;
    sketch.mirror(spreader, &[Move])?;
    sketch.finish(
        rng,
        "The arc wants balls from a spot where there is no tee. Make them seem to come from there, then catch them.",
        "Balls from one focus of a hyperbola seem to come from the other, and the arc cannot tell the difference.",
    )
}

/// An arc aims the balls at a rock, and a hyperbola must turn them before they get there.
pub(super) fn interception(rng: &mut Rng) -> Option<Puzzle> {
    let tee = vec2(rng.grid(26, 74, 6), rng.grid(82, 112, 6));
    let rock = vec2(rng.grid(26, 74, 6), rng.grid(22, 40, 6));
    let cup = vec2(rng.grid(26, 74, 6), rng.grid(34, 70, 6));
    require(cup.distance(rock) >= 24.0 && cup.distance(tee) >= 30.0)?;
    let mut beam = Beam::new(tee, rng.grid(0, 345, 15), rng.grid(60, 110, 10));
    let arc = beam.arc([tee, rock], rng.grid(8, 22, 1))?;
    let diverter = beam.diverter([rock, cup], semi_major(rng, rock, cup))?;
    beam.hole(cup, 45.0)?;
    let mut sketch = Sketch::new(tee, cup, 2, &[beam]);
    sketch.mirror(arc, &[Slide])?;
    sketch.mirror(diverter, &[Move])?;
    sketch.bury(rock)?;
    sketch.finish(
        rng,
        "The arc can only aim the balls at the rock. Let it, and turn them aside before they get there.",
        "Balls bound for one focus of a hyperbola turn to the other.",
    )
}

/// A size that suits a hyperbola with these foci.
fn semi_major(rng: &mut Rng, first: Vec2, second: Vec2) -> f64 {
    libm::ceil(first.distance(second) * rng.grid(12, 30, 2) / 100.0)
}
