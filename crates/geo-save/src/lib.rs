//! What Conic Golf remembers, and how that is stored, merged, exported and imported.

mod backup;
mod days;
mod document;
mod endless;
mod fields;
mod library;
mod merge;
mod puzzles;
mod records;
mod rounds;
mod settings;
mod store;
mod undo;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

pub use backup::Backup;
pub use days::Day;
pub use document::{Document, ReadError, Report};
pub use endless::{FIRST_BUDGET, FULL_BUDGET, Run};
pub use library::{DraftId, Library};
pub use puzzles::{Grade, Hint};
pub use records::Feat;
pub use settings::{Settings, TextSize};
pub use store::{Storage, Store, StoreEvents};
pub use undo::{PuzzleState, Undo};

use geo_levels::Date;
use geo_levels::catalogue::LevelKey;
use geo_levels::party::Party;
use geo_levels::puzzle::Solve;
use geo_levels::round::Round;

/// A player's progress and settings.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Save {
    version: u32,
    /// The player's settings.
    pub settings: Settings,
    /// The lessons that the player has been taught, which are not shown again.
    learnt: BTreeSet<String>,
    last_played: Option<Played>,
    /// The round in progress on each course. A finished one stays until its card has been seen.
    rounds: BTreeMap<String, Round>,
    best_rounds: BTreeMap<String, Round>,
    best_holes: BTreeMap<LevelKey, u32>,
    work: BTreeMap<LevelKey, puzzles::Work>,
    #[serde(rename = "marks")]
    grades: BTreeMap<LevelKey, Grade>,
    /// The player's best solves of each puzzle.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    solves: BTreeMap<LevelKey, Vec<Solve>>,
    /// The pass-and-play round in progress on each course.
    parties: BTreeMap<String, Party>,
    days: BTreeMap<Date, Day>,
    /// How many rounds have been finished on each built-in course.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    finished: BTreeMap<String, u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    run: Option<Run>,
    best_run: u32,
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    set_aside: BTreeSet<String>,
}

/// A course or a puzzle that the player can resume.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Played {
    /// The course of this id.
    Course(String),
    /// The puzzle of this id.
    Puzzle(String),
    /// The round with friends on the course of this id.
    Party(String),
    /// The run of Endless.
    Endless,
}

impl Default for Save {
    fn default() -> Self {
        Self {
            version: Self::VERSION,
            settings: Settings::default(),
            learnt: BTreeSet::new(),
            last_played: None,
            rounds: BTreeMap::new(),
            best_rounds: BTreeMap::new(),
            best_holes: BTreeMap::new(),
            work: BTreeMap::new(),
            grades: BTreeMap::new(),
            solves: BTreeMap::new(),
            parties: BTreeMap::new(),
            days: BTreeMap::new(),
            finished: BTreeMap::new(),
            run: None,
            best_run: 0,
            set_aside: BTreeSet::new(),
        }
    }
}

impl Document for Save {
    const NAME: &str = "save";
    const REQUIRED_FIELD: &str = "settings";
    const VERSION: u32 = 2;
    const REPLAYED: &[&str] = &["rounds", "best_rounds", "parties", "run"];

    fn merge(&mut self, base: &Self, theirs: &Self) {
        merge::saves(self, base, theirs);
    }

    fn absorb(&mut self, other: &Self) {
        merge::apart(self, other);
    }

    fn set_aside(&mut self) -> Option<&mut BTreeSet<String>> {
        Some(&mut self.set_aside)
    }

    fn work(&self) -> u64 {
        self.every_round().map(Round::work).sum()
    }

    fn rounds_changed_since_version_1(&self) -> usize {
        self.every_round().filter(|round| round.differs_from_version_1()).count()
    }
}

impl Save {
    fn every_round(&self) -> impl Iterator<Item = &Round> {
        let friends = self.parties.values().flat_map(Party::rounds);
        self.rounds
            .values()
            .chain(self.best_rounds.values())
            .chain(friends)
            .chain(self.run.iter().map(|run| &run.round))
    }

    /// How many holes have been holed, and puzzles solved.
    pub fn levels_finished(&self) -> usize {
        self.best_holes.len() + self.grades.len()
    }

    /// What was played last, of the built-in levels.
    pub fn last_played(&self) -> Option<&Played> {
        self.last_played.as_ref()
    }

    /// Whether the player has been taught `lesson`.
    pub fn has_learnt(&self, lesson: &str) -> bool {
        self.learnt.contains(lesson)
    }

    /// Notes that the player has been taught `lesson`.
    pub fn learn(&mut self, lesson: &str) {
        self.learnt.insert(lesson.to_owned());
    }
}
