//! Families made of elliptical arcs.

use geo_core::{Vec2, vec2};
use geo_levels::handle::HandleKind::{Focus1, Move, Size, Slide};
use geo_levels::puzzle::Puzzle;

use super::beam::Beam;
use super::room::{is_on_board, require};
use super::sketch::Sketch;
use crate::daily::flip::CENTRE;
use crate::rng::Rng;

/// Two arcs pass the balls through the one door in a wall.
pub(super) fn handover(rng: &mut Rng) -> Option<Puzzle> {
    let door = vec2(rng.grid(32, 68, 6), rng.grid(58, 82, 6));
    let tee = vec2(rng.grid(26, 74, 6), door.y + rng.grid(18, 42, 6));
    let cup = vec2(rng.grid(26, 74, 6), door.y - rng.grid(18, 42, 6));
    let mut beam = Beam::new(tee, rng.grid(0, 345, 15), rng.grid(60, 120, 10));
    let first = beam.arc([tee, door], rng.grid(9, 20, 1))?;
    let second = beam.arc([door, cup], rng.grid(9, 20, 1))?;
    beam.hole(cup, 75.0)?;
    let mut sketch = Sketch::new(tee, cup, 2, &[beam]);
    sketch.mirror(first, &[Slide])?;
    sketch.mirror(second, &[Focus1, Slide])?;
    sketch.wall(door.y)?;
    sketch.finish(
        rng,
        "Get the balls through the door first. Then see which way they leave it.",
        "The arcs share a focus in the door, and each lies just where the balls fly.",
    )
}

/// Three arcs in a relay. Two are rigid and must be moved into place, and only one order works.
pub(super) fn daisy_chain(rng: &mut Rng) -> Option<Puzzle> {
    let stops = [112.0, 84.0, 56.0, 28.0].map(|y| vec2(rng.grid(29, 71, 7), y));
    let [tee, .., cup] = stops;
    let mut beam = Beam::new(tee, rng.grid(0, 345, 15), rng.grid(60, 90, 10));
    let mut link = |from: usize| beam.arc([stops[from], stops[from + 1]], rng.grid(4, 11, 1));
    let arcs = [link(0)?, link(1)?, link(2)?];
    beam.hole(cup, 65.0)?;
    let fixed = rng.pick(&[0, 2]);
    let mut sketch = Sketch::new(tee, cup, 3, &[beam]);
    for (index, arc) in arcs.into_iter().enumerate() {
        sketch.mirror(arc, if index == fixed { &[] } else { &[Move] })?;
    }
    sketch.finish(
        rng,
        "Each arc carries the balls from one of its foci to the other. Which must come first?",
        "Focus to focus to focus: each arc starts where the one before it ends.",
    )
}

/// Wedges on both sides of a rock, with an arc to size and place for each.
pub(super) fn wishbone(rng: &mut Rng) -> Option<Puzzle> {
    let tee = CENTRE + vec2(rng.grid(0, 20, 4), rng.grid(20, 36, 4));
    let cup = CENTRE * 2.0 - tee;
    let ahead = libm::round((cup - tee).angle().to_degrees() / 5.0) * 5.0;
    let mut wing = |side: f64| {
        let toward = ahead + side * rng.grid(40, 110, 5);
        let mut beam = Beam::new(tee, toward, rng.grid(25, 65, 5));
        let arc = beam.arc([tee, cup], rng.grid(6, 20, 1))?;
        beam.hole(cup, 15.0).map(|()| (beam, arc))
    };
    let ((left, left_arc), (right, right_arc)) = (wing(-1.0)?, wing(1.0)?);
    require((left_arc.size()? - right_arc.size()?).abs() >= 3.0)?;
    require((left.wedge.width - right.wedge.width).abs() >= 15.0)?;
    let mut sketch = Sketch::new(tee, cup, 1, &[left, right]);
    sketch.mirror(left_arc, &[Size, Slide])?;
    sketch.mirror(right_arc, &[Size, Slide])?;
    sketch.wall(rng.grid(58, 82, 6))?;
    sketch.finish(
        rng,
        "Each fan needs an arc of its own. An arc's size decides where its balls cross the wall.",
        "Ellipses of every size share these foci, so each fan can take its own way home.",
    )
}

/// A relay of two arcs, folded by a flat mirror.
pub(super) fn crease(rng: &mut Rng) -> Option<Puzzle> {
    let tee = vec2(rng.grid(26, 74, 6), rng.grid(88, 118, 6));
    let cup = vec2(rng.grid(26, 74, 6), rng.grid(22, 52, 6));
    let fold = vec2(rng.grid(26, 38, 6), rng.grid(52, 88, 6));
    let offset = vec2(rng.grid(6, 14, 2), 0.0);
    let mut beam = Beam::new(tee, rng.grid(0, 345, 15), rng.grid(50, 100, 10));
    let first = beam.arc([tee, fold - offset], rng.grid(6, 20, 1))?;
    let flat = beam.flat(fold, Vec2::Y)?;
    let second = beam.arc([fold + offset, cup], rng.grid(6, 20, 1))?;
    beam.hole(cup, 55.0)?;
    require(is_on_board(fold - offset))?;
    let mut sketch = Sketch::new(tee, cup, 3, &[beam]);
    sketch.mirror(flat, &[])?;
    sketch.mirror(first, &[Move])?;
    sketch.mirror(second, &[Slide])?;
    sketch.finish(
        rng,
        "The two arcs need not share a focus. What does the flat mirror do to balls bound for a point behind it?",
        "Balls bound for a point behind a flat mirror meet at its reflection in front.",
    )
}
