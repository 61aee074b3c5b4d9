//! What a daily hole must pass to enter the table.

use std::ops::Range;

use geo_levels::element::{ElementKind, Fairway};
use geo_levels::hole::Hole;
use geo_levels::shape::Shape;

use crate::Search;
use crate::putt::{Banks, Planning, Rounds, shortest_route};

/// How far the average may be from par.
const MARGIN: f64 = 0.4;
/// Where paths bend, a hole is worth playing in full if a quick plan expects this much less than par.
const HOPE: Range<f64> = 0.1..0.85;

/// If `hole` is good enough for this `par`: the fewest strokes that are known to hole it.
pub(in crate::daily) fn fewest_strokes(hole: &Hole, par: u32) -> Option<u32> {
    let hope = || f64::from(par) - Planning::quick(hole).finish().expected_strokes(hole.tee);
    let is_likely = || hole.all::<Fairway>().next().is_none() || HOPE.contains(&hope());
    (hole.validate().is_ok() && is_guarded(hole) && is_likely()).then_some(())?;
    let tally = Rounds::new(hole, Banks::Allowed).finish();
    (!tally.is_partial && (tally.average() - f64::from(par)).abs() < MARGIN).then_some(())?;
    shortest_route(hole).map(|route| route.len() as u32)
}

/// Whether the straight way from the tee to the cup crosses wood, a mirror, sand or water.
fn is_guarded(hole: &Hole) -> bool {
    let length = hole.tee.distance(hole.cup);
    let way = (hole.cup - hole.tee) / length;
    let points = || (1..length as u32).map(|units| hole.tee + way * f64::from(units));
    hole.elements.iter().any(|element| match element.shape() {
        Shape::Area(area) => {
            let is_ground = element.kind() == ElementKind::Fairway;
            points().any(|point| area.contains(point) != is_ground)
        }
        Shape::Conic(conic) => conic.curve().hit(hole.tee, way).is_some_and(|hit| hit < length),
    })
}
