//! Ice.

use geo_core::putt::Green;
use serde::{Deserialize, Serialize};

use super::{Definition, KindInfo, Parameter, ground};
use crate::shape::{Area, Shape};
use crate::{FieldPath, Game, ValidationError};

/// Ground that hardly slows a putted ball.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Ice(pub Area);

impl Definition for Ice {
    fn info() -> KindInfo {
        KindInfo { list: "ice", tag: 12, limits: &[(Game::Putt, 16)] }
    }

    fn variants() -> Vec<Self> {
        ground::patches().map(Self).into()
    }

    /// An outline can be any of the others.
    fn palette() -> Vec<Self> {
        Self::variants().split_off(2)
    }

    fn label(&self) -> &'static str {
        "ice"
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
        green.add_ice(self.0.patch());
    }
}
