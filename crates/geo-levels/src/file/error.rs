//! What can be wrong with a level, in words for its author.

use std::ops::RangeInclusive;

use geo_core::Rect;
use geo_core::putt::rules::{MACHINE_SPEED, MIN_THICKNESS, SHEET};

use super::lookalike::Lookalike;
use super::path::FieldPath;
use super::title::{MAX_SENTENCE_CHARS, MAX_TITLE_CHARS};
use super::{MAX_DEPTH, MAX_FILE_BYTES};

/// Why a level's text cannot be read, and on which line.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("line {line}: {kind}")]
pub struct ParseError {
    /// Counted from 1.
    pub line: usize,
    /// What is wrong.
    pub kind: ParseErrorKind,
}

/// What is wrong with a level's text.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum ParseErrorKind {
    /// The text is longer than [`MAX_FILE_BYTES`].
    #[error("the file is too large: a level takes at most {} MiB", MAX_FILE_BYTES >> 20)]
    FileTooLarge,
    /// The bytes are no text, or are in a legacy encoding.
    #[error("the file is not UTF-8 text: save it as UTF-8")]
    NotUtf8,
    /// A character only looks like the one that belongs there.
    #[error("{0}")]
    Lookalike(Lookalike),
    /// The text holds nothing but space and comments.
    #[error("the file is empty")]
    Empty,
    /// Brackets are nested far deeper than any level's.
    #[error("brackets are nested more than {MAX_DEPTH} deep")]
    TooDeep,
    /// A newer version of the game wrote the file.
    #[error(
        "this level is version {found}, newer than this game can read (up to {newest}): \
         update the game"
    )]
    NewerVersion {
        /// The file's version.
        found: u64,
        /// The newest that this build reads.
        newest: u32,
    },
    /// The text is not RON of the right shape.
    #[error("{0}")]
    Syntax(String),
    /// A field or a variant that this build does not know.
    #[error(
        "unknown {what} `{found}`; expected one of: {}{}",
        expected.join(", "),
        if *may_be_newer { ". If it is spelt right, this level is newer: update the game" } else { "" }
    )]
    Unknown {
        /// "field" or "name".
        what: &'static str,
        /// The name in the file.
        found: String,
        /// The names allowed there.
        expected: &'static [&'static str],
        /// The file's version can still gain names, so a newer game may have written this one.
        may_be_newer: bool,
    },
    /// A field without a default is left out.
    #[error("the field `{0}` is missing")]
    MissingField(&'static str),
    /// A field is written twice.
    #[error("the field `{0}` is given twice")]
    RepeatedField(&'static str),
    /// The level is well formed, but one of its values breaks a rule.
    #[error(transparent)]
    Invalid(ValidationError),
}

/// A value of a level that breaks a rule.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{path} {violation}")]
pub struct ValidationError {
    /// Which value.
    pub path: FieldPath,
    /// Which rule.
    pub violation: Violation,
}

/// The rule that a value breaks. Its message follows the name of a [`FieldPath`].
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Violation {
    /// NaN or an infinity.
    #[error("must be a finite number, not {0}")]
    NotFinite(f64),
    /// Too large to be a length on the sheet.
    #[error("has the number {0:e}, which is far too large")]
    Huge(f64),
    /// Not zero, but so small that it must be a mistake.
    #[error("has the number {0:e}, which is too small to tell from zero: write 0")]
    Tiny(f64),
    /// A count, such as a par, outside its limits.
    #[error("is {found}, but must be from {} to {}", allowed.start(), allowed.end())]
    OutOfRange {
        /// The value.
        found: u32,
        /// Its limits.
        allowed: RangeInclusive<u32>,
    },
    /// A title with no visible character.
    #[error("is blank or invisible: a title needs a visible character")]
    InvisibleTitle,
    /// A title that would break or reorder the text around it.
    #[error("holds the control character U+{:04X}, which a title may not", u32::from(*.0))]
    ControlCharacter(char),
    /// A title that is too long, with its length in characters.
    #[error("is too long: {0} characters, where a title has at most {MAX_TITLE_CHARS}")]
    LongTitle(usize),
    /// The first rail, sand or water beyond this limit.
    #[error("is one piece too many: a level has at most {0} pieces")]
    TooManyPieces(usize),
    /// A width or height so small that a fast ball could skip over it.
    #[error("is {0}, which is too thin: a piece must be at least {MIN_THICKNESS} thick")]
    TooThin(f64),
    /// A piece that is not wholly on the sheet.
    #[error("reaches off the sheet ({})", extent(SHEET))]
    OffSheet,
    /// A point that is not between the outer rails.
    #[error("is off the green (inside {})", extent(*.0))]
    OffGreen(Rect),
    /// A point in the rail at this path.
    #[error("is in a rail ({0})")]
    InWood(FieldPath),
    /// A point in the water at this path.
    #[error("is in water ({0})")]
    InWater(FieldPath),
    /// A point on the bank or mirror at this path.
    #[error("is on a curve ({0})")]
    OnCurve(FieldPath),
    /// A rail that is not a rectangle.
    #[error("is an ellipse, which only sand and water may be: curved wood goes in `banks`")]
    RoundRail,
    /// A stored arrangement that breaks its piece's locks.
    #[error("cannot be reached from `start` with the free handles")]
    OutOfReach,
    /// A stored pull that the game could not have played.
    #[error("is no stroke: a pull is from 24 to 448 sixteenths of a unit long")]
    NoStroke,
    /// A tee within the cup's rim.
    #[error("is on the cup")]
    OnCup,
    /// A hint, tip or explanation that is too long, with its length in characters.
    #[error("is too long: {0} characters, where the most is {MAX_SENTENCE_CHARS}")]
    LongSentence(usize),
    /// A hint, tip or explanation that would break or reorder the text around it.
    #[error("holds the control character U+{:04X}: write one plain line", u32::from(*.0))]
    ControlInSentence(char),
    /// A length or an angle below its limit.
    #[error("has {measure} of {}, but needs at least {}", brief(*found), brief(*least))]
    TooLittle {
        /// What was measured.
        measure: &'static str,
        /// The value.
        found: f64,
        /// Its limit.
        least: f64,
    },
    /// A length or an angle above its limit.
    #[error("has {measure} of {}, but may have at most {}", brief(*found), brief(*most))]
    TooMuch {
        /// What was measured.
        measure: &'static str,
        /// The value.
        found: f64,
        /// Its limit.
        most: f64,
    },
    /// A list that needs an item.
    #[error("is empty, but needs at least one item")]
    EmptyList,
    /// The first item of a list beyond this limit.
    #[error("is one too many: the list holds at most {0}")]
    TooManyItems(usize),
    /// A list with fewer items than this.
    #[error("is too short: the list needs at least {0} items")]
    TooFewItems(usize),
    /// A link that cannot be read, and why.
    #[error("does not open. {0}")]
    BadLink(String),
    /// A pair whose greater value comes first.
    #[error("is the wrong way round: the lower value comes first")]
    Reversed,
    /// A point that is not on this board.
    #[error("is off the board (inside {})", extent(*.0))]
    OffBoard(Rect),
    /// A point in the obstacle at this path.
    #[error("is in an obstacle ({0})")]
    InObstacle(FieldPath),
    /// A piece whose solution and start are different kinds of shape.
    #[error("is another kind of shape than `start`")]
    OtherKind,
    /// A handle that the piece's shape lacks, with those that it has.
    #[error("is not a handle of this shape; expected one of: {0}")]
    NoSuchHandle(String),
    /// An item that appears twice in its list.
    #[error("is in the list twice")]
    Repeated,
    /// A `longest` on a shape whose length cannot be limited.
    #[error("applies only to a `Flat` or an `Arc`")]
    NoLength,
    /// A shape that its kind of element may not have, with those that it may.
    #[error("is not a shape that this list may hold; expected one of: {0}")]
    WrongShape(String),
    /// An element that only the other game has.
    #[error("belongs to the other game")]
    OtherGame,
    /// A piece that starts where no drag could have put it.
    #[error("has a free handle too far off the board ({})", extent(*.0))]
    StrayHandle(Rect),
    /// A point inside the well at this path.
    #[error("is in a well ({0}): a rim may touch it, but not cover it")]
    InWell(FieldPath),
    /// A well that overlaps the one at this path.
    #[error("overlaps another well ({0}): their rims may touch, but not cross")]
    Overlaps(FieldPath),
    /// A well that is not wholly within the walls.
    #[error("crosses a wall: a well's rim may touch one, but not cross it")]
    CrossesWall,
    /// A shape on a glued board that runs out of this rectangle.
    #[error("runs further over a seam than the next copy of the board ({})", extent(*.0))]
    BeyondCopies(Rect),
    /// A count with a fraction.
    #[error("is {0}, but must be a whole number")]
    NotWhole(f64),
    /// The first outline whose corners take a hole past this many.
    #[error("has too many corners: the outlines of a hole have at most {0} between them")]
    TooManyCorners(usize),
    /// A machine that moves at this speed.
    #[error(
        "moves at {} units a frame, where the most is {MACHINE_SPEED}: make it smaller, or its \
         period longer",
        brief(*.0)
    )]
    TooFast(f64),
    /// The first machine with which they all take longer than this many frames to repeat.
    #[error(
        "keeps the machines from repeating together within {0} frames: give them periods such as \
         120, 180 and 240"
    )]
    LongCycle(u32),
    /// A stored pull whose frame the machines' clock never shows.
    #[error("is played on frame {frame}, but this hole's last is {}", cycle - 1)]
    OffCycle {
        /// The pull's frame.
        frame: u32,
        /// After how many frames the machines repeat.
        cycle: u32,
    },
    /// A point that the machine at this path can touch.
    #[error("is in the sweep of a machine ({0})")]
    InSweep(FieldPath),
    /// A point that is on no fairway.
    #[error("is off the fairway")]
    OffFairway,
    /// A tray with more kinds of piece than this.
    #[error("has too many kinds of piece: a tray holds at most {0}")]
    TooManyKinds(usize),
    /// The pieces of a puzzle that has a tray.
    #[error("must be empty in a puzzle with a tray: the player brings the pieces")]
    WithTray,
    /// Constructions in a puzzle that has no tray.
    #[error("needs a `tray` to be built from")]
    NoTray,
    /// A mark that is made from a point which is not there.
    #[error(
        "is made from a point that is not there: use a given point, a piece's, or an earlier mark"
    )]
    NoSuchPoint,
    /// A lab where a puzzle belongs, or a part of a lab that only a puzzle may have.
    #[error("needs a cup, and a lab has none")]
    Lab,
}

impl ValidationError {
    /// This error with `outer` in front of its path, for a level nested in another.
    pub(crate) fn within(self, outer: FieldPath) -> Self {
        self.violation.at(self.path.within(outer))
    }
}

impl Violation {
    /// The error of the value at `path` breaking this rule.
    pub fn at(self, path: FieldPath) -> ValidationError {
        ValidationError { path, violation: self }
    }
}

/// For `map_err`: attaches the path of a top-level field to a violation.
pub(crate) fn in_field(name: &'static str) -> impl FnOnce(Violation) -> ValidationError {
    move |violation| violation.at(FieldPath::of(name))
}

fn extent(Rect { min, max }: Rect) -> String {
    format!("x {} to {}, y {} to {}", min.x, max.x, min.y, max.y)
}

/// To four decimals, without trailing zeros.
fn brief(number: f64) -> f64 {
    (number * 1e4).round() / 1e4
}
