//! Closed outlines of straight and conic edges.

use serde::{Deserialize, Serialize, Serializer};

use crate::conic::{Curve, Fillet, Segment};
use crate::{Rect, Vec2, vec2};

/// Two ends nearer than this are made one point, so that no edge is too short to have a direction.
const JOINED: f64 = 1e-6;

/// A corner of an [`Outline`]. Files write it as `(x, y)`, or as `(x, y, round)`.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(from = "Written")]
pub struct Corner {
    /// Where its two sides meet.
    pub at: Vec2,
    /// How far back along each side it is rounded off. It takes no more of a side than the next
    /// corner leaves it, or else half.
    pub round: f64,
}

#[derive(Deserialize)]
#[serde(rename = "Corner")]
struct Written(f64, f64, #[serde(default)] f64);

impl From<Written> for Corner {
    fn from(Written(x, y, round): Written) -> Self {
        Self::new(x, y, round)
    }
}

impl Serialize for Corner {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let Self { at: Vec2 { x, y }, round } = *self;
        if round.to_bits() == 0 { (x, y).serialize(to) } else { (x, y, round).serialize(to) }
    }
}

impl Corner {
    /// The corner at (`x`, `y`).
    pub const fn new(x: f64, y: f64, round: f64) -> Self {
        Self { at: vec2(x, y), round }
    }

    /// Where its rounding ends on the side that leads to `other`.
    fn cut_towards(self, other: Self) -> Vec2 {
        let side = self.at.distance(other.at);
        let cut = self.round.min((side - other.round).max(side / 2.0));
        if cut > 0.0 { self.at.lerp(other.at, cut / side) } else { self.at }
    }
}

/// One edge of an [`Outline`].
#[derive(Clone, Copy, Debug, PartialEq)]
enum Edge {
    Straight(Segment),
    Round(Fillet),
}

/// A polygon whose corners may be rounded by conic arcs. Each edge begins on the very point where
/// the one before it ends, so no ball slips through a joint. A point is inside if a ray from it
/// crosses the outline an odd number of times, so an outline may even cross itself.
#[derive(Clone, Debug, PartialEq)]
pub struct Outline {
    edges: Vec<(Edge, Curve)>,
    bounds: Rect,
}

impl Outline {
    /// The outline through `corners` and back to the first.
    pub fn new(corners: &[Corner]) -> Self {
        let count = corners.len();
        let next = |index: usize| corners[(index + 1) % count];
        // The straight part of each side.
        let sides: Vec<_> = (corners.iter().enumerate())
            .map(|(index, &corner)| {
                let from = corner.cut_towards(next(index));
                let to = next(index).cut_towards(corner);
                Segment(from, if from.distance(to) < JOINED { from } else { to })
            })
            .collect();
        let mut edges = Vec::new();
        for (index, &side) in sides.iter().enumerate() {
            let (from, corner, to) = (side.1, next(index).at, sides[(index + 1) % count].0);
            edges.push(Edge::Straight(side));
            match Fillet::new(from, corner, to) {
                Some(fillet) => edges.push(Edge::Round(fillet)),
                None => {
                    edges.extend([Segment(from, corner), Segment(corner, to)].map(Edge::Straight))
                }
            }
        }
        let with_curve = |edge| match edge {
            Edge::Straight(side) => (side.0 != side.1).then(|| (edge, side.curve())),
            Edge::Round(fillet) => Some((edge, fillet.curve())),
        };
        Self {
            edges: edges.into_iter().filter_map(with_curve).collect(),
            bounds: Rect::holding(&corners.iter().map(|corner| corner.at).collect::<Vec<_>>()),
        }
    }

    /// A rectangle that holds it: that of its corners.
    #[inline]
    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    /// Its edges, as a ball meets them.
    pub fn curves(&self) -> impl ExactSizeIterator<Item = Curve> {
        self.edges.iter().map(|&(_, curve)| curve)
    }

    /// Whether `point` is inside.
    pub fn contains(&self, point: Vec2) -> bool {
        let crosses = |from: Vec2, to: Vec2| {
            (from.y > point.y) != (to.y > point.y)
                && ((to - from).cross(point - from) > 0.0) == (to.y > from.y)
        };
        let is_crossed = |(edge, curve): &&(Edge, Curve)| match edge {
            Edge::Straight(Segment(from, to)) => crosses(*from, *to),
            // Seen from inside its ellipse an arc might as well be its corner, and from outside
            // its chord. Either way the point is never on the lines that are tested.
            Edge::Round(fillet) => match fillet.hull() {
                [from, at, to] if curve.encloses(point) => crosses(from, at) != crosses(at, to),
                [from, _, to] => crosses(from, to),
            },
        };
        self.bounds.contains(point) && self.edges.iter().filter(is_crossed).count() % 2 == 1
    }

    /// Points along it, whose straight joins stray from it by about `tolerance` at most. The last
    /// is not the first again.
    pub fn points(&self, tolerance: f64) -> Vec<Vec2> {
        let mut points = Vec::new();
        for (edge, _) in &self.edges {
            match edge {
                Edge::Straight(Segment(from, _)) => points.push(*from),
                Edge::Round(fillet) => {
                    let [from, _, to] = fillet.hull();
                    let bulge = fillet.point(0.5).distance(from.lerp(to, 0.5));
                    let steps = libm::ceil((bulge / tolerance).sqrt()).clamp(1.0, 64.0);
                    points.extend((0..steps as u32).map(|it| fillet.point(f64::from(it) / steps)));
                }
            }
        }
        points
    }
}
