//! The hole in one that is easiest to learn.

use geo_core::Vec2;
use geo_core::putt::{Outcome, Pull, Stroke};
use geo_levels::hole::Hole;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::fan::{Choice, DIRECTIONS, Fan};
use super::ray::{POWERS, Tracer};
use super::sampling::{Detail, Timing, shifted};
use super::spot::Spot;
use super::{Banks, ROUTE_WORK, with_shot_error};
use crate::Search;

/// Someone who has practised one stroke makes this share of the fallible player's error.
const PRACTISED: f64 = 0.25;
/// So many of the likeliest strokes are refined.
const CANDIDATES: usize = 8;
/// The tries that a stroke is judged by while it is refined, and afterwards.
const TRIES: [u32; 2] = [48, 400];
/// The steps by which it is refined, each in degrees, as a share of the pull, and in frames.
const STEPS: [[f64; 3]; 4] =
    [[1.5, 0.06, 8.0], [1.0, 0.04, 4.0], [0.5, 0.03, 3.0], [0.5, 0.02, 2.0]];

/// A stroke that holes out from the tee.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ace {
    /// The stroke.
    pub pull: Pull,
    /// How often it drops for a player who has practised it, and so errs by 1.5 degrees, 3.75% and
    /// one frame.
    pub chance: f64,
}

impl Ace {
    /// Whether practice makes it drop one time in three.
    pub fn is_learnable(&self) -> bool {
        self.chance >= 1.0 / 3.0
    }
}

/// Finds a hole's most forgiving [`Ace`], if it has one.
#[derive(Clone, Debug)]
pub struct AceSearch {
    tracer: Tracer,
    tee: Vec2,
    /// The fans still to play: each one's turn and timing.
    fans: Vec<(f64, Timing)>,
    /// The strokes still to refine, each with how many round it drop.
    candidates: Vec<(Pull, usize)>,
    best: Option<Ace>,
    /// The steps taken, and the most that there can be.
    steps: [usize; 2],
}

impl AceSearch {
    /// Starts on `hole`.
    pub fn new(hole: &Hole) -> Self {
        let tracer = Tracer::new(hole, ROUTE_WORK);
        let timings = Timing::choices(&tracer.green, Timing::Exact);
        let fans: Vec<_> = timings.into_iter().flat_map(|it| [(0.0, it), (0.5, it)]).collect();
        let steps = [0, fans.len() + CANDIDATES];
        Self { tracer, tee: hole.tee, fans, candidates: Vec::new(), best: None, steps }
    }

    fn gather(&mut self, fan: &Fan) {
        for choice in fan.choices(Banks::Allowed).filter(|&choice| fan.end(choice) == Spot::CUP) {
            let directions =
                [DIRECTIONS - 1, 0, 0, 1].map(|turn| (choice.direction + turn) % DIRECTIONS);
            let powers = choice.power.saturating_sub(1)..POWERS.min(choice.power + 2);
            let around =
                powers.flat_map(|power| directions.map(|direction| Choice { direction, power }));
            let drops = around.filter(|&other| fan.end(other) == Spot::CUP).count();
            let Some(pull) = Pull::rounded(fan.stroke(choice).pull) else { continue };
            self.candidates.push((pull.on_frame(fan.frame), drops));
        }
        // Of several that are much the same stroke, only the best is kept.
        self.candidates.sort_by_key(|&(_, drops)| std::cmp::Reverse(drops));
        let mut kept: Vec<(Pull, usize)> = Vec::new();
        for &(pull, drops) in &self.candidates {
            let is_like = |&(other, _): &(Pull, usize)| {
                other.frame() == pull.frame() && other.vector().distance(pull.vector()) < 2.5
            };
            if kept.len() < CANDIDATES && !kept.iter().any(is_like) {
                kept.push((pull, drops));
            }
        }
        self.candidates = kept;
    }

    fn drops(&self, stroke: Stroke) -> bool {
        !self.tracer.budget.is_spent()
            && self.tracer.shoot(self.tee, stroke).outcome == Outcome::Holed
    }

    /// `pull` with its chance over so many `tries`. That is zero unless it drops as it is.
    fn tried(&self, pull: Pull, tries: u32) -> Ace {
        let (mut random, cycle) =
            (Xoshiro256PlusPlus::seed_from_u64(tries.into()), self.tracer.green.cycle());
        let made = (0..tries).map(|_| with_shot_error(pull.into(), PRACTISED, cycle, &mut random));
        let drops =
            if self.drops(pull.into()) { made.filter(|&it| self.drops(it)).count() } else { 0 };
        Ace { pull, chance: drops as f64 / f64::from(tries) }
    }

    fn refined(&self, pull: Pull) -> Ace {
        let (mut best, cycle) = (self.tried(pull, TRIES[0]), self.tracer.green.cycle());
        for ([degrees, pace, frames], sign) in
            STEPS.into_iter().flat_map(|it| [(it, 1.0), (it, -1.0)])
        {
            let (pull, frame) = (best.pull.vector(), best.pull.frame());
            let turned = pull.rotated(Vec2::from_angle((sign * degrees).to_radians()));
            let moves = [
                (turned, frame),
                (pull * (1.0 + sign * pace), frame),
                (pull, shifted(frame, sign * frames, cycle)),
            ];
            for (pull, frame) in moves.into_iter().take(if cycle > 1 { 3 } else { 2 }) {
                let other = Pull::rounded(pull).map(|it| self.tried(it.on_frame(frame), TRIES[0]));
                best = other.filter(|other| other.chance > best.chance).unwrap_or(best);
            }
        }
        self.tried(best.pull, TRIES[1])
    }
}

impl Search for AceSearch {
    type Output = Option<Ace>;

    fn step(&mut self) -> Option<Option<Ace>> {
        if let Some((turn, timing)) = self.fans.pop() {
            Fan::all(&self.tracer, self.tee, turn, Detail::FULL, &[timing])
                .iter()
                .for_each(|it| self.gather(it));
        } else if let Some((pull, _)) = self.candidates.pop() {
            let (ace, to_beat) = (self.refined(pull), self.best.map_or(0.0, |best| best.chance));
            // Tries that the budget cut short count as misses, which would understate the chance.
            let is_better = ace.chance > to_beat && !self.tracer.budget.is_spent();
            self.best = is_better.then_some(ace).or(self.best);
        } else {
            self.steps[0] = self.steps[1];
            return Some(self.best);
        }
        self.steps[0] += 1;
        None
    }

    fn progress(&self) -> f64 {
        self.steps[0] as f64 / self.steps[1] as f64
    }
}
