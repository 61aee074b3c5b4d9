//! Filled figures.

use geo_core::conic::Segment;
use geo_core::putt::{Oval, Patch};
use geo_core::{Rect, Vec2, vec2};
use serde::{Deserialize, Serialize};

use super::limits::FINEST;
use crate::element::{Field, Parameter, Unit};

/// A filled figure. Its edge belongs to it. Each kind of element says which of these it may be.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Area {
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
    /// An ellipse.
    Ellipse {
        /// Its middle.
        centre: Vec2,
        /// Half its width and half its height, before it is turned.
        radii: Vec2,
        /// Degrees clockwise on screen.
        #[serde(default, skip_serializing_if = "is_zero")]
        turn: f64,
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

fn is_zero(number: &f64) -> bool {
    *number == 0.0
}

impl Area {
    /// The rectangle of this size whose middle is the origin.
    pub(crate) const fn centred(w: f64, h: f64) -> Self {
        Self::Rect { x: -w / 2.0, y: -h / 2.0, w, h }
    }

    /// Its corners in order round it, if its sides are straight.
    pub fn corners(self) -> Option<[Vec2; 4]> {
        match self {
            Self::Rect { x, y, w, h } => Some(Rect::new(x, y, w, h).corners()),
            Self::Bar { ends: [from, to], width } => {
                let side = (to - from).direction().unwrap_or(Vec2::X).perp() * (width / 2.0);
                Some([from - side, to - side, to + side, from + side])
            }
            Self::Ellipse { .. } | Self::Circle { .. } => None,
        }
    }

    /// The smallest rectangle that holds it.
    pub fn bounds(self) -> Rect {
        self.patch().bounds()
    }

    /// Whether `point` is inside or on the edge.
    pub fn contains(self, point: Vec2) -> bool {
        match self {
            Self::Rect { .. } | Self::Ellipse { .. } => self.patch().contains(point),
            Self::Circle { centre, radius } => centre.distance(point) <= radius,
            Self::Bar { .. } => {
                self.sides().all(|Segment(from, to)| (to - from).cross(point - from) >= 0.0)
            }
        }
    }

    /// The area as the putting physics needs it. No ground is a bar, so a bar gives only its
    /// bounds.
    pub fn patch(self) -> Patch {
        match self {
            Self::Rect { x, y, w, h } => Rect::new(x, y, w, h).into(),
            Self::Ellipse { centre, radii, turn } => {
                Oval::new(centre, radii, turn.to_radians()).into()
            }
            Self::Circle { centre, radius } => Oval::new(centre, vec2(radius, radius), 0.0).into(),
            Self::Bar { .. } => Rect::holding(&self.outline()).into(),
        }
    }

    /// Points round its edge and back to the first.
    pub fn outline(self) -> Vec<Vec2> {
        match (self.corners(), self) {
            (Some([a, b, c, d]), _) => vec![a, b, c, d, a],
            (None, round) => {
                let Patch::Oval(oval) = round.patch() else { return Vec::new() };
                (0..=72).map(|step| oval.point(f64::from(step * 5).to_radians())).collect()
            }
        }
    }

    /// Every number in it, in the order that links hold them.
    pub fn parameters(&mut self) -> Vec<Parameter<'_>> {
        let length = |key, field, value| Parameter::new(key, field, value).at_least(FINEST);
        match self {
            Self::Rect { x, y, w, h } => vec![
                Parameter::new("x", Field::new("corner", Unit::X), x),
                Parameter::new("y", Field::new("corner", Unit::Y), y),
                length("w", Field::length("width"), w),
                length("h", Field::length("height"), h),
            ],
            Self::Ellipse { centre, radii: Vec2 { x, y }, turn } => {
                let mut all = Parameter::point("centre", "centre", 0, centre);
                all.push(length("radii", Field::RADIUS, x).paired());
                all.push(length("radii", Field::CROSS_RADIUS, y));
                all.push(Parameter::new("turn", Field::new("angle", Unit::Direction), turn));
                all
            }
            Self::Circle { centre, radius } => {
                let mut all = Parameter::point("centre", "centre", 0, centre);
                all.push(length("radius", Field::RADIUS, radius));
                all
            }
            Self::Bar { ends, width } => {
                let mut all = Parameter::points("ends", "end", ends);
                all.push(length("width", Field::THICKNESS, width));
                all
            }
        }
    }

    fn sides(self) -> impl Iterator<Item = Segment> {
        self.corners()
            .into_iter()
            .flat_map(|[a, b, c, d]| [Segment(a, b), Segment(b, c), Segment(c, d), Segment(d, a)])
    }
}
