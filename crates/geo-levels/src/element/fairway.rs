//! Fairways.

use geo_core::Outline;
use geo_core::putt::Green;
use serde::{Deserialize, Serialize};

use super::{Definition, KindInfo, Parameter};
use crate::Game;
use crate::shape::{Area, Shape};

/// The outline of the ground that a ball rolls on. A hole with none is the whole green. Several
/// make separate rooms, and where two overlap, that part is solid again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Fairway(pub Area);

impl Definition for Fairway {
    fn info() -> KindInfo {
        KindInfo { list: "fairways", tag: 10, limits: &[(Game::Putt, 8)] }
    }

    fn variants() -> Vec<Self> {
        let corners =
            [(-20.0, 58.0), (-28.0, 0.0), (-20.0, -58.0), (20.0, -58.0), (28.0, 0.0), (20.0, 58.0)];
        vec![Self(Area::rounded(&corners, 14.0))]
    }

    fn label(&self) -> &'static str {
        "fairway"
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

    fn wood(&self) -> Vec<Outline> {
        vec![self.0.edges()]
    }

    fn add_to_green(&self, green: &mut Green) {
        green.add_fairway(self.0.edges());
    }
}
