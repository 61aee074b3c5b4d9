//! Fixed mirrors.

use geo_core::Vec2;
use geo_core::putt::Material;
use geo_core::trace::Table;
use serde::{Deserialize, Serialize};

use super::{Definition, KindInfo, Parameter};
use crate::hole::{MAX_CURVES, Wall};
use crate::puzzle::MAX_MIRRORS;
use crate::shape::{Conic, Shape, validate};
use crate::{FieldPath, Game, ValidationError, Violation};

/// A mirror that stays as it is. It reflects on both sides, and a ball loses no speed off it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Mirror(pub Conic);

impl Mirror {
    /// How wide it is drawn on a green. Gaps that this width hides are closed.
    pub const WIDTH: f64 = 1.7;
}

impl Definition for Mirror {
    fn info() -> KindInfo {
        KindInfo {
            list: "mirrors",
            tag: 5,
            limits: &[(Game::Putt, MAX_CURVES), (Game::Build, MAX_MIRRORS)],
        }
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

    fn blocks(&self, spot: Vec2, game: Game) -> Option<fn(FieldPath) -> Violation> {
        (game == Game::Putt && self.wall()?.passes_by(spot)).then_some(Violation::OnCurve)
    }

    fn wall(&self) -> Option<Wall> {
        Some(Wall { shape: self.0, width: Some(Self::WIDTH), material: Material::Mirror })
    }

    fn add_to_table(&self, table: &mut Table) {
        self.0.add_to_table(table);
    }

    fn version_1_numbers(&self, game: Game) -> Option<Vec<f64>> {
        let tag = (game == Game::Putt).then_some(Self::info().tag.into());
        Some(tag.into_iter().chain(self.0.numbers()).collect())
    }
}
