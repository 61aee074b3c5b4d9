//! Windmills and sliding gates. Where each stands depends on nothing but the frame's number.

use std::f64::consts::{PI, TAU};

use super::rules::{BAR_RADIUS, HOPS};
use crate::conic::Segment;
use crate::{Vec2, vec2};

/// Some bars, each [`BAR_RADIUS`] to either side of a segment, which move with a whole period.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Machine {
    /// Blades that turn about a hub.
    Windmill {
        /// The hub.
        centre: Vec2,
        /// The length of each blade.
        radius: f64,
        /// How many there are, evenly spread.
        blades: u32,
        /// The direction of the first on frame 0, in radians.
        angle: f64,
        /// The frames of one turn: clockwise on screen, or the other way if it is negative.
        period: i32,
    },
    /// A bar that slides to and fro, slowing at each end.
    Gate {
        /// Where it is at one end of its travel.
        bar: Segment,
        /// How far it is from there at the other end.
        travel: Vec2,
        /// The frames that it takes to go there and back.
        period: u32,
        /// The frame on which it sets out.
        delay: u32,
    },
}

/// Where a point lies beside a machine's bar.
pub(super) struct Touch {
    /// The nearest point of the bar's middle line.
    pub core: Vec2,
    /// The bar's own velocity there.
    pub velocity: Vec2,
}

impl Machine {
    /// After how many frames it looks and acts the same again.
    pub fn repeat(&self) -> u32 {
        match *self {
            Self::Windmill { blades, period, .. } => {
                period.unsigned_abs() / gcd(period.unsigned_abs(), blades)
            }
            Self::Gate { period, .. } => period,
        }
    }

    /// After how many frames all of `machines` repeat together: 1 if there are none.
    pub fn cycle(machines: impl IntoIterator<Item = Self>) -> u32 {
        let repeats = machines.into_iter().map(|machine| machine.repeat().max(1));
        repeats.fold(1, |cycle, repeat| (cycle / gcd(cycle, repeat)).saturating_mul(repeat))
    }

    /// The speed of its fastest part.
    pub fn top_speed(&self) -> f64 {
        match *self {
            Self::Windmill { radius, period, .. } => TAU * radius / f64::from(period).abs(),
            Self::Gate { travel, period, .. } => PI * travel.length() / f64::from(period),
        }
    }

    /// The middle lines of its bars at `time`, in frames.
    pub fn bars(&self, time: f64) -> Vec<Segment> {
        let phase = self.phase(time);
        match *self {
            Self::Windmill { centre, radius, blades, .. } => (0..blades)
                .map(|blade| Vec2::from_angle(TAU * f64::from(blade) / f64::from(blades)))
                .map(|turn| Segment(centre, centre + phase.rotated(turn) * radius))
                .collect(),
            Self::Gate { bar, travel, .. } => vec![slid(bar, travel, phase)],
        }
    }

    /// How far `point` is outside the ground that its bars sweep, which is negative inside, and the
    /// unit vector that leads out soonest.
    pub fn clearance(&self, point: Vec2) -> (f64, Vec2) {
        let away = |from: Vec2| (point - from).direction().unwrap_or(Vec2::Y);
        match *self {
            Self::Windmill { centre, radius, .. } => {
                (point.distance(centre) - radius - BAR_RADIUS, away(centre))
            }
            Self::Gate { bar: Segment(from, to), travel, .. } => {
                let corners = [from, to, to + travel, from + travel];
                let sides = [0, 1, 2, 3].map(|it| Segment(corners[it], corners[(it + 1) % 4]));
                let turns = sides.map(|Segment(from, to)| (to - from).cross(point - from));
                let is_inside =
                    turns.iter().all(|&it| it > 0.0) || turns.iter().all(|&it| it < 0.0);
                let [first, others @ ..] = sides.map(|side| side.nearest(point));
                let squared = |other: Vec2| (other - point).length_squared();
                let nearest = (others.into_iter())
                    .fold(first, |best, it| if squared(it) < squared(best) { it } else { best });
                let side = if is_inside { -1.0 } else { 1.0 };
                (side * point.distance(nearest) - BAR_RADIUS, away(nearest) * side)
            }
        }
    }

    /// The unit vector of the angle that its drive has turned through at `time`.
    fn phase(&self, time: f64) -> Vec2 {
        Vec2::from_angle(match *self {
            Self::Windmill { angle, period, .. } => angle + TAU * time / f64::from(period),
            Self::Gate { period, delay, .. } => TAU * (time - f64::from(delay)) / f64::from(period),
        })
    }
}

fn slid(Segment(from, to): Segment, travel: Vec2, phase: Vec2) -> Segment {
    let shift = travel * ((1.0 - phase.x) / 2.0);
    Segment(from + shift, to + shift)
}

fn gcd(a: u32, b: u32) -> u32 {
    if b == 0 { a } else { gcd(b, a % b) }
}

/// A machine with its phase worked out for every hop, so that a shot needs no sine.
#[derive(Clone, Debug)]
pub(super) struct Timetable {
    pub machine: Machine,
    phases: Vec<Vec2>,
    /// The turn from one blade to the next.
    spacing: Vec2,
    /// A box round a gate's sweep: its middle, the unit vector along it, and half its size.
    hull: [Vec2; 3],
}

impl Timetable {
    pub fn of(machine: Machine) -> Self {
        let times = (0..machine.repeat() * HOPS).map(|hop| f64::from(hop) / f64::from(HOPS));
        let (spacing, hull) = match machine {
            Machine::Windmill { blades, .. } => {
                (Vec2::from_angle(TAU / f64::from(blades)), [Vec2::ZERO; 3])
            }
            Machine::Gate { bar: Segment(from, to), travel, .. } => {
                let along = (to - from).direction().unwrap_or(Vec2::X);
                let size =
                    vec2(from.distance(to) + travel.dot(along).abs(), travel.cross(along).abs());
                (
                    Vec2::X,
                    [(from + to + travel) / 2.0, along, size / 2.0 + vec2(BAR_RADIUS, BAR_RADIUS)],
                )
            }
        };
        Self { machine, phases: times.map(|time| machine.phase(time)).collect(), spacing, hull }
    }

    /// No more than the machine's [clearance](Machine::clearance), and quicker to find.
    #[inline]
    pub fn least_clearance(&self, point: Vec2) -> f64 {
        if let Machine::Windmill { centre, radius, .. } = self.machine {
            return point.distance(centre) - radius - BAR_RADIUS;
        }
        let [middle, along, half] = self.hull;
        ((point - middle).dot(along).abs() - half.x)
            .max((point - middle).cross(along).abs() - half.y)
    }

    /// The work that making it took.
    pub fn work(&self) -> u64 {
        16 * self.phases.len() as u64
    }

    /// The bar nearest to `point`, after this many `hops` since frame 0.
    #[inline]
    pub fn nearest(&self, point: Vec2, hops: u32) -> Touch {
        let phase = self.phases[(hops % self.phases.len() as u32) as usize];
        match self.machine {
            Machine::Windmill { centre, radius, blades, period, .. } => {
                let (offset, mut blade, mut nearest) = (point - centre, phase, phase);
                for _ in 1..blades {
                    blade = blade.rotated(self.spacing);
                    if blade.dot(offset) > nearest.dot(offset) {
                        nearest = blade;
                    }
                }
                let arm = nearest * nearest.dot(offset).clamp(0.0, radius);
                Touch { core: centre + arm, velocity: arm.perp() * (TAU / f64::from(period)) }
            }
            Machine::Gate { bar, travel, period, .. } => Touch {
                core: slid(bar, travel, phase).nearest(point),
                velocity: travel * (phase.y * PI / f64::from(period)),
            },
        }
    }
}
