//! A player's progress and settings, and how they are kept.

mod merge;
mod puzzles;
mod settings;
mod store;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

pub use puzzles::{Hint, Mark};
pub use settings::Settings;
pub use store::{Storage, Store};

use crate::catalogue::{Course, LevelKey};
use crate::round::Round;

/// The save format that this build writes, and the newest that it reads. Any new field raises it,
/// so that an older game never drops what it cannot see.
pub const VERSION: u32 = 1;

/// Everything that the game remembers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Save {
    version: u32,
    /// The player's settings.
    pub settings: Settings,
    /// Lessons that need no repeating.
    learnt: BTreeSet<String>,
    last_played: Option<Played>,
    /// The round in progress on each course. A finished one stays until its card has been seen.
    rounds: BTreeMap<String, Round>,
    best_rounds: BTreeMap<String, Round>,
    best_holes: BTreeMap<LevelKey, u32>,
    work: BTreeMap<LevelKey, puzzles::Work>,
    marks: BTreeMap<LevelKey, Mark>,
}

/// Something that the player can go on with.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Played {
    /// The course of this id.
    Course(String),
    /// The puzzle of this id.
    Puzzle(String),
}

/// Why a save could not be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unreadable {
    /// A later version of the game wrote it.
    #[error("the save is in format {0}, and this version reads up to {VERSION}")]
    Newer(u32),
    /// It is cut short, or is no save.
    #[error("the save is damaged: {0}")]
    Damaged(String),
}

impl Default for Save {
    fn default() -> Self {
        Self {
            version: VERSION,
            settings: Settings::default(),
            learnt: BTreeSet::new(),
            last_played: None,
            rounds: BTreeMap::new(),
            best_rounds: BTreeMap::new(),
            best_holes: BTreeMap::new(),
            work: BTreeMap::new(),
            marks: BTreeMap::new(),
        }
    }
}

impl Save {
    /// Reads a save's text.
    pub fn from_ron(text: &str) -> Result<Self, Unreadable> {
        #[derive(Deserialize)]
        #[serde(rename = "Save")]
        struct Header {
            version: u32,
        }

        let damaged = |error: ron::error::SpannedError| Unreadable::Damaged(error.to_string());
        let text = text.trim_start_matches('\u{feff}');
        match ron::from_str(text) {
            Ok(save @ Self { version: ..=VERSION, .. }) => Ok(save),
            Ok(Self { version, .. }) => Err(Unreadable::Newer(version)),
            Err(error) => match ron::from_str(text) {
                Ok(Header { version }) if version > VERSION => Err(Unreadable::Newer(version)),
                _ => Err(damaged(error)),
            },
        }
    }

    /// The save's text.
    pub fn to_ron(&self) -> String {
        let style = ron::ser::PrettyConfig::new().depth_limit(3).new_line("\n");
        ron::ser::to_string_pretty(self, style).expect("a save holds nothing that RON cannot write")
    }

    /// The round in progress on `course`.
    pub fn round(&self, course: &Course) -> Option<&Round> {
        self.rounds.get(course.id).filter(|round| round.is_begun())
    }

    /// What was played last.
    pub fn last_played(&self) -> Option<&Played> {
        self.last_played.as_ref()
    }

    /// The lowest finished round on `course`.
    pub fn best_round(&self, course: &Course) -> Option<&Round> {
        self.best_rounds.get(course.id)
    }

    /// The fewest strokes that have holed out on a hole.
    pub fn best_hole(&self, key: &LevelKey) -> Option<u32> {
        self.best_holes.get(key).copied()
    }

    /// Keeps `round` as the one in progress on `course`, and any bests in it.
    pub fn record_round(&mut self, course: &Course, round: &Round) {
        self.rounds.insert(course.id.to_owned(), round.clone());
        self.last_played = Some(Played::Course(course.id.to_owned()));
        self.offer_best_round(course.id, round);
        self.record_practice(round);
    }

    /// Keeps any best holes in `round`, which counts as no round.
    pub fn record_practice(&mut self, round: &Round) {
        for leg in round.legs().iter().filter(|leg| leg.attempt().is_holed()) {
            self.offer_best_hole(&leg.entry().key, leg.attempt().strokes());
        }
    }

    /// Forgets the round in progress on `course`.
    pub fn close_round(&mut self, course: &Course) {
        self.rounds.remove(course.id);
    }

    /// Whether the player has been taught `lesson`.
    pub fn has_learnt(&self, lesson: &str) -> bool {
        self.learnt.contains(lesson)
    }

    /// Notes that the player has been taught `lesson`.
    pub fn learn(&mut self, lesson: &str) {
        self.learnt.insert(lesson.to_owned());
    }

    fn offer_best_hole(&mut self, key: &LevelKey, strokes: u32) {
        let best = self.best_holes.entry(key.clone()).or_insert(strokes);
        *best = strokes.min(*best);
    }

    fn offer_best_round(&mut self, course: &str, round: &Round) {
        let card = round.scorecard();
        let best = self.best_rounds.get(course).filter(|best| best.scorecard().is_complete());
        if card.is_complete() && best.is_none_or(|best| card.to_par() < best.scorecard().to_par()) {
            self.best_rounds.insert(course.to_owned(), round.clone());
        }
    }
}
