//! Islands.

use geo_core::putt::Green;
use geo_core::{Outline, Vec2};
use serde::{Deserialize, Serialize};

use super::{Definition, KindInfo, Parameter};
use crate::shape::{Area, Shape};
use crate::{FieldPath, Game, Violation};

/// A solid block of any outline, off which a putted ball bounces as off a rail.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Island(pub Area);

impl Definition for Island {
    fn info() -> KindInfo {
        KindInfo { list: "islands", tag: 11, limits: &[(Game::Putt, 16)] }
    }

    fn variants() -> Vec<Self> {
        vec![Self(Area::rounded(&[(-12.0, 8.0), (-8.0, -10.0), (12.0, -6.0), (10.0, 10.0)], 6.0))]
    }

    fn label(&self) -> &'static str {
        "island"
    }

    fn shape(&self) -> Shape {
        Shape::Area(self.0.clone())
    }

    fn parameters(&mut self) -> Vec<Parameter<'_>> {
        self.0.parameters()
    }

    fn area_mut(&mut self) -> Option<&mut Area> {
        Some(&mut self.0)
    }

    fn blocks(&self, spot: Vec2, _: Game) -> Option<fn(FieldPath) -> Violation> {
        self.0.contains(spot).then_some(Violation::InObstacle)
    }

    fn wood(&self) -> Vec<Outline> {
        vec![self.0.edges()]
    }

    fn add_to_green(&self, green: &mut Green) {
        green.add_island(self.0.edges());
    }
}
