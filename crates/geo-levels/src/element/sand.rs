//! Sand.

use geo_core::putt::Green;
use serde::{Deserialize, Serialize};

use super::{Definition, KindInfo, Parameter, ground};
use crate::shape::{Area, Shape};
use crate::{FieldPath, Game, ValidationError};

/// Ground that slows a putted ball.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Sand(pub Area);

impl Definition for Sand {
    fn info() -> KindInfo {
        KindInfo { list: "sand", tag: 2, limits: ground::LIMITS }
    }

    fn variants() -> Vec<Self> {
        ground::patches().map(Self).into()
    }

    fn label(&self) -> &'static str {
        match self.0 {
            Area::Rect { .. } | Area::Bar { .. } => "sand",
            Area::Ellipse { .. } | Area::Circle { .. } => "bunker",
            Area::Outline(_) => "dune",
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

    fn add_to_green(&self, green: &mut Green) {
        green.add_sand(self.0.patch());
    }

    fn version_1_numbers(&self, _: Game) -> Option<Vec<f64>> {
        ground::version_1_numbers(&self.0, Self::info().tag)
    }
}
