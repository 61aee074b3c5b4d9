//! Choosing a new row of the table, so that a week is varied and grows harder.

use geo_levels::Date;
use geo_levels::puzzle::Puzzle;

use super::holes::{self, FIRST_TERRAIN, HOLES};
use super::puzzles::{self, PUZZLES};
use super::recipe::DraftSeed;
use super::{FIRST_DAY, Row};

/// Weekdays count from Monday, which is 0.
const WEDNESDAY: u32 = 2;
const SATURDAY: u32 = 5;
const SUNDAY: u32 = 6;
/// After so many drafts, a family is taken not to suit the day.
const PATIENCE: usize = 60;

impl Row {
    /// Drafts levels for the day after the `earlier` rows, until the solver passes a hole and the audit a
    /// puzzle, which takes seconds. `None` if no family has one that suits the day.
    pub fn after(earlier: &[Self]) -> Option<Self> {
        let (seed, date) = (earlier.len() as u32, FIRST_DAY.plus_days(earlier.len() as i32));
        let first = |family| DraftSeed { family, seed, draws: 0 };
        let par = if date.weekday() >= SATURDAY { 4 } else { 3 };
        let families = match date.weekday() {
            WEDNESDAY | SATURDAY => FIRST_TERRAIN..HOLES.families.len(),
            _ => 0..FIRST_TERRAIN,
        };
        let (hole, fewest) = in_turn(families, earlier, |row| row.hole).find_map(|family| {
            let mut drafts = HOLES.drafts(first(family)).take(PATIENCE);
            drafts
                .find_map(|(draft, hole)| Some((draft, holes::accept::fewest_strokes(&hole, par)?)))
        })?;
        let puzzle =
            in_turn(0..PUZZLES.families.len(), earlier, |row| row.puzzle).find_map(|family| {
                let drafts = PUZZLES.drafts(first(family)).take(PATIENCE);
                let mut suited = drafts.take_while(|(_, it)| suits(it, date));
                suited.find(|(_, it)| puzzles::accept::passes(it)).map(|(draft, _)| draft)
            })?;
        Some(Self { hole, par, fewest, puzzle })
    }
}

/// Whether `puzzle` is as hard as `date` calls for, going by how many things there are to set.
fn suits(puzzle: &Puzzle, date: Date) -> bool {
    let unknowns: usize = puzzle.pieces().map(|piece| piece.free.len()).sum();
    match date.weekday() {
        SATURDAY => true,
        SUNDAY => unknowns > 2,
        _ => unknowns <= 2,
    }
}

/// Those of `families` that the last six days have not had, with the one that has waited longest first.
fn in_turn(
    families: std::ops::Range<usize>,
    earlier: &[Row],
    draft: fn(&Row) -> DraftSeed,
) -> impl Iterator<Item = usize> {
    let waited =
        |family| earlier.iter().rev().take_while(|row| draft(row).family != family).count();
    let mut families: Vec<_> = families.filter(|&it| waited(it) >= 6).collect();
    families.sort_by_key(|&it| std::cmp::Reverse(waited(it)));
    families.into_iter()
}
