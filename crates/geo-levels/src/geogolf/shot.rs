//! The directions in which a GeoGolf level fires its balls.

use std::f64::consts::{FRAC_PI_4, SQRT_2};

use geo_core::Vec2;

/// How many balls any shot but a single one fires.
const BALLS: u32 = 8;

/// Angles are in radians, anticlockwise.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum LinkShot {
    AllRound,
    Single(f64),
    Fan { centre: f64, width: f64 },
}

impl LinkShot {
    /// Each ball's direction. Those of an all-round shot turn with the first piece's `axis`.
    pub fn directions(self, axis: Vec2) -> Vec<Vec2> {
        let spread = |start: f64, offset: f64, step: f64| {
            (0..BALLS)
                .map(|ball| Vec2::from_angle(start + (f64::from(ball) + offset) * step))
                .collect()
        };
        match self {
            Self::AllRound => spread(axis.angle(), 0.25, FRAC_PI_4),
            Self::Single(direction) => vec![Vec2::from_angle(direction)],
            Self::Fan { centre, width } => {
                spread(centre - width / 2.0, 0.5, width / f64::from(BALLS))
            }
        }
    }

    pub fn hole_radius(self) -> f64 {
        SQRT_2 * if matches!(self, Self::Single(_)) { 0.06 } else { 0.04 }
    }

    pub fn bounces(self) -> u32 {
        if matches!(self, Self::Single(_)) { 3 } else { 4 }
    }
}
