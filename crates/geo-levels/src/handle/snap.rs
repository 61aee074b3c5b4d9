//! Snapping, so that a puzzle tests where a mirror belongs and not how precisely the player drags.

use std::sync::LazyLock;

use geo_core::{Rect, Vec2};

use crate::Scene;
use crate::shape::Conic;

/// A focus jumps to a marked point within this many units.
pub const FOCUS_SNAP: f64 = 8.0;
/// An axis snaps to another axis, or to a line between marked points, within this many degrees.
const AXIS_SNAP_DEGREES: f64 = 10.0;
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
pub struct SnapTargets {
    points: Vec<Vec2>,
    axes: Vec<Vec2>,
    /// A snap never moves the dragged point outside this rectangle.
    pub(super) room: Rect,
}

impl Scene {
    /// The points that a focus of `piece` snaps to: the tee, the cup and every other curve's foci.
    pub fn snap_points(&self, arrangement: &[Conic], piece: usize) -> Vec<Vec2> {
        self.snap_targets(self.other_curves(arrangement, piece)).points
    }

    /// What a curve snaps to, among these `others`.
    pub fn snap_targets(&self, others: impl Iterator<Item = Conic>) -> SnapTargets {
        let (mut points, mut axes) = (vec![self.tee, self.cup], Vec::new());
        for other in others {
            axes.extend(other.axis());
            for focus in other.foci() {
                if !points.contains(focus) {
                    points.push(*focus);
                }
            }
        }
        SnapTargets { points, axes, room: self.bounds().grown(FOCUS_SNAP) }
    }

    pub(super) fn other_curves(
        &self,
        arrangement: &[Conic],
        piece: usize,
    ) -> impl Iterator<Item = Conic> {
        let pieces = arrangement[..piece].iter().chain(&arrangement[piece + 1..]);
        pieces.copied().chain(self.fixed_curves())
    }
}

impl SnapTargets {
    /// The marked point that a focus at `near` jumps to.
    pub(super) fn point(&self, near: Vec2) -> Option<Vec2> {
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
