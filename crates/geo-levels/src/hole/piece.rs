//! The shapes of rails, sand and water.

use geo_core::putt::{Oval, Patch};
use geo_core::{Rect, Vec2};
use serde::{Deserialize, Serialize};

/// The shape of a rail, or of a patch of sand or water.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Piece {
    /// An axis-aligned rectangle.
    Rect {
        /// The left side.
        x: f64,
        /// The top.
        y: f64,
        /// The width.
        w: f64,
        /// The height.
        h: f64,
    },
    /// A filled ellipse, for sand and water only.
    Ellipse {
        /// Its middle.
        centre: Vec2,
        /// Half its width and half its height, before it is turned.
        radii: Vec2,
        /// Degrees clockwise on screen.
        #[serde(default, skip_serializing_if = "is_zero")]
        turn: f64,
    },
}

fn is_zero(number: &f64) -> bool {
    *number == 0.0
}

impl Piece {
    /// As a ball meets it.
    pub fn patch(self) -> Patch {
        match self {
            Self::Rect { x, y, w, h } => Rect::new(x, y, w, h).into(),
            Self::Ellipse { centre, radii, turn } => {
                Oval::new(centre, radii, turn.to_radians()).into()
            }
        }
    }

    /// The smallest rectangle that holds the piece.
    pub fn bounds(self) -> Rect {
        self.patch().bounds()
    }

    /// Whether `point` is inside or on the edge.
    pub fn contains(self, point: Vec2) -> bool {
        self.patch().contains(point)
    }

    /// Every value in it, after the number of its `list`, whose sign tells the shape.
    pub(super) fn numbers(self, list: f64) -> Vec<f64> {
        match self {
            Self::Rect { x, y, w, h } => vec![list, x, y, w, h],
            Self::Ellipse { centre, radii, turn } => {
                vec![-list, centre.x, centre.y, radii.x, radii.y, turn]
            }
        }
    }
}
