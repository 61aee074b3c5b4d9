//! A finished round, sent to someone to beat.

use geo_core::Budget;
use serde::ser::SerializeStruct;
use serde::{Deserialize, Serialize, Serializer};

use super::{HolePlay, Round};
use crate::course::MAX_HOLES;
use crate::file::{self, Version, check_author, check_sentence, in_field};
use crate::puzzle::Verdict;
use crate::scene::serial::write_if;
use crate::{FieldPath, ParseError, REPLAY_WORK, ValidationError, Violation};

/// The most strokes on one hole that can be shared.
pub(crate) const MAX_PULLS: usize = 200;

/// A round and who played it. It holds no score: that comes from replaying its strokes.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Challenge {
    version: Version,
    #[serde(default)]
    title: String,
    /// The player's name. It may be empty.
    #[serde(default)]
    pub player: String,
    /// What they played.
    pub round: Round,
}

impl Challenge {
    /// `player`'s `round`.
    pub fn new(player: impl Into<String>, round: Round) -> Self {
        Self { version: Version, title: String::new(), player: player.into(), round }
    }

    /// With the title of the shared course that it was played on.
    pub fn titled(self, title: impl Into<String>) -> Self {
        Self { title: title.into(), ..self }
    }

    /// That title. It is empty for a built-in course or a single hole.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// Reads, replays and validates a challenge file's text.
    pub fn from_ron(text: &str) -> Result<Self, ParseError> {
        file::read(text, file::NEWEST, Self::validate)
    }

    /// The challenge as a file's text.
    pub fn to_ron(&self) -> String {
        file::write_to_depth(self, 3)
    }

    /// Version 1 had no title.
    pub(crate) fn format_version(&self) -> u32 {
        let holes = self.round.plays().iter().map(HolePlay::format_version);
        holes.fold(if self.title.is_empty() { 1 } else { 2 }, u32::max)
    }

    /// Checks a challenge made in memory by the same rules as a file.
    pub fn validate(&self) -> Result<(), ValidationError> {
        check_author(&self.title).map_err(in_field("title"))?;
        check_author(&self.player).map_err(in_field("player"))?;
        if self.round.plays().is_empty() {
            return Err(Violation::EmptyList.at(FieldPath::of("round")));
        }
        for (index, play) in self.round.plays().iter().enumerate() {
            let path = FieldPath::of("round").item(index);
            if index == MAX_HOLES {
                return Err(Violation::TooManyItems(MAX_HOLES).at(path));
            } else if play.pulls().len() > MAX_PULLS {
                return Err(
                    Violation::TooManyItems(MAX_PULLS).at(path.field("pulls").item(MAX_PULLS))
                );
            }
            check_sentence(play.entry().key.id())
                .map_err(|violation| violation.at(path.field("hole")))?;
        }
        Ok(())
    }

    /// The score on each hole, if all were played to their end.
    pub fn scores(&self) -> Option<Vec<u32>> {
        self.round.plays().iter().map(|play| play.attempt().score()).collect()
    }

    /// Accepts a round in which every hole was played to its end.
    pub fn prove(&self) -> Verdict {
        let mut budget = Budget::new(REPLAY_WORK);
        let mut open = self.round.plays().iter().filter(|play| play.attempt().score().is_none());
        let was_over = |play: &HolePlay| {
            play.attempt_in_version_1(&mut budget)
                .is_ok_and(|old| old != play.attempt() && (old.is_holed() || old.can_give_up()))
        };
        if self.round.current().is_none() {
            Verdict::Accepted
        } else if open.all(was_over) {
            Verdict::Outdated
        } else {
            Verdict::SolutionDoesNotWin
        }
    }
}

impl Serialize for Challenge {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let mut to = to.serialize_struct("Challenge", 4)?;
        to.serialize_field("version", &self.format_version())?;
        write_if(&mut to, !self.title.is_empty(), "title", &self.title)?;
        to.serialize_field("player", &self.player)?;
        to.serialize_field("round", &self.round)?;
        to.end()
    }
}
