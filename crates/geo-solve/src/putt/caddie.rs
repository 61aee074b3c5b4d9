//! The caddie: the shot that best forgives error, and how much it forgives.

use geo_core::Vec2;
use geo_core::putt::rules::MAX_PULL;
use geo_core::putt::{Outcome, Pull};

use super::Strategy;
use super::strategy::HOPELESS;

/// Aim is tried in steps of this many degrees, and pace in steps of this share.
const TURN_STEP: f64 = 0.1;
const PACE_STEP: f64 = 0.01;
/// The most steps of each that are tried either way.
const TURN_STEPS: u32 = 300;
const PACE_STEPS: u32 = 60;
/// A pull that drops is looked for this many steps of these sizes from the best one.
const NEAR: [f64; 5] = [0.0, 1.0, -1.0, 2.0, -2.0];
const NEAR_DEGREES: f64 = 0.75;
const NEAR_PACE: f64 = 0.03;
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
}

impl Strategy {
    /// The pull from `lie` with the fewest expected strokes. If it or a near one drops with some
    /// margin for error, it is centred within that margin. `None` if no way to the cup is known.
    /// This plays at most a few thousand shots.
    pub fn advice(&self, lie: Vec2) -> Option<Advice> {
        let best = Pull::rounded(self.best_pull(lie))?;
        let meant = self.strokes_after(lie, best.vector());
        if meant + 1.0 >= HOPELESS.into() {
            return None;
        }
        let drops = |pull| self.strokes_after(lie, pull) == 0.0;
        let near = NEAR.into_iter().flat_map(|paces| NEAR.map(|turns| (turns, paces)));
        let holing = near
            .filter_map(|(turns, paces)| {
                let turned = Pull::rounded(Error::Aim.applied(best, turns * NEAR_DEGREES))?;
                Pull::rounded(Error::Pace.applied(turned, paces * NEAR_PACE))
            })
            .find(|pull| drops(pull.vector()))
            .map(|pull| measured(centred(pull, drops), true, drops))
            .filter(|advice| advice.degrees >= LEAST_ROOM);
        let lays_up = |pull| self.strokes_after(lie, pull) <= meant.max(1.0) + TOLERATED;
        holing.or_else(|| Some(measured(best, false, lays_up)))
    }

    /// The strokes expected once `pull` has been played, with any penalty.
    fn strokes_after(&self, lie: Vec2, pull: Vec2) -> f64 {
        let shot = self.green().shoot(lie, pull);
        match shot.outcome {
            Outcome::Holed => 0.0,
            Outcome::Rest => self.expected_strokes(shot.end).max(1.0),
            Outcome::Water | Outcome::Ignored => self.expected_strokes(lie) + 1.0,
        }
    }
}

/// `pull`, moved to the middle of the aims and then of the paces that are good.
fn centred(pull: Pull, is_good: impl Fn(Vec2) -> bool + Copy) -> Pull {
    [Error::Aim, Error::Pace].into_iter().fold(pull, |pull, error| {
        let [under, over] = error.room(pull, is_good);
        let middle = Pull::rounded(error.applied(pull, (over - under) / 2.0));
        middle.filter(|middle| is_good(middle.vector())).unwrap_or(pull)
    })
}

fn measured(pull: Pull, holes: bool, is_good: impl Fn(Vec2) -> bool + Copy) -> Advice {
    let either_way =
        |error: Error| error.room(pull, is_good).into_iter().fold(f64::INFINITY, f64::min);
    Advice { pull, holes, degrees: either_way(Error::Aim), pace: either_way(Error::Pace) }
}

#[derive(Clone, Copy)]
enum Error {
    /// In degrees.
    Aim,
    /// As a share of the pull.
    Pace,
}

impl Error {
    fn applied(self, pull: Pull, amount: f64) -> Vec2 {
        match self {
            Self::Aim => pull.vector().rotated(Vec2::from_angle(amount.to_radians())),
            Self::Pace => pull.vector() * (1.0 + amount).min(MAX_PULL / pull.vector().length()),
        }
    }

    /// How much of this error `pull` tolerates, below and above.
    fn room(self, pull: Pull, is_good: impl Fn(Vec2) -> bool) -> [f64; 2] {
        let (step, most) = match self {
            Self::Aim => (TURN_STEP, TURN_STEPS),
            Self::Pace => (PACE_STEP, PACE_STEPS),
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
