//! Building a construction a step at a time, each piece cut to the light that it stands in.

use geo_core::Vec2;
use geo_levels::construction::{Construction, MarkKind, PieceKind, SHORTEST_PIECE, Track};
use geo_levels::puzzle::Puzzle;
use geo_levels::shape::Conic;

use super::bundle::{Bundle, Centre, Stretch, centre_of};
use super::points::Points;

/// How far a mirror runs on beyond the edge of the light, as it does when its end snaps there.
const SPARE: f64 = 0.15;

/// What is done to the light of one source.
#[derive(Clone, Copy, Debug)]
pub(super) struct Step {
    pub source: usize,
    /// The leg of its rays that is worked on, and how far along the middle ray's.
    pub leg: usize,
    pub along: f64,
    pub action: Action,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    /// A curved mirror sends it through this point, or away from it.
    Focus(PieceKind, Vec2),
    /// The same by way of a new flat mirror with these ends.
    Fold(PieceKind, Vec2, [Vec2; 2]),
    /// The back of a parabola spreads a beam, as if it came from this point.
    Spread(Vec2),
    /// A parabola makes it a beam along this unit vector.
    Beam(Vec2),
    /// A flat mirror or a well is put in its way.
    Put(Conic),
    /// The mirror of this index is lengthened to catch it too.
    Share(usize),
}

/// Steps, and what they have built.
#[derive(Clone, Debug)]
pub(super) struct Chain {
    pub steps: Vec<Step>,
    pub built: Construction,
    pub bundles: Vec<Bundle>,
}

impl Chain {
    pub fn empty(puzzle: &Puzzle) -> Self {
        Self {
            steps: Vec::new(),
            built: Construction::default(),
            bundles: Bundle::all(puzzle, &[]),
        }
    }

    pub fn is_holed(&self) -> bool {
        self.bundles.iter().all(Bundle::is_holed)
    }

    /// The chain after `step`, if that can be built, catches all of its light and spoils no other.
    pub fn then(&self, puzzle: &Puzzle, points: &Points, step: Step) -> Option<Self> {
        let stretches = self.bundles[step.source].stretches(step.leg)?;
        let at = stretches[stretches.len() / 2].at(step.along);
        let mut built = self.built.clone();
        let curved = |built: &mut Construction, kind: PieceKind, aim: Vec2| {
            let aim = points.reach(puzzle, built, aim)?;
            let whole = match centre_of(&stretches)? {
                Centre::Point(centre) => {
                    let foci = [points.reach(puzzle, built, centre)?, aim];
                    let is_apart = kind == PieceKind::Arc || foci[0].distance(aim) > 4.0;
                    (kind != PieceKind::Parabola && is_apart)
                        .then(|| kind.with_foci(foci, at, SHORTEST_PIECE))?
                }
                Centre::Parallel(way) => PieceKind::parabola(aim, -way, at, SHORTEST_PIECE),
            };
            cut_to_light(whole, at, &stretches, false)
        };
        let piece = match step.action {
            Action::Focus(kind, aim) => curved(&mut built, kind, aim)?,
            Action::Fold(kind, aim, ends) => {
                built.pieces.push(Conic::Flat { ends });
                curved(&mut built, kind, MarkKind::Image.place(&[aim, ends[0], ends[1]])?)?
            }
            Action::Spread(from) => {
                let focus = points.reach(puzzle, &mut built, from)?;
                let whole = PieceKind::parabola(focus, stretches[0].direction, at, SHORTEST_PIECE);
                cut_to_light(whole, at, &stretches, false)?
            }
            Action::Beam(axis) => {
                let Centre::Point(centre) = centre_of(&stretches)? else { return None };
                let focus = points.reach(puzzle, &mut built, centre)?;
                let whole = PieceKind::parabola(focus, axis, at, SHORTEST_PIECE);
                cut_to_light(whole, at, &stretches, false)?
            }
            Action::Put(piece) => piece,
            Action::Share(index) => cut_to_light(*built.pieces.get(index)?, at, &stretches, true)?,
        };
        let index = if let Action::Share(index) = step.action { index } else { built.pieces.len() };
        built.pieces.resize(built.pieces.len().max(index + 1), piece);
        built.pieces[index] = piece;
        puzzle.allows(&built).then_some(())?;
        let bundles = Bundle::all(puzzle, &built.pieces);
        let is_kept = |(old, new): (&Bundle, &Bundle)| new.is_holed() || !old.is_holed();
        (bundles[step.source].meets(index) && self.bundles.iter().zip(&bundles).all(is_kept))
            .then(|| Self { steps: [&self.steps[..], &[step]].concat(), built, bundles })
    }
}

/// The part of `mirror`'s curve that `stretches` meet near `at`. With `keeps_own`, it keeps the
/// part that it has, too.
fn cut_to_light(mirror: Conic, at: Vec2, stretches: &[Stretch], keeps_own: bool) -> Option<Conic> {
    let track = Track::of(mirror)?;
    let start = track.place_of(at, track.middle());
    let mut ends = if keeps_own { track.ends() } else { [start; 2] };
    for &edge in [stretches.first()?, stretches.last()?] {
        let place = crossing(&track, edge, start)?;
        let spare = SPARE / track.velocity(place).length();
        ends = [ends[0].min(place - spare), ends[1].max(place + spare)];
    }
    Some(match track.length_between(ends) < SHORTEST_PIECE {
        true => track.centred(ends[0].midpoint(ends[1]), SHORTEST_PIECE + 0.01),
        false => track.cut(ends),
    })
}

/// The place near `start` where `stretch` meets `track`, by the secant method.
fn crossing(track: &Track, stretch: Stretch, start: f64) -> Option<f64> {
    let aside = |place: f64| stretch.direction.cross(track.point(place) - stretch.from);
    let (mut old, mut new) = ((start + 0.5, aside(start + 0.5)), (start, aside(start)));
    for _ in 0..14 {
        if new.1.abs() < 1e-3 {
            let along = stretch.direction.dot(track.point(new.0) - stretch.from);
            return (0.0..stretch.length).contains(&along).then_some(new.0);
        }
        let place = new.0 - (new.1 * (new.0 - old.0) / (new.1 - old.1)).clamp(-20.0, 20.0);
        (old, new) = (new, (place, aside(place.is_finite().then_some(place)?)));
    }
    None
}
