//! Several puzzles, shared as one.

use serde::{Deserialize, Serialize};

use crate::file::{self, Version, check_author, check_sentence, check_title, in_field};
use crate::puzzle::Puzzle;
use crate::{FieldPath, ParseError, ValidationError, Violation};

/// The fewest puzzles in a set.
pub const MIN_PUZZLES: usize = 2;
/// The most puzzles in a set, or in one player's solutions.
pub const MAX_PUZZLES: usize = 18;

/// Puzzles that are played in order, after an introduction.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Set {
    version: Version,
    /// The title.
    pub name: String,
    /// Who put it together. It may be empty.
    #[serde(default)]
    pub author: String,
    /// What a player reads first. It may be empty.
    #[serde(default)]
    pub introduction: String,
    /// The puzzles.
    pub puzzles: Vec<Puzzle>,
}

impl Set {
    /// A set of `puzzles`.
    pub fn new(name: String, author: String, introduction: String, puzzles: Vec<Puzzle>) -> Self {
        Self { version: Version, name, author, introduction, puzzles }
    }

    /// Reads and validates a set file's text.
    pub fn from_ron(text: &str) -> Result<Self, ParseError> {
        file::read(text, file::NEWEST, Self::validate)
    }

    /// Checks a set made in memory by the same rules as a file.
    pub fn validate(&self) -> Result<(), ValidationError> {
        check_title(&self.name).map_err(in_field("name"))?;
        check_author(&self.author).map_err(in_field("author"))?;
        check_sentence(&self.introduction).map_err(in_field("introduction"))?;
        if self.puzzles.len() < MIN_PUZZLES {
            return Err(Violation::TooFewItems(MIN_PUZZLES).at(FieldPath::of("puzzles")));
        }
        let mut puzzles = self.puzzles.iter().enumerate();
        puzzles.try_for_each(|(index, puzzle)| check_member(index, puzzle, |path| path))
    }
}

/// Accepts `puzzle` as the item of this `index` of a list called `puzzles`. `within` gives its path
/// from that item's.
pub(crate) fn check_member(
    index: usize,
    puzzle: &Puzzle,
    within: fn(FieldPath) -> FieldPath,
) -> Result<(), ValidationError> {
    let item = FieldPath::of("puzzles").item(index);
    if index == MAX_PUZZLES {
        Err(Violation::TooManyItems(MAX_PUZZLES).at(item))
    } else if puzzle.is_lab() {
        Err(Violation::Lab.at(within(item)))
    } else {
        puzzle.validate().map_err(|error| error.within(within(item)))
    }
}
