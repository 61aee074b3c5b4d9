//! Conversion between GeoGolf's coordinates and this game's. Points convert exactly both ways.

use geo_core::{Rect, Vec2, vec2};

use super::chord_length::ChordLengthTable;
use super::shape::{Shape, ShapeKind};
use super::{Link, LinkShot};
use crate::element::Mirror;
use crate::element::Piece;
use crate::puzzle::{self, Puzzle, Wedge};
use crate::shape::Conic;

/// Course units to one of GeoGolf's. A power of two, so scaling is exact.
pub(super) const SCALE: f64 = 64.0;

/// A direction in the other frame.
pub(super) fn flipped(direction: Vec2) -> Vec2 {
    // Subtracting from zero avoids the -0 that negation would give.
    vec2(direction.x, 0.0 - direction.y)
}

/// GeoGolf's `point` in this game's frame.
pub(super) fn shown(point: Vec2) -> Vec2 {
    flipped(point) * SCALE
}

/// This game's `point` in GeoGolf's frame.
pub(super) fn native(point: Vec2) -> Vec2 {
    flipped(point) / SCALE
}

/// GeoGolf's angle, of any size, as this game's: from -180 to 180.
fn degrees(radians: f64) -> f64 {
    flipped(Vec2::from_angle(radians)).angle().to_degrees()
}

pub(super) fn puzzle(link: &Link) -> Puzzle {
    let shot = match link.shot {
        LinkShot::AllRound => puzzle::Shot::AllRound,
        LinkShot::Single(direction) => puzzle::Shot::Directions(vec![degrees(direction)]),
        LinkShot::Fan { centre, width } => {
            puzzle::Shot::Fan(vec![Wedge { toward: degrees(centre), width: width.to_degrees() }])
        }
    };
    let piece = |piece: &super::LinkPiece| {
        let handles = piece.start.handles().iter().map(|&(_, handle)| handle);
        let free: Vec<_> = handles.filter(|handle| !piece.locks.contains(handle)).collect();
        Piece::new(mirror(piece.start), mirror(piece.solution), free)
    };
    let mut puzzle = Puzzle::new(link.title.shown(), shown(link.ball), shown(link.hole), shot);
    puzzle.board.bounds = Rect::around(Vec2::ZERO, SCALE);
    puzzle.cup_radius = link.shot.hole_radius() * SCALE;
    puzzle.swept = false;
    puzzle.bounces = link.shot.bounces();
    puzzle.add_all(link.pieces.iter().map(piece));
    puzzle.add_all(link.fixed.iter().copied().map(mirror).map(Mirror));
    puzzle
}

/// The mirror that shows just the part of `shape` that exists.
pub(super) fn mirror(shape: Shape) -> Conic {
    let foci = shape.points.map(shown);
    let span = || [-SCALE, SCALE].map(|side| side * shape.half_span());
    match shape.kind {
        ShapeKind::Segment => Conic::Flat { ends: foci },
        ShapeKind::Ellipse { a } => Conic::Ellipse { foci, size: a * SCALE },
        ShapeKind::Arc { a, mid, length } => {
            let length =
                length.min(ChordLengthTable::round(shape.ellipse(a)).longest_arc()).max(0.0);
            Conic::Arc { foci, size: a * SCALE, middle: degrees(mid), length: length * SCALE }
        }
        ShapeKind::Parabola => Conic::Parabola { focus: foci[0], vertex: foci[1], span: span() },
        ShapeKind::Hyperbola { a } => Conic::Hyperbola { foci, size: a * SCALE, span: span() },
    }
}

/// The inverse of [`mirror`], to within the rounding of an arc's middle.
pub(super) fn shape(mirror: Conic) -> Shape {
    let (points, kind) = match mirror {
        Conic::Flat { ends } => (ends, ShapeKind::Segment),
        Conic::Ellipse { foci, size } => (foci, ShapeKind::Ellipse { a: size / SCALE }),
        Conic::Arc { foci, size, middle, length } => (
            foci,
            ShapeKind::Arc { a: size / SCALE, mid: -middle.to_radians(), length: length / SCALE },
        ),
        Conic::Parabola { focus, vertex, .. } => ([focus, vertex], ShapeKind::Parabola),
        Conic::Hyperbola { foci, size, .. } => (foci, ShapeKind::Hyperbola { a: size / SCALE }),
        // GeoGolf has no wells. Converted back, this is no well either, so no level allows it.
        Conic::BlackHole { .. } | Conic::Bowl { .. } => (mirror.anchors(), ShapeKind::Segment),
    };
    Shape { points: points.map(native), kind }
}
