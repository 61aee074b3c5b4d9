//! What a daily hole must pass to enter the table.

use geo_levels::hole::Hole;
use geo_levels::shape::Shape;

use crate::Search;
use crate::putt::{Banks, Rounds};

const PARS: [u32; 2] = [3, 4];
/// How far the average may be from par.
const MARGIN: f64 = 0.4;

/// The hole with its par, if it is good enough.
pub(super) fn accept(mut hole: Hole) -> Option<Hole> {
    if hole.validate().is_err() || !is_guarded(&hole) {
        return None;
    }
    let tally = Rounds::new(&hole, Banks::Allowed).finish();
    let average = Some(tally).filter(|tally| !tally.is_partial)?.average();
    hole.par = PARS.into_iter().find(|&par| (average - f64::from(par)).abs() < MARGIN)?;
    Some(hole)
}

/// Whether the straight way from the tee to the cup crosses wood, a mirror, sand or water.
fn is_guarded(hole: &Hole) -> bool {
    let length = hole.tee.distance(hole.cup);
    let way = (hole.cup - hole.tee) / length;
    let points = || (1..length as u32).map(|units| hole.tee + way * f64::from(units));
    hole.elements.iter().any(|element| match element.shape() {
        Shape::Area(area) => points().any(|point| area.contains(point)),
        Shape::Conic(conic) => conic.curve().hit(hole.tee, way).is_some_and(|hit| hit < length),
    })
}
