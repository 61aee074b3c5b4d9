//! Makes a start from a solution, by moving every free handle to a tidy but wrong place.

use geo_core::putt::rules::GREEN;
use geo_core::{Vec2, vec2};
use geo_levels::element::Obstacle;
use geo_levels::handle::{FOCUS_SNAP, HandleKind};
use geo_levels::puzzle::Puzzle;
use geo_levels::shape::Conic;

use super::room::{clearance, has_room, is_near, is_on_board, outline};
use crate::rng::Rng;

const TRIES: usize = 120;
/// This many starts are generated, and the one furthest from everything else is kept.
const CHOICES: usize = 5;

pub(super) fn disturb(puzzle: &mut Puzzle, rng: &mut Rng) -> Option<()> {
    let mut outlines: Vec<_> = puzzle.fixed_curves().flat_map(outline).collect();
    for index in 0..puzzle.pieces().count() {
        let piece = puzzle.piece(index);
        let marks = puzzle.snap_points(&puzzle.start(), index);
        // A misplaced focus must not look as if it were already in the right place.
        let is_loose = |&focus: &Vec2| {
            is_on_board(focus)
                && marks.iter().all(|mark| mark.distance(focus) > FOCUS_SNAP + 1.0)
                && !puzzle.all::<Obstacle>().any(|obstacle| is_near(&obstacle.0, focus))
        };
        let is_tidy = |start: &Conic| {
            let mut foci = start.foci().iter().zip(piece.solution.foci());
            foci.all(|(focus, home)| focus == home || is_loose(focus))
                && start.size().is_none_or(|size| has_shape(start, size))
                && has_room(puzzle, *start, &outlines)
        };
        let roll = |_| piece.free.iter().fold(piece.solution, |was, &by| moved(was, by, rng));
        let room = |start: Conic| {
            let gap = |point: Vec2| {
                let inside = [point - GREEN.min, GREEN.max - point].map(|to| to.x.min(to.y));
                let to_marks = marks.iter().map(|mark| mark.distance(point));
                to_marks.chain(inside).fold(clearance(point, &outlines), f64::min)
            };
            start.outline(8).into_iter().map(gap).fold(f64::INFINITY, f64::min)
        };
        let tidy = (0..TRIES).map(roll).filter(is_tidy).take(CHOICES);
        let start = tidy.max_by(|&a, &b| room(a).total_cmp(&room(b)))?;
        outlines.extend(outline(start));
        puzzle.piece_mut(index).start = start;
    }
    Some(())
}

/// Whether a conic with two foci is well short of being too thin.
fn has_shape(mirror: &Conic, size: f64) -> bool {
    let eccentricity = mirror.foci()[0].distance(mirror.foci()[1]) / (2.0 * size);
    if let Conic::Hyperbola { .. } = mirror {
        (1.2..4.8).contains(&eccentricity)
    } else {
        eccentricity < 0.92
    }
}

fn moved(mut mirror: Conic, handle: HandleKind, rng: &mut Rng) -> Conic {
    use Conic::{Arc, Hyperbola, Parabola};
    match (handle, &mut mirror) {
        (HandleKind::Move, Arc { foci, .. } | Hyperbola { foci, .. }) => {
            let shift = shift(rng, 64);
            *foci = foci.map(|focus| focus + shift);
        }
        (HandleKind::Move, Parabola { focus, vertex, .. }) => {
            let shift = shift(rng, 64);
            (*focus, *vertex) = (*focus + shift, *vertex + shift);
        }
        (HandleKind::Focus1, Arc { foci, .. } | Hyperbola { foci, .. }) => {
            foci[0] += shift(rng, 28)
        }
        (HandleKind::Focus2, Arc { foci, .. } | Hyperbola { foci, .. }) => {
            foci[1] += shift(rng, 28)
        }
        (HandleKind::Vertex, Parabola { focus, vertex, .. }) => {
            let turn = Vec2::from_angle((rng.sign() * rng.grid(30, 120, 15)).to_radians());
            let arm = (*vertex - *focus).rotated(turn) * (rng.grid(8, 16, 2) / 10.0);
            *vertex = *focus + vec2(libm::round(arm.x), libm::round(arm.y));
        }
        (HandleKind::Size, Arc { size, .. }) => *size += rng.sign() * rng.grid(3, 8, 1),
        (HandleKind::Slide, Arc { middle, .. }) => *middle += rng.grid(60, 300, 5),
        _ => {}
    }
    mirror
}

/// A whole-numbered offset, too long to snap back, of up to `most` along the board.
fn shift(rng: &mut Rng, most: i32) -> Vec2 {
    let across = most.min(36);
    let shift = vec2(rng.grid(-across, across, 2), rng.grid(-most, most, 2));
    if shift.length() < 2.0 * FOCUS_SNAP {
        vec2(shift.x, 16.0_f64.copysign(shift.y))
    } else {
        shift
    }
}
