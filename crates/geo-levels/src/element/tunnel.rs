//! Tunnels.

use geo_core::putt::{Green, Mouth};
use geo_core::{Outline, Vec2, vec2};
use serde::{Deserialize, Serialize};

use super::{Definition, Field, KindInfo, Parameter, Unit, ground};
use crate::shape::{Area, Shape};
use crate::{FieldPath, Game, ValidationError, Violation};

/// The narrowest is a little wider than a ball is drawn.
const WIDTHS: [f64; 2] = [6.0, 20.0];

/// Two mouths. A ball that goes into either comes out of the other.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tunnel {
    /// The middle of each mouth.
    pub ends: [Vec2; 2],
    /// The direction that each opens in, in degrees: 0 is right and 90 is down.
    pub facing: [f64; 2],
    /// How wide both are.
    pub width: f64,
}

impl Tunnel {
    /// Its two mouths.
    pub fn mouths(&self) -> [Mouth; 2] {
        [0, 1].map(|end| Mouth {
            centre: self.ends[end],
            facing: Vec2::from_angle(self.facing[end].to_radians()),
            width: self.width,
        })
    }
}

impl Definition for Tunnel {
    fn info() -> KindInfo {
        KindInfo { list: "tunnels", tag: 16, limits: &[(Game::Putt, 4)] }
    }

    fn variants() -> Vec<Self> {
        vec![Self {
            ends: [vec2(-8.0, 12.0), vec2(8.0, -12.0)],
            facing: [90.0, -90.0],
            width: 10.0,
        }]
    }

    fn label(&self) -> &'static str {
        "tunnel"
    }

    /// The stretch that runs underground.
    fn shape(&self) -> Shape {
        Shape::Area(Area::Bar { ends: self.ends, width: self.width })
    }

    fn parameters(&mut self) -> Vec<Parameter<'_>> {
        let mut all = Parameter::points("ends", "end", &mut self.ends);
        let field = |number| Field { label: "facing", number, unit: Unit::Direction };
        all.extend(
            (1..).zip(&mut self.facing).map(|(n, it)| Parameter::new("facing", field(n), it)),
        );
        all.push(Parameter::new("width", Field::THICKNESS, &mut self.width).within(WIDTHS));
        all
    }

    fn validate(&self, path: &FieldPath) -> Result<(), ValidationError> {
        ground::check_ends(self.ends, WIDTHS[0]).map_err(path.in_field())
    }

    fn blocks(&self, spot: Vec2, _: Game) -> Option<fn(FieldPath) -> Violation> {
        self.wood().iter().any(|hood| hood.contains(spot)).then_some(Violation::InObstacle)
    }

    fn wood(&self) -> Vec<Outline> {
        self.mouths().map(Mouth::hood).into()
    }

    fn add_to_green(&self, green: &mut Green) {
        green.add_tunnel(self.mouths());
    }
}
