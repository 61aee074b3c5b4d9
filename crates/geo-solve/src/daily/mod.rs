//! One hole and one puzzle a day, the same on every device.
//!
//! A *family* generates draft levels from seeded random numbers. An embedded table gives each date a
//! draft that has passed the solver or the audit, so neither runs on the player's device.
//!
//! ```
//! use geo_solve::{Search, daily::DailyHole};
//!
//! let hole = DailyHole::new("2027-03-09".parse()?).finish();
//! assert!(hole.par == 3 || hole.par == 4);
//! # Ok::<(), geo_levels::DateError>(())
//! ```

mod deal;
mod flip;
mod holes;
mod puzzles;
mod recipe;
mod table;

use geo_levels::Date;
use geo_levels::hole::Hole;
use geo_levels::puzzle::Puzzle;

pub use self::table::{FIRST_DAY, Row, table_days};

use self::holes::HOLES;
use self::puzzles::PUZZLES;
use crate::Search;

/// A day's level. As a [`Search`], it is done from the start.
#[derive(Clone, Debug)]
pub struct Daily<Level>(Level);

/// A par 3 or 4 that the fallible player averages within 0.4 of, with wood or a hazard between the
/// tee and the cup.
pub type DailyHole = Daily<Hole>;

/// A puzzle that had no [warning](crate::puzzle::warnings) and passed the
/// [audit](crate::puzzle::Audit).
pub type DailyPuzzle = Daily<Puzzle>;

impl DailyHole {
    /// The hole of `date`.
    pub fn new(date: Date) -> Self {
        Self(Row::of(date).hole())
    }
}

impl DailyPuzzle {
    /// The puzzle of `date`.
    pub fn new(date: Date) -> Self {
        Self(Row::of(date).puzzle())
    }
}

impl<Level: Clone> Search for Daily<Level> {
    type Output = Level;

    fn step(&mut self) -> Option<Level> {
        Some(self.0.clone())
    }

    fn progress(&self) -> f64 {
        1.0
    }
}

/// The stable id of the family whose levels have this English `name`. All its levels have the same
/// texts, so the id can key their translations.
pub fn family(name: &str) -> Option<&'static str> {
    HOLES.id(name).or_else(|| PUZZLES.id(name))
}
