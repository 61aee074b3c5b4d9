//! Rails.

use geo_core::Vec2;
use geo_core::putt::Green;
use serde::{Deserialize, Serialize};

use super::{Definition, KindInfo, Parameter, ground};
use crate::shape::{Area, Shape};
use crate::{FieldPath, Game, ValidationError, Violation};

/// A rectangle of wood, off which a putted ball bounces.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Rail(pub Area);

impl Definition for Rail {
    fn info() -> KindInfo {
        KindInfo { list: "rails", tag: 1, limits: ground::LIMITS }
    }

    /// Includes a round rail: links reserve a variant number for it, though it is never valid.
    fn variants() -> Vec<Self> {
        let [_, round, _] = ground::patches();
        vec![Self(Area::centred(32.0, 4.0)), Self(round)]
    }

    fn palette() -> Vec<Self> {
        Self::variants().into_iter().take(1).collect()
    }

    fn label(&self) -> &'static str {
        "rail"
    }

    fn shape(&self) -> Shape {
        Shape::Area(self.0.clone())
    }

    fn parameters(&mut self) -> Vec<Parameter<'_>> {
        self.0.parameters()
    }

    fn validate(&self, path: &FieldPath) -> Result<(), ValidationError> {
        if matches!(self.0, Area::Ellipse { .. }) {
            return Err(Violation::RoundRail.at(path.clone()));
        }
        ground::validate(&self.0, path)
    }

    fn blocks(&self, spot: Vec2, _: Game) -> Option<fn(FieldPath) -> Violation> {
        self.0.contains(spot).then_some(Violation::InWood)
    }

    fn add_to_green(&self, green: &mut Green) {
        green.add_rail(self.0.bounds());
    }

    fn version_1_numbers(&self, _: Game) -> Option<Vec<f64>> {
        ground::version_1_numbers(&self.0, Self::info().tag)
    }
}
