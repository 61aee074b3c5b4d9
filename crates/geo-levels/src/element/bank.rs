//! Banks.

use geo_core::Vec2;
use geo_core::putt::Material;
use serde::{Deserialize, Serialize};

use super::{Definition, KindInfo, Parameter};
use crate::hole::{MAX_CURVES, Wall};
use crate::shape::{Conic, Shape, validate};
use crate::{FieldPath, Game, ValidationError, Violation};

/// Curved or slanted wood on a green.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Bank(pub Conic);

impl Bank {
    /// How wide it is drawn on a green. Gaps that this width hides are closed.
    pub const WIDTH: f64 = 2.4;
}

impl Definition for Bank {
    fn info() -> KindInfo {
        KindInfo { list: "banks", tag: 4, limits: &[(Game::Putt, MAX_CURVES)] }
    }

    fn variants() -> Vec<Self> {
        Conic::VARIANTS.map(Self).into()
    }

    fn label(&self) -> &'static str {
        self.0.label()
    }

    fn shape(&self) -> Shape {
        Shape::Conic(self.0)
    }

    fn parameters(&mut self) -> Vec<Parameter<'_>> {
        self.0.parameters()
    }

    fn validate(&self, path: &FieldPath) -> Result<(), ValidationError> {
        validate::fixed(self.0).map_err(path.in_field())
    }

    fn blocks(&self, spot: Vec2, _: Game) -> Option<fn(FieldPath) -> Violation> {
        self.wall()?.passes_by(spot).then_some(Violation::OnCurve)
    }

    fn wall(&self) -> Option<Wall> {
        Some(Wall { shape: self.0, width: Some(Self::WIDTH), material: Material::Wood })
    }

    fn version_1_numbers(&self, _: Game) -> Option<Vec<f64>> {
        Some([Self::info().tag.into()].into_iter().chain(self.0.numbers()).collect())
    }
}
