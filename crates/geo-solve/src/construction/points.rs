//! The points that a focus can be put on, and the marks that make them.

use std::collections::BTreeMap;

use geo_core::Vec2;
use geo_levels::construction::{Construction, Mark, MarkKind, Point, on_grid};
use geo_levels::element::Obstacle;
use geo_levels::handle::FOCUS_SNAP;
use geo_levels::puzzle::Puzzle;

/// A traced point that is this near a known one is that one.
const SAME: f64 = 1e-5;
/// Lines are drawn through no more of the given points than this.
const MOST_GIVEN: usize = 20;
/// A point this near an obstacle may be in a gap that the light has to pass.
const BESIDE_OBSTACLE: f64 = 2.5;

#[derive(Clone, Debug)]
pub(super) struct Points {
    /// The points that foci snap to on an empty board.
    pub marked: Vec<Vec2>,
    /// Every point that one mark makes from the given points, by its [`key`].
    made: BTreeMap<[i64; 2], (Vec2, Mark)>,
    /// The same as a list.
    pub constructed: Vec<Vec2>,
    /// Those of them that are beside an obstacle, and the nearest points of the grid.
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
        let obstacles: Vec<_> = puzzle.all::<Obstacle>().map(|it| &it.0).collect();
        let is_covered = |point| obstacles.iter().any(|area| area.contains(point));
        let is_beside = |&point: &Vec2| {
            let mut ways =
                (0..8).map(|step| Vec2::from_angle(f64::from(step) * std::f64::consts::FRAC_PI_4));
            !is_covered(point) && ways.any(|way| is_covered(point + way * BESIDE_OBSTACLE))
        };
        let mut promising: Vec<_> = constructed.iter().copied().filter(is_beside).collect();
        let on_the_grid: Vec<_> = promising.iter().map(|&it| on_grid(it)).collect();
        promising.extend(on_the_grid);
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
        match self.made.get(&key(wanted)).filter(|it| it.0.distance(wanted) <= SAME) {
            Some(&(_, mark)) => built.marks.push(mark),
            None => self.derive(puzzle, built, wanted)?,
        }
        built.mark_places(puzzle).pop()?
    }

    /// Adds the marks that make `wanted` from the player's own points, or in two steps: as the
    /// midpoint of two points, or as the image of a point or of one that can be made.
    fn derive(&self, puzzle: &Puzzle, built: &mut Construction, wanted: Vec2) -> Option<()> {
        let points = built.points(puzzle);
        let find =
            |place: Vec2| points.iter().find(|it| it.1.distance(place) <= SAME).map(|it| it.0);
        let halved = || {
            points.iter().find_map(|&(a, at)| Some(Mark::Midpoint(a, find(at.lerp(wanted, 2.0))?)))
        };
        let lines = built.lines(puzzle).into_iter().filter(|_| offers(puzzle, MarkKind::Image));
        let images: Vec<_> = lines
            .filter_map(|(line, [a, b])| Some((line, MarkKind::Image.place(&[wanted, a, b])?)))
            .collect();
        let direct =
            images.iter().find_map(|&([a, b], it)| Some(vec![Mark::Image(find(it)?, a, b)]));
        let twice = || {
            images.iter().find_map(|&([a, b], image)| {
                let &(_, first) =
                    self.made.get(&key(image)).filter(|it| it.0.distance(image) <= SAME)?;
                Some(vec![first, Mark::Image(Point::Mark(built.marks.len()), a, b)])
            })
        };
        let halved = || Some(vec![offers(puzzle, MarkKind::Midpoint).then(halved)??]);
        let marks = direct.or_else(halved).or_else(twice)?;
        built.marks.extend(marks);
        Some(())
    }
}

fn offers(puzzle: &Puzzle, kind: MarkKind) -> bool {
    puzzle.tray.as_ref().is_some_and(|tray| tray.marks.contains(&kind))
}
