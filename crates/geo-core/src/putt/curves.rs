//! Curved wood, mirrors and bumpers, and how a ball leaves them.

use super::rules::{GLIDE, RESTITUTION, TOP_SPEED};
use crate::conic::Curve;
use crate::{CURVE_WORK, Vec2};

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
    /// A windmill's blade or a gate.
    Machine,
}

/// What a curve does to a ball.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Surface {
    Wall(Material),
    /// The edge of water, where the ball sinks.
    Shore,
    /// The entrance of the terrain's portal of this index.
    Portal(u16),
}

impl Material {
    /// The share of its speed across the surface that a ball keeps.
    pub fn restitution(self) -> f64 {
        match self {
            Self::Wood | Self::Machine => RESTITUTION,
            Self::Mirror => 1.0,
            Self::Bumper => BUMPER_RESTITUTION,
        }
    }
}

/// Where a path meets a curve.
#[derive(Clone, Copy, Debug)]
pub(super) struct Contact<'a> {
    curve: &'a Curve,
    pub surface: Surface,
    pub distance: f64,
    /// The unit normal on the ball's side.
    pub normal: Vec2,
}

impl Contact<'_> {
    /// What a ball that bounces here meets. A portal whose far end is blocked is wood.
    pub fn material(&self) -> Material {
        if let Surface::Wall(material) = self.surface { material } else { Material::Wood }
    }

    /// What `velocity` becomes for the ball, which turns at `position`.
    pub fn rebound(&self, position: Vec2, velocity: Vec2) -> Vec2 {
        let across = -velocity.dot(self.normal);
        let (along, away) =
            (velocity + self.normal * across, across * self.material().restitution());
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
pub(super) struct Curves(Vec<(Curve, Surface)>);

impl Curves {
    pub fn add(&mut self, curve: Curve, surface: Surface) {
        self.0.push((curve, surface));
    }

    #[inline]
    pub fn all(&self) -> &[(Curve, Surface)] {
        &self.0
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
        first_of(self.0.iter(), TANGENT, from, heading, reach)
    }

    /// The same among the curves with these `indices`, however flatly it is met. A slope can bend a
    /// ball into a wall at any angle, so on terrain no path counts as a tangent.
    #[inline]
    pub fn first_among(
        &self,
        indices: impl Iterator<Item = usize>,
        from: Vec2,
        heading: Vec2,
        reach: f64,
    ) -> Option<Contact<'_>> {
        first_of(indices.map(|index| &self.0[index]), 0.0, from, heading, reach)
    }

    /// Whether `point` is inside a bumper, which is always a whole circle.
    pub fn is_in_bumper(&self, point: Vec2) -> bool {
        self.0
            .iter()
            .any(|(curve, it)| *it == Surface::Wall(Material::Bumper) && curve.encloses(point))
    }
}

#[inline]
fn first_of<'a>(
    curves: impl Iterator<Item = &'a (Curve, Surface)>,
    tangent: f64,
    from: Vec2,
    heading: Vec2,
    reach: f64,
) -> Option<Contact<'a>> {
    let (mut first, mut least) = (None, reach + STEP_BACK);
    for &(ref curve, surface) in curves {
        let Some(distance) = curve.hit(from, heading).filter(|&hit| hit < least) else {
            continue;
        };
        let normal = curve.normal(from + heading * distance).direction().unwrap_or_default();
        let approach = normal.dot(heading);
        // A wall keeps the ball out of water that lies flush behind it.
        let rank = if matches!(surface, Surface::Shore) { distance + 1e-6 } else { distance };
        if approach.abs() > tangent && rank < least {
            let normal = normal * -approach.signum();
            (first, least) = (Some(Contact { curve, surface, distance, normal }), rank);
        }
    }
    first
}
