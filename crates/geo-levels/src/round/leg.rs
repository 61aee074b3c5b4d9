//! One hole of a round, and how it is stored.

use geo_core::putt::{Attempt, Green, Pull, Shot};
use serde::{Deserialize, Serialize};

use crate::catalogue::{self, Entry, LevelKey};
use crate::hole::Hole;
use crate::puzzle::Mirror;

/// One hole of a [`Round`](super::Round), with what has been played on it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Record", into = "Record")]
pub struct Leg {
    entry: Entry<Hole>,
    arrangement: Vec<Mirror>,
    pulls: Vec<Pull>,
    attempt: Attempt,
}

fn start(hole: &Hole) -> Vec<Mirror> {
    hole.pieces.iter().map(|piece| piece.start).collect()
}

impl Leg {
    pub(super) fn new(entry: Entry<Hole>) -> Self {
        let (arrangement, attempt) = (start(&entry.level), Attempt::new(entry.level.tee));
        Self { entry, arrangement, pulls: Vec::new(), attempt }
    }

    /// The leg that this play leads to. `None` if no player could have made the `arrangement`.
    pub(crate) fn replayed(
        entry: Entry<Hole>,
        arrangement: Vec<Mirror>,
        pulls: &[Pull],
        given_up: bool,
    ) -> Option<Self> {
        let mut leg = Self::new(entry);
        if arrangement != leg.arrangement {
            leg.entry.level.workshop().filter(|workshop| workshop.can_reach(&arrangement))?;
            leg.arrangement = arrangement;
        }
        let green = leg.green();
        for &pull in pulls {
            if !leg.attempt.is_holed() {
                leg.strike(&green, pull);
            }
        }
        if given_up {
            leg.give_up();
        }
        Some(leg)
    }

    pub(super) fn is_begun(&self) -> bool {
        !self.pulls.is_empty() || self.arrangement != start(&self.entry.level)
    }

    /// The hole.
    pub fn entry(&self) -> &Entry<Hole> {
        &self.entry
    }

    /// The hole's pieces as the player has shaped them.
    pub fn arrangement(&self) -> &[Mirror] {
        &self.arrangement
    }

    /// Whether the hole has pieces, and they are not yet set by a stroke.
    pub fn can_build(&self) -> bool {
        !self.arrangement.is_empty() && self.pulls.is_empty()
    }

    /// The hole, with the player's pieces, as the integrator needs it.
    pub fn green(&self) -> Green {
        self.entry.level.built(&self.arrangement).green()
    }

    /// The strokes played on it.
    pub fn pulls(&self) -> &[Pull] {
        &self.pulls
    }

    /// Where they have led.
    pub fn attempt(&self) -> Attempt {
        self.attempt
    }

    /// Whether it ended short of the cup.
    pub fn is_given_up(&self) -> bool {
        self.attempt.score().is_some() && !self.attempt.is_holed()
    }

    pub(super) fn arrange(&mut self, arrangement: &[Mirror]) -> bool {
        let workshop = self.entry.level.workshop().filter(|_| self.can_build());
        let Some(workshop) = workshop.filter(|workshop| workshop.can_reach(arrangement)) else {
            return false;
        };
        self.arrangement = workshop.settled(arrangement);
        true
    }

    pub(super) fn strike(&mut self, green: &Green, pull: Pull) -> Shot {
        self.pulls.push(pull);
        self.attempt.play(green, pull.vector())
    }

    pub(super) fn give_up(&mut self) -> bool {
        self.attempt.give_up()
    }
}

/// A [`Leg`] as it is stored. Nothing in it can disagree with the rules, because it holds no result.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Leg", deny_unknown_fields)]
struct Record {
    hole: LevelKey,
    /// The hole itself, unless it is built in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    level: Option<Hole>,
    /// Empty while the pieces are at their start.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    arrangement: Vec<Mirror>,
    pulls: Vec<Pull>,
    given_up: bool,
}

impl From<Leg> for Record {
    fn from(leg: Leg) -> Self {
        let given_up = leg.is_given_up();
        let Leg { entry, mut arrangement, pulls, .. } = leg;
        if arrangement == start(&entry.level) {
            arrangement.clear();
        }
        let is_built_in = catalogue::hole(&entry.key) == Some(&entry);
        let level = (!is_built_in).then_some(entry.level);
        Self { hole: entry.key, level, arrangement, pulls, given_up }
    }
}

impl TryFrom<Record> for Leg {
    type Error = String;

    fn try_from(record: Record) -> Result<Self, String> {
        let Record { hole: key, level, mut arrangement, pulls, given_up } = record;
        let id = key.id();
        if !pulls.iter().all(|pull| pull.is_stroke()) {
            return Err(format!("a pull on the hole `{id}` is no stroke"));
        }
        let entry = match level {
            Some(hole) => {
                hole.validate().map_err(|problem| format!("in the hole `{id}`, {problem}"))?;
                Entry::hole(id, hole)
            }
            None => catalogue::hole(&key)
                .cloned()
                .ok_or_else(|| format!("this version has no hole `{id}` of that shape"))?,
        };
        if arrangement.is_empty() {
            arrangement = start(&entry.level);
        }
        Self::replayed(entry, arrangement, &pulls, given_up)
            .ok_or_else(|| format!("the pieces of the hole `{id}` cannot be arranged like that"))
    }
}
