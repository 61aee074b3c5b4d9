//! Curved wood, mirrors and bumpers, and how a ball leaves them.

use super::rules::{GLIDE, RESTITUTION, TOP_SPEED};
use crate::conic::Curve;
use crate::{CURVE_WORK, Rect, Vec2};

/// A ball turns this far short of a curve, so it is always strictly on its own side of each.
pub(super) const STEP_BACK: f64 = 1e-6;
/// A path that meets a curve at less than this angle is a tangent, and only touches it.
const TANGENT: f64 = 1e-6;
/// Less than makes up for one bounce off wood, so a ball between a bumper and a rail still stops.
const BUMPER_RESTITUTION: f64 = 1.35;

/// What a ball bounces off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Material {
    /// A rail or a bank.
    Wood,
    /// A mirror, off which a ball loses no speed.
    Mirror,
    /// A bumper, off which a ball gains speed.
    Bumper,
}

impl Material {
    /// The share of its speed across the surface that a ball keeps.
    pub fn restitution(self) -> f64 {
        match self {
            Self::Wood => RESTITUTION,
            Self::Mirror => 1.0,
            Self::Bumper => BUMPER_RESTITUTION,
        }
    }
}

/// Where a path meets a curve.
#[derive(Clone, Copy, Debug)]
pub(super) struct Contact<'a> {
    curve: &'a Curve,
    pub material: Material,
    pub distance: f64,
    /// The unit normal on the ball's side.
    pub normal: Vec2,
}

impl Contact<'_> {
    /// What `velocity` becomes for the ball, which turns at `position`.
    pub fn rebound(&self, position: Vec2, velocity: Vec2) -> Vec2 {
        let across = -velocity.dot(self.normal);
        let (along, away) = (velocity + self.normal * across, across * self.material.restitution());
        let rebound = along + self.normal * away;
        let speed = rebound.length();
        // A faster ball could jump a rail or a stream.
        if away > across && speed > TOP_SPEED {
            return rebound * (TOP_SPEED / speed);
        }
        // Inside a bend, ever flatter bounces would come ever sooner, without end.
        if away < GLIDE * speed && self.curve.hit(position, rebound / speed).is_some() {
            let lifted = along + self.normal * (GLIDE * speed);
            return lifted * (speed / lifted.length());
        }
        rebound
    }
}

/// Every curve of a green.
#[derive(Clone, Debug, Default)]
pub(super) struct Curves(Vec<(Curve, Material)>);

impl Curves {
    pub fn add(&mut self, curve: Curve, material: Material) {
        self.0.push((curve, material));
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The work of testing a ball against all of them.
    #[inline]
    pub fn work(&self) -> u64 {
        self.0.len() as u64 * CURVE_WORK
    }

    /// The first curve within `reach` along the unit vector `heading`.
    pub fn first(&self, from: Vec2, heading: Vec2, reach: f64) -> Option<Contact<'_>> {
        let (mut first, mut least) = (None, reach + STEP_BACK);
        for &(ref curve, material) in &self.0 {
            let Some(distance) = curve.hit(from, heading).filter(|&hit| hit < least) else {
                continue;
            };
            let normal = curve.normal(from + heading * distance).direction().unwrap_or_default();
            let approach = normal.dot(heading);
            if approach.abs() > TANGENT {
                let normal = normal * -approach.signum();
                (first, least) = (Some(Contact { curve, material, distance, normal }), distance);
            }
        }
        first
    }

    /// Whether a curve lies across the straight way between the points.
    pub fn cross(&self, from: Vec2, to: Vec2) -> bool {
        let meets = |heading| self.first(from, heading, from.distance(to)).is_some();
        !self.is_empty() && (to - from).direction().is_some_and(meets)
    }

    /// `lawn`, cut off short of the first curve in the way of a ball that rolls straight on.
    pub fn cut_short(&self, mut lawn: Rect, from: Vec2, velocity: Vec2) -> Rect {
        const MARGIN: f64 = 0.01;
        let Some(heading) = velocity.direction() else { return lawn };
        let Some(contact) = self.first(from, heading, f64::INFINITY) else { return lawn };
        let stop = from + heading * (contact.distance - MARGIN);
        match (heading.x.abs() > heading.y.abs(), heading.x > 0.0, heading.y > 0.0) {
            (true, true, _) => lawn.max.x = lawn.max.x.min(stop.x),
            (true, false, _) => lawn.min.x = lawn.min.x.max(stop.x),
            (false, _, true) => lawn.max.y = lawn.max.y.min(stop.y),
            (false, _, false) => lawn.min.y = lawn.min.y.max(stop.y),
        }
        lawn
    }
}
