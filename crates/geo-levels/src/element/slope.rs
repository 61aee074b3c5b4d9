//! Slopes.

use geo_core::Vec2;
use geo_core::putt::Green;
use serde::{Deserialize, Serialize};

use super::{Definition, Field, KindInfo, Parameter, Unit, ground, usual_strength};
use crate::shape::{Area, Shape};
use crate::{FieldPath, Game, ValidationError};

/// What a slope of strength 1 adds to a ball's speed each frame.
const ACCELERATION: f64 = 0.01;
/// The gentlest is still too steep for a ball to rest on.
const STRENGTHS: [f64; 2] = [0.5, 2.0];

/// Ground that tilts one way.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Slope {
    /// Where it is.
    pub area: Area,
    /// The direction downhill, in degrees: 0 is right and 90 is down.
    pub toward: f64,
    /// How steep it is.
    #[serde(default = "usual_strength")]
    pub strength: f64,
}

impl Slope {
    /// The unit vector that points downhill.
    pub fn downhill(&self) -> Vec2 {
        Vec2::from_angle(self.toward.to_radians())
    }
}

impl Definition for Slope {
    fn info() -> KindInfo {
        KindInfo { list: "slopes", tag: 13, limits: &[(Game::Putt, 16)] }
    }

    fn variants() -> Vec<Self> {
        let [rect, ellipse, _] = ground::patches();
        let outline =
            Area::rounded(&[(-20.0, -12.0), (20.0, -12.0), (20.0, 12.0), (-20.0, 12.0)], 0.0);
        [rect, ellipse, outline].map(|area| Self { area, toward: 90.0, strength: 1.0 }).into()
    }

    /// An outline can be any of the others.
    fn palette() -> Vec<Self> {
        Self::variants().split_off(2)
    }

    fn label(&self) -> &'static str {
        "slope"
    }

    fn shape(&self) -> Shape {
        Shape::Area(self.area.clone())
    }

    fn parameters(&mut self) -> Vec<Parameter<'_>> {
        let mut all = vec![
            Parameter::new("toward", Field::new("downhill", Unit::Direction), &mut self.toward),
            Parameter::new("strength", Field::STRENGTH, &mut self.strength).within(STRENGTHS),
        ];
        all.extend(self.area.parameters());
        all
    }

    fn area_mut(&mut self) -> Option<&mut Area> {
        Some(&mut self.area)
    }

    fn area_path(&self, path: &FieldPath) -> FieldPath {
        path.field("area")
    }

    fn validate(&self, path: &FieldPath) -> Result<(), ValidationError> {
        ground::validate(&self.area, &self.area_path(path))
    }

    fn add_to_green(&self, green: &mut Green) {
        green.add_slope(self.area.patch(), self.downhill() * (ACCELERATION * self.strength));
    }
}
