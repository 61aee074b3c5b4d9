//! Families in which parabolas make a beam and gather it again.

use geo_core::putt::rules::GREEN;
use geo_core::{Vec2, vec2};
use geo_levels::handle::HandleKind::{Move, Slide, Vertex};
use geo_levels::puzzle::Puzzle;

use super::beam::Beam;
use super::room::require;
use super::sketch::Sketch;
use crate::rng::Rng;

/// Directions up the board, each about one unit long, whose multiples are short decimals.
const STEEP: [Vec2; 4] = [vec2(0.0, -1.0), vec2(0.25, -1.0), vec2(-0.25, -1.0), vec2(0.5, -1.0)];
const SLANTED: [Vec2; 2] = [vec2(0.5, -1.0), vec2(0.75, -1.0)];
const SHALLOW: [Vec2; 2] = [vec2(1.0, -0.75), vec2(1.0, -0.5)];

/// A beam bounces off one side of the board or both, between two rigid parabolas.
pub(super) fn ricochet(rng: &mut Rng) -> Option<Puzzle> {
    let tee = vec2(rng.grid(26, 68, 6), rng.grid(100, 124, 6));
    let cup = vec2(rng.grid(26, 74, 6), rng.grid(22, 40, 6));
    // Two banks fit far less often than one, so they are tried more.
    let (ways, sides): (_, &[f64]) = match rng.below(6) {
        0 => (SLANTED, &[GREEN.max.x]),
        _ => (SHALLOW, &[GREEN.max.x, GREEN.min.x]),
    };
    let mut way = rng.pick(&ways);
    let mut beam = Beam::new(tee, rng.grid(45, 240, 15), rng.grid(60, 130, 10));
    let lamp = beam.dish(tee, tee - way * rng.grid(6, 12, 1))?;
    for &side in sides {
        beam.bank(side)?;
        way.x = -way.x;
    }
    let collector = beam.dish(cup, cup + way * rng.grid(6, 14, 1))?;
    beam.hole(cup, 60.0)?;
    let mut sketch = Sketch::new(tee, cup, 2 + sides.len() as u32, &[beam]);
    sketch.mirror(lamp, &[Move])?;
    sketch.mirror(collector, &[Move])?;
    sketch.wall(rng.grid(52, 88, 6))?;
    sketch.finish(
        rng,
        "Neither dish can turn. Which one makes a beam that the other can catch, once it has bounced off the edge?",
        "A beam is still a beam after a flat bounce, and a parabola gathers any beam along its axis.",
    )
}

/// Two wedges become two beams, each of which must find its own door.
pub(super) fn two_lanes(rng: &mut Rng) -> Option<Puzzle> {
    let way = rng.pick(&[STEEP[0], STEEP[1], STEEP[1], STEEP[1]]);
    let tee = vec2(rng.grid(38, 54, 4), rng.grid(98, 114, 4));
    let cup = tee + way * rng.grid(56, 80, 4) + vec2(rng.grid(-8, 8, 4), 0.0);
    let rim = cup + way * rng.grid(10, 18, 1);
    let mut lane = |side: f64| {
        let toward = 90.0 + side * rng.grid(50, 100, 5);
        let mut beam = Beam::new(tee, toward, rng.grid(30, 50, 5));
        let lamp = beam.dish(tee, tee - way * rng.grid(7, 20, 1))?;
        let collector = beam.dish(cup, rim)?;
        beam.hole(cup, 20.0).map(|()| (beam, lamp, collector))
    };
    let (left, left_lamp, left_collector) = lane(1.0)?;
    let (right, right_lamp, right_collector) = lane(-1.0)?;
    let mut sketch = Sketch::new(tee, cup, 2, &[left, right]);
    sketch.mirror(left_lamp, &[Vertex])?;
    sketch.mirror(right_lamp, &[Vertex])?;
    sketch.mirror(left_collector, &[])?;
    sketch.mirror(right_collector, &[])?;
    sketch.wall(libm::round(tee.y.midpoint(cup.y)))?;
    sketch.finish(
        rng,
        "Aim both beams the way that the fixed dishes face. Then move each vertex in or out to find a door.",
        "A vertex sets its beam's direction, and its distance from the focus sets the beam's lane.",
    )
}

/// The shot points away from its parabola, and a round arc must send it back through the tee.
pub(super) fn boomerang(rng: &mut Rng) -> Option<Puzzle> {
    let way = rng.pick(&STEEP);
    let tee = vec2(rng.grid(32, 68, 6), rng.grid(88, 112, 6));
    let cup = vec2(rng.grid(26, 74, 6), rng.grid(22, 46, 6));
    let mut beam = Beam::new(tee, rng.grid(-75, 15, 15), rng.grid(50, 80, 10));
    let round = beam.arc([tee, tee], rng.grid(12, 20, 1))?;
    let lamp = beam.dish(tee, tee - way * rng.grid(8, 18, 1))?;
    let collector = beam.dish(cup, cup + way * rng.grid(7, 16, 1))?;
    beam.hole(cup, 50.0)?;
    let mut sketch = Sketch::new(tee, cup, 3, &[beam]);
    sketch.mirror(collector, &[])?;
    sketch.mirror(lamp, &[Vertex])?;
    sketch.mirror(round, &[Slide])?;
    sketch.finish(
        rng,
        "The balls set off the wrong way. What does a circle do to balls from its centre?",
        "A circle sends balls back through its centre, as if the tee had fired them the other way.",
    )
}

/// A beam is gathered not at the cup, but at the focus of an arc.
pub(super) fn funnel(rng: &mut Rng) -> Option<Puzzle> {
    let way = rng.pick(&STEEP);
    let tee = vec2(rng.grid(26, 62, 6), rng.grid(106, 118, 6));
    let neck = vec2(rng.grid(32, 68, 6), rng.grid(22, 46, 6));
    let cup = vec2(rng.grid(56, 74, 6), rng.grid(46, 88, 6));
    require(cup.distance(neck) >= 24.0)?;
    let mut beam = Beam::new(tee, rng.grid(60, 180, 15), rng.grid(60, 120, 10));
    let lamp = beam.dish(tee, tee - way * rng.grid(6, 12, 1))?;
    let collector = beam.dish(neck, neck + way * rng.grid(6, 14, 1))?;
    let arc = beam.arc([neck, cup], rng.grid(5, 16, 1))?;
    beam.hole(cup, 55.0)?;
    let mut sketch = Sketch::new(tee, cup, 3, &[beam]);
    sketch.mirror(lamp, &[])?;
    sketch.mirror(arc, &[Slide])?;
    sketch.mirror(collector, &[Move])?;
    sketch.finish(
        rng,
        "The beam does not pass the cup. Gather it where the arc can take over.",
        "The parabola gathers the beam at its focus, and from there the ellipse takes it to the cup.",
    )
}
