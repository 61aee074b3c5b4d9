//! What a daily hole must pass. The test also sets its par.

use geo_levels::hole::Hole;

use crate::Search;
use crate::daily::edition::Test;
use crate::daily::first::AUTHOR;
use crate::putt::{Banks, Rounds};

const PARS: [u32; 2] = [3, 4];
/// How far the average may be from par.
const MARGIN: f64 = 0.4;

pub(super) fn start(mut hole: Hole, name: &str) -> Test<Hole> {
    (hole.name, hole.author) = (name.into(), AUTHOR.into());
    let is_fit = hole.validate().is_ok() && is_guarded(&hole);
    Box::new(HoleTest { rounds: is_fit.then(|| Rounds::new(&hole, Banks::Allowed)), hole })
}

struct HoleTest {
    hole: Hole,
    /// `None` if it has failed already.
    rounds: Option<Rounds>,
}

impl Search for HoleTest {
    type Output = Option<Hole>;

    fn step(&mut self) -> Option<Option<Hole>> {
        let Some(rounds) = &mut self.rounds else { return Some(None) };
        let average = rounds.step()?.average();
        let par = PARS.into_iter().find(|&par| (average - f64::from(par)).abs() < MARGIN);
        Some(par.map(|par| {
            self.hole.par = par;
            self.hole.clone()
        }))
    }

    fn progress(&self) -> f64 {
        self.rounds.as_ref().map_or(0.0, Rounds::progress)
    }
}

/// Whether the straight way from the tee to the cup crosses wood, a mirror, sand or water.
fn is_guarded(hole: &Hole) -> bool {
    let length = hole.tee.distance(hole.cup);
    let way = (hole.cup - hole.tee) / length;
    let points = || (1..length as u32).map(|units| hole.tee + way * f64::from(units));
    let mut pieces = hole.rails.iter().chain(&hole.sand).chain(&hole.water);
    let mut curves = hole.banks.iter().chain(&hole.mirrors);
    pieces.any(|piece| points().any(|point| piece.contains(point)))
        || curves.any(|curve| curve.curve().hit(hole.tee, way).is_some_and(|hit| hit < length))
}
