//! The shapes of mirrors, banks and wells.

use std::f64::consts::TAU;

use geo_core::conic::{Arc, Curve, Ellipse, Hyperbola, Parabola, Segment};
use geo_core::trace::Table;
use geo_core::well::{Well, WellKind};
use geo_core::{Rect, Vec2, vec2};
use serde::{Deserialize, Serialize};

use super::limits;
use crate::element::{Field, Parameter, Unit};

/// The straight pieces that a curve's bounds are found from.
const OUTLINE_STEPS: u32 = 24;

/// A line or a conic section, whole or in part, described by its foci. A well, which bends paths
/// into conics and is shaped by the same handles, is one too: the circle of its rim.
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
    /// A well that pulls by the inverse square of the distance.
    BlackHole {
        /// Its centre.
        centre: Vec2,
        /// The radius of its rim.
        radius: f64,
        /// At 1 it sends every ball straight back.
        strength: f64,
    },
    /// A well that pulls in proportion to the distance.
    Bowl {
        /// Its centre.
        centre: Vec2,
        /// The radius of its rim.
        radius: f64,
        /// At 1 it gathers a beam on its rim.
        strength: f64,
    },
}

impl From<Well> for Conic {
    fn from(Well { kind, centre, radius, strength }: Well) -> Self {
        match kind {
            WellKind::BlackHole => Self::BlackHole { centre, radius, strength },
            WellKind::Bowl => Self::Bowl { centre, radius, strength },
        }
    }
}

impl Conic {
    /// One of each variant but the wells, round the origin and with its handles a finger apart.
    /// Links number the variants in this order.
    pub const VARIANTS: [Self; 5] = [
        Self::Flat { ends: [vec2(-14.0, 6.0), vec2(14.0, -6.0)] },
        Self::Ellipse { foci: [vec2(-10.0, 0.0), vec2(10.0, 0.0)], size: 30.0 },
        Self::Arc {
            foci: [vec2(-10.0, 8.0), vec2(10.0, 8.0)],
            size: 22.0,
            middle: -90.0,
            length: 44.0,
        },
        Self::Parabola { focus: vec2(0.0, 6.0), vertex: vec2(0.0, -6.0), span: [-20.0, 20.0] },
        Self::Hyperbola {
            foci: [vec2(0.0, -16.0), vec2(0.0, 16.0)],
            size: 6.0,
            span: [-18.0, 18.0],
        },
    ];

    /// One of each kind of well, likewise.
    pub const WELLS: [Self; 2] = [
        Self::BlackHole { centre: Vec2::ZERO, radius: 14.0, strength: 1.0 },
        Self::Bowl { centre: Vec2::ZERO, radius: 12.0, strength: 1.0 },
    ];

    /// The well that it is, if it is one.
    #[inline]
    pub fn well(self) -> Option<Well> {
        match self {
            Self::BlackHole { centre, radius, strength } => {
                Some(Well { kind: WellKind::BlackHole, centre, radius, strength })
            }
            Self::Bowl { centre, radius, strength } => {
                Some(Well { kind: WellKind::Bowl, centre, radius, strength })
            }
            Self::Flat { .. }
            | Self::Ellipse { .. }
            | Self::Arc { .. }
            | Self::Parabola { .. }
            | Self::Hyperbola { .. } => None,
        }
    }

    /// The smallest rectangle that holds it, to within a hundredth of its size.
    pub(crate) fn bounds(self) -> Rect {
        match (self, self.well()) {
            (_, Some(well)) => Rect::around(well.centre, well.radius),
            (Self::Flat { ends }, _) => Rect::holding(&ends),
            _ => Rect::holding(&self.outline(OUTLINE_STEPS)),
        }
    }

    /// A rectangle that is sure to hold it.
    fn extent(self) -> Rect {
        // Between two of so many points, a conic bulges by less than half the longest step.
        let points = self.outline(OUTLINE_STEPS);
        let longest = points.windows(2).map(|step| step[0].distance(step[1])).fold(0.0, f64::max);
        Rect::holding(&points).grown(longest / 2.0)
    }

    /// The circle round `centre`.
    pub fn circle(centre: Vec2, radius: f64) -> Self {
        Self::Ellipse { foci: [centre; 2], size: radius }
    }

    /// The id of its variant's name in the game's messages.
    pub fn label(self) -> &'static str {
        match self {
            Self::Flat { .. } => "flat",
            Self::Ellipse { .. } => "ellipse",
            Self::Arc { .. } => "arc",
            Self::Parabola { .. } => "parabola",
            Self::Hyperbola { .. } => "hyperbola",
            Self::BlackHole { .. } => "black-hole",
            Self::Bowl { .. } => "bowl",
        }
    }

    /// Every number in it, in the order that links hold them: its anchors and then its measures.
    pub fn parameters(&mut self) -> Vec<Parameter<'_>> {
        let size = |size| Parameter::new("size", Field::length("size"), size);
        let end = |label, end| Parameter::new("span", Field::new(label, Unit::Offset), end);
        let (mut all, measures) = match self {
            Self::Flat { ends } => (Parameter::points("ends", "end", ends), vec![]),
            Self::Ellipse { foci, size: a } => {
                (Parameter::points("foci", "focus", foci), vec![size(a)])
            }
            Self::Arc { foci, size: a, middle, length } => {
                let middle = Parameter::new("middle", Field::new("middle", Unit::Degrees), middle);
                let length = Parameter::new("length", Field::length("length"), length);
                (Parameter::points("foci", "focus", foci), vec![size(a), middle, length])
            }
            Self::Parabola { focus, vertex, span: [from, to] } => {
                let mut anchors = Parameter::point("focus", "focus", 1, focus);
                anchors.extend(Parameter::point("vertex", "vertex", 0, vertex));
                (anchors, vec![end("from", from), end("to", to)])
            }
            Self::Hyperbola { foci, size: a, span: [from, to] } => (
                Parameter::points("foci", "focus", foci),
                vec![size(a), end("from", from), end("to", to)],
            ),
            Self::BlackHole { centre, radius, strength }
            | Self::Bowl { centre, radius, strength } => (
                Parameter::point("centre", "centre", 0, centre),
                vec![
                    Parameter::new("radius", Field::RADIUS, radius),
                    Parameter::new("strength", Field::STRENGTH, strength),
                ],
            ),
        };
        all.extend(measures);
        all
    }

    /// Every number in it but its [anchors](Self::anchors).
    pub(crate) fn measures(mut self) -> Vec<f64> {
        self.measures_mut().map(|measure| *measure).collect()
    }

    pub(crate) fn measures_mut(&mut self) -> impl Iterator<Item = &mut f64> {
        let parameters = self.parameters().into_iter();
        parameters.filter(|it| !it.field.unit.is_position()).map(|it| it.value)
    }

    /// The curve that a ball bounces off.
    #[inline]
    pub fn curve(self) -> Curve {
        match self {
            Self::Flat { ends: [from, to] } => Segment(from, to).curve(),
            Self::Ellipse { foci, size } => Ellipse::new(foci, size).curve(),
            Self::Arc { foci, size, middle, length } => arc(foci, size, middle, length).curve(),
            Self::Parabola { focus, vertex, span } => Parabola::new(focus, vertex).curve(span),
            Self::Hyperbola { foci, size, span } => Hyperbola::new(foci, size).curve(span),
            Self::BlackHole { centre, radius, .. } | Self::Bowl { centre, radius, .. } => {
                Ellipse::new([centre; 2], radius).curve()
            }
        }
    }

    /// Adds it to `table`, as a well or as a mirror.
    #[inline]
    pub fn add_to_table(self, table: &mut Table) {
        match self.well() {
            Some(well) => table.add_well(well),
            None => table.add_mirror_within(self.curve(), || self.extent()),
        }
    }

    /// Puts it in place of the well or the mirror of this `number` on `table`.
    pub fn replace_on_table(self, table: &mut Table, number: usize) {
        match self.well() {
            Some(well) => table.replace_well(number, well),
            None => table.replace_mirror(number, self.curve(), || self.extent()),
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
            Self::Flat { .. } | Self::BlackHole { .. } | Self::Bowl { .. } => &[],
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
            Self::Flat { .. } | Self::BlackHole { .. } | Self::Bowl { .. } => None,
            Self::Parabola { .. } => (first - second).direction(),
            Self::Ellipse { .. } | Self::Arc { .. } | Self::Hyperbola { .. } => {
                (second - first).direction()
            }
        }
    }

    /// The point that it turns about: a flat mirror's middle, a well's centre, or else its first focus.
    pub fn pivot(self) -> Vec2 {
        if let Self::Flat { .. } = self { self.point(0.5) } else { self.anchors()[0] }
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
            Self::Ellipse { .. } | Self::BlackHole { .. } | Self::Bowl { .. } => [0.0, TAU],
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
                Self::BlackHole { centre, radius, .. } | Self::Bowl { centre, radius, .. } => {
                    centre + Vec2::from_angle(t) * radius
                }
            }
        }
    }

    /// Whether `other` is the same sort of shape.
    pub(crate) fn is_same_kind(self, other: Self) -> bool {
        std::mem::discriminant(&self) == std::mem::discriminant(&other)
    }

    /// The length of a flat mirror or an arc.
    pub fn length(self) -> Option<f64> {
        match self {
            Self::Flat { ends: [from, to] } => Some(from.distance(to)),
            Self::Arc { length, .. } => Some(length),
            Self::Ellipse { .. }
            | Self::Parabola { .. }
            | Self::Hyperbola { .. }
            | Self::BlackHole { .. }
            | Self::Bowl { .. } => None,
        }
    }

    /// The distance between its [anchors](Self::anchors).
    pub(crate) fn separation(self) -> f64 {
        let [first, second] = self.anchors();
        first.distance(second)
    }

    /// The two points that place it on the board: its ends, its foci, its focus and vertex, or
    /// its centre twice.
    pub fn anchors(self) -> [Vec2; 2] {
        match self {
            Self::Flat { ends } => ends,
            Self::Parabola { focus, vertex, .. } => [focus, vertex],
            Self::BlackHole { centre, .. } | Self::Bowl { centre, .. } => [centre; 2],
            Self::Ellipse { foci, .. } | Self::Arc { foci, .. } | Self::Hyperbola { foci, .. } => {
                foci
            }
        }
    }

    /// The same curve with other [anchors](Self::anchors).
    pub fn with_anchors(mut self, anchors: [Vec2; 2]) -> Self {
        match &mut self {
            Self::Flat { ends } => *ends = anchors,
            Self::Parabola { focus, vertex, .. } => [*focus, *vertex] = anchors,
            Self::BlackHole { centre, .. } | Self::Bowl { centre, .. } => *centre = anchors[0],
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
            Self::BlackHole { radius, .. } | Self::Bowl { radius, .. } => Some(radius),
            Self::Flat { .. } | Self::Parabola { .. } => None,
        }
    }

    /// With the semi-major axis nearest to `wanted` that the [`limits`] allow.
    pub(crate) fn with_size(mut self, wanted: f64) -> Self {
        let [least, most] = self.size_range();
        if let Self::Ellipse { size, .. } | Self::Arc { size, .. } | Self::Hyperbola { size, .. } =
            &mut self
        {
            *size = wanted.max(least).min(most);
        }
        self
    }

    /// The semi-major axes that the [`limits`] allow with these foci.
    pub(crate) fn size_range(self) -> [f64; 2] {
        let half = self.separation() / 2.0;
        let [sharpest, flattest] = limits::HYPERBOLA_ECCENTRICITY;
        if let Self::Hyperbola { .. } = self {
            [half / flattest, half / sharpest]
        } else if self.well().is_some() {
            [limits::WELL_RADIUS, f64::INFINITY]
        } else {
            [(half / limits::ELLIPSE_ECCENTRICITY).max(limits::SHORTEST), f64::INFINITY]
        }
    }

    /// Its variant and every value in it, as fingerprints hash them.
    pub(crate) fn numbers(self) -> [f64; 8] {
        let [first, second] = self.anchors();
        let (kind, [a, b]) = match self {
            Self::Flat { .. } => (1.0, [0.0; 2]),
            Self::Ellipse { .. } => (2.0, [0.0; 2]),
            Self::Arc { middle, length, .. } => (3.0, [middle, length]),
            Self::Parabola { span, .. } => (4.0, span),
            Self::Hyperbola { span, .. } => (5.0, span),
            Self::BlackHole { strength, .. } => (6.0, [strength, 0.0]),
            Self::Bowl { strength, .. } => (7.0, [strength, 0.0]),
        };
        [kind, first.x, first.y, second.x, second.y, self.size().unwrap_or(0.0), a, b]
    }
}

fn arc(foci: [Vec2; 2], size: f64, middle: f64, length: f64) -> Arc {
    Arc::new(Ellipse::new(foci, size), middle.to_radians(), length)
}
