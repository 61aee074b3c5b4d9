//! Where every pull from one lie ends.

use std::f64::consts::TAU;

use geo_core::Vec2;

use super::Banks;
use super::ray::{POWERS, PULLS, Ray, Tracer};
use super::spot::Spot;

pub(super) const DIRECTIONS: usize = 120;
/// The angle between neighbouring directions.
pub(super) const SPACING: f64 = TAU / DIRECTIONS as f64;

/// One pull of a fan.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Choice {
    pub direction: usize,
    pub power: usize,
}

/// A ray in each direction from one lie.
#[derive(Clone, Debug)]
pub(super) struct Fan {
    pub lie: Vec2,
    pub rays: Vec<Ray>,
    first_angle: f64,
}

impl Fan {
    /// The fan whose first direction is straight at the cup, so that a plain putt is never missed.
    pub fn new(tracer: &Tracer, lie: Vec2) -> Self {
        Self::turned(tracer, lie, 0.0)
    }

    /// The same, turned by `share` of the spacing.
    pub fn turned(tracer: &Tracer, lie: Vec2, share: f64) -> Self {
        let first_angle = (lie - tracer.green.cup()).angle() + share * SPACING;
        let mut fan = Self { lie, rays: Vec::new(), first_angle };
        fan.rays = (0..DIRECTIONS).map(|direction| tracer.ray(lie, fan.aim(direction))).collect();
        fan
    }

    pub fn pull(&self, choice: Choice) -> Vec2 {
        self.aim(choice.direction) * PULLS[choice.power]
    }

    pub fn end(&self, choice: Choice) -> Spot {
        self.rays[choice.direction].ends[choice.power]
    }

    /// How many of the weakest powers may be chosen in `direction`.
    pub fn powers(&self, direction: usize, banks: Banks) -> usize {
        match banks {
            Banks::Allowed => POWERS,
            Banks::Forbidden => self.rays[direction].bank_free,
        }
    }

    fn aim(&self, direction: usize) -> Vec2 {
        Vec2::from_angle(self.first_angle + direction as f64 * SPACING)
    }
}
