//! Sliding gates.

use geo_core::conic::Segment;
use geo_core::putt::Machine;
use geo_core::putt::rules::{BAR_RADIUS, MIN_THICKNESS};
use geo_core::{Vec2, vec2};
use serde::{Deserialize, Serialize};

use super::{Definition, Field, KindInfo, Parameter, Unit, ground, machine};
use crate::shape::{Area, Shape};
use crate::{FieldPath, Game, ValidationError, Violation};

/// A bar that slides to and fro.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gate {
    /// Its ends, where it sets out.
    pub ends: [Vec2; 2],
    /// Where its middle slides to.
    pub to: Vec2,
    /// The frames that it takes to go there and back.
    pub period: f64,
    /// The frame on which it sets out.
    #[serde(default)]
    pub delay: f64,
}

impl Gate {
    /// As a ball meets it.
    pub fn moving(&self) -> Machine {
        let Self { ends: [first, second], to, period, delay } = *self;
        let (bar, travel) = (Segment(first, second), to - first.lerp(second, 0.5));
        Machine::Gate { bar, travel, period: period as u32, delay: delay as u32 }
    }
}

impl Definition for Gate {
    fn info() -> KindInfo {
        KindInfo { list: "gates", tag: 18, limits: machine::LIMITS }
    }

    fn variants() -> Vec<Self> {
        let ends = [vec2(-18.0, 0.0), vec2(-2.0, 0.0)];
        vec![Self { ends, to: vec2(12.0, 0.0), period: 240.0, delay: 0.0 }]
    }

    fn label(&self) -> &'static str {
        "gate"
    }

    fn shape(&self) -> Shape {
        Shape::Area(Area::Bar { ends: self.ends, width: 2.0 * BAR_RADIUS })
    }

    fn parameters(&mut self) -> Vec<Parameter<'_>> {
        let count = |key, value| Parameter::new(key, Field::new(key, Unit::Count), value);
        let mut all = Parameter::points("ends", "end", &mut self.ends);
        all.extend(Parameter::point("to", "slides-to", 0, &mut self.to));
        all.push(count("period", &mut self.period));
        all.push(count("delay", &mut self.delay).within([0.0, machine::PERIODS[1]]));
        all
    }

    fn validate(&self, path: &FieldPath) -> Result<(), ValidationError> {
        ground::check_ends(self.ends, MIN_THICKNESS)
            .and_then(|()| ground::check_on_sheet("to", self.to))
            .and_then(|()| machine::check_speed(self.moving(), self.period))
            .map_err(path.in_field())
    }

    fn blocks(&self, spot: Vec2, _: Game) -> Option<fn(FieldPath) -> Violation> {
        machine::blocks(self.moving(), spot)
    }

    fn machine(&self) -> Option<Machine> {
        Some(self.moving())
    }
}
