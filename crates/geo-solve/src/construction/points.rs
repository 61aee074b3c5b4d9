//! The points that a focus can be put on, and the marks that make them.

use std::collections::BTreeMap;
use std::f64::consts::FRAC_PI_4;

use geo_core::{Vec2, vec2};
use geo_levels::construction::{Construction, GRID, Mark, MarkKind, Point, on_grid};
use geo_levels::element::Obstacle;
use geo_levels::handle::FOCUS_SNAP;
use geo_levels::puzzle::Puzzle;

/// A traced point that is this near a known one is that one.
const SAME: f64 = 1e-5;
/// Lines are drawn through no more of the given points than this.
const MOST_GIVEN: usize = 20;
/// A point with an obstacle this near on both sides is in a gap, which the light may have to pass.
const HALF_GAP: f64 = 2.5;

#[derive(Clone, Debug)]
pub(super) struct Points {
    /// The points that foci snap to on an empty board.
    pub marked: Vec<Vec2>,
    /// Every point that one mark makes from the given points, by its [`key`].
    made: BTreeMap<[i64; 2], (Vec2, Mark)>,
    /// The same as a list.
    pub constructed: Vec<Vec2>,
    /// Those of them that are in a gap, and the points of the grid round each gap.
    pub promising: Vec<Vec2>,
}

fn key(point: Vec2) -> [i64; 2] {
    // The offset keeps round numbers away from where rounding flips.
    [point.x, point.y].map(|it| libm::round(it * 1e3 + 0.123) as i64)
}

impl Points {
    pub fn of(puzzle: &Puzzle) -> Self {
        let board = puzzle.board;
        let foci = puzzle.fixed_curves().flat_map(|curve| curve.foci().to_vec());
        let marked = puzzle.spots().chain(foci).flat_map(|it| board.copies(it, board.room()));
        let mut made = BTreeMap::new();
        let mut given = Construction::default().points(puzzle);
        given.truncate(MOST_GIVEN);
        let pairs: Vec<_> = (0..given.len())
            .flat_map(|b| (0..b).map(move |a| (a, b)))
            .map(|(a, b)| [given[a], given[b]])
            .collect();
        let mut add = |kind: MarkKind, from: &[(Point, Vec2)]| {
            let (points, places): (Vec<_>, Vec<_>) = from.iter().copied().unzip();
            let place = kind.place(&places).filter(|&it| puzzle.room_for_marks().contains(it));
            if let Some(found) =
                place.zip(Mark::new(kind, &points)).filter(|_| offers(puzzle, kind))
            {
                made.entry(key(found.0)).or_insert(found);
            }
        };
        pairs.iter().for_each(|pair| add(MarkKind::Midpoint, pair));
        // The sides and the flat mirrors come first, since a player picks those with one tap.
        let lines = Construction::default().lines(puzzle);
        let lines: Vec<_> = lines.iter().map(|(it, at)| [(it[0], at[0]), (it[1], at[1])]).collect();
        for &[a, b] in lines.iter().chain(&pairs) {
            given.iter().for_each(|&point| add(MarkKind::Image, &[point, a, b]));
        }
        for (index, &[a, b]) in pairs.iter().enumerate() {
            pairs[..index].iter().for_each(|&[c, d]| add(MarkKind::Crossing, &[a, b, c, d]));
        }

        let constructed: Vec<_> = made.values().map(|&(place, _)| place).collect();
        let mut promising: Vec<_> =
            constructed.iter().copied().filter(|&it| is_in_gap(puzzle, it)).collect();
        promising.extend(grid_near_gaps(puzzle));
        Self { marked: marked.collect(), made, constructed, promising }
    }

    /// The exact point that a focus lands on if it is put at `wanted`, after adding any marks that
    /// this takes to `built`. `None` if no player could put it there.
    pub fn reach(&self, puzzle: &Puzzle, built: &mut Construction, wanted: Vec2) -> Option<Vec2> {
        let (board, room) = (puzzle.board, puzzle.board.room());
        let own = built.pieces.iter().flat_map(|piece| piece.foci().to_vec());
        let own = own.chain(built.mark_places(puzzle).into_iter().flatten());
        let marked = self.marked.iter().copied().chain(own.flat_map(|it| board.copies(it, room)));
        let nearest = marked.min_by(|a, b| a.distance(wanted).total_cmp(&b.distance(wanted)))?;
        let (gap, loose) = (nearest.distance(wanted), on_grid(wanted));
        if gap <= SAME {
            return Some(nearest);
        } else if gap > FOCUS_SNAP && loose.distance(wanted) <= SAME && room.contains(loose) {
            return Some(loose);
        }
        match self.mark_at(wanted) {
            Some(mark) => built.marks.push(mark),
            None => self.derive(puzzle, built, wanted)?,
        }
        built.mark_places(puzzle).pop()?
    }

    /// Adds the marks that make `wanted` as an image or a midpoint, of a point that is there or of one
    /// that one mark makes.
    fn derive(&self, puzzle: &Puzzle, built: &mut Construction, wanted: Vec2) -> Option<()> {
        let points = built.points(puzzle);
        let find =
            |place: Vec2| points.iter().find(|it| it.1.distance(place) <= SAME).map(|it| it.0);
        // Each mark that would do, but for its first point, and where that point has to be.
        let images = built.lines(puzzle).into_iter().filter_map(|(line, [a, b])| {
            Some((MarkKind::Image, line.to_vec(), MarkKind::Image.place(&[wanted, a, b])?))
        });
        let halves =
            points.iter().map(|&(it, at)| (MarkKind::Midpoint, vec![it], at.lerp(wanted, 2.0)));
        let ways: Vec<_> = images.chain(halves).filter(|way| offers(puzzle, way.0)).collect();
        let mark = |kind, first, rest: &[Point]| Mark::new(kind, &[&[first], rest].concat());
        let direct =
            ways.iter().find_map(|(kind, rest, at)| Some(vec![mark(*kind, find(*at)?, rest)?]));
        let next = Point::Mark(built.marks.len());
        let twice = || {
            ways.iter().find_map(|(kind, rest, at)| {
                Some(vec![self.mark_at(*at)?, mark(*kind, next, rest)?])
            })
        };
        built.marks.extend(direct.or_else(twice)?);
        Some(())
    }

    /// The one mark that makes `place` from the given points.
    fn mark_at(&self, place: Vec2) -> Option<Mark> {
        self.made.get(&key(place)).filter(|it| it.0.distance(place) <= SAME).map(|it| it.1)
    }
}

fn offers(puzzle: &Puzzle, kind: MarkKind) -> bool {
    puzzle.tray.as_ref().is_some_and(|tray| tray.marks.contains(&kind))
}

fn is_in_gap(puzzle: &Puzzle, point: Vec2) -> bool {
    let is_covered = |point| puzzle.all::<Obstacle>().any(|it| it.0.contains(point));
    let mut ways = (0..4).map(|step| Vec2::from_angle(f64::from(step) * FRAC_PI_4) * HALF_GAP);
    !is_covered(point) && ways.any(|way| is_covered(point + way) && is_covered(point - way))
}

/// Where a player who makes no mark would put a focus, to send light through a gap.
fn grid_near_gaps(puzzle: &Puzzle) -> Vec<Vec2> {
    let (corner, size) = (on_grid(puzzle.bounds().min), puzzle.bounds().size());
    // Between the grid's points too, since a gap may well have none.
    let steps = |side: f64| (0..=(2.0 * side / GRID) as u32).map(|it| f64::from(it) * GRID / 2.0);
    let places = steps(size.y).flat_map(|y| steps(size.x).map(move |x| corner + vec2(x, y)));
    let round = |place: Vec2| {
        [(-1.0, -1.0), (-1.0, 1.0), (1.0, -1.0), (1.0, 1.0)]
            .map(|way| on_grid(place + Vec2::from(way) * (0.4 * GRID)))
    };
    let near = places.filter(|&it| is_in_gap(puzzle, it)).flat_map(round);
    near.map(|it| (key(it), it)).collect::<BTreeMap<_, _>>().into_values().collect()
}
