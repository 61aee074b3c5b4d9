//! One hole of a round, and how it is stored.

use geo_core::putt::{Attempt, Green, Pull, ShotResult};
use geo_core::{Budget, OverBudget};
use serde::{Deserialize, Serialize};

use crate::catalogue::{self, Entry, LevelKey};
use crate::hole::{Hole, replay};
use crate::puzzle::Verdict;
use crate::shape::Conic;

/// The error message for a round that uses up its replay budget.
pub const OVER_BUDGET: &str = "the strokes take far more work to replay than a round may";

/// One hole of a [`Round`](super::Round), with what has been played on it.
#[derive(Clone, Debug, Serialize)]
#[serde(into = "Record")]
pub struct HolePlay {
    entry: Entry<Hole>,
    arrangement: Vec<Conic>,
    pulls: Vec<Pull>,
    attempt: Attempt,
    /// What replaying it cost when it was read.
    work: u64,
}

impl PartialEq for HolePlay {
    fn eq(&self, other: &Self) -> bool {
        (&self.entry, &self.arrangement, &self.pulls, self.attempt)
            == (&other.entry, &other.arrangement, &other.pulls, other.attempt)
    }
}

impl HolePlay {
    pub(super) fn new(entry: Entry<Hole>) -> Self {
        let (arrangement, attempt) = (entry.level.start(), Attempt::new(entry.level.tee));
        Self { entry, arrangement, pulls: Vec::new(), attempt, work: 0 }
    }

    /// Replays the given strokes. It fails if no player could have made the `arrangement`, or if
    /// `budget` runs out.
    pub(crate) fn replayed(
        entry: Entry<Hole>,
        arrangement: Vec<Conic>,
        pulls: &[Pull],
        given_up: bool,
        budget: &mut Budget,
    ) -> Result<Self, Verdict> {
        let (mut play, spent_before) = (Self::new(entry), budget.spent());
        let hole = &play.entry.level;
        if arrangement != play.arrangement {
            if !hole.is_reachable(&arrangement) {
                return Err(Verdict::SolutionUnreachable);
            }
            play.arrangement = arrangement;
        }
        if !pulls.is_empty() {
            let green = hole.green_with(&play.arrangement, budget);
            let pulls: Vec<_> =
                pulls.iter().map(|it| it.on_frame(it.frame() % green.cycle())).collect();
            let (attempt, played) =
                replay(&green, hole.tee, &pulls, budget).map_err(|_| Verdict::OverBudget)?;
            (play.attempt, play.pulls) = (attempt, pulls[..played].to_vec());
        }
        if given_up {
            play.give_up();
        }
        Ok(Self { work: budget.spent() - spent_before, ..play })
    }

    pub(super) fn work(&self) -> u64 {
        self.work
    }

    /// The result of its pulls by the rules of version 1.
    pub(crate) fn attempt_in_version_1(&self, budget: &mut Budget) -> Result<Attempt, OverBudget> {
        let hole = &self.entry.level;
        if hole.geometry_version() > 1 {
            return Ok(self.attempt);
        }
        let green = hole.green_of_version_1(&self.arrangement);
        let (mut attempt, _) = replay(&green, hole.tee, &self.pulls, budget)?;
        if self.is_given_up() {
            attempt.give_up();
        }
        Ok(attempt)
    }

    pub(super) fn is_begun(&self) -> bool {
        !self.pulls.is_empty() || self.arrangement != self.entry.level.start()
    }

    /// The oldest format that can hold it. A built-in hole is stored as its key, without its theme.
    pub(crate) fn format_version(&self) -> u32 {
        let (entry, hole) = (&self.entry, &self.entry.level);
        if catalogue::hole(&entry.key) == Some(entry) {
            hole.geometry_version()
        } else {
            hole.format_version()
        }
    }

    /// The hole.
    pub fn entry(&self) -> &Entry<Hole> {
        &self.entry
    }

    /// The hole's pieces as the player has shaped them.
    pub fn arrangement(&self) -> &[Conic] {
        &self.arrangement
    }

    /// Whether the hole has pieces and no stroke has been played, after which they cannot be
    /// changed.
    pub fn can_build(&self) -> bool {
        !self.arrangement.is_empty() && self.pulls.is_empty()
    }

    /// The hole's physics geometry, with the player's pieces.
    pub fn green(&self) -> Green {
        self.entry.level.green_with(&self.arrangement, &mut Budget::new(u64::MAX))
    }

    /// The strokes played on it.
    pub fn pulls(&self) -> &[Pull] {
        &self.pulls
    }

    /// The state of play after those strokes.
    pub fn attempt(&self) -> Attempt {
        self.attempt
    }

    /// Whether the player gave up before holing out.
    pub fn is_given_up(&self) -> bool {
        self.attempt.score().is_some() && !self.attempt.is_holed()
    }

    pub(super) fn arrange(&mut self, arrangement: &[Conic]) -> bool {
        let is_allowed = self.can_build() && self.entry.level.is_reachable(arrangement);
        if is_allowed {
            self.arrangement = self.entry.level.settled(arrangement);
        }
        is_allowed
    }

    pub(super) fn strike(&mut self, green: &Green, pull: Pull) -> ShotResult {
        self.pulls.push(pull.on_frame(pull.frame() % green.cycle()));
        self.attempt.play(green, self.pulls[self.pulls.len() - 1])
    }

    pub(super) fn give_up(&mut self) -> bool {
        self.attempt.give_up()
    }
}

/// A [`HolePlay`] as it is stored. Nothing in it can disagree with the rules, because it holds no result.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Leg", deny_unknown_fields)]
pub(super) struct Record {
    hole: LevelKey,
    /// The hole itself, unless it is built in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    level: Option<Hole>,
    /// Empty while the pieces are at their start.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    arrangement: Vec<Conic>,
    pulls: Vec<Pull>,
    given_up: bool,
}

impl From<HolePlay> for Record {
    fn from(play: HolePlay) -> Self {
        let given_up = play.is_given_up();
        let HolePlay { entry, mut arrangement, pulls, .. } = play;
        if arrangement == entry.level.start() {
            arrangement.clear();
        }
        let is_built_in = catalogue::hole(&entry.key) == Some(&entry);
        let level = (!is_built_in).then_some(entry.level);
        Self { hole: entry.key, level, arrangement, pulls, given_up }
    }
}

impl Record {
    /// Replays the record into a [`HolePlay`], or says why it cannot be played.
    pub fn replayed(self, budget: &mut Budget) -> Result<HolePlay, String> {
        let Self { hole: key, level, mut arrangement, pulls, given_up } = self;
        // Escaped, because the id has not been validated and could hold control characters.
        let id = key.id().escape_debug();
        if !pulls.iter().all(|pull| pull.is_stroke()) {
            return Err(format!("a pull on the hole `{id}` is no stroke"));
        }
        let entry = match level {
            Some(hole) => {
                hole.validate().map_err(|error| format!("in the hole `{id}`, {error}"))?;
                Entry::hole(key.id(), hole)
            }
            None => catalogue::hole(&key)
                .cloned()
                .ok_or_else(|| format!("this version has no hole `{id}` of that shape"))?,
        };
        if arrangement.is_empty() {
            arrangement = entry.level.start();
        }
        HolePlay::replayed(entry, arrangement, &pulls, given_up, budget).map_err(|verdict| {
            if verdict == Verdict::OverBudget {
                OVER_BUDGET.into()
            } else {
                format!("the pieces of the hole `{id}` cannot be arranged like that")
            }
        })
    }
}
