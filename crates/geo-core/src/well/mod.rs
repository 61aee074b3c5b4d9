//! Wells: discs in which a ball is pulled towards the centre, and so follows a conic.
//!
//! Everything here is in closed form. A ball enters and leaves at speed 1.

mod harmonic;
mod kepler;

use harmonic::Harmonic;
use kepler::Kepler;

use crate::lanes::{Lanes, Points};
use crate::{Tile, Vec2};

/// A black hole swallows a ball that comes nearer than this to its centre.
pub const HORIZON: f64 = 1.0;
/// A path that would cut half a chord shorter than this only touches the rim, and goes straight on.
const GRAZE: f64 = 1e-6;

/// How a well's pull depends on the distance r from its centre. R is its radius.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum WellKind {
    /// strength × R / r². The centre is a focus of every orbit.
    BlackHole,
    /// strength × r / R². Every orbit is an ellipse round the centre.
    Bowl,
}

/// A disc that pulls a ball towards its centre.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Well {
    /// The law of its pull.
    pub kind: WellKind,
    /// Its centre.
    pub centre: Vec2,
    /// The radius of its rim, which is more than [`HORIZON`].
    pub radius: f64,
    /// More than zero. At 1, both kinds focus exactly.
    pub strength: f64,
}

impl Well {
    /// How far along the unit vector `direction` a ray enters the rim. For a ball that starts on the
    /// rim and heads in, this is zero to within rounding, and may be negative.
    #[inline]
    pub fn entry(&self, origin: Vec2, direction: Vec2) -> Option<f64> {
        let offset = self.centre - origin;
        let (along, across) = (offset.dot(direction), offset.cross(direction));
        let half_chord_squared = (self.radius - across) * (self.radius + across);
        (along > 0.0 && half_chord_squared > GRAZE * GRAZE)
            .then(|| along - half_chord_squared.sqrt())
    }

    /// The same for each ray of a packet, with infinity for a miss. `None` if they all miss.
    #[inline(always)]
    pub(crate) fn entries(&self, origin: Points, direction: Points) -> Option<Lanes> {
        let offset = Points::from(self.centre) - origin;
        let (along, across) = (offset.dot(direction), offset.cross(direction));
        let half_chord_squared = (self.radius - across) * (self.radius + across);
        let enters = along.simd_gt(0.0) & half_chord_squared.simd_gt(GRAZE * GRAZE);
        enters.any().then(|| enters.select(along - half_chord_squared.sqrt(), Lanes::INFINITY))
    }

    /// The path of a ball that enters at the point `entry` of the rim along the unit vector `heading`.
    #[inline(always)]
    pub fn orbit(&self, entry: Vec2, heading: Vec2) -> Orbit {
        let offset = entry - self.centre;
        let motion = match self.kind {
            WellKind::BlackHole => Motion::Kepler(Kepler::new(self, offset, heading)),
            WellKind::Bowl => Motion::Harmonic(Harmonic::new(self, offset, heading)),
        };
        Orbit { centre: self.centre, entry, motion }
    }

    pub(crate) fn copy(self, tile: Tile) -> Self {
        Self { centre: tile.point(self.centre), ..self }
    }
}

/// One ball's way through a [`Well`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Orbit {
    centre: Vec2,
    entry: Vec2,
    motion: Motion,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Motion {
    Kepler(Kepler),
    Harmonic(Harmonic),
}

impl Orbit {
    /// The kind of its well.
    pub fn kind(&self) -> WellKind {
        match self.motion {
            Motion::Kepler(_) => WellKind::BlackHole,
            Motion::Harmonic(_) => WellKind::Bowl,
        }
    }

    /// Where the ball came in.
    pub fn entry(&self) -> Vec2 {
        self.entry
    }

    /// Where the ball leaves the rim and its direction then, unless it is swallowed.
    #[inline(always)]
    pub fn exit(&self) -> Option<(Vec2, Vec2)> {
        let (offset, heading) = match &self.motion {
            Motion::Kepler(it) => it.exit()?,
            Motion::Harmonic(it) => it.exit(),
        };
        Some((self.centre + offset, heading))
    }

    /// Where the ball leaves the rim, or else where it meets the [`HORIZON`].
    #[inline]
    pub fn end(&self) -> Vec2 {
        self.exit().map_or_else(|| self.position(self.duration()), |(at, _)| at)
    }

    /// How long the ball takes to get there.
    #[inline]
    pub fn duration(&self) -> f64 {
        match &self.motion {
            Motion::Kepler(it) => it.duration(),
            Motion::Harmonic(it) => it.duration(),
        }
    }

    /// Where the ball is at `time` after its entry.
    pub fn position(&self, time: f64) -> Vec2 {
        self.point(self.parameter_at(time))
    }

    /// Points along the ball's way up to `time`, `steps` of them after the entry for the whole way.
    /// They lie closest together where it bends most.
    pub fn points(&self, time: f64, steps: u32) -> Vec<Vec2> {
        let [from, now, to] = [0.0, time, self.duration()].map(|time| self.parameter_at(time));
        let all = (0..steps).map(|step| from + (to - from) * f64::from(step) / f64::from(steps));
        all.take_while(|&it| it < now).chain([now]).map(|it| self.point(it)).collect()
    }

    /// Points along the whole conic, of which the ball's way is a part. An open one is followed
    /// until it is `reach` from the centre.
    pub fn whole(&self, reach: f64, steps: u32) -> Vec<Vec2> {
        let end = match &self.motion {
            Motion::Kepler(it) => it.anomaly_at_distance(reach),
            Motion::Harmonic(it) => it.half_period(),
        };
        (0..=steps)
            .map(|step| self.point(end * (2.0 * f64::from(step) / f64::from(steps) - 1.0)))
            .collect()
    }

    /// The conic's foci. For a black hole only its centre is given.
    pub fn foci(&self) -> Vec<Vec2> {
        match &self.motion {
            Motion::Kepler(_) => vec![self.centre],
            Motion::Harmonic(it) => vec![self.centre - it.focus(), self.centre + it.focus()],
        }
    }

    fn parameter_at(&self, time: f64) -> f64 {
        let time = time.clamp(0.0, self.duration());
        match &self.motion {
            Motion::Kepler(it) => it.anomaly_at_time(time),
            Motion::Harmonic(_) => time,
        }
    }

    fn point(&self, parameter: f64) -> Vec2 {
        self.centre
            + match &self.motion {
                Motion::Kepler(it) => it.offset(parameter),
                Motion::Harmonic(it) => it.offset(parameter),
            }
    }
}
