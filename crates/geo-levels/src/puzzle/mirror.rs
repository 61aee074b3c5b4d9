//! The shapes of mirrors.

use std::f64::consts::TAU;

use geo_core::Vec2;
use geo_core::conic::{Arc, Curve, Ellipse, Hyperbola, Parabola, Segment};
use serde::{Deserialize, Serialize};

use super::limits;

/// A mirror, which reflects on both sides.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Conic {
    /// A straight mirror.
    Flat {
        /// Its ends.
        ends: [Vec2; 2],
    },
    /// A whole ellipse.
    Ellipse {
        /// Its foci.
        foci: [Vec2; 2],
        /// Its semi-major axis.
        size: f64,
    },
    /// Part of an ellipse.
    Arc {
        /// The ellipse's foci.
        foci: [Vec2; 2],
        /// The ellipse's semi-major axis.
        size: f64,
        /// The ellipse's parameter at the arc's middle, in degrees: 0 is beyond the second focus.
        middle: f64,
        /// The arc's length along the curve.
        length: f64,
    },
    /// Part of a parabola.
    Parabola {
        /// Its focus.
        focus: Vec2,
        /// Its vertex.
        vertex: Vec2,
        /// Its ends' distances across the axis, positive to the right looking from vertex to focus.
        span: [f64; 2],
    },
    /// Part of the branch of a hyperbola that curves round its second focus.
    Hyperbola {
        /// Its foci.
        foci: [Vec2; 2],
        /// Its semi-major axis.
        size: f64,
        /// Its ends' distances across the axis, positive to the right looking from first focus to second.
        span: [f64; 2],
    },
}

impl Conic {
    /// As a ball meets it.
    #[inline]
    pub fn curve(self) -> Curve {
        match self {
            Self::Flat { ends: [from, to] } => Segment(from, to).curve(),
            Self::Ellipse { foci, size } => Ellipse::new(foci, size).curve(),
            Self::Arc { foci, size, middle, length } => arc(foci, size, middle, length).curve(),
            Self::Parabola { focus, vertex, span } => Parabola::new(focus, vertex).curve(span),
            Self::Hyperbola { foci, size, span } => Hyperbola::new(foci, size).curve(span),
        }
    }

    /// The work of finding its [curve](Self::curve), as a [`Budget`](geo_core::Budget) counts it.
    pub fn work(self) -> u64 {
        // An arc's ends come from a table of lengths along its ellipse.
        if matches!(self, Self::Arc { .. }) { 200 } else { 20 }
    }

    /// Its foci: none, one or two.
    pub fn foci(&self) -> &[Vec2] {
        match self {
            Self::Flat { .. } => &[],
            Self::Parabola { focus, .. } => std::slice::from_ref(focus),
            Self::Ellipse { foci, .. } | Self::Arc { foci, .. } | Self::Hyperbola { foci, .. } => {
                foci
            }
        }
    }

    /// The unit vector along a conic's axis: from the first focus to the second, or from a
    /// parabola's vertex to its focus. A circle and a flat mirror have none.
    pub fn axis(self) -> Option<Vec2> {
        let [first, second] = self.anchors();
        match self {
            Self::Flat { .. } => None,
            Self::Parabola { .. } => (first - second).direction(),
            _ => (second - first).direction(),
        }
    }

    /// The point that it turns about: a flat mirror's middle, or else its first focus.
    pub fn pivot(self) -> Vec2 {
        self.foci().first().copied().unwrap_or_else(|| self.point(0.5))
    }

    /// The point `share` of the way from its first end to its second, by its own parameter.
    pub fn point(self, share: f64) -> Vec2 {
        self.path()(share)
    }

    /// The mirror as a line of `steps` straight pieces.
    pub fn outline(self, steps: u32) -> Vec<Vec2> {
        (0..=steps).map(|step| f64::from(step) / f64::from(steps)).map(self.path()).collect()
    }

    /// [`point`](Self::point) as a function, which is quicker for many points.
    pub(crate) fn path(self) -> impl Fn(f64) -> Vec2 {
        let [low, high] = match self {
            Self::Flat { .. } => [0.0, 1.0],
            Self::Ellipse { .. } => [0.0, TAU],
            Self::Arc { foci, size, middle, length } => arc(foci, size, middle, length).ends(),
            Self::Parabola { span, .. } | Self::Hyperbola { span, .. } => span,
        };
        move |share| {
            let t = low + (high - low) * share;
            match self {
                Self::Flat { ends: [from, to] } => from.lerp(to, t),
                Self::Ellipse { foci, size } | Self::Arc { foci, size, .. } => {
                    Ellipse::new(foci, size).point(t)
                }
                Self::Parabola { focus, vertex, .. } => Parabola::new(focus, vertex).point(t),
                Self::Hyperbola { foci, size, .. } => Hyperbola::new(foci, size).point(t),
            }
        }
    }

    /// Whether `other` is the same sort of shape.
    pub(super) fn is_same_kind(self, other: Self) -> bool {
        std::mem::discriminant(&self) == std::mem::discriminant(&other)
    }

    /// The length of a flat mirror or an arc.
    pub(crate) fn length(self) -> Option<f64> {
        match self {
            Self::Flat { ends: [from, to] } => Some(from.distance(to)),
            Self::Arc { length, .. } => Some(length),
            _ => None,
        }
    }

    /// The distance between its [anchors](Self::anchors).
    pub(super) fn separation(self) -> f64 {
        let [first, second] = self.anchors();
        first.distance(second)
    }

    /// The two points that place it on the board: its ends, its foci, or its focus and vertex.
    pub(crate) fn anchors(self) -> [Vec2; 2] {
        match self {
            Self::Flat { ends } => ends,
            Self::Parabola { focus, vertex, .. } => [focus, vertex],
            Self::Ellipse { foci, .. } | Self::Arc { foci, .. } | Self::Hyperbola { foci, .. } => {
                foci
            }
        }
    }

    pub(crate) fn with_anchors(mut self, anchors: [Vec2; 2]) -> Self {
        match &mut self {
            Self::Flat { ends } => *ends = anchors,
            Self::Parabola { focus, vertex, .. } => [*focus, *vertex] = anchors,
            Self::Ellipse { foci, .. } | Self::Arc { foci, .. } | Self::Hyperbola { foci, .. } => {
                *foci = anchors
            }
        }
        self
    }

    /// The semi-major axis, if it has one.
    pub fn size(self) -> Option<f64> {
        match self {
            Self::Ellipse { size, .. } | Self::Arc { size, .. } | Self::Hyperbola { size, .. } => {
                Some(size)
            }
            Self::Flat { .. } | Self::Parabola { .. } => None,
        }
    }

    /// With the semi-major axis nearest to `wanted` that the [`limits`] allow.
    pub(super) fn with_size(mut self, wanted: f64) -> Self {
        let [least, most] = self.size_range();
        if let Self::Ellipse { size, .. } | Self::Arc { size, .. } | Self::Hyperbola { size, .. } =
            &mut self
        {
            *size = wanted.max(least).min(most);
        }
        self
    }

    /// The semi-major axes that the [`limits`] allow with these foci.
    pub(super) fn size_range(self) -> [f64; 2] {
        let half = self.separation() / 2.0;
        let [sharpest, flattest] = limits::HYPERBOLA_ECCENTRICITY;
        match self {
            Self::Hyperbola { .. } => [half / flattest, half / sharpest],
            _ => [(half / limits::ELLIPSE_ECCENTRICITY).max(limits::SHORTEST), f64::INFINITY],
        }
    }

    /// Its kind and every value in it.
    pub(crate) fn numbers(self) -> [f64; 8] {
        let [first, second] = self.anchors();
        let (kind, [a, b]) = match self {
            Self::Flat { .. } => (1.0, [0.0; 2]),
            Self::Ellipse { .. } => (2.0, [0.0; 2]),
            Self::Arc { middle, length, .. } => (3.0, [middle, length]),
            Self::Parabola { span, .. } => (4.0, span),
            Self::Hyperbola { span, .. } => (5.0, span),
        };
        [kind, first.x, first.y, second.x, second.y, self.size().unwrap_or(0.0), a, b]
    }
}

fn arc(foci: [Vec2; 2], size: f64, middle: f64, length: f64) -> Arc {
    Arc::new(Ellipse::new(foci, size), middle.to_radians(), length)
}
