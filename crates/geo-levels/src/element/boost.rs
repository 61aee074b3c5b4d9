//! Boost pads.

use geo_core::putt::Green;
use geo_core::putt::rules::MIN_THICKNESS;
use geo_core::{Vec2, vec2};
use serde::{Deserialize, Serialize};

use super::{Definition, Field, KindInfo, Parameter, ground, usual_strength};
use crate::shape::{Area, Shape};
use crate::{FieldPath, Game, ValidationError};

/// What a pad of strength 1 adds to a ball's speed each frame.
const ACCELERATION: f64 = 0.12;

/// A strip that pushes a putted ball along its arrows.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Boost {
    /// The middles of its short sides. It pushes from the first to the second.
    pub ends: [Vec2; 2],
    /// How wide it is.
    pub width: f64,
    /// How hard it pushes.
    #[serde(default = "usual_strength")]
    pub strength: f64,
}

impl Boost {
    /// The unit vector of its push.
    pub fn heading(&self) -> Vec2 {
        (self.ends[1] - self.ends[0]).direction().unwrap_or(Vec2::X)
    }

    /// The ground that it covers.
    pub fn area(&self) -> Area {
        Area::Bar { ends: self.ends, width: self.width }
    }
}

impl Definition for Boost {
    fn info() -> KindInfo {
        KindInfo { list: "boosts", tag: 14, limits: &[(Game::Putt, 16)] }
    }

    fn variants() -> Vec<Self> {
        vec![Self { ends: [vec2(0.0, 8.0), vec2(0.0, -8.0)], width: 10.0, strength: 1.0 }]
    }

    fn label(&self) -> &'static str {
        "boost"
    }

    fn shape(&self) -> Shape {
        Shape::Area(self.area())
    }

    fn parameters(&mut self) -> Vec<Parameter<'_>> {
        let mut all = Parameter::points("ends", "end", &mut self.ends);
        all.push(
            Parameter::new("width", Field::THICKNESS, &mut self.width)
                .within([MIN_THICKNESS, 30.0]),
        );
        all.push(
            Parameter::new("strength", Field::STRENGTH, &mut self.strength).within([0.25, 2.5]),
        );
        all
    }

    fn validate(&self, path: &FieldPath) -> Result<(), ValidationError> {
        ground::check_ends(self.ends, MIN_THICKNESS).map_err(path.in_field())
    }

    fn add_to_green(&self, green: &mut Green) {
        green.add_boost(self.area().patch(), self.heading() * (ACCELERATION * self.strength));
    }
}
