//! What dragging a handle does in GeoGolf.

use std::f64::consts::{SQRT_2, TAU};

use geo_core::{Rect, Vec2, vec2};

use super::chord_length::{ChordLengthTable, SHORTEST_ARC};
use super::play::is_playable;
use super::shape::{Shape, ShapeKind};
use super::{BOARD, Level, LinkPiece, frame};
use crate::handle::{Dragged, Handle, HandleKind, Snap};
use crate::shape::Conic;

const SNAP: f64 = 0.1 * SQRT_2;
/// Keeps a conic from collapsing: the least difference between its semi-major axis and half its
/// focal distance, or the least distance from a focus to its vertex.
const MARGIN: f64 = 0.001;
const SHORTEST_SEGMENT: f64 = 0.2;
const NEAREST_HYPERBOLA_FOCI: f64 = 0.01;

impl Level {
    /// The mirror of `handle`'s piece once that handle is dragged to `to`, by GeoGolf's rules.
    /// As for [`Scene::drag`](crate::Scene::drag), pass the arrangement as it was when
    /// the handle was picked up.
    pub fn drag(&self, arrangement: &[Conic], handle: Handle, to: Vec2) -> Dragged {
        let unmoved = arrangement[handle.piece].into();
        if !self.puzzle.piece(handle.piece).frees(handle.kind) || !to.is_finite() {
            return unmoved;
        }
        let (shapes, pointer) = (self.shapes(arrangement), frame::native(to));
        let is_focus = matches!(handle.kind, HandleKind::Focus1 | HandleKind::Focus2);
        let target = self.snap_target(&shapes, handle.piece, pointer).filter(|_| is_focus);
        let pointer = BOARD.clamp(target.unwrap_or(pointer));

        let shape =
            with_locked_sizes(&self.link.pieces[handle.piece], shapes[handle.piece], handle.kind);
        let point = shape.handles()[..2].iter().position(|&(_, kind)| kind == handle.kind);
        let shape = match (handle.kind, point) {
            (_, Some(point)) => move_point(shape, point, pointer),
            (HandleKind::Move, _) => slide(shape, pointer),
            (HandleKind::Size, _) => resize(shape, pointer),
            (end, _) => trim(shape, usize::from(end == HandleKind::End1), pointer),
        };
        let landed =
            target.filter(|&target| point.is_some_and(|point| shape.points[point] == target));
        let mirror = frame::mirror(shape);
        // A link can hold a hyperbola too small for any size that a drag may give it.
        if !is_playable(mirror) {
            return unmoved;
        }
        Dragged { mirror, snap: landed.map(|target| Snap::Point(frame::shown(target))) }
    }

    fn snap_target(&self, shapes: &[Shape], piece: usize, pointer: Vec2) -> Option<Vec2> {
        let others = self.link.fixed.iter().chain(&shapes[..piece]).chain(&shapes[piece + 1..]);
        let targets =
            [&self.link.ball, &self.link.hole].into_iter().chain(others.flat_map(Shape::foci));
        // Of equally near targets the later wins.
        nearest(targets.copied().rev(), pointer).filter(|target| target.distance(pointer) <= SNAP)
    }
}

/// Puts locked sizes back to their starting values, as far as they fit. Moving the foci can force a
/// locked size to change, and a small ellipse can shorten a locked arc. Both are restored once
/// there is room again.
fn with_locked_sizes(
    LinkPiece { start, locks, .. }: &LinkPiece,
    mut shape: Shape,
    dragged: HandleKind,
) -> Shape {
    if let (ShapeKind::Arc { length, .. }, ShapeKind::Arc { length: at_start, .. }) =
        (&mut shape.kind, start.kind)
    {
        let is_locked = locks.contains(&HandleKind::End1) && locks.contains(&HandleKind::End2);
        *length = if is_locked { at_start } else { length.max(SHORTEST_ARC) };
    }
    let restores = locks.contains(&HandleKind::Size)
        && matches!(dragged, HandleKind::Focus1 | HandleKind::Focus2);
    start.a().filter(|_| restores).map_or(shape, |a| shape.with_a(a))
}

/// Moves a focus, a vertex or a segment's end.
fn move_point(mut shape: Shape, point: usize, to: Vec2) -> Shape {
    let other = shape.points[1 - point];
    let old_way = (shape.points[point] - other).direction().unwrap_or(Vec2::X);
    shape.points[point] = match shape.kind {
        ShapeKind::Segment => keep_apart(to, other, SHORTEST_SEGMENT, old_way),
        ShapeKind::Hyperbola { .. } => keep_apart(to, other, NEAREST_HYPERBOLA_FOCI, old_way),
        ShapeKind::Parabola if to.distance(other) < MARGIN => other + old_way * MARGIN,
        ShapeKind::Ellipse { .. } | ShapeKind::Arc { .. } | ShapeKind::Parabola => to,
    };
    shape.a().map_or(shape, |a| with_nearest_a(shape, a))
}

/// The point of the board nearest to `to` that is at least `gap` from `other`.
fn keep_apart(to: Vec2, other: Vec2, gap: f64, old_way: Vec2) -> Vec2 {
    if to.distance(other) >= gap {
        return to;
    }
    let mut places = vec![other + (to - other).direction().unwrap_or(old_way) * gap];
    // Where the circle round `other` crosses the edges. An edge out of reach gives NaN.
    for (edge, side) in [(-1.0, -1.0), (-1.0, 1.0), (1.0, -1.0), (1.0, 1.0)] {
        let along = |from: f64| side * (gap * gap - (edge - from) * (edge - from)).sqrt();
        places.extend([vec2(edge, other.y + along(other.x)), vec2(other.x + along(other.y), edge)]);
    }
    nearest(places.into_iter().filter(|&place| BOARD.contains(place)), to).unwrap_or(to)
}

fn slide(mut segment: Shape, to: Vec2) -> Shape {
    let ends = Rect::spanning(segment.points[0], segment.points[1]);
    let room = Rect { min: BOARD.min - ends.min, max: BOARD.max - ends.max };
    let shift = room.clamp(to - segment.origin());
    segment.points = segment.points.map(|end| end + shift);
    segment
}

fn resize(shape: Shape, to: Vec2) -> Shape {
    let handle_at = match shape.kind {
        ShapeKind::Arc { mid, .. } => mid,
        ShapeKind::Ellipse { .. } => 0.0,
        ShapeKind::Segment | ShapeKind::Parabola | ShapeKind::Hyperbola { .. } => {
            return with_nearest_a(shape, (to - shape.origin()).dot(shape.axis()).abs());
        }
    };
    let fits = |a| BOARD.contains(shape.ellipse(a).point(handle_at));
    let least = shape.c() + MARGIN;
    let wanted = ((to.distance(shape.points[0]) + to.distance(shape.points[1])) / 2.0).max(least);
    if fits(wanted) {
        return shape.with_a(wanted);
    }
    let (mut low, mut high) = (least, wanted);
    for _ in 0..f64::MANTISSA_DIGITS {
        let middle = low.midpoint(high);
        (low, high) = if fits(middle) { (middle, high) } else { (low, middle) };
    }
    shape.with_a(low)
}

fn with_nearest_a(shape: Shape, wanted: f64) -> Shape {
    shape.with_a(match shape.kind {
        ShapeKind::Hyperbola { .. } => wanted.min(shape.c() - MARGIN).max(MARGIN),
        ShapeKind::Segment
        | ShapeKind::Ellipse { .. }
        | ShapeKind::Arc { .. }
        | ShapeKind::Parabola => wanted.max(shape.c() + MARGIN),
    })
}

/// Moves an arc's lower (0) or higher (1) end, while the other stays.
fn trim(shape: Shape, end: usize, to: Vec2) -> Shape {
    let ShapeKind::Arc { a, mid, length } = shape.kind else { return shape };
    let ellipse = shape.ellipse(a);
    let lengths = ChordLengthTable::round(ellipse);
    let (ends, outward) = (lengths.ends(mid, length), [-1.0, 1.0][end]);
    let moved = ends[end] + libm::remainder(ellipse.parameter(to) - ends[end], TAU);
    let other = lengths.length_at(ends[1 - end]);
    let length =
        (outward * (lengths.length_at(moved) - other)).min(lengths.longest_arc()).max(SHORTEST_ARC);
    let mid = lengths.parameter_at(other + outward * length / 2.0);
    Shape { kind: ShapeKind::Arc { a, mid, length }, ..shape }
}

/// The first of the `points` that are nearest to `to`.
fn nearest(points: impl Iterator<Item = Vec2>, to: Vec2) -> Option<Vec2> {
    points.min_by(|a, b| a.distance(to).total_cmp(&b.distance(to)))
}
