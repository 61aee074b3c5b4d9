//! The caddie: the shot that best forgives error, and how much it forgives.

use geo_core::Vec2;
use geo_core::putt::rules::MAX_PULL;
use geo_core::putt::{Outcome, Pull, Stroke};

use super::Strategy;
use super::sampling::shifted;
use super::strategy::HOPELESS;

/// Aim is tried in steps of this many degrees, and pace in steps of this share.
const TURN_STEP: f64 = 0.1;
const PACE_STEP: f64 = 0.01;
/// The most steps of each that are tried either way.
const TURN_STEPS: u32 = 300;
const PACE_STEPS: u32 = 60;
const FRAME_STEPS: u32 = 30;
/// A pull that drops is looked for this many steps of these sizes from the best one.
const NEAR: [f64; 5] = [0.0, 1.0, -1.0, 2.0, -2.0];
const NEAR_DEGREES: f64 = 0.75;
const NEAR_PACE: f64 = 0.03;
const NEAR_FRAMES: f64 = 3.0;
/// If all of those sink, so many pulls are tried in a spiral, for one that stays dry.
const WAYS_OUT: u32 = 200;
/// A pull that drops only within fewer degrees than this counts as luck, and is treated as a
/// lay-up.
const LEAST_ROOM: f64 = 0.5;
/// An inexact lay-up is still good if it costs no more than this many extra expected strokes.
const TOLERATED: f64 = 0.25;

/// What the caddie says from one lie.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice {
    /// The pull to play.
    pub pull: Pull,
    /// Whether it is meant to drop. If not, it is a lay-up.
    pub holes: bool,
    /// The aim may be this many degrees off, either way, and the shot still does its job.
    pub degrees: f64,
    /// Or else the pull may be this share of its length off, either way.
    pub pace: f64,
    /// Or else it may be this many frames early or late. `None` if it meets no machine.
    pub frames: Option<u32>,
}

impl Strategy {
    /// The pull from `lie` with the fewest expected strokes. If it or a near one drops with some
    /// margin for error, it is centred within that margin. `None` if no way to the cup is known.
    /// This plays at most a few thousand shots.
    pub fn advice(&self, lie: Vec2) -> Option<Advice> {
        let best = self.sound_pull(lie)?;
        let meant = self.strokes_after(lie, best.into());
        if meant + 1.0 >= HOPELESS.into() {
            return None;
        }
        let drops = |stroke| self.strokes_after(lie, stroke) == 0.0;
        let holing = (self.near(lie, best).find(|&pull| drops(pull.into())))
            .map(|pull| self.measured(lie, self.centred(lie, pull, drops), true, drops))
            .filter(|advice| advice.degrees >= LEAST_ROOM && advice.frames != Some(0));
        // Where paths bend, the very pull may do luckily well, which its neighbours need not match.
        let usual = if self.green().is_flat() { 1.0 } else { self.expected_strokes(lie) - 1.0 };
        let good = meant.max(usual).max(1.0) + TOLERATED;
        let lays_up = |stroke| self.strokes_after(lie, stroke) <= good;
        holing.or_else(|| Some(self.measured(lie, best, false, lays_up)))
    }

    /// The best pull for a player who errs. Where paths bend, that very pull may be an unlucky one
    /// among good ones, and then a neighbour is taken.
    pub(super) fn sound_pull(&self, lie: Vec2) -> Option<Pull> {
        if self.green().is_flat() {
            return rounded(self.best_stroke(lie));
        }
        let best = self.best_of_all(lie);
        let pull = rounded(best.stroke)?;
        // Any that does as well as the player expects will do, so the first of those is taken.
        let rated = |pull: Pull| {
            let strokes =
                (self.strokes_after(lie, pull.into()) + 1.0).max(best.strokes.max(2.0).into());
            (self.green().shoot(lie, pull).outcome != Outcome::Water).then_some((pull, strokes))
        };
        let by_strokes = |a: &(Pull, f64), b: &(Pull, f64)| a.1.total_cmp(&b.1);
        let any_way = (0..WAYS_OUT).filter_map(|way| {
            let turned = Vec2::from_angle(f64::from(way) * 2.4);
            Pull::rounded(turned * (MAX_PULL * f64::from(way + 1) / f64::from(WAYS_OUT)))
        });
        let to_safety = || {
            let dry = any_way.filter(|&it| rated(it).is_some());
            dry.map(|it| (it, self.strokes_after(lie, it.into()))).min_by(by_strokes)
        };
        let near = self.near(lie, pull).filter_map(rated).min_by(by_strokes);
        Some(near.or_else(to_safety).map_or(pull, |(pull, _)| pull))
    }

    /// `pull` and those that are a little off it. Aim is varied first, then pace, then timing.
    fn near(&self, lie: Vec2, pull: Pull) -> impl Iterator<Item = Pull> {
        let cycle = self.green().cycle();
        let timings = NEAR.into_iter().take(if self.is_timed(lie, pull) { NEAR.len() } else { 1 });
        let all =
            timings.flat_map(|lates| NEAR.map(|paces| NEAR.map(|turns| [turns, paces, lates])));
        all.flatten().filter_map(move |[turns, paces, lates]| {
            let turned = rounded(Error::Aim.applied(pull, turns * NEAR_DEGREES))?;
            let paced = rounded(Error::Pace.applied(turned, paces * NEAR_PACE))?;
            rounded(Error::Timing(cycle).applied(paced, lates * NEAR_FRAMES))
        })
    }

    fn is_timed(&self, lie: Vec2, pull: Pull) -> bool {
        self.green().cycle() > 1 && self.green().shoot(lie, pull).is_timed
    }

    /// The strokes expected once `stroke` has been played, with any penalty.
    fn strokes_after(&self, lie: Vec2, stroke: Stroke) -> f64 {
        let shot = self.green().shoot(lie, stroke);
        match shot.outcome {
            Outcome::Holed => 0.0,
            Outcome::Rest => self.expected_strokes(shot.end).max(1.0),
            Outcome::Water | Outcome::Ignored => self.expected_strokes(lie) + 1.0,
        }
    }

    /// `pull`, moved to the middle of the timings, the aims and then the paces that are good.
    fn centred(&self, lie: Vec2, pull: Pull, is_good: impl Fn(Stroke) -> bool + Copy) -> Pull {
        let timing = self.is_timed(lie, pull).then_some(Error::Timing(self.green().cycle()));
        timing.into_iter().chain([Error::Aim, Error::Pace]).fold(pull, |pull, error| {
            let [under, over] = error.room(pull, is_good);
            let middle = rounded(error.applied(pull, (over - under) / 2.0));
            middle.filter(|&middle| is_good(middle.into())).unwrap_or(pull)
        })
    }

    fn measured(
        &self,
        lie: Vec2,
        pull: Pull,
        holes: bool,
        is_good: impl Fn(Stroke) -> bool + Copy,
    ) -> Advice {
        let either_way =
            |error: Error| error.room(pull, is_good).into_iter().fold(f64::INFINITY, f64::min);
        let timing = || either_way(Error::Timing(self.green().cycle())) as u32;
        let frames = self.is_timed(lie, pull).then(timing);
        Advice {
            pull,
            holes,
            degrees: either_way(Error::Aim),
            pace: either_way(Error::Pace),
            frames,
        }
    }
}

fn rounded(Stroke { pull, frame }: Stroke) -> Option<Pull> {
    // The weakest pull of a fan may round down to no stroke at all.
    Some(Pull::rounded(pull).or_else(|| Pull::rounded(pull * 1.03))?.on_frame(frame))
}

#[derive(Clone, Copy)]
enum Error {
    /// In degrees.
    Aim,
    /// As a share of the pull.
    Pace,
    /// In frames of this cycle.
    Timing(u32),
}

impl Error {
    fn applied(self, pull: Pull, amount: f64) -> Stroke {
        let Stroke { mut pull, mut frame } = pull.into();
        match self {
            Self::Aim => pull = pull.rotated(Vec2::from_angle(amount.to_radians())),
            Self::Pace => pull = pull * (1.0 + amount).min(MAX_PULL / pull.length()),
            Self::Timing(cycle) => frame = shifted(frame, amount, cycle),
        }
        Stroke { pull, frame }
    }

    /// How much of this error `pull` tolerates, below and above.
    fn room(self, pull: Pull, is_good: impl Fn(Stroke) -> bool) -> [f64; 2] {
        let (step, most) = match self {
            Self::Aim => (TURN_STEP, TURN_STEPS),
            Self::Pace => (PACE_STEP, PACE_STEPS),
            Self::Timing(_) => (1.0, FRAME_STEPS),
        };
        [-step, step].map(|step| {
            let amounts = (1..=most).map(|count| f64::from(count) * step);
            amounts
                .take_while(|&amount| is_good(self.applied(pull, amount)))
                .last()
                .unwrap_or(0.0)
                .abs()
        })
    }
}
