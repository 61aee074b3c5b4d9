//! Axis-aligned rectangles.

use crate::{Vec2, vec2};

/// An axis-aligned rectangle. Its edge belongs to it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    /// The top left corner.
    pub min: Vec2,
    /// The bottom right corner.
    pub max: Vec2,
}

impl Rect {
    /// The rectangle whose top left corner is (`x`, `y`).
    pub const fn new(x: f64, y: f64, width: f64, height: f64) -> Self {
        Self { min: vec2(x, y), max: vec2(x + width, y + height) }
    }

    /// The smallest rectangle that holds both points.
    #[inline]
    pub fn spanning(a: Vec2, b: Vec2) -> Self {
        Self { min: vec2(a.x.min(b.x), a.y.min(b.y)), max: vec2(a.x.max(b.x), a.y.max(b.y)) }
    }

    /// The smallest that holds every point. With none, it is a point at the origin.
    pub fn holding(points: &[Vec2]) -> Self {
        let dots = points.iter().map(|&point| Self { min: point, max: point });
        let union = |a: Self, b: Self| Self {
            min: Self::spanning(a.min, b.min).min,
            max: Self::spanning(a.max, b.max).max,
        };
        dots.reduce(union).unwrap_or_default()
    }

    /// The square that reaches `radius` from `centre` to each side.
    #[inline]
    pub fn around(centre: Vec2, radius: f64) -> Self {
        Self { min: centre, max: centre }.grown(radius)
    }

    /// Width and height.
    #[inline]
    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    /// The middle.
    #[inline]
    pub fn centre(self) -> Vec2 {
        self.min.lerp(self.max, 0.5)
    }

    /// The corners, clockwise on screen from the top left.
    pub fn corners(self) -> [Vec2; 4] {
        [self.min, vec2(self.max.x, self.min.y), self.max, vec2(self.min.x, self.max.y)]
    }

    /// With every side moved out by `margin`, or in if it is negative.
    #[inline]
    pub fn grown(self, margin: f64) -> Self {
        let margin = vec2(margin, margin);
        Self { min: self.min - margin, max: self.max + margin }
    }

    /// Moved by `offset`.
    #[inline]
    pub fn shifted(self, offset: Vec2) -> Self {
        Self { min: self.min + offset, max: self.max + offset }
    }

    /// Whether `point` is inside or on the edge.
    #[inline]
    pub fn contains(self, point: Vec2) -> bool {
        self.touches(Self { min: point, max: point })
    }

    /// Whether `point` is inside and not on the edge.
    #[inline]
    pub fn surrounds(self, point: Vec2) -> bool {
        self.min.x < point.x && point.x < self.max.x && self.min.y < point.y && point.y < self.max.y
    }

    /// Whether the two share a point.
    #[inline]
    pub fn touches(self, other: Self) -> bool {
        (self.min.x <= other.max.x)
            & (other.min.x <= self.max.x)
            & (self.min.y <= other.max.y)
            & (other.min.y <= self.max.y)
    }

    /// The point of the rectangle that is nearest to `point`.
    #[inline]
    pub fn clamp(self, point: Vec2) -> Vec2 {
        vec2(point.x.max(self.min.x).min(self.max.x), point.y.max(self.min.y).min(self.max.y))
    }

    /// The part that also lies in `bounds`; it has no area if the two are apart.
    pub fn clipped_to(self, bounds: Self) -> Self {
        Self { min: bounds.clamp(self.min), max: bounds.clamp(self.max) }
    }
}
