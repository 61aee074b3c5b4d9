//! A run of Endless: holes without end, on a budget of strokes that each hole's par refills.

use serde::{Deserialize, Serialize};

use super::{Played, Save};
use geo_levels::catalogue::Entry;
use geo_levels::hole::Hole;
use geo_levels::round::{HolePlay, Round};

/// The strokes that a run starts with.
pub const FIRST_BUDGET: u32 = 6;
/// No more strokes than this can be saved up.
pub const FULL_BUDGET: u32 = 9;

/// A run, at the hole that it has reached.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Run {
    /// What its holes are generated from.
    pub seed: u32,
    /// How many holes came before this one.
    pub earlier: u32,
    /// The strokes that the player had on its tee.
    pub budget: u32,
    /// That one hole.
    pub round: Round,
}

impl Run {
    /// A run on its first tee.
    pub fn new(seed: u32, hole: Hole) -> Self {
        Self {
            seed,
            earlier: 0,
            budget: FIRST_BUDGET,
            round: Round::new([Entry::hole("endless", hole)]),
        }
    }

    /// The strokes that are left in `round`, which is its hole at any point of play. Holing out gives
    /// back the par.
    pub fn strokes_left(&self, round: &Round) -> u32 {
        let left = |play: &HolePlay| {
            let refill = if play.attempt().is_holed() { play.entry().level.par } else { 0 };
            self.budget.saturating_sub(play.attempt().strokes()).saturating_add(refill)
        };
        round.plays().first().map_or(0, left).min(FULL_BUDGET)
    }

    /// Whether the strokes have run out.
    pub fn is_over(&self) -> bool {
        self.strokes_left(&self.round) == 0 || self.round.plays().iter().any(HolePlay::is_given_up)
    }

    /// How many holes have been holed.
    pub fn holed(&self) -> u32 {
        self.earlier
            .saturating_add(self.round.plays().iter().any(|it| it.attempt().is_holed()).into())
    }

    /// The run on the tee of the next `hole`.
    pub fn on_to(&self, hole: Hole) -> Self {
        Self {
            earlier: self.holed(),
            budget: self.strokes_left(&self.round),
            ..Self::new(self.seed, hole)
        }
    }
}

impl Save {
    /// The latest run, which may be over.
    pub fn run(&self) -> Option<&Run> {
        self.run.as_ref().filter(|run| run.round.plays().len() == 1)
    }

    /// The most holes of any run.
    pub fn best_run(&self) -> u32 {
        self.best_run
    }

    /// Keeps `run` as the latest.
    pub fn record_run(&mut self, run: &Run) {
        self.best_run = self.best_run.max(run.holed());
        (self.run, self.last_played) = (Some(run.clone()), Some(Played::Endless));
    }
}
