//! Fans on a green where paths bend or parts move, so that each pull must be played for real.
//!
//! That costs about thirty times as much as [tracing](super::ray). A player's error spans several
//! directions and powers of a fan, so it is enough to play a lattice of them, and let each stand
//! for its neighbours.

use geo_core::Vec2;
use geo_core::putt::{Green, Stroke};

use super::fan::{Choice, DIRECTIONS, FAN_WORK, Fan};
use super::ray::{POWERS, Tracer};
use super::shot_error::TIMING_ERROR;
use super::spot::Spot;

/// The frames that a plan chooses among are about this far apart.
const FRAME_SPACING: u32 = 20;
/// The fewest and the most that it chooses among.
const FRAME_CHOICES: [u32; 2] = [4, 6];
/// Seven equally likely values of a standard normal variable, ordered so that neighbours differ.
const NORMAL: [f64; 7] = [0.0, 1.58, -0.8, 0.37, -1.58, 0.8, -0.37];

/// One pull in so many is played, along each axis of a fan.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Detail {
    directions: usize,
    powers: usize,
}

impl Detail {
    pub const FULL: Self = Self { directions: 1, powers: 1 };
    /// The pulls are about as far apart as the fallible player's error.
    pub const USUAL: Self = Self { directions: 2, powers: 2 };
    /// Enough to tell a good lie from a bad one, and roughly where to aim from it.
    pub const ROUGH: Self = Self { directions: 4, powers: 3 };

    /// From rough to the coarsest that is of any use.
    const COARSER: [Self; 5] = [
        Self::ROUGH,
        Self { directions: 5, powers: 4 },
        Self { directions: 6, powers: 5 },
        Self { directions: 8, powers: 6 },
        Self { directions: 10, powers: 8 },
    ];

    /// The finest of those in which fans from all of `lies` take about `work` at most. It finds out
    /// by playing a few.
    pub fn affordable(tracer: &Tracer, lies: &[Vec2], work: u64) -> Self {
        const ONE_IN: usize = 16;
        let ([.., coarsest], spent_before) = (Self::COARSER, tracer.budget.spent());
        for &lie in lies.iter().step_by(ONE_IN) {
            Sampler::new(tracer, lie, 0.0, coarsest).fan(Timing::Any, |_, _| true);
        }
        let pulls_per_sample = |detail: &Self| (detail.directions * detail.powers) as u64;
        let in_full =
            (tracer.budget.spent() - spent_before) * ONE_IN as u64 * pulls_per_sample(&coarsest);
        Self::COARSER
            .into_iter()
            .find(|it| in_full / pulls_per_sample(it) <= work)
            .unwrap_or(coarsest)
    }

    /// The pull of the lattice that stands for `choice`. Ties go to each side in turn, so that the
    /// fan leans to neither.
    fn nearest(self, Choice { direction, power }: Choice) -> Choice {
        let round = |index: usize, step: usize, tie: usize| (index + (step - tie % 2) / 2) / step;
        let ray = round(direction, self.directions, power) % (DIRECTIONS / self.directions);
        // Counted from full power, and staggered from one ray to the next.
        let (from_top, stagger) = (POWERS - 1 - power, ray % self.powers);
        let row = round(from_top.saturating_sub(stagger), self.powers, direction);
        let row = row.min((POWERS - 1 - stagger) / self.powers);
        Choice { direction: ray * self.directions, power: POWERS - 1 - stagger - row * self.powers }
    }
}

/// When the strokes of a fan are played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Timing {
    Exact(u32),
    /// Each is a little early or late, so that averaging over neighbours in the fan averages over
    /// the player's error in timing too.
    Near(u32),
    /// They are spread over the whole cycle, as if the player did not look.
    Any,
}

impl Timing {
    /// The frames that a plan chooses among, spread over `green`'s cycle.
    pub fn choices(green: &Green, timing: fn(u32) -> Self) -> Vec<Self> {
        let ([fewest, most], cycle) = (FRAME_CHOICES, green.cycle());
        let count = (cycle / FRAME_SPACING).clamp(fewest, most).min(cycle);
        (0..count).map(|index| timing(index * cycle / count)).collect()
    }

    fn meant(self) -> u32 {
        if let Self::Exact(frame) | Self::Near(frame) = self { frame } else { 0 }
    }

    fn of(self, Choice { direction, power }: Choice, cycle: u32) -> u32 {
        let lot = (direction + 3 * power) % NORMAL.len();
        match self {
            Self::Exact(frame) => frame,
            Self::Any => cycle * (2 * lot % NORMAL.len()) as u32 / NORMAL.len() as u32,
            Self::Near(frame) => shifted(frame, TIMING_ERROR * NORMAL[lot], cycle),
        }
    }
}

/// The frame of a `cycle` that is about `frames` after `frame`.
pub(super) fn shifted(frame: u32, frames: f64, cycle: u32) -> u32 {
    (i64::from(frame) + libm::round(frames) as i64).rem_euclid(cycle.into()) as u32
}

#[derive(Clone, Copy)]
struct Sample {
    end: Spot,
    banks: u8,
    is_timed: bool,
}

/// Plays fans from one lie. A shot that meets no machine is played once for all of them.
pub(super) struct Sampler<'a> {
    tracer: &'a Tracer,
    blank: Fan,
    detail: Detail,
    samples: Vec<Option<Sample>>,
}

impl<'a> Sampler<'a> {
    pub fn new(tracer: &'a Tracer, lie: Vec2, turn: f64, detail: Detail) -> Self {
        let (blank, samples) = (Fan::blank(tracer, lie, turn), vec![None; DIRECTIONS * POWERS]);
        Self { tracer, blank, detail, samples }
    }

    /// Whether any shot of the last fan depended on its timing.
    pub fn is_timed(&self) -> bool {
        self.samples.iter().flatten().any(|sample| sample.is_timed)
    }

    /// The fan of the pulls that are `wanted`, by their aim and their power. The rest count as lost.
    pub fn fan(&mut self, timing: Timing, wanted: impl Fn(Vec2, usize) -> bool) -> Fan {
        let mut fan = self.blank.clone();
        fan.frame = timing.meant();
        self.fill(&mut fan, timing, wanted);
        fan
    }

    /// Plays the pulls of `fan` that are `wanted`, and leaves the rest as they are.
    pub fn fill(&mut self, fan: &mut Fan, timing: Timing, wanted: impl Fn(Vec2, usize) -> bool) {
        let Self { tracer, detail, samples, .. } = self;
        samples.iter_mut().for_each(|sample| *sample = sample.filter(|it| !it.is_timed));
        let (cycle, spent_before) = (tracer.green.cycle(), tracer.budget.spent());
        for direction in 0..DIRECTIONS {
            let aim = fan.aim(direction);
            for power in
                (0..POWERS).filter(|&power| wanted(aim, power) && !tracer.budget.is_spent())
            {
                let played = detail.nearest(Choice { direction, power });
                let sample =
                    samples[played.direction * POWERS + played.power].get_or_insert_with(|| {
                        let stroke =
                            Stroke { frame: timing.of(played, cycle), ..fan.stroke(played) };
                        let shot = tracer.shoot(fan.lie, stroke);
                        let banks = shot.bounces.try_into().unwrap_or(u8::MAX);
                        Sample { end: tracer.spot_after(shot), banks, is_timed: shot.is_timed }
                    });
                let ray = &mut fan.rays[direction];
                (ray.ends[power], ray.banks[power]) = (sample.end, sample.banks);
            }
            if !tracer.budget.is_spent() && tracer.budget.spent() - spent_before > PLAYED_FAN_WORK {
                tracer.budget.exhaust();
            }
        }
    }
}

/// A fan that takes more work than this ends the search.
const PLAYED_FAN_WORK: u64 = 8 * FAN_WORK;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lattice_is_near_every_pull_and_leans_to_no_side() {
        for detail in [Detail::FULL, Detail::USUAL, Detail::ROUGH] {
            let (mut played, mut lean) = (std::collections::BTreeSet::new(), [0, 0]);
            for (direction, power) in
                (0..DIRECTIONS).flat_map(|it| (0..POWERS).map(move |p| (it, p)))
            {
                let near = detail.nearest(Choice { direction, power });
                let turn = (near.direction as i32 - direction as i32 + 60).rem_euclid(120) - 60;
                let pace = near.power as i32 - power as i32;
                assert!(
                    turn.abs() <= detail.directions as i32 / 2 && pace.abs() < detail.powers as i32
                );
                played.insert((near.direction, near.power));
                lean = [lean[0] + turn, lean[1] + pace];
            }
            assert_eq!(
                played.len(),
                (DIRECTIONS * POWERS).div_ceil(detail.directions * detail.powers)
            );
            assert!(lean[0] == 0 && lean[1].abs() < 120, "{detail:?} leans by {lean:?}");
        }
    }
}
