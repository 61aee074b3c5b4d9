//! A round of golf as the list of its pulls: saves and replays both fall out of that.

use geo_core::putt::{Attempt, Pull, Shot};
use geo_core::score::{Line, Scorecard};
use serde::{Deserialize, Serialize};

use crate::catalogue::{self, Entry, LevelKey};
use crate::hole::Hole;

/// Some holes, played in order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Round(Vec<Leg>);

/// One hole of a [`Round`], with what has been played on it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Record", into = "Record")]
pub struct Leg {
    entry: &'static Entry<Hole>,
    pulls: Vec<Pull>,
    attempt: Attempt,
}

impl Round {
    /// A round of `holes` with nothing played.
    pub fn new(holes: impl IntoIterator<Item = &'static Entry<Hole>>) -> Self {
        Self(holes.into_iter().map(Leg::new).collect())
    }

    /// The holes in playing order.
    pub fn legs(&self) -> &[Leg] {
        &self.0
    }

    /// The index of the hole in play, or `None` once the round is over.
    pub fn current(&self) -> Option<usize> {
        self.0.iter().position(|leg| leg.attempt.score().is_none())
    }

    /// Whether any stroke has been played.
    pub fn is_begun(&self) -> bool {
        self.0.iter().any(|leg| !leg.pulls.is_empty())
    }

    /// Plays a stroke on the hole in play. `None` once the round is over.
    pub fn strike(&mut self, pull: Pull) -> Option<Shot> {
        let current = self.current()?;
        Some(self.0[current].strike(pull))
    }

    /// Gives up the hole in play, if that is allowed. Returns whether it was.
    pub fn give_up(&mut self) -> bool {
        self.current().is_some_and(|current| self.0[current].attempt.give_up())
    }

    /// The pars and scores so far.
    pub fn scorecard(&self) -> Scorecard {
        self.0
            .iter()
            .map(|leg| Line { par: leg.entry.level.par, score: leg.attempt.score() })
            .collect()
    }
}

impl Leg {
    fn new(entry: &'static Entry<Hole>) -> Self {
        Self { entry, pulls: Vec::new(), attempt: Attempt::new(entry.level.tee) }
    }

    /// The hole.
    pub fn entry(&self) -> &'static Entry<Hole> {
        self.entry
    }

    /// The strokes played on it.
    pub fn pulls(&self) -> &[Pull] {
        &self.pulls
    }

    /// Where they have led.
    pub fn attempt(&self) -> Attempt {
        self.attempt
    }

    fn strike(&mut self, pull: Pull) -> Shot {
        self.pulls.push(pull);
        self.attempt.play(&self.entry.level.green(), pull.vector())
    }
}

/// A [`Leg`] as it is stored. Nothing in it can disagree with the rules, because it holds no result.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Record {
    hole: LevelKey,
    pulls: Vec<Pull>,
    given_up: bool,
}

impl From<Leg> for Record {
    fn from(leg: Leg) -> Self {
        let given_up = leg.attempt.score().is_some() && !leg.attempt.is_holed();
        Self { hole: leg.entry.key.clone(), pulls: leg.pulls, given_up }
    }
}

impl TryFrom<Record> for Leg {
    type Error = String;

    fn try_from(record: Record) -> Result<Self, String> {
        let unknown = || format!("this version has no hole `{}` of that shape", record.hole.id());
        let mut leg = Leg::new(catalogue::hole(&record.hole).ok_or_else(unknown)?);
        for &pull in &record.pulls {
            leg.strike(pull);
        }
        if record.given_up {
            leg.attempt.give_up();
        }
        Ok(leg)
    }
}
