//! Windmills.

use geo_core::Vec2;
use geo_core::putt::Machine;
use serde::{Deserialize, Serialize};

use super::{Definition, Field, KindInfo, Parameter, Unit, ground, machine};
use crate::shape::{Area, Shape};
use crate::{FieldPath, Game, ValidationError, Violation};

/// Blades that turn about a hub.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Windmill {
    /// The hub.
    pub centre: Vec2,
    /// The length of each blade.
    pub radius: f64,
    /// How many blades it has.
    pub blades: f64,
    /// The frames of one turn: clockwise on screen, or the other way if it is negative.
    pub period: f64,
    /// The direction of its first blade on frame 0, in degrees.
    #[serde(default)]
    pub angle: f64,
}

impl Windmill {
    /// As a ball meets it.
    pub fn moving(&self) -> Machine {
        let Self { centre, radius, blades, period, angle } = *self;
        let (blades, period, angle) = (blades as u32, period as i32, angle.to_radians());
        Machine::Windmill { centre, radius, blades, angle, period }
    }
}

impl Definition for Windmill {
    fn info() -> KindInfo {
        KindInfo { list: "windmills", tag: 17, limits: machine::LIMITS }
    }

    fn variants() -> Vec<Self> {
        vec![Self { centre: Vec2::ZERO, radius: 12.0, blades: 3.0, period: 360.0, angle: -90.0 }]
    }

    fn label(&self) -> &'static str {
        "windmill"
    }

    fn shape(&self) -> Shape {
        Shape::Area(Area::Circle { centre: self.centre, radius: self.radius })
    }

    fn parameters(&mut self) -> Vec<Parameter<'_>> {
        let count = |key, value| Parameter::new(key, Field::new(key, Unit::Count), value);
        let mut all = Parameter::point("centre", "centre", 0, &mut self.centre);
        all.push(Parameter::new("radius", Field::RADIUS, &mut self.radius).within([4.0, 34.0]));
        all.push(count("blades", &mut self.blades).within([1.0, 6.0]));
        all.push(count("period", &mut self.period));
        all.push(Parameter::new("angle", Field::new("angle", Unit::Direction), &mut self.angle));
        all
    }

    fn validate(&self, path: &FieldPath) -> Result<(), ValidationError> {
        ground::check_on_sheet("centre", self.centre)
            .and_then(|()| machine::check_speed(self.moving(), self.period.abs()))
            .map_err(path.in_field())
    }

    fn blocks(&self, spot: Vec2, _: Game) -> Option<fn(FieldPath) -> Violation> {
        machine::blocks(self.moving(), spot)
    }

    fn machine(&self) -> Option<Machine> {
        Some(self.moving())
    }
}
