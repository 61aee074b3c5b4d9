//! A round of golf as the list of its pulls: saves and replays both fall out of that.

mod challenge;
mod leg;

use geo_core::putt::{Pull, Shot};
use geo_core::score::{Line, Scorecard};
use serde::{Deserialize, Serialize};

pub use challenge::Challenge;
pub(crate) use challenge::MAX_PULLS;
pub use leg::Leg;

use crate::catalogue::{Entry, LevelKey};
use crate::hole::Hole;
use crate::puzzle::Mirror;

/// Some holes, played in order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Round(Vec<Leg>);

impl From<Leg> for Round {
    fn from(leg: Leg) -> Self {
        Self(vec![leg])
    }
}

impl Round {
    /// A round of `holes` with nothing played.
    pub fn new(holes: impl IntoIterator<Item = Entry<Hole>>) -> Self {
        Self(holes.into_iter().map(Leg::new).collect())
    }

    pub(crate) fn of_legs(legs: Vec<Leg>) -> Self {
        Self(legs)
    }

    /// The holes in playing order.
    pub fn legs(&self) -> &[Leg] {
        &self.0
    }

    /// The keys of its holes.
    pub fn keys(&self) -> impl Iterator<Item = &LevelKey> {
        self.0.iter().map(|leg| &leg.entry().key)
    }

    /// The index of the hole in play, or `None` once the round is over.
    pub fn current(&self) -> Option<usize> {
        self.0.iter().position(|leg| leg.attempt().score().is_none())
    }

    /// Whether any stroke has been played, or any mirror shaped.
    pub(crate) fn is_begun(&self) -> bool {
        self.0.iter().any(Leg::is_begun)
    }

    /// Shapes the pieces of the hole in play, unless a stroke has set them or no player could reach
    /// the `arrangement`. Returns whether it did.
    ///
    /// Each mirror settles by up to an eighth of a unit and a tenth of a degree, to values that a
    /// link holds in few bits. What is unchanged or snapped stays exact.
    pub fn arrange(&mut self, arrangement: &[Mirror]) -> bool {
        self.current().is_some_and(|current| self.0[current].arrange(arrangement))
    }

    /// Plays a stroke on the hole in play. `None` once the round is over.
    pub fn strike(&mut self, pull: Pull) -> Option<Shot> {
        let current = self.current()?;
        let leg = &mut self.0[current];
        Some(leg.strike(&leg.green(), pull))
    }

    /// Gives up the hole in play, if that is allowed. Returns whether it was.
    pub fn give_up(&mut self) -> bool {
        self.current().is_some_and(|current| self.0[current].give_up())
    }

    /// The pars and scores so far.
    pub fn scorecard(&self) -> Scorecard {
        self.0.iter().map(|leg| Line::new(leg.entry().level.par, leg.attempt().score())).collect()
    }
}
