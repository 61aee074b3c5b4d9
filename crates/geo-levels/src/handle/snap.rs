//! Snapping, so that a puzzle tests where a mirror belongs and not how precisely the player drags.

use std::sync::LazyLock;

use geo_core::well::WellKind;
use geo_core::{Rect, Vec2};

use crate::Scene;
use crate::scene::Clearing;
use crate::shape::Conic;
use crate::shape::limits::TOUCH;

/// A focus jumps to a marked point within this many units.
pub const FOCUS_SNAP: f64 = 8.0;
/// An axis snaps to another axis, or to a line between marked points, within this many degrees.
const AXIS_SNAP_DEGREES: f64 = 10.0;
/// Copies of marked points that are this close differ only by rounding.
const SAME: f64 = 1e-9;
static AXIS_SNAP_COSINE: LazyLock<f64> =
    LazyLock::new(|| libm::cos(AXIS_SNAP_DEGREES.to_radians()));

/// What a dragged mirror has snapped to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Snap {
    /// A focus is on this marked point.
    Point(Vec2),
    /// The axis runs along this unit vector.
    Axis(Vec2),
}

/// What one piece can snap to.
#[derive(Clone)]
pub struct SnapTargets {
    points: Vec<Vec2>,
    axes: Vec<Vec2>,
    /// No snap takes the dragged point out of this.
    pub(super) room: Rect,
    /// The board, the tee and the cup, and the other wells, which a well must keep clear of.
    bare: Scene,
    wells: Vec<Conic>,
}

impl Scene {
    /// The points that a focus of `piece` snaps to: the tee, the cup and every other curve's foci,
    /// with those of their copies that are shown.
    pub fn snap_points(&self, arrangement: &[Conic], piece: usize) -> Vec<Vec2> {
        self.snap_targets(self.other_curves(arrangement, piece)).points
    }

    /// The points that the centre of the well `piece` snaps to.
    pub fn snap_centres(&self, arrangement: &[Conic], piece: usize) -> Vec<Vec2> {
        self.snap_targets(self.other_curves(arrangement, piece)).centres().collect()
    }

    /// What a curve snaps to, among these `others`.
    pub fn snap_targets(&self, others: impl Iterator<Item = Conic>) -> SnapTargets {
        self.snap_targets_with(others, &[])
    }

    /// The same where the player has made these `marks`.
    pub(crate) fn snap_targets_with(
        &self,
        others: impl Iterator<Item = Conic>,
        marks: &[Vec2],
    ) -> SnapTargets {
        let (board, room) = (self.board, self.board.room());
        let (mut points, mut wells) = (Vec::new(), Vec::new());
        let mut axes: Vec<_> = self.sources().filter_map(|it| it.shot.beam_axis()).collect();
        let mut mark = |point| {
            if !board.is_glued() {
                points.extend(Some(point).filter(|it| !points.contains(it)));
                return;
            }
            for copy in board.copies(point, room) {
                points.extend(
                    Some(copy).filter(|_| points.iter().all(|it: &Vec2| it.distance(copy) > SAME)),
                );
            }
        };
        self.spots().chain(marks.iter().copied()).for_each(&mut mark);
        for other in others {
            axes.extend(other.axis());
            other.foci().iter().copied().for_each(&mut mark);
            wells.extend(other.well().map(|_| other));
        }
        // A bowl with a marked point on its rim makes a beam, as a parabola does.
        for bowl in wells.iter().filter_map(|it| it.well()).filter(|it| it.kind == WellKind::Bowl) {
            let arms = points
                .iter()
                .flat_map(|&it| board.copies(it, board.reach()))
                .map(|it| bowl.centre - it);
            axes.extend(
                arms.filter(|arm| (arm.length() - bowl.radius).abs() <= TOUCH)
                    .filter_map(Vec2::direction),
            );
        }
        if board.edges.flips() {
            axes.extend(axes.clone().into_iter().map(|axis| board.tile(1, 0).vector(axis)));
        }
        SnapTargets { points, axes, room: room.grown(FOCUS_SNAP), bare: self.bare(), wells }
    }

    pub(crate) fn other_curves(
        &self,
        arrangement: &[Conic],
        piece: usize,
    ) -> impl Iterator<Item = Conic> {
        let pieces = arrangement[..piece].iter().chain(&arrangement[piece + 1..]);
        pieces.copied().chain(self.fixed_curves())
    }
}

impl SnapTargets {
    /// The marked points.
    pub(super) fn points(&self) -> impl Iterator<Item = Vec2> {
        self.points.iter().copied()
    }

    /// What a well's centre snaps to: the marked points, and the midpoint of each two.
    pub(super) fn centres(&self) -> impl Iterator<Item = Vec2> {
        let with_earlier = |(index, &point): (usize, &Vec2)| {
            self.points[..=index].iter().map(move |earlier| earlier.lerp(point, 0.5))
        };
        self.points.iter().enumerate().flat_map(with_earlier)
    }

    pub(super) fn clearing(&self) -> Clearing {
        self.bare.clearing(self.wells.iter().copied())
    }

    /// The direction along a side of the board that the unit vector `near` jumps to.
    pub(super) fn upright(&self, near: Vec2) -> Option<Vec2> {
        nearest_direction([Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y].into_iter(), near)
    }

    /// The direction that the beam of a parabola from a tray jumps to from the unit vector `near`:
    /// another axis, a side of the board, or the line through two marked points. Such a board has many
    /// points, so a line must be nearer than an axis need be.
    pub(crate) fn beam(&self, near: Vec2) -> Option<Vec2> {
        const LINE_SNAP_COSINE: f64 = 0.999;
        let axes = self.axes.iter().flat_map(|&axis| [axis, -axis]);
        let lines = self.points().flat_map(|from| self.points().map(move |to| to - from));
        let line = nearest_direction(lines.filter_map(Vec2::direction), near);
        (nearest_direction(axes, near).or_else(|| self.upright(near)))
            .or(line.filter(|line| line.dot(near) >= LINE_SNAP_COSINE))
    }

    /// The marked point that a focus at `near` jumps to.
    pub(crate) fn point(&self, near: Vec2) -> Option<Vec2> {
        let in_reach =
            self.points.iter().copied().filter(|point| point.distance(near) <= FOCUS_SNAP);
        in_reach.min_by(|a, b| a.distance(near).total_cmp(&b.distance(near)))
    }

    /// The distance from `origin` along the unit vector `direction` that is nearest to `wanted`,
    /// within `range` and beyond the snap of every marked point but one at `origin` itself.
    pub(super) fn clear_of_points(
        &self,
        origin: Vec2,
        direction: Vec2,
        wanted: f64,
        range: [f64; 2],
    ) -> Option<f64> {
        const ROUNDING: f64 = 1e-8;
        let marks = || {
            self.points
                .iter()
                .map(|&point| point - origin)
                .filter(|mark| mark.direction().is_some())
        };
        let rims = marks().flat_map(|mark| {
            let (along, across) = (mark.dot(direction), mark.cross(direction));
            let half_chord = (FOCUS_SNAP * FOCUS_SNAP - across * across).max(0.0).sqrt() + ROUNDING;
            [along - half_chord, along + half_chord]
        });
        let is_allowed = |&distance: &f64| {
            (range[0] - ROUNDING..=range[1] + ROUNDING).contains(&distance)
                && self.room.contains(origin + direction * distance)
                && marks().all(|mark| mark.distance(direction * distance) > FOCUS_SNAP)
        };
        let allowed = [wanted].into_iter().chain(rims).filter(is_allowed);
        allowed.min_by(|a, b| (a - wanted).abs().total_cmp(&(b - wanted).abs()))
    }

    /// The direction that an axis through `pivot` jumps to from the unit vector `near`: another
    /// mirror's axis, or else a line through two marked points, the pivot among them. Axes come
    /// first because the many lines would crowd them out.
    pub(super) fn axis(&self, pivot: Vec2, near: Vec2) -> Option<Vec2> {
        let marked = || self.points.iter().copied().chain([pivot]);
        let lines =
            marked().flat_map(|from| marked().filter_map(move |to| (to - from).direction()));
        let axes = self.axes.iter().flat_map(|&axis| [axis, -axis]);
        // Drop lines that are close to an axis: snapping to one would look like snapping to the
        // axis, but would not solve the puzzle.
        let is_near = |line: Vec2| line.dot(near) >= *AXIS_SNAP_COSINE;
        let lines =
            lines.filter(|&line| is_near(line) && nearest_direction(axes.clone(), line).is_none());
        nearest_direction(axes.clone(), near).or_else(|| nearest_direction(lines, near))
    }
}

fn nearest_direction(directions: impl Iterator<Item = Vec2>, near: Vec2) -> Option<Vec2> {
    let least = *AXIS_SNAP_COSINE;
    directions
        .filter(|direction| direction.dot(near) >= least)
        .max_by(|a, b| a.dot(near).total_cmp(&b.dot(near)))
}
