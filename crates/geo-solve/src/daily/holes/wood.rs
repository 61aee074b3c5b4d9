//! Families in which wood hides the cup.

use geo_core::vec2;
use geo_levels::element::{Bank, Mirror, Rail, Sand, Water};
use geo_levels::hole::Hole;
use geo_levels::shape::Conic;

use super::layout::{
    LEFT, RIGHT, beside, bow, disc, finish, green, hazard, oval, rail_along, ring, staggered,
};
use crate::daily::flip::CENTRE;
use crate::rng::Rng;

/// Two or three curved walls from alternate sides, each beside sand or a pond.
pub(super) fn meander(rng: &mut Rng) -> Option<Hole> {
    let tee = vec2(rng.grid(22, 34, 4), 123.0);
    let (rows, cup_x, spacing, width) = match rng.coin() {
        true => (2, rng.grid(62, 78, 4), rng.grid(40, 48, 4), rng.grid(12, 18, 2)),
        false => (3, rng.grid(22, 34, 4), rng.grid(28, 30, 2), rng.grid(11, 13, 1)),
    };
    let mut hole = green(tee, vec2(cup_x, rng.grid(18, 22, 2)));
    let (reach, is_wet) = (rng.grid(50, 56, 2), rng.coin());
    for (y, side, inward) in staggered(rows, spacing) {
        let vertex = vec2(side + inward * reach, y);
        // The focal length at which it is `width` either side of its axis at the rail.
        let focal_length = libm::floor(width * width / reach * 25.0) / 100.0;
        let focus = vertex - vec2(inward * focal_length, 0.0);
        let span = if is_wet { [0.0, width] } else { [-width, 0.0] };
        hole.add(Bank(Conic::Parabola { focus, vertex, span }));
        let lee = oval(vec2(side, y), reach - 14.0, width - 7.0, 0.0);
        hole.add(hazard(is_wet, lee));
    }
    finish(hole, rng)
}

/// The cup sits in a ring whose gate faces away, with bunkers on the way round.
pub(super) fn horseshoe(rng: &mut Rng) -> Option<Hole> {
    let cup = vec2(rng.grid(46, 54, 4), rng.grid(42, 54, 4));
    let mut hole = green(vec2(rng.grid(30, 70, 10), 122.0), cup);
    let (radius, gate) = (rng.grid(13, 17, 1), rng.grid(-105, -75, 15));
    hole.add(Bank(ring(cup, radius, gate, rng.grid(13, 14, 1))));
    let y = cup.y + radius + rng.grid(18, 26, 4);
    match rng.below(3) {
        0 => hole.add(Water(oval(vec2(cup.x, y), rng.grid(14, 18, 2), 8.0, 0.0))),
        1 => hole.add_all(
            [-1.0, 1.0]
                .map(|side| oval(vec2(cup.x + 12.0 * side, y), 12.0, 6.0, -30.0 * side))
                .map(Sand),
        ),
        _ => {
            hole.add(Water(disc(vec2(cup.x, y), 7.0)));
            hole.add_all([LEFT, RIGHT].map(|x| oval(vec2(x, y), 11.0, 16.0, 0.0)).map(Sand));
        }
    }
    finish(hole, rng)
}

/// Up one lane, round a bend of wood or mirror, and down the other.
pub(super) fn hairpin(rng: &mut Rng) -> Option<Hole> {
    let (divide, top) = (rng.grid(42, 58, 4), rng.grid(32, 44, 4));
    let (out, home) = (LEFT.midpoint(divide - 2.0), RIGHT.midpoint(divide + 2.0));
    let mut hole = green(vec2(out, 122.0), vec2(home, rng.grid(108, 120, 4)));
    hole.add(Rail(rail_along(divide, top, 130.0)));
    let bend = bow(vec2(CENTRE.x, 46.0), 36.0, -90.0, 180.0);
    if rng.coin() {
        hole.add(Bank(bend));
    } else {
        // A mirror makes the turn easier, so a bunker is added to keep the difficulty.
        hole.add(Mirror(bend));
        hole.add(Sand(disc(vec2(divide, top), rng.grid(8, 12, 2))));
    }
    let (y, high) = (rng.grid(76, 88, 4), rng.grid(10, 16, 2));
    hole.add(Water(oval(vec2(RIGHT, y), libm::round((RIGHT - divide) * 0.4), high, 0.0)));
    hole.add(Sand(oval(vec2(divide, y), 10.0, high, 0.0)));
    finish(hole, rng)
}

/// Slanting boards from alternate sides, with sand in the corners that they make.
pub(super) fn herringbone(rng: &mut Rng) -> Option<Hole> {
    let (rows, cup_x, spacing, reach) = match rng.coin() {
        true => (3, rng.grid(26, 42, 8), rng.grid(24, 30, 2), rng.grid(34, 40, 2)),
        false => (4, rng.grid(66, 74, 8), rng.grid(20, 22, 2), rng.grid(41, 43, 1)),
    };
    let mut hole = green(vec2(rng.grid(26, 50, 8), 122.0), vec2(cup_x, 20.0));
    let (rise, pocket) = (rng.grid(10, 20, 2), rng.grid(8, 12, 2));
    for (y, side, inward) in staggered(rows, spacing) {
        let root = vec2(side, y + rise / 2.0);
        hole.add(Bank(Conic::Flat { ends: [root, root + vec2(inward * reach, -rise)] }));
        hole.add(Sand(oval(root - vec2(0.0, pocket + 3.0), pocket + 4.0, pocket - 1.0, 0.0)));
    }
    finish(hole, rng)
}

/// Two rings round the cup, whose gates do not line up.
pub(super) fn citadel(rng: &mut Rng) -> Option<Hole> {
    let cup = vec2(CENTRE.x, rng.grid(46, 54, 4));
    let mut hole = green(vec2(rng.grid(26, 74, 12), 122.0), cup);
    let outer_gate = rng.grid(75, 105, 15);
    let inner_gate = outer_gate + rng.sign() * rng.grid(120, 135, 15);
    hole.add(Bank(ring(cup, rng.grid(30, 33, 1), outer_gate, rng.grid(26, 32, 2))));
    hole.add(Bank(ring(cup, rng.grid(11, 14, 1), inner_gate, rng.grid(17, 19, 1))));
    let is_wet = rng.coin();
    let radius = rng.grid(5, 7, 1);
    let pools = [-27.0, 27.0].map(|turn| disc(beside(cup, 45.0, outer_gate + turn), radius));
    hole.add_all(pools.map(|pool| hazard(is_wet, pool)));
    finish(hole, rng)
}
