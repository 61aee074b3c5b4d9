//! A GeoGolf shape prepared for ray intersection.

use geo_core::Vec2;
use geo_core::conic::{Form, Roots};

use super::chord_length::ChordLengthTable;
use super::shape::{Shape, ShapeKind};

/// A shape reaches this far past its ends, and a hit must be farther away than this.
const SLACK: f64 = 1e-9;
/// A coefficient below this counts as zero.
const VANISHING: f64 = 1e-12;

pub(super) struct Wall {
    form: Form,
    /// The part that exists is on the inner side of all of these.
    cuts: Vec<Cut>,
}

/// The points that are at most `reach` from `from` along the unit vector `outward`.
struct Cut {
    from: Vec2,
    outward: Vec2,
    reach: f64,
}

impl Wall {
    pub fn new(shape: Shape) -> Self {
        let (from, axis) = (shape.origin(), shape.axis());
        let cut = |outward, reach| Cut { from, outward, reach };
        let band =
            |across: Vec2, half: f64| vec![cut(across, half + SLACK), cut(-across, half + SLACK)];
        let cuts = match shape.kind {
            ShapeKind::Segment => band(axis, shape.c()),
            ShapeKind::Ellipse { .. } => Vec::new(),
            ShapeKind::Arc { a, mid, length } => {
                let ellipse = shape.ellipse(a);
                let [from, to] =
                    ChordLengthTable::round(ellipse).ends(mid, length).map(|t| ellipse.point(t));
                let normal = (to - from).direction().unwrap_or_default().perp();
                let outward =
                    if (ellipse.point(mid) - from).dot(normal) > 0.0 { -normal } else { normal };
                vec![Cut { from, outward, reach: SLACK }]
            }
            ShapeKind::Parabola => band(axis.perp(), shape.half_span()),
            ShapeKind::Hyperbola { .. } => {
                let mut cuts = band(axis.perp(), shape.half_span());
                cuts.push(cut(-axis, 0.0));
                cuts
            }
        };
        Self { form: shape.form(), cuts }
    }

    /// How far a ball goes along the unit vector `direction` before it meets a part that exists.
    pub fn hit(&self, origin: Vec2, direction: Vec2) -> Option<f64> {
        let roots = match self.form.on_ray(origin, direction) {
            [a, b, c] if a.abs() >= VANISHING => Roots::of(a, b, c),
            [_, b, c] if b.abs() >= VANISHING => Roots::of(0.0, b, c),
            _ => return None,
        };
        let exists =
            |at: Vec2| self.cuts.iter().all(|cut| (at - cut.from).dot(cut.outward) <= cut.reach);
        roots.iter().copied().find(|&t| t > SLACK && exists(origin + direction * t))
    }

    /// `direction` after a bounce at `point`.
    pub fn reflect(&self, point: Vec2, direction: Vec2) -> Vec2 {
        let normal = self.form.gradient(point).direction().unwrap_or_default();
        (direction - normal * (2.0 * direction.dot(normal))).direction().unwrap_or(direction)
    }
}
