//! The search for wrong wins.

use std::mem;

use geo_core::vec2;
use geo_levels::puzzle::{Grip, Mirror, Puzzle};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::assignment::Assignments;
use super::climb::{self, Climb};
use super::judge::{Bypass, Judge, Trial};
use crate::Search;

/// Sets the climbs apart from any other search with the same seed.
const SALT: u64 = 0x0a0d_17ed;
/// The grid over each handle. On the usual board its points are 1.2 units apart.
const COLUMNS: u32 = 61;
const ROWS: u32 = 101;
/// The moves of all climbs together, unless there are so many that each would get too few.
const MOVES: u32 = 120_000;
const FEWEST_MOVES: u32 = 40;
/// Assignments are gone through again until there have been this many climbs.
const FEWEST_CLIMBS: u64 = 320;
/// With more assignments than this, as many are drawn at random.
const MOST_CLIMBS: u64 = 8192;
/// A climb's moves in one step.
const MOVES_A_STEP: u32 = 64;

/// What an [`Audit`] has found.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Findings {
    /// How many arrangements were tried.
    pub tried: u64,
    /// The wrong wins, all different. A row of the grid or a climb ends at its first.
    pub wrong_wins: Vec<WrongWin>,
}

impl Findings {
    /// The wrong win to show an author: one that skips a mirror, if any does. Their `own` solution
    /// is no shortcut, however inexact.
    pub fn shortcut(&self, own: &[Mirror]) -> Option<&WrongWin> {
        let others = self.wrong_wins.iter().filter(|win| win.arrangement != own);
        others.max_by_key(|win| matches!(win.bypass, Bypass::SkipsMirror(_)))
    }
}

/// An arrangement that wins without the level's idea.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct WrongWin {
    /// Why it is wrong.
    pub bypass: Bypass,
    /// A mirror for each piece.
    pub arrangement: Vec<Mirror>,
}

/// Searches a puzzle for wrong wins.
///
/// A win is right if at least half the shot passes within 1e-5 of the cup's centre, and those balls
/// between them meet every mirror that the stored solution uses. Where a flat mirror is free, any
/// ball that drops is near enough.
///
/// Each handle is dragged over a grid, from the start and from the solution. Then climbs drag all
/// the handles, setting out from every assignment of foci to snap points.
#[derive(Clone, Debug)]
pub struct Audit {
    judge: Judge,
    grips: Vec<Grip>,
    assignments: Assignments,
    random: Xoshiro256PlusPlus,
    rows: Count,
    climbs: Count,
    climb: Option<Climb>,
    findings: Findings,
}

#[derive(Clone, Copy, Debug)]
struct Count {
    done: u32,
    of: u32,
}

impl Audit {
    /// Starts on `puzzle`, with seed 0.
    pub fn new(puzzle: &Puzzle) -> Self {
        Self::seeded(puzzle, 0)
    }

    /// Each `seed` gives other climbs, and so another chance at a very narrow leak.
    pub fn seeded(puzzle: &Puzzle, seed: u64) -> Self {
        let grips: Vec<Grip> = puzzle.grips().collect();
        let assignments = Assignments::of(puzzle);
        let rounds = FEWEST_CLIMBS.div_ceil(assignments.count());
        let climbs = (rounds * assignments.count()).min(MOST_CLIMBS) as u32;
        let mut audit = Self {
            judge: Judge::new(puzzle),
            rows: Count { done: 0, of: 2 * ROWS * grips.len() as u32 },
            climbs: Count { done: 0, of: if grips.is_empty() { 0 } else { climbs } },
            grips,
            assignments,
            random: Xoshiro256PlusPlus::seed_from_u64(seed ^ SALT),
            climb: None,
            findings: Findings::default(),
        };
        audit.examine(&puzzle.solution());
        audit
    }

    /// How many directions it has followed for arrangements that nearly win, which is where a slow
    /// audit's time goes.
    pub(crate) fn swept(&self) -> usize {
        self.judge.swept
    }

    /// Drags one handle along one row of the grid.
    fn scan_row(&mut self) {
        let (grid, row) = (self.rows.done / ROWS, self.rows.done % ROWS);
        self.rows.done += 1;
        let puzzle = &self.judge.puzzle;
        let base = if grid.is_multiple_of(2) { puzzle.solution() } else { puzzle.start() };
        let (grip, bounds) = (self.grips[grid as usize / 2], puzzle.bounds());
        let y = bounds.size().y * f64::from(row) / f64::from(ROWS - 1);
        let mut arrangement = base.clone();
        for column in 0..COLUMNS {
            let x = bounds.size().x * f64::from(column) / f64::from(COLUMNS - 1);
            let to = bounds.min + vec2(x, y);
            let mirror = self.judge.puzzle.drag(&base, grip, to).mirror;
            // Snaps and limits take whole stretches of a row to one place.
            let is_new = mem::replace(&mut arrangement[grip.piece], mirror) != mirror;
            if is_new && self.examine(&arrangement) {
                return;
            }
        }
    }

    /// Tries one arrangement, and says whether it is a wrong win.
    fn examine(&mut self, arrangement: &[Mirror]) -> bool {
        let bypass = match self.judge.trial(arrangement, 0.0) {
            Trial::Wrong(bypass) => Some(bypass),
            _ => None,
        };
        self.findings.record(arrangement, bypass)
    }

    fn climb_on(&mut self) {
        let mut climb = self.climb.take().unwrap_or_else(|| self.set_out());
        for _ in 0..MOVES_A_STEP.min(climb.moves_left) {
            let proposal = climb.propose(&self.judge.puzzle, &self.grips, &mut self.random);
            climb.moves_left -= 1;
            if self.findings.record(&proposal, climb.consider(&mut self.judge, &proposal)) {
                climb.moves_left = 0;
                break;
            }
        }
        match climb.moves_left {
            0 => self.climbs.done += 1,
            _ => self.climb = Some(climb),
        }
    }

    /// Scatters the handles, and then puts the foci where the next assignment has them.
    fn set_out(&mut self) -> Climb {
        let (puzzle, random) = (&self.judge.puzzle, &mut self.random);
        // Leaks that keep a part of the solution are the commonest, and the hardest to hit by luck.
        let (mut arrangement, scattered) =
            if random.random() { (puzzle.solution(), 0.3) } else { (puzzle.start(), 1.0) };
        for &grip in &self.grips {
            if random.random_bool(scattered) {
                let to = climb::anywhere(puzzle, random);
                arrangement[grip.piece] = puzzle.drag(&arrangement, grip, to).mirror;
            }
        }
        let too_many = self.assignments.count() > MOST_CLIMBS;
        let number = if too_many { random.random() } else { self.climbs.done.into() };
        self.assignments.apply(number, puzzle, &mut arrangement);
        Climb::new(arrangement, (MOVES / self.climbs.of).max(FEWEST_MOVES), random.random())
    }
}

impl Findings {
    /// Counts a try, and says whether it was a wrong win.
    fn record(&mut self, arrangement: &[Mirror], bypass: Option<Bypass>) -> bool {
        self.tried += 1;
        let Some(bypass) = bypass else { return false };
        if self.wrong_wins.iter().all(|known| known.arrangement != arrangement) {
            self.wrong_wins.push(WrongWin { bypass, arrangement: arrangement.to_vec() });
        }
        true
    }
}

impl Search for Audit {
    type Output = Findings;

    fn step(&mut self) -> Option<Findings> {
        if self.rows.done < self.rows.of {
            self.scan_row();
        } else if self.climbs.done < self.climbs.of {
            self.climb_on();
        } else {
            return Some(self.findings.clone());
        }
        None
    }

    fn progress(&self) -> f64 {
        let share =
            |Count { done, of }| if of == 0 { 1.0 } else { f64::from(done) / f64::from(of) };
        (share(self.rows) + 7.0 * share(self.climbs)) / 8.0
    }
}
