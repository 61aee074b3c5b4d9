//! Helpers for laying out holes. The green runs from (14, 10) to (86, 130).

use geo_core::{Vec2, vec2};
use geo_levels::element::{Element, Sand, Water};
use geo_levels::hole::Hole;
use geo_levels::shape::Area;
use geo_levels::shape::Conic;

use crate::daily::flip::{CENTRE, Flip};
use crate::rng::Rng;

pub(super) const LEFT: f64 = 14.0;
pub(super) const RIGHT: f64 = 86.0;
const RAIL: f64 = 4.0;

/// An empty green. Its name and its true par are set later.
pub(super) fn green(tee: Vec2, cup: Vec2) -> Hole {
    Hole::new("", 3, tee, cup)
}

/// A rail across the green from `left` to `right`, with its middle at `y`.
pub(super) fn rail_across(y: f64, left: f64, right: f64) -> Area {
    Area::Rect { x: left, y: y - RAIL / 2.0, w: right - left, h: RAIL }
}

/// A rail along the green from `top` to `bottom`, with its middle at `x`.
pub(super) fn rail_along(x: f64, top: f64, bottom: f64) -> Area {
    Area::Rect { x: x - RAIL / 2.0, y: top, w: RAIL, h: bottom - top }
}

pub(super) fn oval(centre: Vec2, wide: f64, high: f64, turn: f64) -> Area {
    Area::Ellipse { centre, radii: vec2(wide, high), turn }
}

pub(super) fn disc(centre: Vec2, radius: f64) -> Area {
    oval(centre, radius, radius, 0.0)
}

pub(super) fn hazard(is_water: bool, area: Area) -> Element {
    if is_water { Water(area).into() } else { Sand(area).into() }
}

/// `degrees` of a circle, whose middle lies `toward` from its centre.
pub(super) fn bow(centre: Vec2, radius: f64, toward: f64, degrees: f64) -> Conic {
    let length = libm::round(radius * degrees.to_radians() * 10.0) / 10.0;
    Conic::Arc { foci: [centre; 2], size: radius, middle: toward, length }
}

/// A circle with a gate, `gate` units wide, that faces `toward`.
pub(super) fn ring(centre: Vec2, radius: f64, toward: f64, gate: f64) -> Conic {
    bow(centre, radius, toward + 180.0, 360.0 - (gate / radius).to_degrees())
}

/// The whole-numbered point nearest to `distance` from `centre`, `toward` in degrees.
pub(super) fn beside(centre: Vec2, distance: f64, toward: f64) -> Vec2 {
    let point = centre + Vec2::from_angle(toward.to_radians()) * distance;
    vec2(libm::round(point.x), libm::round(point.y))
}

/// Rows around the centre, starting at the tee's end. Each is its y, the x of its side rail, and
/// the direction from that rail into the green.
pub(super) fn staggered(rows: u32, spacing: f64) -> impl Iterator<Item = (f64, f64, f64)> {
    (0..rows).map(move |row| {
        let y = CENTRE.y + (f64::from(rows - 1) / 2.0 - f64::from(row)) * spacing;
        if row % 2 == 0 { (y, LEFT, 1.0) } else { (y, RIGHT, -1.0) }
    })
}

/// The hole or its mirror image, unless its tee or cup is crowded by a hazard.
pub(super) fn finish(mut hole: Hole, rng: &mut Rng) -> Option<Hole> {
    const ELBOW_ROOM: f64 = 6.0;
    Flip { x: rng.coin(), y: false }.scene(&mut hole);

    let round = |spot| (0..8).map(move |turn| beside(spot, ELBOW_ROOM, 45.0 * f64::from(turn)));
    let is_hazard = |point| {
        hole.all::<Sand>().any(|it| it.0.contains(point))
            || hole.all::<Water>().any(|it| it.0.contains(point))
    };
    let is_crowded = round(hole.tee).chain(round(hole.cup)).any(is_hazard);
    (!is_crowded).then_some(hole)
}
