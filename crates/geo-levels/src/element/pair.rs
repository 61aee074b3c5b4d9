//! A puzzle's second tee and cup.

use geo_core::{Vec2, vec2};
use serde::{Deserialize, Serialize};

use super::{Definition, KindInfo, Parameter};
use crate::puzzle::{Shot, Wedge, check_shot};
use crate::shape::{Area, Shape};
use crate::{FieldPath, Game, ValidationError, Violation};

/// A second tee with a cup of its own. Each tee's balls roll over the other's cup.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pair {
    /// Where its balls start.
    pub tee: Vec2,
    /// Where they must end.
    pub cup: Vec2,
    /// A beam, or a fan of one wedge.
    pub shot: Shot,
}

impl Definition for Pair {
    fn info() -> KindInfo {
        KindInfo { list: "pairs", tag: 19, limits: &[(Game::Build, 1)] }
    }

    fn variants() -> Vec<Self> {
        let shots =
            [Shot::Fan(vec![Wedge::new(-90.0, 50.0)]), Shot::Beam { toward: -90.0, width: 12.0 }];
        shots.map(|shot| Self { tee: vec2(-13.0, 15.0), cup: vec2(13.0, -9.0), shot }).into()
    }

    fn label(&self) -> &'static str {
        if self.shot.beam_axis().is_some() { "second-beam" } else { "second-fan" }
    }

    /// The line from its tee to its cup.
    fn shape(&self) -> Shape {
        Shape::Area(Area::Bar { ends: [self.tee, self.cup], width: 4.0 })
    }

    fn parameters(&mut self) -> Vec<Parameter<'_>> {
        let ends = [("tee", 1, &mut self.tee), ("cup", 2, &mut self.cup)];
        let ends =
            ends.into_iter().flat_map(|(key, number, at)| Parameter::point(key, "end", number, at));
        ends.chain(self.shot.parameters()).collect()
    }

    fn validate(&self, path: &FieldPath) -> Result<(), ValidationError> {
        check_shot(&self.shot).map_err(|error| error.within(path.clone()))?;
        match self.shot {
            Shot::Fan(ref wedges) if wedges.len() > 1 => {
                Err(Violation::TooManyItems(1).at(path.field("shot").item(1)))
            }
            Shot::Fan(_) | Shot::Beam { .. } => Ok(()),
            Shot::Directions(_) | Shot::AllRound => {
                Err(Violation::WrongShape("Fan, Beam".into()).at(path.field("shot")))
            }
        }
    }
}
