//! What stops a ball.

use geo_core::conic::{Ellipse, Segment};
use geo_core::trace::Table;
use geo_core::{Rect, Vec2};
use serde::{Deserialize, Serialize};

/// A hatched block that stops any ball which meets it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Obstacle {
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
    /// A disc.
    Circle {
        /// Its centre.
        centre: Vec2,
        /// Its radius.
        radius: f64,
    },
    /// A rectangle at any angle.
    Bar {
        /// The middles of its short sides.
        ends: [Vec2; 2],
        /// How thick it is.
        width: f64,
    },
}

impl Obstacle {
    /// Its corners in order round it, unless it is a disc.
    pub fn corners(self) -> Option<[Vec2; 4]> {
        match self {
            Self::Rect { x, y, w, h } => Some(Rect::new(x, y, w, h).corners()),
            Self::Circle { .. } => None,
            Self::Bar { ends: [from, to], width } => {
                let side = (to - from).direction().unwrap_or(Vec2::X).perp() * (width / 2.0);
                Some([from - side, to - side, to + side, from + side])
            }
        }
    }

    /// Whether `point` is inside it or on its edge.
    pub fn contains(self, point: Vec2) -> bool {
        match self {
            Self::Circle { centre, radius } => centre.distance(point) <= radius,
            _ => self.sides().all(|Segment(from, to)| (to - from).cross(point - from) >= 0.0),
        }
    }

    pub(crate) fn add_to(self, table: &mut Table) {
        if let Self::Circle { centre, radius } = self {
            table.add_obstacle(Ellipse::new([centre; 2], radius).curve());
        } else if let Some(corners) = self.corners() {
            table.add_block(corners);
        }
    }

    fn sides(self) -> impl Iterator<Item = Segment> {
        self.corners()
            .into_iter()
            .flat_map(|[a, b, c, d]| [Segment(a, b), Segment(b, c), Segment(c, d), Segment(d, a)])
    }

    /// Its kind and every value in it.
    pub(super) fn numbers(self) -> [f64; 6] {
        match self {
            Self::Rect { x, y, w, h } => [-1.0, x, y, w, h, 0.0],
            Self::Circle { centre, radius } => [-2.0, centre.x, centre.y, radius, 0.0, 0.0],
            Self::Bar { ends: [from, to], width } => [-3.0, from.x, from.y, to.x, to.y, width],
        }
    }
}
