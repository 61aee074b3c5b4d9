//! Fixed wells.

use geo_core::trace::Table;
use serde::{Deserialize, Serialize};

use super::{Definition, KindInfo, Parameter};
use crate::puzzle::MAX_WELLS;
use crate::shape::{Conic, Shape, validate};
use crate::{FieldPath, Game, ValidationError};

/// A black hole or a bowl that stays as it is. Where a well may lie depends on all the others, so
/// the scene checks that.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Well(pub Conic);

impl Definition for Well {
    fn info() -> KindInfo {
        KindInfo { list: "wells", tag: 9, limits: &[(Game::Build, MAX_WELLS)] }
    }

    fn variants() -> Vec<Self> {
        Conic::WELLS.map(Self).into()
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

    fn add_to_table(&self, table: &mut Table) {
        self.0.add_to_table(table);
    }
}
