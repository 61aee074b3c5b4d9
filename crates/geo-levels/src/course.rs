//! Several holes, shared as one.

use serde::{Deserialize, Serialize};

use crate::file::{self, check_author, check_count, check_title, in_field};
use crate::hole::Hole;
use crate::{FieldPath, ParseError, ParseErrorKind, Violation};

/// The course format that this build writes, and the newest that it reads.
pub(crate) const VERSION: u32 = 1;
/// The fewest holes in a course.
pub const MIN_HOLES: usize = 2;
/// The most holes in a course, or in a shared round.
pub const MAX_HOLES: usize = 18;

/// Holes that are played in order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Course {
    version: u32,
    /// The title.
    pub name: String,
    /// Who put it together. It may be empty.
    #[serde(default)]
    pub author: String,
    /// The holes.
    pub holes: Vec<Hole>,
}

impl Course {
    /// A course of `holes`.
    pub fn new(name: impl Into<String>, author: impl Into<String>, holes: Vec<Hole>) -> Self {
        Self { version: VERSION, name: name.into(), author: author.into(), holes }
    }

    /// Reads and validates a course file's text.
    pub fn from_ron(text: &str) -> Result<Self, ParseError> {
        file::read(text, VERSION, Self::validate)
    }

    /// The course as a file's text.
    pub fn to_ron(&self) -> String {
        file::write_to_depth(self, 4)
    }

    /// The par of a whole round.
    pub fn par(&self) -> u32 {
        self.holes.iter().map(|hole| hole.par).sum()
    }

    /// Holds a course made in memory to the rules of a file.
    pub fn validate(&self) -> Result<(), ParseErrorKind> {
        check_count(self.version, 1..=VERSION).map_err(in_field("version"))?;
        check_title(&self.name).map_err(in_field("name"))?;
        check_author(&self.author).map_err(in_field("author"))?;
        let holes = FieldPath::of("holes");
        match self.holes.len() {
            ..MIN_HOLES => Err(Violation::TooFewItems(MIN_HOLES).at(holes)),
            MIN_HOLES..=MAX_HOLES => self.holes.iter().enumerate().try_for_each(|(index, hole)| {
                hole.validate().map_err(|problem| problem.within(holes.item(index)))
            }),
            _ => Err(Violation::TooManyItems(MAX_HOLES).at(holes.item(MAX_HOLES))),
        }
    }
}
