//! A few rays of one shot, followed side by side.

use geo_core::Vec2;
use geo_core::trace::{Leg, Path, Surface};
use geo_levels::puzzle::Puzzle;
use geo_levels::shape::Conic;

/// How many rays stand for a shot. The first and the last are its edges.
const RAYS: usize = 5;
/// Rays that pass this near one point, or differ this little in direction, share it.
const CONCURRENT: f64 = 1e-6;

/// A straight stretch of one ray.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stretch {
    pub from: Vec2,
    pub direction: Vec2,
    pub length: f64,
}

impl Stretch {
    pub fn at(self, distance: f64) -> Vec2 {
        self.from + self.direction * distance
    }
}

/// What the rays of a stretch have in common.
#[derive(Clone, Copy, Debug)]
pub(super) enum Centre {
    /// They come from this point or head for it.
    Point(Vec2),
    /// They run along this unit vector.
    Parallel(Vec2),
}

#[derive(Clone, Debug)]
pub(super) struct Bundle {
    pub paths: Vec<Path>,
}

impl Bundle {
    /// The bundle of each source, among `pieces`.
    pub fn all(puzzle: &Puzzle, pieces: &[Conic]) -> Vec<Self> {
        let sources = puzzle.sources().zip(puzzle.tables(pieces));
        let bundles = sources.map(|(source, table)| {
            let rays = source.rays_edge_to_edge(RAYS).into_iter();
            Self { paths: rays.map(|it| Path::trace(&table, it.origin, it.direction)).collect() }
        });
        bundles.collect()
    }

    pub fn is_holed(&self) -> bool {
        self.paths.iter().all(Path::is_holed)
    }

    pub fn middle(&self) -> &Path {
        &self.paths[self.paths.len() / 2]
    }

    /// Whether every ray meets the piece of this index.
    pub fn meets(&self, piece: usize) -> bool {
        self.paths.iter().all(|path| {
            path.bounces.iter().any(|bounce| bounce.surface == Surface::Mirror(piece))
                || path.orbits().any(|(well, _)| well == piece)
        })
    }

    /// The leg of this index of each ray, if that is straight for all of them.
    pub fn stretches(&self, leg: usize) -> Option<Vec<Stretch>> {
        let stretch = |path: &Path| match *path.legs.get(leg)? {
            Leg::Line([from, to]) => Some(Stretch {
                from,
                direction: (to - from).direction()?,
                length: from.distance(to),
            }),
            Leg::Orbit(..) | Leg::Jump(_) => None,
        };
        self.paths.iter().map(stretch).collect()
    }
}

/// The centre of `stretches`, if they have one.
pub(super) fn centre_of(stretches: &[Stretch]) -> Option<Centre> {
    let (first, last) = (stretches[0], stretches[stretches.len() - 1]);
    if stretches.len() == 1 {
        return Some(Centre::Point(first.from));
    } else if stretches.iter().all(|it| it.direction.distance(first.direction) <= CONCURRENT) {
        return Some(Centre::Parallel(first.direction));
    }
    let turn = first.direction.cross(last.direction);
    let point = first.at((last.from - first.from).cross(last.direction) / turn);
    let passes = |it: &Stretch| it.direction.cross(point - it.from).abs() <= CONCURRENT;
    stretches.iter().all(passes).then_some(Centre::Point(point))
}
