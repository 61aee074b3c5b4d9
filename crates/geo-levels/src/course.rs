//! Several holes, shared as one.

use serde::ser::SerializeStruct;
use serde::{Deserialize, Serialize, Serializer};

use crate::file::{self, Version, check_author, check_title, in_field};
use crate::hole::Hole;
use crate::{FieldPath, ParseError, ValidationError, Violation};

/// The fewest holes in a course.
pub const MIN_HOLES: usize = 2;
/// The most holes in a course, or in a shared round.
pub const MAX_HOLES: usize = 18;

/// Holes that are played in order.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Course {
    version: Version,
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
        Self { version: Version, name: name.into(), author: author.into(), holes }
    }

    /// Reads and validates a course file's text.
    pub fn from_ron(text: &str) -> Result<Self, ParseError> {
        file::read(text, file::NEWEST, Self::validate)
    }

    /// The course as a file's text.
    pub fn to_ron(&self) -> String {
        file::write_to_depth(self, 4)
    }

    /// The par of a whole round.
    pub fn par(&self) -> u32 {
        self.holes.iter().map(|hole| hole.par).sum()
    }

    pub(crate) fn format_version(&self) -> u32 {
        self.holes.iter().map(Hole::format_version).fold(1, u32::max)
    }

    /// Checks a course made in memory by the same rules as a file.
    pub fn validate(&self) -> Result<(), ValidationError> {
        check_title(&self.name).map_err(in_field("name"))?;
        check_author(&self.author).map_err(in_field("author"))?;
        let holes = FieldPath::of("holes");
        match self.holes.len() {
            ..MIN_HOLES => Err(Violation::TooFewItems(MIN_HOLES).at(holes)),
            MIN_HOLES..=MAX_HOLES => self.holes.iter().enumerate().try_for_each(|(index, hole)| {
                hole.validate().map_err(|error| error.within(holes.item(index)))
            }),
            _ => Err(Violation::TooManyItems(MAX_HOLES).at(holes.item(MAX_HOLES))),
        }
    }
}

impl Serialize for Course {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let mut to = to.serialize_struct("Course", 4)?;
        to.serialize_field("version", &self.format_version())?;
        to.serialize_field("name", &self.name)?;
        to.serialize_field("author", &self.author)?;
        to.serialize_field("holes", &self.holes)?;
        to.end()
    }
}
