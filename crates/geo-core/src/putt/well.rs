//! Bowls, hills and black holes on a green.

use crate::Vec2;

/// How a well accelerates a ball that is at the distance r from its centre.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WellLaw {
    /// This much × r inwards: a bowl, or a hill if it is negative.
    Linear(f64),
    /// This much / r² inwards: a black hole.
    InverseSquare(f64),
}

/// A disc within which a ball is pulled towards the centre, or pushed from it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Well {
    pub centre: Vec2,
    pub radius: f64,
    pub law: WellLaw,
}

impl Well {
    #[inline]
    pub fn contains(&self, point: Vec2) -> bool {
        (self.centre - point).length_squared() <= self.radius * self.radius
    }

    /// What it adds each frame to the velocity of a ball at `point`.
    #[inline]
    pub fn acceleration(&self, point: Vec2) -> Vec2 {
        let inward = self.centre - point;
        let squared = inward.length_squared();
        match self.law {
            _ if !self.contains(point) => Vec2::ZERO,
            WellLaw::Linear(rate) => inward * rate,
            // A ball sinks at the horizon, so the limit only keeps the centre itself finite.
            WellLaw::InverseSquare(mass) => inward * (mass / (squared * squared.sqrt()).max(1.0)),
        }
    }
}
