//! Which drafts each day has. Choosing them takes seconds, so that is done ahead of time.

use std::fmt;

use geo_levels::Date;
use geo_levels::hole::Hole;
use geo_levels::puzzle::Puzzle;

use super::holes::HOLES;
use super::puzzles::PUZZLES;
use super::recipe::DraftSeed;

/// The date of the table's first row.
pub const FIRST_DAY: Date = Date::new(2026, 12, 1).unwrap();
/// A line for each day, as [`Row`] prints it.
const TABLE: &str = include_str!("table.txt");
const EVERY_DAY_IS_TESTED: &str = "a test makes every day of the table";

/// One day of the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Row {
    pub(super) hole: DraftSeed,
    /// Its hole's par.
    pub par: u32,
    /// The fewest strokes that are known to hole its hole.
    pub fewest: u32,
    pub(super) puzzle: DraftSeed,
}

/// How many days the table has. Every other date wraps into them.
pub fn table_days() -> u32 {
    TABLE.lines().count() as u32
}

impl Row {
    /// Its hole.
    pub fn hole(self) -> Hole {
        let (_, hole) = HOLES.drafts(self.hole).next().expect(EVERY_DAY_IS_TESTED);
        Hole { par: self.par, ..hole }
    }

    /// Its puzzle.
    pub fn puzzle(self) -> Puzzle {
        PUZZLES.drafts(self.puzzle).next().expect(EVERY_DAY_IS_TESTED).1
    }

    /// The row that `date` has, or wraps to.
    pub fn of(date: Date) -> Self {
        let offset = i64::from(date.number()) - i64::from(FIRST_DAY.number());
        let line = TABLE.lines().nth(offset.rem_euclid(table_days().into()) as usize);
        let mut numbers = line.unwrap_or_default().split_whitespace().map(str::parse);
        let [family, seed, draws, par, fewest, puzzle @ ..]: [u32; 8] = std::array::from_fn(|_| {
            numbers.next().and_then(Result::ok).expect(EVERY_DAY_IS_TESTED)
        });
        let draft =
            |[family, seed, draws]: [u32; 3]| DraftSeed { family: family as usize, seed, draws };
        Self { hole: draft([family, seed, draws]), par, fewest, puzzle: draft(puzzle) }
    }
}

impl fmt::Display for Row {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let [hole, puzzle] =
            [self.hole, self.puzzle].map(|it| format!("{} {} {}", it.family, it.seed, it.draws));
        write!(formatter, "{hole} {} {} {puzzle}", self.par, self.fewest)
    }
}
