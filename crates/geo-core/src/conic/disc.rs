//! Bounding discs.

use crate::Vec2;

/// A disc is this much wider than what it holds, so that rounding never decides a miss.
const SPARE: f64 = 0.01;

/// A disc round something, which a ray that passes it by need not be tested against.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Disc {
    pub centre: Vec2,
    pub radius: f64,
}

impl Disc {
    #[inline]
    pub fn new(centre: Vec2, radius: f64) -> Self {
        Self { centre, radius: radius + SPARE }
    }

    /// The disc about `centre` that holds `corners`.
    #[inline]
    pub fn holding(centre: Vec2, corners: &[Vec2]) -> Self {
        let squares = corners.iter().map(|&corner| (corner - centre).length_squared());
        Self::new(centre, squares.fold(0.0, f64::max).sqrt())
    }

    /// A disc round the part within `span` of an open curve, whose vertex is its `point` at zero.
    #[inline]
    pub(super) fn round_open_curve(point: impl Fn(f64) -> Vec2, [low, high]: [f64; 2]) -> Self {
        let (ends, turn) = ([point(low), point(high)], point(low.max(high.min(0.0))));
        // To each side of the vertex the curve keeps its direction along both of its axes, so it
        // stays in the disc that has that side's chord as its diameter.
        let centre = ends[0].lerp(ends[1], 0.5);
        let reach = |end: Vec2| centre.distance(end.lerp(turn, 0.5)) + end.distance(turn) / 2.0;
        Self::new(centre, reach(ends[0]).max(reach(ends[1])))
    }

    /// Whether a leg of this `length` along the unit vector `direction` is sure to keep out of it.
    #[inline]
    pub fn is_missed(self, origin: Vec2, direction: Vec2, length: f64) -> bool {
        let (offset, radius) = (self.centre - origin, self.radius);
        let (along, across) = (offset.dot(direction), offset.cross(direction));
        (across.abs() > radius) | (along < -radius) | (along > length + radius)
    }
}
