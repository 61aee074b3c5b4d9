//! A round of golf, stored as the list of its pulls. Saving and replaying both use that list.

mod challenge;
mod play;

use std::fmt;

use geo_core::Budget;
use geo_core::putt::{Pull, ShotResult};
use geo_core::score::{Line, Scorecard};
use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

pub use challenge::Challenge;
pub(crate) use challenge::MAX_PULLS;
pub use play::HolePlay;
pub use play::OVER_BUDGET;

use crate::REPLAY_WORK;
use crate::catalogue::{Entry, LevelKey};
use crate::hole::Hole;
use crate::shape::Conic;

/// Some holes, played in order.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(transparent)]
pub struct Round(Vec<HolePlay>);

/// Each hole is replayed as it is read, and all of them share one budget.
impl<'de> Deserialize<'de> for Round {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Plays;

        impl<'de> Visitor<'de> for Plays {
            type Value = Round;

            fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
                formatter.write_str("a list of holes played")
            }

            fn visit_seq<A: SeqAccess<'de>>(self, mut records: A) -> Result<Round, A::Error> {
                let (mut plays, mut budget) = (Vec::new(), Budget::new(REPLAY_WORK));
                while let Some(record) = records.next_element::<play::Record>()? {
                    plays.push(record.replayed(&mut budget).map_err(A::Error::custom)?);
                }
                Ok(Round(plays))
            }
        }

        deserializer.deserialize_seq(Plays)
    }
}

impl From<HolePlay> for Round {
    fn from(play: HolePlay) -> Self {
        Self(vec![play])
    }
}

impl Round {
    /// A round of `holes` with nothing played.
    pub fn new(holes: impl IntoIterator<Item = Entry<Hole>>) -> Self {
        Self(holes.into_iter().map(HolePlay::new).collect())
    }

    pub(crate) fn of_plays(plays: Vec<HolePlay>) -> Self {
        Self(plays)
    }

    /// The holes in playing order.
    pub fn plays(&self) -> &[HolePlay] {
        &self.0
    }

    /// The keys of its holes.
    pub fn keys(&self) -> impl Iterator<Item = &LevelKey> {
        self.0.iter().map(|play| &play.entry().key)
    }

    /// The index of the hole in play, or `None` once the round is over.
    pub fn current(&self) -> Option<usize> {
        self.0.iter().position(|play| play.attempt().score().is_none())
    }

    /// Whether any stroke has been played, or any mirror shaped.
    pub fn is_begun(&self) -> bool {
        self.0.iter().any(HolePlay::is_begun)
    }

    /// How many strokes have been played, without penalties.
    pub fn pulls_played(&self) -> usize {
        self.0.iter().map(|play| play.pulls().len()).sum()
    }

    /// Whether this is `earlier` with nothing but more strokes played.
    pub fn continues(&self, earlier: &Self) -> bool {
        self.0.iter().zip(&earlier.0).all(|(now, then)| now.pulls().starts_with(then.pulls()))
    }

    /// Whether its pulls gave a different result by the rules of version 1.
    pub fn differs_from_version_1(&self) -> bool {
        let mut budget = Budget::new(REPLAY_WORK);
        self.0.iter().any(|play| play.attempt_in_version_1(&mut budget) != Ok(play.attempt()))
    }

    /// The work of replaying it.
    pub fn work(&self) -> u64 {
        self.0.iter().map(HolePlay::work).sum()
    }

    /// Shapes the pieces of the hole in play, unless a stroke has been played on it or no player
    /// could reach the `arrangement`. Returns whether it did.
    ///
    /// Each mirror is rounded by up to an eighth of a unit and a tenth of a degree, to values that
    /// a link holds in few bits. What is unchanged or snapped stays exact.
    pub fn arrange(&mut self, arrangement: &[Conic]) -> bool {
        self.current().is_some_and(|current| self.0[current].arrange(arrangement))
    }

    /// Plays a stroke on the hole in play. `None` once the round is over.
    pub fn strike(&mut self, pull: Pull) -> Option<ShotResult> {
        let current = self.current()?;
        let play = &mut self.0[current];
        Some(play.strike(&play.green(), pull))
    }

    /// Gives up the hole in play, if that is allowed. Returns whether it was.
    pub fn give_up(&mut self) -> bool {
        self.current().is_some_and(|current| self.0[current].give_up())
    }

    /// The pars and scores so far.
    pub fn scorecard(&self) -> Scorecard {
        self.0
            .iter()
            .map(|play| Line::new(play.entry().level.par, play.attempt().score()))
            .collect()
    }
}
