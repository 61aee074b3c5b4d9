//! Anything that a file or a link can hold.

mod kind;
pub(crate) mod listing;
mod replay;
mod uses;

pub use kind::FileKind;
pub use replay::{REPLAY_WORK, Replay};

use crate::course::Course;
use crate::hole::Hole;
use crate::puzzle::Puzzle;
use crate::round::Challenge;
use crate::set::Set;
use crate::solutions::Solutions;
use crate::{ParseError, ValidationError, file, geogolf};

/// Anything that a file or a link can hold.
#[derive(Clone, Debug, PartialEq)]
pub enum Level {
    /// A hole.
    Hole(Hole),
    /// A puzzle, or a lab.
    Puzzle(Puzzle),
    /// Several holes.
    Course(Course),
    /// A round to beat.
    Challenge(Challenge),
    /// Several puzzles.
    Set(Set),
    /// A player's solutions to a puzzle or a set.
    Solutions(Solutions),
    /// A GeoGolf level, which keeps its own rules.
    GeoGolf(geogolf::Level),
}

impl Level {
    /// Reads and validates a file of any [`FileKind`]. A listing gives the level in its link.
    pub fn from_ron(text: &str) -> Result<Self, ParseError> {
        match FileKind::of(text) {
            FileKind::Hole => Hole::from_ron(text).map(Self::Hole),
            FileKind::Puzzle => Puzzle::from_ron(text).map(Self::Puzzle),
            FileKind::Course => Course::from_ron(text).map(Self::Course),
            FileKind::Challenge => Challenge::from_ron(text).map(Self::Challenge),
            FileKind::Set => Set::from_ron(text).map(Self::Set),
            FileKind::Solutions => Solutions::from_ron(text).map(Self::Solutions),
            FileKind::Listing => listing::read(text).map(|(_, level)| level),
        }
    }

    /// The level as a file's text. A GeoGolf level, which only its link can hold, is a listing.
    pub fn to_ron(&self) -> String {
        match self {
            Self::Hole(hole) => hole.to_ron(),
            Self::Puzzle(puzzle) => puzzle.to_ron(),
            Self::Course(course) => course.to_ron(),
            Self::Challenge(challenge) => challenge.to_ron(),
            Self::Set(set) => file::write_to_depth(set, 4),
            Self::Solutions(solutions) => file::write_to_depth(solutions, 5),
            Self::GeoGolf(_) => listing::write(self),
        }
    }

    /// Its title. A challenge that has none goes by the name of its first hole.
    pub fn name(&self) -> &str {
        match self {
            Self::Hole(hole) => &hole.name,
            Self::Puzzle(puzzle) => &puzzle.name,
            Self::Course(course) => &course.name,
            Self::Challenge(challenge) if !challenge.title().is_empty() => challenge.title(),
            Self::Challenge(challenge) => {
                challenge.round.plays().first().map_or("", |play| &play.entry().level.name)
            }
            Self::Set(set) => &set.name,
            Self::Solutions(solutions) => solutions.name(),
            Self::GeoGolf(level) => &level.puzzle().name,
        }
    }

    /// Who made it, or played it. It may be empty.
    pub fn author(&self) -> &str {
        match self {
            Self::Hole(hole) => &hole.author,
            Self::Puzzle(puzzle) => &puzzle.author,
            Self::Course(course) => &course.author,
            Self::Challenge(challenge) => &challenge.player,
            Self::Set(set) => &set.author,
            Self::Solutions(solutions) => &solutions.player,
            Self::GeoGolf(_) => "",
        }
    }

    /// The oldest version of files and links that can hold it.
    pub fn format_version(&self) -> u32 {
        match self {
            Self::Hole(hole) => hole.format_version(),
            Self::Puzzle(puzzle) => puzzle.format_version(),
            Self::Course(course) => course.format_version(),
            Self::Challenge(challenge) => challenge.format_version(),
            Self::Set(_) | Self::Solutions(_) => 2,
            Self::GeoGolf(_) => 1,
        }
    }

    /// Checks a level made in memory by the same rules as a file. If it passes, its link can be
    /// read.
    pub fn validate(&self) -> Result<(), ValidationError> {
        match self {
            Self::Hole(hole) => hole.validate(),
            Self::Puzzle(puzzle) => puzzle.validate(),
            Self::Course(course) => course.validate(),
            Self::Challenge(challenge) => challenge.validate(),
            Self::Set(set) => set.validate(),
            Self::Solutions(solutions) => solutions.validate(),
            Self::GeoGolf(_) => Ok(()),
        }
    }
}
