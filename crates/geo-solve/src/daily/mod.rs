//! One new hole and one new puzzle a day, the same on every device.
//!
//! A date picks an *edition*, and is dealt one of its *families*. The family drafts levels from dice
//! seeded by the date, until one passes the edition's test. Nothing in a released edition may change:
//! `docs/daily.md` says how to add another.
//!
//! ```no_run
//! use geo_solve::{Search, daily::DailyHole};
//!
//! let hole = DailyHole::new("2027-03-09".parse()?).finish();
//! assert!(hole.par == 3 || hole.par == 4);
//! # Ok::<(), geo_levels::DateError>(())
//! ```

mod dice;
mod edition;
mod first;
mod making;

use geo_levels::Date;
use geo_levels::hole::Hole;
use geo_levels::puzzle::Puzzle;

use self::edition::{EDITIONS, Edition};
use self::making::Making;
use crate::Search;

/// Makes a day's hole: a par 3 or 4 that the fallible player averages within 0.4 of, with wood or a
/// hazard between the tee and the cup.
#[derive(Debug)]
pub struct DailyHole(Making<Hole>);

impl DailyHole {
    /// Starts on the hole of `date`.
    pub fn new(date: Date) -> Self {
        Self(Making::new(&Edition::on(date).holes, date))
    }
}

impl Search for DailyHole {
    type Output = Hole;

    fn step(&mut self) -> Option<Hole> {
        self.0.step()
    }

    fn progress(&self) -> f64 {
        self.0.progress()
    }
}

/// Makes a day's puzzle, which has no [fault](crate::puzzle::faults) and passes the
/// [audit](crate::puzzle::Audit).
#[derive(Debug)]
pub struct DailyPuzzle(Making<Puzzle>);

impl DailyPuzzle {
    /// Starts on the puzzle of `date`.
    pub fn new(date: Date) -> Self {
        Self(Making::new(&Edition::on(date).puzzles, date))
    }
}

impl Search for DailyPuzzle {
    type Output = Puzzle;

    fn step(&mut self) -> Option<Puzzle> {
        self.0.step()
    }

    fn progress(&self) -> f64 {
        self.0.progress()
    }
}

/// The stable id of the family whose levels have this English `name`. All its levels have the same
/// words, so the id can key their translations.
pub fn family(name: &str) -> Option<&'static str> {
    EDITIONS.iter().find_map(|edition| edition.holes.id(name).or_else(|| edition.puzzles.id(name)))
}
