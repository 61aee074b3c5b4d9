//! Bowls, hills and black holes on a green.

use geo_core::Vec2;
use geo_core::putt::rules::HORIZON;
use geo_core::putt::{Green, WellLaw};
use serde::{Deserialize, Serialize};

use super::{Definition, Field, KindInfo, Parameter, ground, usual_strength};
use crate::shape::{Area, Shape};
use crate::{FieldPath, Game, ValidationError, Violation};

/// At strength 1, a bowl or a hill accelerates a ball by this much × r.
const CURVATURE: f64 = 0.002;
/// At strength 1, a black hole accelerates it by this much / r².
const MASS: f64 = 20.0;

/// A disc within which a putted ball is pulled towards the centre or pushed from it. Unlike a
/// puzzle's [`Well`](super::Well), it may overlap anything, since a putt is followed hop by hop.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[expect(missing_docs, reason = "each has a centre, the radius of its rim, and a strength")]
pub enum PuttWell {
    Bowl {
        centre: Vec2,
        radius: f64,
        #[serde(default = "usual_strength")]
        strength: f64,
    },
    Hill {
        centre: Vec2,
        radius: f64,
        #[serde(default = "usual_strength")]
        strength: f64,
    },
    BlackHole {
        centre: Vec2,
        radius: f64,
        #[serde(default = "usual_strength")]
        strength: f64,
    },
}

impl PuttWell {
    /// Its centre, and the radius of its rim.
    pub fn disc(&self) -> (Vec2, f64) {
        let (Self::Bowl { centre, radius, .. }
        | Self::Hill { centre, radius, .. }
        | Self::BlackHole { centre, radius, .. }) = *self;
        (centre, radius)
    }
}

impl Definition for PuttWell {
    fn info() -> KindInfo {
        KindInfo { list: "wells", tag: 15, limits: &[(Game::Putt, 16)] }
    }

    fn variants() -> Vec<Self> {
        let (centre, radius, strength) = (Vec2::ZERO, 16.0, 1.0);
        vec![
            Self::Bowl { centre, radius, strength },
            Self::Hill { centre, radius, strength },
            Self::BlackHole { centre, radius, strength },
        ]
    }

    fn label(&self) -> &'static str {
        match self {
            Self::Bowl { .. } => "bowl",
            Self::Hill { .. } => "hill",
            Self::BlackHole { .. } => "black-hole",
        }
    }

    fn shape(&self) -> Shape {
        let (centre, radius) = self.disc();
        Shape::Area(Area::Circle { centre, radius })
    }

    fn parameters(&mut self) -> Vec<Parameter<'_>> {
        let (Self::Bowl { centre, radius, strength }
        | Self::Hill { centre, radius, strength }
        | Self::BlackHole { centre, radius, strength }) = self;
        let mut all = Parameter::point("centre", "centre", 0, centre);
        all.push(Parameter::new("radius", Field::RADIUS, radius).within([2.0 * HORIZON, 60.0]));
        all.push(Parameter::new("strength", Field::STRENGTH, strength).within([0.5, 2.0]));
        all
    }

    fn validate(&self, path: &FieldPath) -> Result<(), ValidationError> {
        ground::check_on_sheet("centre", self.disc().0).map_err(path.in_field())
    }

    fn blocks(&self, spot: Vec2, _: Game) -> Option<fn(FieldPath) -> Violation> {
        let is_swallowed =
            matches!(self, Self::BlackHole { centre, .. } if centre.distance(spot) <= HORIZON);
        is_swallowed.then_some(Violation::InWater)
    }

    fn add_to_green(&self, green: &mut Green) {
        let law = match *self {
            Self::Bowl { strength, .. } => WellLaw::Linear(CURVATURE * strength),
            Self::Hill { strength, .. } => WellLaw::Linear(-CURVATURE * strength),
            Self::BlackHole { strength, .. } => WellLaw::InverseSquare(MASS * strength),
        };
        let (centre, radius) = self.disc();
        green.add_well(centre, radius, law);
    }
}
