//! Bumpers.

use geo_core::Vec2;
use geo_core::putt::Material;
use geo_core::putt::rules::RAIL_CLEARANCE;
use serde::{Deserialize, Serialize};

use super::{Definition, Field, KindInfo, Parameter};
use crate::hole::{MAX_CURVES, Wall};
use crate::shape::{Area, Conic, Shape};
use crate::{FieldPath, Game, Violation};

/// From about a ball's size to a third of the green's width.
const RADII: [f64; 2] = [2.0, 12.0];

/// A sprung disc that sends a putted ball away faster than it came.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bumper {
    /// Its centre.
    pub centre: Vec2,
    /// Its radius.
    pub radius: f64,
}

impl Definition for Bumper {
    fn info() -> KindInfo {
        KindInfo { list: "bumpers", tag: 8, limits: &[(Game::Putt, MAX_CURVES)] }
    }

    fn variants() -> Vec<Self> {
        vec![Self { centre: Vec2::ZERO, radius: 5.0 }]
    }

    fn label(&self) -> &'static str {
        "bumper"
    }

    fn shape(&self) -> Shape {
        Shape::Area(Area::Circle { centre: self.centre, radius: self.radius })
    }

    fn parameters(&mut self) -> Vec<Parameter<'_>> {
        let mut all = Parameter::point("centre", "centre", 0, &mut self.centre);
        all.push(Parameter::new("radius", Field::RADIUS, &mut self.radius).within(RADII));
        all
    }

    fn blocks(&self, spot: Vec2, _: Game) -> Option<fn(FieldPath) -> Violation> {
        let is_covered = self.centre.distance(spot) < self.radius + RAIL_CLEARANCE;
        is_covered.then_some(Violation::InObstacle)
    }

    fn wall(&self) -> Option<Wall> {
        let shape = Conic::circle(self.centre, self.radius);
        Some(Wall { shape, width: Some(0.0), material: Material::Bumper })
    }
}
