//! Filled figures.

use geo_core::conic::Segment;
use geo_core::putt::{Oval, Patch};
use geo_core::{Corner, Outline, Rect, Vec2, vec2};
use serde::{Deserialize, Serialize};

use super::limits::FINEST;
use crate::element::{CORNER, Field, Parameter, Unit};

/// A filled figure. Its edge belongs to it. Each kind of element says which of these it may be.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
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
    /// A polygon whose corners may be rounded by conic arcs.
    Outline(Vec<Corner>),
}

/// How far the points of an [outline](Area::outline) may stray from its rounded corners.
const TOLERANCE: f64 = 0.02;

fn is_zero(number: &f64) -> bool {
    *number == 0.0
}

impl Area {
    /// The rectangle of this size whose middle is the origin.
    pub(crate) const fn centred(w: f64, h: f64) -> Self {
        Self::Rect { x: -w / 2.0, y: -h / 2.0, w, h }
    }

    /// An outline through these points, with every corner rounded by `round`.
    pub fn rounded(points: &[(f64, f64)], round: f64) -> Self {
        Self::Outline(points.iter().map(|&(x, y)| Corner::new(x, y, round)).collect())
    }

    /// Its corners in order round it, if it is a rectangle.
    pub fn corners(&self) -> Option<[Vec2; 4]> {
        match *self {
            Self::Rect { x, y, w, h } => Some(Rect::new(x, y, w, h).corners()),
            Self::Bar { ends: [from, to], width } => {
                let side = (to - from).direction().unwrap_or(Vec2::X).perp() * (width / 2.0);
                Some([from - side, to - side, to + side, from + side])
            }
            Self::Ellipse { .. } | Self::Circle { .. } | Self::Outline(_) => None,
        }
    }

    /// The smallest rectangle that holds it, or all the corners of an outline.
    pub fn bounds(&self) -> Rect {
        self.patch().bounds()
    }

    /// Whether `point` is inside or on the edge.
    pub fn contains(&self, point: Vec2) -> bool {
        match *self {
            Self::Rect { .. } | Self::Ellipse { .. } | Self::Outline(_) => {
                self.patch().contains(point)
            }
            Self::Circle { centre, radius } => centre.distance(point) <= radius,
            Self::Bar { .. } => {
                self.sides().all(|Segment(from, to)| (to - from).cross(point - from) >= 0.0)
            }
        }
    }

    /// The area as the putting physics needs it.
    pub fn patch(&self) -> Patch {
        match *self {
            Self::Rect { x, y, w, h } => Rect::new(x, y, w, h).into(),
            Self::Ellipse { centre, radii, turn } => {
                Oval::new(centre, radii, turn.to_radians()).into()
            }
            Self::Circle { centre, radius } => Oval::new(centre, vec2(radius, radius), 0.0).into(),
            Self::Bar { .. } | Self::Outline(_) => self.edges().into(),
        }
    }

    /// Its edges, if it is an outline or a rectangle.
    pub(crate) fn edges(&self) -> Outline {
        let sharp = self.corners().into_iter().flatten().map(|at| Corner { at, round: 0.0 });
        if let Self::Outline(corners) = self {
            Outline::new(corners)
        } else {
            Outline::new(&sharp.collect::<Vec<_>>())
        }
    }

    /// Points round its edge and back to the first.
    pub fn outline(&self) -> Vec<Vec2> {
        match (self.corners(), self.patch()) {
            (None, Patch::Oval(oval)) => {
                (0..=72).map(|step| oval.point(f64::from(step * 5).to_radians())).collect()
            }
            (None, Patch::Outline(outline)) => {
                let mut points = outline.points(TOLERANCE);
                points.extend(points.first().copied());
                points
            }
            (corners, _) => corners.map_or(Vec::new(), |[a, b, c, d]| vec![a, b, c, d, a]),
        }
    }

    /// Every number in it, in the order that links hold them.
    pub fn parameters<'a>(&'a mut self) -> Vec<Parameter<'a>> {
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
            Self::Outline(corners) => {
                let of_corner = |(number, corner): (usize, &'a mut Corner)| {
                    let mut all = Parameter::point("corners", CORNER, number, &mut corner.at);
                    let field = Field { number, ..Field::ROUND };
                    all.push(Parameter::new("corners", field, &mut corner.round).at_least(0.0));
                    all
                };
                (1..).zip(corners).flat_map(of_corner).collect()
            }
        }
    }

    fn sides(&self) -> impl Iterator<Item = Segment> {
        self.corners()
            .into_iter()
            .flat_map(|[a, b, c, d]| [Segment(a, b), Segment(b, c), Segment(c, d), Segment(d, a)])
    }
}
