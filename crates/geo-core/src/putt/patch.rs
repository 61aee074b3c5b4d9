//! The shapes of sand, water, ice and slopes.

use crate::conic::{Curve, Ellipse, Roots, Segment};
use crate::{Outline, Rect, Vec2, vec2};

/// A patch of ground. The edge of a rectangle or an ellipse belongs to it.
#[derive(Clone, Debug, PartialEq)]
pub enum Patch {
    /// An axis-aligned rectangle.
    Rect(Rect),
    /// An ellipse.
    Oval(Oval),
    /// Any other shape.
    Outline(Outline),
}

impl Patch {
    /// Whether `point` is inside or on the edge.
    #[inline]
    pub fn contains(&self, point: Vec2) -> bool {
        match self {
            Self::Rect(rect) => rect.contains(point),
            Self::Oval(oval) => oval.contains(point),
            Self::Outline(outline) => outline.contains(point),
        }
    }

    /// A rectangle that holds it.
    #[inline]
    pub fn bounds(&self) -> Rect {
        match self {
            Self::Rect(rect) => *rect,
            Self::Oval(oval) => oval.bounds(),
            Self::Outline(outline) => outline.bounds(),
        }
    }

    /// The curves that make up its edge.
    pub(super) fn border(&self) -> Vec<Curve> {
        match self {
            Self::Rect(rect) => {
                let corners = rect.corners();
                (0..4).map(|side| Segment(corners[side], corners[(side + 1) % 4]).curve()).collect()
            }
            Self::Oval(Oval { centre, radii, axis }) => {
                vec![Ellipse::along(*centre, *axis, *radii).curve()]
            }
            Self::Outline(outline) => outline.curves().collect(),
        }
    }

    /// The work of testing a ball against it.
    pub(super) fn work(&self) -> u64 {
        if let Self::Outline(outline) = self { 2 * outline.curves().len() as u64 } else { 1 }
    }
}

impl From<Outline> for Patch {
    fn from(outline: Outline) -> Self {
        Self::Outline(outline)
    }
}

impl From<Rect> for Patch {
    fn from(rect: Rect) -> Self {
        Self::Rect(rect)
    }
}

impl From<Oval> for Patch {
    fn from(oval: Oval) -> Self {
        Self::Oval(oval)
    }
}

/// A filled ellipse.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Oval {
    centre: Vec2,
    radii: Vec2,
    axis: Vec2,
}

impl Oval {
    /// The first of the positive `radii` points `turn` radians clockwise on screen from the right.
    pub fn new(centre: Vec2, radii: Vec2, turn: f64) -> Self {
        Self { centre, radii, axis: Vec2::from_angle(turn) }
    }

    /// Whether `point` is inside or on the edge.
    #[inline]
    pub fn contains(&self, point: Vec2) -> bool {
        self.in_radii(point - self.centre).length_squared() <= 1.0
    }

    /// The smallest rectangle that holds it.
    pub fn bounds(&self) -> Rect {
        let (first, second) = (self.axis * self.radii.x, self.axis.perp() * self.radii.y);
        let reach = vec2(vec2(first.x, second.x).length(), vec2(first.y, second.y).length());
        Rect { min: self.centre - reach, max: self.centre + reach }
    }

    /// The point of its edge at the parameter `t`, which is 0 at the end of the first radius.
    pub fn point(&self, t: f64) -> Vec2 {
        let unit = Vec2::from_angle(t);
        self.centre + vec2(unit.x * self.radii.x, unit.y * self.radii.y).rotated(self.axis)
    }

    /// Each t at which `origin` + t·`direction` is on its edge, behind the origin too.
    #[inline]
    pub fn crossings(&self, origin: Vec2, direction: Vec2) -> Roots {
        let (from, along) = (self.in_radii(origin - self.centre), self.in_radii(direction));
        Roots::of(along.length_squared(), 2.0 * from.dot(along), from.length_squared() - 1.0)
    }

    /// `offset` in the frame where this is the unit circle.
    #[inline]
    fn in_radii(&self, offset: Vec2) -> Vec2 {
        vec2(offset.dot(self.axis) / self.radii.x, self.axis.cross(offset) / self.radii.y)
    }
}
