//! The whole curve that a mirror is cut from, so that every kind is trimmed and slid alike.

use geo_core::Vec2;
use geo_core::conic::{ArcLengthTable, Ellipse, Hyperbola, Parabola, Segment};

use crate::shape::Conic;
use crate::shape::limits::SHORTEST;

/// The straight steps that an open curve is measured in. They fall short of its length by less than
/// a thousandth.
const STEPS: u32 = 32;

/// A mirror's whole curve. A place on it is a number: a length along a flat mirror or an ellipse,
/// and a distance across the axis of a parabola or a hyperbola.
#[derive(Clone, Debug)]
pub struct Track {
    mirror: Conic,
    lengths: Option<(Ellipse, ArcLengthTable)>,
}

impl Track {
    /// The track of `mirror`. A well has none.
    pub fn of(mirror: Conic) -> Option<Self> {
        let lengths = match mirror {
            Conic::BlackHole { .. } | Conic::Bowl { .. } => return None,
            Conic::Arc { foci, size, .. } | Conic::Ellipse { foci, size } => {
                let ellipse = Ellipse::new(foci, size);
                Some((ellipse, ArcLengthTable::of(ellipse)))
            }
            Conic::Flat { .. } | Conic::Parabola { .. } | Conic::Hyperbola { .. } => None,
        };
        Some(Self { mirror, lengths })
    }

    /// The places of the mirror's ends, the lower first.
    pub fn ends(&self) -> [f64; 2] {
        match (self.mirror, &self.lengths) {
            (Conic::Arc { middle, length, .. }, Some((_, lengths))) => {
                let (centre, length) =
                    (lengths.length_at(middle.to_radians()), length.min(lengths.perimeter()));
                [centre - length / 2.0, centre + length / 2.0]
            }
            (_, Some((_, lengths))) => [0.0, lengths.perimeter()],
            (Conic::Parabola { span, .. } | Conic::Hyperbola { span, .. }, _) => span,
            _ => [0.0, self.mirror.separation()],
        }
    }

    /// The place halfway between its ends.
    pub fn middle(&self) -> f64 {
        let [from, to] = self.ends();
        from.midpoint(to)
    }

    /// The point at `place`.
    pub fn point(&self, place: f64) -> Vec2 {
        let [first, second] = self.mirror.anchors();
        match (self.mirror, &self.lengths) {
            (_, Some((ellipse, lengths))) => ellipse.point(lengths.parameter_at(place)),
            (Conic::Parabola { .. }, _) => Parabola::new(first, second).point(place),
            (Conic::Hyperbola { foci, size, .. }, _) => Hyperbola::new(foci, size).point(place),
            _ => first.lerp(second, place / self.mirror.separation()),
        }
    }

    /// The place of a `point` that is on the curve. Round an ellipse, it is the one nearest to `near`.
    pub fn place_of(&self, point: Vec2, near: f64) -> f64 {
        let [first, second] = self.mirror.anchors();
        match (&self.lengths, self.mirror.axis()) {
            (Some((ellipse, lengths)), _) => {
                let place = lengths.length_at(ellipse.parameter(point));
                near + libm::remainder(place - near, lengths.perimeter())
            }
            (None, Some(axis)) => axis.cross(point - first),
            (None, None) => (point - first).dot(second - first) / self.mirror.separation(),
        }
    }

    /// How fast the point moves as `place` grows.
    pub fn velocity(&self, place: f64) -> Vec2 {
        const STEP: f64 = 0.01;
        (self.point(place + STEP) - self.point(place - STEP)) / (2.0 * STEP)
    }

    /// The place that is nearest to `point`, going downhill from the place `from`.
    pub fn slide_towards(&self, point: Vec2, from: f64) -> f64 {
        // Half steps, since a whole one can overshoot for ever round a tight bend.
        (0..40).fold(from, |place, _| {
            let velocity = self.velocity(place);
            let ahead = (point - self.point(place)).dot(velocity) / velocity.length();
            place + 0.5 * ahead.clamp(-12.0, 12.0) / velocity.length()
        })
    }

    /// The mirror's length.
    pub fn length(&self) -> f64 {
        self.length_between(self.ends())
    }

    /// The length along the curve between two places, the lower first.
    pub fn length_between(&self, ends: [f64; 2]) -> f64 {
        if self.lengths.is_some() || self.mirror.axis().is_none() {
            return ends[1] - ends[0];
        }
        self.steps(ends).map(|Segment(from, to)| from.distance(to)).sum()
    }

    /// How far `point` is from the mirror.
    pub fn distance(&self, point: Vec2) -> f64 {
        let gaps = self.steps(self.ends()).map(|step| step.nearest(point).distance(point));
        gaps.fold(f64::INFINITY, f64::min)
    }

    fn steps(&self, [from, to]: [f64; 2]) -> impl Iterator<Item = Segment> {
        let mut last = self.point(from);
        (1..=STEPS).map(move |step| {
            let next = self.point(from + (to - from) * f64::from(step) / f64::from(STEPS));
            Segment(std::mem::replace(&mut last, next), next)
        })
    }

    /// The mirror that runs between two places, the lower first.
    pub fn cut(&self, ends @ [from, to]: [f64; 2]) -> Conic {
        // A little over the limit, so that rounding never takes it under.
        let (centre, reach) = (from.midpoint(to), (to - from).max(SHORTEST + 0.02) / 2.0);
        let mut mirror = self.mirror;
        match (&mut mirror, &self.lengths) {
            (Conic::Arc { middle, length, .. }, Some((_, lengths))) => {
                *middle = libm::remainder(lengths.parameter_at(centre).to_degrees(), 360.0);
                *length = (2.0 * reach).min(lengths.perimeter());
            }
            (Conic::Parabola { span, .. } | Conic::Hyperbola { span, .. }, _) => {
                *span = [centre - reach, centre + reach];
            }
            (Conic::Flat { ends: own }, _) => *own = ends.map(|end| self.point(end)),
            _ => {}
        }
        mirror
    }

    /// The mirror of this `length` that has `place` in its middle.
    pub fn centred(&self, place: f64, length: f64) -> Conic {
        let ends = |reach: f64| [place - reach, place + reach];
        let first = length / 2.0 / self.velocity(place).length();
        self.cut(ends((0..3).fold(first, |it, _| it * length / self.length_between(ends(it)))))
    }
}
