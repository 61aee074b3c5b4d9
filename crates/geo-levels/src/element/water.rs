//! Water.

use geo_core::Vec2;
use geo_core::putt::Green;
use serde::{Deserialize, Serialize};

use super::{Definition, KindInfo, Parameter, ground};
use crate::shape::{Area, Shape};
use crate::{FieldPath, Game, ValidationError, Violation};

/// Ground in which a putted ball sinks, at the cost of a stroke.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Water(pub Area);

impl Definition for Water {
    fn info() -> KindInfo {
        KindInfo { list: "water", tag: 3, limits: ground::LIMITS }
    }

    fn variants() -> Vec<Self> {
        ground::patches().map(Self).into()
    }

    fn label(&self) -> &'static str {
        match self.0 {
            Area::Rect { .. } | Area::Bar { .. } => "water",
            Area::Ellipse { .. } | Area::Circle { .. } => "pond",
            Area::Outline(_) => "lake",
        }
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

    fn validate(&self, path: &FieldPath) -> Result<(), ValidationError> {
        ground::validate(&self.0, path)
    }

    fn blocks(&self, spot: Vec2, _: Game) -> Option<fn(FieldPath) -> Violation> {
        // An outline holds only some of the points on its edge.
        let reach = if matches!(self.0, Area::Outline(_)) { 0.05 } else { 0.0 };
        let around = geo_core::Rect::around(spot, reach).corners();
        around.into_iter().any(|it| self.0.contains(it)).then_some(Violation::InWater)
    }

    fn add_to_green(&self, green: &mut Green) {
        green.add_water(self.0.patch());
    }

    fn version_1_numbers(&self, _: Game) -> Option<Vec<f64>> {
        ground::version_1_numbers(&self.0, Self::info().tag)
    }
}
