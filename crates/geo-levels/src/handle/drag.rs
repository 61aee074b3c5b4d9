//! What dragging a handle does to a mirror.

use geo_core::conic::{ArcLengthTable, Ellipse};
use geo_core::{Board, Vec2};

use super::{Handle, HandleKind, Snap, SnapTargets};
use crate::Scene;
use crate::element::Piece;
use crate::shape::Conic;
use crate::shape::limits::{ELLIPSE_ECCENTRICITY, FOCAL_LENGTH, HYPERBOLA_ECCENTRICITY, SHORTEST};

/// A mirror with one handle moved.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Dragged {
    /// The mirror.
    pub mirror: Conic,
    /// What it has snapped to.
    pub snap: Option<Snap>,
}

impl From<Conic> for Dragged {
    fn from(mirror: Conic) -> Self {
        Self { mirror, snap: None }
    }
}

impl Scene {
    /// The mirror of `handle`'s piece once that handle is dragged to `to`, within the board, the
    /// piece's locks and its shape's limits.
    ///
    /// Pass the arrangement as it was when the handle was picked up. Then dragging back to the same
    /// point restores the mirror.
    pub fn drag(&self, arrangement: &[Conic], handle: Handle, to: Vec2) -> Dragged {
        let targets = || self.snap_targets(self.other_curves(arrangement, handle.piece));
        let piece = self.piece(handle.piece);
        piece.drag(arrangement[handle.piece], handle.kind, to, self.board, targets)
    }
}

impl Piece {
    /// What [`Scene::drag`] does to this piece while it has the shape `mirror`. Finding the
    /// `targets` takes time, and many drags need none.
    pub fn drag(
        &self,
        mirror: Conic,
        kind: HandleKind,
        to: Vec2,
        board: Board,
        targets: impl Fn() -> SnapTargets,
    ) -> Dragged {
        use HandleKind::*;
        if !self.frees(kind) || !to.is_finite() {
            return mirror.into();
        }
        let bounds = board.room();
        if let Some(well) = mirror.well() {
            return super::well::drag(self, well, kind, bounds.clamp(to), &targets());
        }
        let (from, to) = (|| self.handle_position(mirror, kind, bounds), bounds.clamp(to));
        let anchor = mirror.anchor_handles().iter().position(|&other| other == kind);
        let dragged = match (kind, anchor) {
            (_, Some(anchor)) => move_anchor(self, mirror, anchor, to, &targets()),
            (Move, _) => carry(self, mirror, to - from(), &targets()),
            (Turn, _) => turn(mirror, from(), to, &targets()),
            (Size, _) => resize(mirror, to).into(),
            (Slide, _) if self.frees(Size) => slide(resize(mirror, to), to).into(),
            (Slide, _) => slide(mirror, to).into(),
            (End1 | End2, _) => trim(self, mirror, usize::from(kind == End2), to).into(),
            (Focus1 | Focus2 | Vertex | Strength, None) => mirror.into(),
        };
        // Without this check, dragging two handles in turn could move a piece ever further off the
        // board.
        let strays = |mirror| !self.is_in_range(mirror, board);
        if strays(dragged.mirror) && !strays(mirror) { mirror.into() } else { dragged }
    }
}

fn carry(piece: &Piece, mirror: Conic, shift: Vec2, targets: &SnapTargets) -> Dragged {
    let mut anchors = mirror.anchors().map(|point| point + shift);
    let jumps =
        (0..mirror.foci().len()).filter_map(|focus| Some((focus, targets.point(anchors[focus])?)));
    let distance = |&(focus, target): &(usize, Vec2)| anchors[focus].distance(target);
    let Some((focus, target)) = jumps.min_by(|a, b| distance(a).total_cmp(&distance(b))) else {
        return mirror.with_anchors(anchors).into();
    };
    let mut arm = anchors[1 - focus] - anchors[focus];
    // If the piece may turn, its other focus snaps too. Otherwise that focus could end up almost,
    // but not exactly, on a snap point.
    let swings = mirror.foci().len() == 2 && piece.frees(HandleKind::Turn);
    if let Some(toward) =
        targets.point(target + arm).filter(|_| swings).and_then(|mark| (mark - target).direction())
    {
        arm = toward * arm.length();
    }
    (anchors[focus], anchors[1 - focus]) = (target, target + arm);
    Dragged { mirror: mirror.with_anchors(anchors), snap: Some(Snap::Point(target)) }
}

fn turn(mirror: Conic, from: Vec2, to: Vec2, targets: &SnapTargets) -> Dragged {
    let pivot = mirror.pivot();
    let (Some(from), Some(to)) = ((from - pivot).direction(), (to - pivot).direction()) else {
        return mirror.into();
    };
    let between = |from: Vec2, to: Vec2| geo_core::vec2(from.dot(to), from.cross(to));
    let mut rotation = between(from, to);
    let snapped =
        mirror.axis().and_then(|axis| Some((axis, targets.axis(pivot, axis.rotated(rotation))?)));
    if let Some((axis, target)) = snapped {
        rotation = between(axis, target);
    }
    let anchors = mirror.anchors().map(|point| pivot + (point - pivot).rotated(rotation));
    Dragged {
        mirror: mirror.with_anchors(anchors),
        snap: snapped.map(|(_, target)| Snap::Axis(target)),
    }
}

/// Moves a focus, a vertex or a flat mirror's end, while the other anchor stays.
fn move_anchor(
    piece: &Piece,
    mirror: Conic,
    anchor: usize,
    mut to: Vec2,
    targets: &SnapTargets,
) -> Dragged {
    let mut anchors = mirror.anchors();
    let other = anchors[1 - anchor];
    let [nearest, furthest] = separation_range(piece, mirror);
    let is_focus = anchor < mirror.foci().len();
    let in_range =
        |point: &Vec2| (nearest - 1e-9..=furthest + 1e-9).contains(&point.distance(other));

    let mut snap = None;
    if let Some(target) = targets.point(to).filter(|target| is_focus && in_range(target)) {
        (to, snap) = (target, Some(Snap::Point(target)));
    } else {
        let was = (anchors[anchor] - other).direction().unwrap_or(Vec2::X);
        let mut direction = (to - other).direction().unwrap_or(was);
        let along = |direction: Vec2| {
            other + direction * (to - other).dot(direction).max(nearest).min(furthest)
        };
        if matches!(mirror, Conic::Parabola { .. })
            && let Some(axis) = targets.axis(other, direction)
            && targets.room.contains(along(axis))
        {
            (direction, snap) = (axis, Some(Snap::Axis(axis)));
        }
        to = along(direction);
        // A limit can stop a focus just short of a snap point. It would then look snapped, and
        // could win without being exact.
        if is_focus && targets.point(to).is_some() {
            let clear =
                targets.clear_of_points(other, direction, to.distance(other), [nearest, furthest]);
            let Some(distance) = clear else { return mirror.into() };
            to = other + direction * distance;
        }
    }
    anchors[anchor] = to;
    let moved = mirror.with_anchors(anchors);
    let size = mirror.size().filter(|_| piece.frees(HandleKind::Size));
    Dragged { mirror: size.map_or(moved, |size| moved.with_size(size)), snap }
}

/// The least and greatest distance between the anchors. A locked size narrows this range, since it
/// cannot change to fit them.
pub(super) fn separation_range(piece: &Piece, mirror: Conic) -> [f64; 2] {
    let resizes = piece.frees(HandleKind::Size);
    match mirror {
        Conic::Flat { .. } => [SHORTEST, piece.longest.unwrap_or(f64::INFINITY)],
        Conic::BlackHole { .. } | Conic::Bowl { .. } => [0.0, 0.0],
        Conic::Parabola { .. } => [FOCAL_LENGTH, f64::INFINITY],
        Conic::Hyperbola { .. } if resizes => [SHORTEST, f64::INFINITY],
        Conic::Hyperbola { size, .. } => {
            HYPERBOLA_ECCENTRICITY.map(|ratio| (2.0 * size * ratio).max(SHORTEST))
        }
        Conic::Ellipse { .. } | Conic::Arc { .. } if resizes => [0.0, f64::INFINITY],
        Conic::Ellipse { size, .. } | Conic::Arc { size, .. } => {
            [0.0, 2.0 * size * ELLIPSE_ECCENTRICITY]
        }
    }
}

fn resize(mirror: Conic, through: Vec2) -> Conic {
    let [first, second] = mirror.anchors().map(|focus| focus.distance(through));
    let twice =
        if matches!(mirror, Conic::Hyperbola { .. }) { first - second } else { first + second };
    mirror.with_size(twice / 2.0)
}

fn slide(mut mirror: Conic, to: Vec2) -> Conic {
    if let Conic::Arc { foci, size, middle, .. } = &mut mirror {
        *middle = Ellipse::new(*foci, *size).parameter(to).to_degrees();
    }
    mirror
}

/// Moves one end of a curved mirror along its curve.
fn trim(piece: &Piece, mut mirror: Conic, end: usize, to: Vec2) -> Conic {
    let (pivot, axis) = (mirror.pivot(), mirror.axis().unwrap_or(Vec2::X));
    let outward = [-1.0, 1.0][end];
    match &mut mirror {
        Conic::Parabola { span, .. } | Conic::Hyperbola { span, .. } => {
            let other = span[1 - end];
            span[end] =
                other + outward * (outward * (axis.cross(to - pivot) - other)).max(SHORTEST);
        }
        Conic::Arc { foci, size, middle, length } => {
            let ellipse = Ellipse::new(*foci, *size);
            let lengths = ArcLengthTable::of(ellipse);
            let (centre, had) =
                (lengths.length_at(middle.to_radians()), length.min(lengths.perimeter()));
            // The pointer can be reached either way round the ellipse. Take the way that moves this
            // end least.
            let travel = lengths.length_at(ellipse.parameter(to)) - (centre + outward * had / 2.0);
            let wanted = had + outward * libm::remainder(travel, lengths.perimeter());
            *length = wanted
                .min(lengths.perimeter())
                .min(piece.longest.unwrap_or(f64::INFINITY))
                .max(SHORTEST);
            // An arc at its greatest length slides after the pointer, if its other end may move.
            let tows = piece.frees([HandleKind::End2, HandleKind::End1][end]) && wanted > *length;
            let reach = if tows { wanted } else { *length };
            let centre = centre + outward * (reach - had / 2.0 - *length / 2.0);
            *middle = libm::remainder(lengths.parameter_at(centre).to_degrees(), 360.0);
        }
        Conic::Flat { .. }
        | Conic::Ellipse { .. }
        | Conic::BlackHole { .. }
        | Conic::Bowl { .. } => {}
    }
    mirror
}
