//! GeoGolf's shapes.

use geo_core::conic::{Ellipse, Form};
use geo_core::{Vec2, vec2};

use crate::handle::HandleKind;

/// A parabola reaches this far to each side of its axis.
const PARABOLA_REACH: f64 = 0.6;
/// A hyperbola reaches this far to each side in its hyperbolic angle.
const HYPERBOLA_REACH: f64 = 0.8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Shape {
    /// Its ends, its foci, or its focus and vertex.
    pub points: [Vec2; 2],
    pub kind: ShapeKind,
}

/// `a` is the semi-major axis.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum ShapeKind {
    Segment,
    Ellipse {
        a: f64,
    },
    /// `mid` is the ellipse's parameter, in radians.
    Arc {
        a: f64,
        mid: f64,
        length: f64,
    },
    Parabola,
    Hyperbola {
        a: f64,
    },
}

impl Shape {
    /// Accepts a shape that can be traced, or says what it should have been.
    pub fn validate(self) -> Result<(), &'static str> {
        let c = self.c();
        let (is_valid, expected) = match self.kind {
            ShapeKind::Segment => (2.0 * c >= 0.199, "a segment at least 0.199 long"),
            ShapeKind::Ellipse { a } | ShapeKind::Arc { a, .. } => {
                (c < a && a <= 10.0, "an ellipse with c < a <= 10")
            }
            ShapeKind::Parabola => {
                (2.0 * c >= 0.0005, "a parabola with a focal length of 0.0005 or more")
            }
            ShapeKind::Hyperbola { a } => (0.0 < a && a < c, "a hyperbola with 0 < a < c"),
        };
        let is_finite = self.coefficients().iter().all(|value| value.is_finite());
        if is_valid && is_finite { Ok(()) } else { Err(expected) }
    }

    /// GeoGolf's name for each handle. The first two are those of its [`points`](Self::points).
    pub fn handles(self) -> &'static [(&'static str, HandleKind)] {
        use HandleKind::*;
        // Flipping y reverses the ellipse's parameter, so GeoGolf's start of an arc is our second
        // end.
        const ARC: &[(&str, HandleKind)] = &[
            ("ognisko1", Focus1),
            ("ognisko2", Focus2),
            ("rozmiar", Size),
            ("poczatek", End2),
            ("koniec", End1),
        ];
        match self.kind {
            ShapeKind::Segment => &[("koniec1", End1), ("koniec2", End2), ("srodek", Move)],
            ShapeKind::Parabola => &[("ognisko", Focus1), ("wierzcholek", Vertex)],
            ShapeKind::Ellipse { .. } | ShapeKind::Hyperbola { .. } => &ARC[..3],
            ShapeKind::Arc { .. } => ARC,
        }
    }

    pub fn is_same_kind(self, other: Self) -> bool {
        std::mem::discriminant(&self.kind) == std::mem::discriminant(&other.kind)
    }

    /// The foci that others snap to. A circle offers none.
    pub fn foci(&self) -> &[Vec2] {
        match self.kind {
            ShapeKind::Parabola => &self.points[..1],
            ShapeKind::Segment => &[],
            _ if 2.0 * self.c() < 1e-12 => &[],
            ShapeKind::Ellipse { .. } | ShapeKind::Arc { .. } | ShapeKind::Hyperbola { .. } => {
                &self.points
            }
        }
    }

    /// Half the distance between its points.
    pub fn c(self) -> f64 {
        self.points[0].distance(self.points[1]) / 2.0
    }

    /// The semi-major axis, if it has one.
    pub fn a(self) -> Option<f64> {
        match self.kind {
            ShapeKind::Ellipse { a } | ShapeKind::Arc { a, .. } | ShapeKind::Hyperbola { a } => {
                Some(a)
            }
            ShapeKind::Segment | ShapeKind::Parabola => None,
        }
    }

    pub fn with_a(mut self, wanted: f64) -> Self {
        if let ShapeKind::Ellipse { a } | ShapeKind::Arc { a, .. } | ShapeKind::Hyperbola { a } =
            &mut self.kind
        {
            *a = wanted;
        }
        self
    }

    /// The ellipse that has its points for foci.
    pub fn ellipse(self, a: f64) -> Ellipse {
        Ellipse::new(self.points, a)
    }

    /// The unit vector from its first point to its second, or from a parabola's vertex to its focus.
    pub fn axis(self) -> Vec2 {
        let [first, second] = self.points;
        let along = if self.kind == ShapeKind::Parabola { first - second } else { second - first };
        along.direction().unwrap_or(Vec2::X)
    }

    /// Where its equation is simplest: a parabola's vertex, or else between its points.
    pub fn origin(self) -> Vec2 {
        let [first, second] = self.points;
        if self.kind == ShapeKind::Parabola { second } else { (first + second) / 2.0 }
    }

    /// How far a parabola or a hyperbola reaches to each side of its axis.
    pub fn half_span(self) -> f64 {
        match self.kind {
            ShapeKind::Hyperbola { a } => {
                (self.c() * self.c() - a * a).sqrt() * libm::sinh(HYPERBOLA_REACH)
            }
            ShapeKind::Segment
            | ShapeKind::Ellipse { .. }
            | ShapeKind::Arc { .. }
            | ShapeKind::Parabola => PARABOLA_REACH,
        }
    }

    /// Its equation, scaled and placed as GeoGolf has it, since the tracer's thresholds are absolute.
    pub fn form(self) -> Form {
        Form::new(self.coefficients())
    }

    fn coefficients(self) -> [f64; 6] {
        let [first, second] = self.points;
        // The coefficients of X², Y², X and 1, where X runs along the axis and Y across it.
        let [xx, yy, x, constant] = match self.kind {
            ShapeKind::Segment => {
                let normal = (second - first).perp();
                return [0.0, 0.0, 0.0, normal.x, normal.y, -normal.dot(first)];
            }
            ShapeKind::Parabola => [0.0, 1.0, -4.0 * first.distance(second), 0.0],
            ShapeKind::Ellipse { a } | ShapeKind::Arc { a, .. } => {
                let b = self.ellipse(a).radii().y;
                [1.0 / (a * a), 1.0 / (b * b), 0.0, -1.0]
            }
            ShapeKind::Hyperbola { a } => {
                let b = (((second - first) * 0.5).length_squared() - a * a).sqrt();
                [1.0 / (a * a), -1.0 / (b * b), 0.0, -1.0]
            }
        };
        let (u, n) = (self.axis(), self.axis().perp());
        let shift = -vec2(self.origin().dot(u), self.origin().dot(n));
        let linear = u * (2.0 * xx * shift.x + x) + n * (2.0 * yy * shift.y);
        [
            xx * u.x * u.x + yy * n.x * n.x,
            2.0 * (xx * u.x * u.y + yy * n.x * n.y),
            xx * u.y * u.y + yy * n.y * n.y,
            linear.x,
            linear.y,
            (xx * shift.x + x) * shift.x + yy * shift.y * shift.y + constant,
        ]
    }
}
