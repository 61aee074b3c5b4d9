//! The frames on a flat green in which a ball meets nothing, which are most of them.
//!
//! Friction does not bend a path. So one look along the ball's line finds its *free run*, and until
//! that ends nothing needs looking at.

use super::green::Green;
use super::patch::Patch;
use super::rules::{GRASS_FRICTION, HOPS, SAND_FRICTION};
use crate::{Rect, Vec2, vec2};

/// A run keeps this far from everything, so that rounding cannot matter.
const MARGIN: f64 = 1e-6;
/// The same for a curve, whose distance is known less exactly.
const CURVE_MARGIN: f64 = 0.01;
/// Stands in for a speed of zero along an axis. In a whole shot it drifts far less than [`MARGIN`].
const CRAWL: f64 = 1e-12;

/// A stretch of the ball's line over one kind of ground, with nothing on it.
#[derive(Clone, Copy, Debug)]
pub(super) struct FreeRun {
    /// The ball's velocity at the start.
    along: Vec2,
    /// The dot product of `along` with the point where the run ends.
    end: f64,
    pub is_sand: bool,
}

impl FreeRun {
    /// The run of a ball at `from`.
    #[inline]
    pub fn ahead(green: &Green, from: Vec2, velocity: Vec2) -> Self {
        let line = Line::new(from, velocity);
        let bunker = green.sand.iter().find_map(|sand| match sand {
            Patch::Rect(rect) => rect.surrounds(from).then_some(rect),
            Patch::Oval(_) | Patch::Outline(_) => None,
        });
        let mut frames = line.frames_within(green.bounds());
        match bunker {
            Some(&bunker) => frames = lesser(frames, line.frames_within(bunker)),
            None => frames = line.frames_before(&green.sand_boxes, frames),
        }
        frames = line.frames_before(&green.hazard_boxes, frames);
        frames = line.frames_before(green.rails.inner(), frames);
        if !green.curves.is_empty()
            && frames > 0.0
            && let Some(heading) = velocity.direction()
            && let Some(contact) = green.curves.first(from, heading, f64::INFINITY)
        {
            frames = lesser(frames, (contact.distance - CURVE_MARGIN) / velocity.length());
        }
        Self {
            along: velocity,
            end: (from + velocity * frames).dot(velocity),
            is_sand: bunker.is_some(),
        }
    }

    /// Whether `point`, which is on the ball's line, comes before the end.
    #[inline]
    pub fn reaches(&self, point: Vec2) -> bool {
        point.dot(self.along) < self.end
    }

    /// The share of its speed that the ball keeps each frame.
    #[inline]
    pub fn friction(&self) -> f64 {
        if self.is_sand { SAND_FRICTION } else { GRASS_FRICTION }
    }
}

/// A ball's line, measured in the frames that it would take without friction.
struct Line {
    from: Vec2,
    /// Frames for each unit of x and of y.
    pace: Vec2,
}

impl Line {
    #[inline]
    fn new(from: Vec2, velocity: Vec2) -> Self {
        let pace = |speed: f64| 1.0 / if speed.abs() < CRAWL { CRAWL } else { speed };
        Self { from, pace: vec2(pace(velocity.x), pace(velocity.y)) }
    }

    /// When it is first, and last, both between the sides of `rect` and between its top and bottom.
    /// If it misses `rect`, the first is the later.
    #[inline]
    fn span(&self, rect: Rect) -> (f64, f64) {
        let [a, b] = [rect.min - self.from, rect.max - self.from];
        let [ax, bx, ay, by] =
            [a.x * self.pace.x, b.x * self.pace.x, a.y * self.pace.y, b.y * self.pace.y];
        (greater(lesser(ax, bx), lesser(ay, by)), lesser(greater(ax, bx), greater(ay, by)))
    }

    #[inline]
    fn frames_within(&self, rect: Rect) -> f64 {
        let (enters, leaves) = self.span(rect.grown(-MARGIN));
        if enters < 0.0 { leaves } else { 0.0 }
    }

    /// When it meets the first of `boxes`, or `most` if that is sooner. To pass a corner within one
    /// hop counts as meeting it, since rails look at the whole box round a hop.
    #[inline]
    fn frames_before(&self, boxes: &[Rect], most: f64) -> f64 {
        boxes.iter().fold(most, |least, rect| {
            let (enters, leaves) = self.span(rect.grown(MARGIN));
            let meets = (leaves >= 0.0) & (enters <= leaves + 1.0 / f64::from(HOPS));
            lesser(least, if meets { enters } else { most })
        })
    }
}

// `f64::min` and `max` also look for NaN, which makes them several instructions and not one.
#[inline]
fn lesser(a: f64, b: f64) -> f64 {
    if a < b { a } else { b }
}

#[inline]
fn greater(a: f64, b: f64) -> f64 {
    if a > b { a } else { b }
}
