//! The directions in which balls leave the tee.

use geo_core::Vec2;
use serde::{Deserialize, Serialize};

/// How many balls a fan fires.
pub const BALLS: usize = 8;
/// How many directions of a fan are checked.
pub const SWEEP: usize = 720;

/// The directions in which balls leave the tee. Angles are in degrees: 0 is right and 90 is down.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Shot {
    /// One ball in each of these directions, and no others.
    Directions(Vec<f64>),
    /// Every direction.
    AllRound,
    /// Every direction within these wedges.
    Fan(Vec<Wedge>),
}

/// A range of directions.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wedge {
    /// Its middle.
    pub toward: f64,
    /// From one side to the other.
    pub width: f64,
}

impl Wedge {
    /// `width` degrees, with `toward` in their middle.
    pub const fn new(toward: f64, width: f64) -> Self {
        Self { toward, width }
    }
}

impl Shot {
    /// The wedges that it covers: none for single directions.
    pub fn wedges(&self) -> &[Wedge] {
        match self {
            Self::Directions(_) => &[],
            Self::AllRound => &[Wedge { toward: 180.0, width: 360.0 }],
            Self::Fan(wedges) => wedges,
        }
    }

    /// Unit vectors spread evenly over the shot, each in the middle of an equal share of it: `count`
    /// of them for a fan, and for single directions just those.
    pub fn spread(&self, count: usize) -> Vec<Vec2> {
        if let Self::Directions(degrees) = self {
            return degrees.iter().map(|degrees| Vec2::from_angle(degrees.to_radians())).collect();
        }
        let step = self.wedges().iter().map(|wedge| wedge.width).sum::<f64>() / count as f64;
        let turn = Vec2::from_angle(step.to_radians());
        let mut directions = Vec::with_capacity(count);
        let mut covered = 0.0;
        for wedge in self.wedges() {
            let into_wedge = (directions.len() as f64 + 0.5) * step - covered;
            // Turning by one step at a time costs no sine, and drifts by less than 1e-12.
            let mut direction =
                Vec2::from_angle((wedge.toward - wedge.width / 2.0 + into_wedge).to_radians());
            covered += wedge.width;
            while (directions.len() as f64 + 0.5) * step < covered {
                directions.push(direction);
                direction = direction.rotated(turn);
            }
        }
        directions
    }

    /// Its kind and every value in it.
    pub(super) fn numbers(&self) -> Vec<f64> {
        match self {
            Self::Directions(degrees) => {
                [-1.0].into_iter().chain(degrees.iter().copied()).collect()
            }
            Self::AllRound | Self::Fan(_) => [-2.0]
                .into_iter()
                .chain(self.wedges().iter().flat_map(|wedge| [wedge.toward, wedge.width]))
                .collect(),
        }
    }
}
