//! Obstacles.

use geo_core::trace::Table;
use geo_core::{Vec2, vec2};
use serde::{Deserialize, Serialize};

use super::{Definition, KindInfo, Parameter};
use crate::puzzle::MAX_OBSTACLES;
use crate::shape::limits::FINEST;
use crate::shape::{Area, Shape, validate};
use crate::{FieldPath, Game, ValidationError, Violation};

const DISC: Obstacle = Obstacle(Area::Circle { centre: Vec2::ZERO, radius: 8.0 });
const BAR: Obstacle = Obstacle(Area::Bar { ends: [vec2(-12.0, 0.0), vec2(12.0, 0.0)], width: 6.0 });

/// A hatched block that stops any ball of a puzzle which meets it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Obstacle(pub Area);

impl Definition for Obstacle {
    fn info() -> KindInfo {
        KindInfo { list: "obstacles", tag: 7, limits: &[(Game::Build, MAX_OBSTACLES)] }
    }

    fn variants() -> Vec<Self> {
        vec![Self(Area::centred(24.0, 6.0)), DISC, BAR]
    }

    /// A bar can be any rectangle.
    fn palette() -> Vec<Self> {
        vec![BAR, DISC]
    }

    fn label(&self) -> &'static str {
        if matches!(self.0, Area::Circle { .. }) { "disc" } else { "block" }
    }

    fn shape(&self) -> Shape {
        Shape::Area(self.0.clone())
    }

    fn parameters(&mut self) -> Vec<Parameter<'_>> {
        self.0.parameters()
    }

    fn validate(&self, path: &FieldPath) -> Result<(), ValidationError> {
        let Area::Bar { ends: [from, to], .. } = self.0 else { return Ok(()) };
        validate::at_least("ends", "a length", from.distance(to), FINEST).map_err(path.in_field())
    }

    fn blocks(&self, spot: Vec2, _: Game) -> Option<fn(FieldPath) -> Violation> {
        self.0.contains(spot).then_some(Violation::InObstacle)
    }

    fn add_to_table(&self, table: &mut Table) {
        if let Area::Circle { centre, radius } = self.0 {
            table.add_disc(centre, radius);
        } else if let Some(corners) = self.0.corners() {
            table.add_block(corners);
        }
    }

    fn version_1_numbers(&self, _: Game) -> Option<Vec<f64>> {
        Some(match self.0 {
            Area::Rect { x, y, w, h } => vec![-1.0, x, y, w, h, 0.0],
            Area::Circle { centre, radius } => vec![-2.0, centre.x, centre.y, radius, 0.0, 0.0],
            Area::Bar { ends: [from, to], width } => vec![-3.0, from.x, from.y, to.x, to.y, width],
            Area::Ellipse { .. } | Area::Outline(_) => return None,
        })
    }
}
