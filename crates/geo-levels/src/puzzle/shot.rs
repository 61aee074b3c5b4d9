//! The directions in which balls leave the tee.

use geo_core::Vec2;
use serde::{Deserialize, Serialize};

use crate::element::{Field, Parameter, Unit};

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
    /// Parallel balls, from a line that has the tee in its middle.
    Beam {
        /// The way that they go.
        toward: f64,
        /// The length of that line.
        width: f64,
    },
}

/// A tee, its shot and the cup that its balls must drop in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Source<'a> {
    /// 0 for the scene's own tee, and 1 for a second.
    pub index: usize,
    /// Where the balls start.
    pub tee: Vec2,
    /// Where they must end.
    pub cup: Vec2,
    /// How they leave the tee.
    pub shot: &'a Shot,
}

/// How one ball sets out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ray {
    /// The [index](Source::index) of its source.
    pub source: usize,
    /// Where it starts.
    pub origin: Vec2,
    /// A unit vector.
    pub direction: Vec2,
}

impl Source<'_> {
    /// Rays that are [spread](Shot::spread) evenly over its shot.
    pub fn rays(self, count: usize) -> Vec<Ray> {
        let width = if let Shot::Beam { width, .. } = *self.shot { width } else { 0.0 };
        let ray = |(index, direction): (usize, Vec2)| {
            let aside = width * ((index as f64 + 0.5) / count as f64 - 0.5);
            let origin = if width > 0.0 { self.tee + direction.perp() * aside } else { self.tee };
            Ray { source: self.index, origin, direction }
        };
        self.shot.spread(count).into_iter().enumerate().map(ray).collect()
    }

    /// `count` rays across its shot, the first and the last of which are on its edges.
    pub fn rays_edge_to_edge(self, count: usize) -> Vec<Ray> {
        let widened = |width: f64| width * count as f64 / (count - 1) as f64;
        let shot = match *self.shot {
            Shot::Beam { toward, width } => Shot::Beam { toward, width: widened(width) },
            Shot::Fan(ref wedges) if wedges.len() == 1 => {
                Shot::Fan(vec![Wedge::new(wedges[0].toward, widened(wedges[0].width))])
            }
            Shot::Fan(_) | Shot::Directions(_) | Shot::AllRound => self.shot.clone(),
        };
        Source { shot: &shot, ..self }.rays(count)
    }

    /// Points all along the line that a beam starts from, or else just the tee.
    pub(crate) fn starts(self) -> Vec<Vec2> {
        match self.shot.beam_axis() {
            Some(_) => self.rays_edge_to_edge(9).iter().map(|ray| ray.origin).collect(),
            None => vec![self.tee],
        }
    }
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
    /// The wedges that it covers: none for single directions or a beam.
    pub fn wedges(&self) -> &[Wedge] {
        match self {
            Self::Directions(_) | Self::Beam { .. } => &[],
            Self::AllRound => &[Wedge { toward: 180.0, width: 360.0 }],
            Self::Fan(wedges) => wedges,
        }
    }

    /// Whether it is a few balls, and not a whole range of them.
    pub fn is_single(&self) -> bool {
        matches!(self, Self::Directions(_))
    }

    /// The unit vector that a beam runs along.
    pub fn beam_axis(&self) -> Option<Vec2> {
        let Self::Beam { toward, .. } = self else { return None };
        Some(Vec2::from_angle(toward.to_radians()))
    }

    /// Every number in it.
    pub fn parameters(&mut self) -> Vec<Parameter<'_>> {
        let number = |label, number, unit, value| {
            Parameter::new("shot", Field { label, number, unit }, value)
        };
        match self {
            Self::Directions(angles) => {
                (1..).zip(angles).map(|(n, it)| number("toward", n, Unit::Direction, it)).collect()
            }
            Self::Fan(wedges) => (1..)
                .zip(wedges)
                .flat_map(|(n, Wedge { toward, width })| {
                    [
                        number("toward", n, Unit::Direction, toward),
                        number("spread", n, Unit::Degrees, width),
                    ]
                })
                .collect(),
            Self::Beam { toward, width } => vec![
                number("toward", 1, Unit::Direction, toward),
                number("beam", 1, Unit::Length, width),
            ],
            Self::AllRound => Vec::new(),
        }
    }

    /// Unit vectors spread evenly over the shot, each in the middle of an equal share of it: `count`
    /// of them for a fan or a beam, and for single directions just those.
    pub fn spread(&self, count: usize) -> Vec<Vec2> {
        if let Self::Directions(degrees) = self {
            return degrees.iter().map(|degrees| Vec2::from_angle(degrees.to_radians())).collect();
        } else if let Some(axis) = self.beam_axis() {
            return vec![axis; count];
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
            Self::Beam { toward, width } => vec![-3.0, *toward, *width],
            Self::AllRound | Self::Fan(_) => [-2.0]
                .into_iter()
                .chain(self.wedges().iter().flat_map(|wedge| [wedge.toward, wedge.width]))
                .collect(),
        }
    }
}
