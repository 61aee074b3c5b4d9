//! Where every pull from one lie ends.

use std::array;
use std::f64::consts::TAU;
use std::sync::LazyLock;

use geo_core::Vec2;
use geo_core::putt::Stroke;

use super::Banks;
use super::ray::{POWERS, PULLS, Ray, Tracer};
use super::sampling::{Detail, Sampler, Timing};
use super::spot::Spot;

pub(super) const DIRECTIONS: usize = 120;
/// The angle between neighbouring directions.
pub(super) const SPACING: f64 = TAU / DIRECTIONS as f64;
/// A fan is one step of a search. One that takes more work than this ends the search, since the
/// game would stall on every step.
pub(super) const FAN_WORK: u64 = 30_000_000;

/// One pull of a fan.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Choice {
    pub direction: usize,
    pub power: usize,
}

/// A ray in each direction from one lie.
#[derive(Clone, Debug)]
pub(super) struct Fan {
    pub lie: Vec2,
    /// The frame on which its strokes are meant to be played.
    pub frame: u32,
    pub rays: Vec<Ray>,
    first_aim: Vec2,
}

impl Fan {
    /// A fan whose first direction is `turn` of the spacing from straight at the cup. With no turn,
    /// a plain putt is never missed. Every pull counts as lost until it is filled in.
    pub fn blank(tracer: &Tracer, lie: Vec2, turn: f64) -> Self {
        let first_aim = Vec2::from_angle((lie - tracer.green.cup()).angle() + turn * SPACING);
        Self { lie, frame: 0, rays: vec![Ray::SUNK; DIRECTIONS], first_aim }
    }

    /// A whole fan for each of `timings`, or just one if no shot meets a machine. On a flat green
    /// it is traced, in full detail.
    pub fn all(
        tracer: &Tracer,
        lie: Vec2,
        turn: f64,
        detail: Detail,
        timings: &[Timing],
    ) -> Vec<Self> {
        if tracer.green.is_flat() {
            return vec![Self::traced(tracer, lie, turn, |_| true)];
        }
        let (mut sampler, mut fans) = (Sampler::new(tracer, lie, turn, detail), Vec::new());
        for &timing in timings {
            fans.push(sampler.fan(timing, |_, _| true));
            if !sampler.is_timed() {
                break;
            }
        }
        fans
    }

    /// A fan on a flat green. Directions that are not `wanted` are not traced, and count as lost.
    pub fn traced(tracer: &Tracer, lie: Vec2, turn: f64, wanted: impl Fn(Vec2) -> bool) -> Self {
        let mut fan = Self::blank(tracer, lie, turn);
        let aims = (0..DIRECTIONS).map(|direction| fan.aim(direction));
        let (budget, spent_before) = (&tracer.budget, tracer.budget.spent());
        let trace = |aim| {
            if !budget.is_spent() && budget.spent() - spent_before > FAN_WORK {
                budget.exhaust();
            }
            if wanted(aim) && !budget.is_spent() { tracer.ray(lie, aim) } else { Ray::SUNK }
        };
        fan.rays = aims.map(trace).collect();
        fan
    }

    /// Every pull that may be chosen.
    pub fn choices(&self, banks: Banks) -> impl Iterator<Item = Choice> {
        let all = (0..DIRECTIONS)
            .flat_map(|direction| (0..POWERS).map(move |power| Choice { direction, power }));
        all.filter(move |&choice| self.allows(choice, banks))
    }

    pub fn allows(&self, choice: Choice, banks: Banks) -> bool {
        banks == Banks::Allowed || self.banks(choice) == 0
    }

    pub fn stroke(&self, choice: Choice) -> Stroke {
        Stroke { pull: self.aim(choice.direction) * PULLS[choice.power], frame: self.frame }
    }

    pub fn end(&self, choice: Choice) -> Spot {
        self.rays[choice.direction].ends[choice.power]
    }

    pub fn banks(&self, choice: Choice) -> u8 {
        self.rays[choice.direction].banks[choice.power]
    }

    /// The unit vector that pulls in `direction` lie along.
    pub fn aim(&self, direction: usize) -> Vec2 {
        static TURNS: LazyLock<[Vec2; DIRECTIONS]> =
            LazyLock::new(|| array::from_fn(|turn| Vec2::from_angle(turn as f64 * SPACING)));
        self.first_aim.rotated(TURNS[direction])
    }
}
