//! Which draft each day has. Choosing one takes seconds, so that is done ahead of time.

use std::fmt;

use geo_levels::Date;
use geo_levels::hole::Hole;
use geo_levels::puzzle::Puzzle;

use super::holes::HOLES;
use super::puzzles::PUZZLES;

/// The date of the table's first row.
pub const FIRST_DAY: Date = Date::new(2026, 12, 1).unwrap();
/// A line for each day, as [`Row`] prints it.
const TABLE: &str = include_str!("table.txt");
const EVERY_DAY_IS_TESTED: &str = "a test makes every day of the table";

/// One day of the table. A draft is identified by the number of random draws before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Row {
    /// The date that seeds the generator and picks the families.
    pub date: Date,
    hole: u32,
    par: u32,
    puzzle: u32,
}

/// How many days the table has. Every other date wraps into them.
pub fn table_days() -> u32 {
    TABLE.lines().count() as u32
}

impl Row {
    /// Drafts levels for `date` until the solver passes a hole and the audit a puzzle, which takes
    /// seconds. `None` if a family runs out of drafts first.
    pub fn choose(date: Date) -> Option<Self> {
        let ((hole, accepted), (puzzle, _)) = (HOLES.choose(date)?, PUZZLES.choose(date)?);
        Some(Self { date, hole, par: accepted.par, puzzle })
    }

    /// Its hole.
    pub fn hole(self) -> Hole {
        let (_, mut hole) = HOLES.drafts(self.date, self.hole).next().expect(EVERY_DAY_IS_TESTED);
        hole.par = self.par;
        hole
    }

    /// Its puzzle.
    pub fn puzzle(self) -> Puzzle {
        PUZZLES.drafts(self.date, self.puzzle).next().expect(EVERY_DAY_IS_TESTED).1
    }

    /// The row that `date` has, or wraps to.
    pub(super) fn of(date: Date) -> Self {
        let offset = i64::from(date.number()) - i64::from(FIRST_DAY.number());
        let index = offset.rem_euclid(table_days().into());
        let line = TABLE.lines().nth(index as usize).unwrap_or_default();
        let mut numbers = line.split_whitespace().map(str::parse);
        let mut next = || numbers.next().and_then(Result::ok).expect("a test reads every row");
        Self { date: FIRST_DAY.plus_days(index as i32), hole: next(), par: next(), puzzle: next() }
    }
}

impl fmt::Display for Row {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} {} {}", self.hole, self.par, self.puzzle)
    }
}
