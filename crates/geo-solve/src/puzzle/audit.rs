//! The search for wrong wins.

use geo_levels::handle::Handle;
use geo_levels::puzzle::Puzzle;
use geo_levels::shape::Conic;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::assignment::{self, Assignments};
use super::climb::{self, Climb};
use super::grid::{ROWS, Scan};
use super::judge::{Bypass, Judge, Trial};
use crate::Search;

/// Mixed into the seed, so that the climbs differ from any other search with the same seed.
const SALT: u64 = 0x0a0d_17ed;
/// The [`Budget`](geo_core::Budget) of an [`Audit`].
pub const AUDIT_WORK: u64 = 1_500_000_000;
/// With so many wrong wins found, more would tell the author nothing.
const MOST_WRONG_WINS: f64 = 100.0;
/// The share of the budget and of `MOST_WRONG_WINS` that the grids may use, so that some is left
/// for the climbs.
const GRID_SHARE: f64 = 0.5;
/// A step ends once it has done this much work, so that the game can draw a frame.
const STEP_WORK: u64 = 10_000_000;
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
pub struct Findings {
    /// How many arrangements were tried.
    pub tried: u64,
    /// The wrong wins, all different. A row of the grid or a climb ends at its first.
    pub wrong_wins: Vec<WrongWin>,
    /// The audit stopped at its budget or had found enough, and left some of its search undone.
    pub is_partial: bool,
}

impl Findings {
    /// The wrong win to show an author, preferring one that skips a mirror. The author's `own`
    /// solution is never returned, however inexact it is.
    pub fn shortcut(&self, own: &[Conic]) -> Option<&WrongWin> {
        let others = self.wrong_wins.iter().filter(|win| win.arrangement != own);
        others.max_by_key(|win| matches!(win.bypass, Bypass::SkipsMirror(_)))
    }
}

/// An arrangement that wins without the level's idea.
#[derive(Clone, Debug, PartialEq)]
pub struct WrongWin {
    /// Why it is wrong.
    pub bypass: Bypass,
    /// A mirror for each piece.
    pub arrangement: Vec<Conic>,
}

/// Searches a puzzle for wrong wins.
///
/// A win is right if at least half the shot passes within 1e-5 of the cup's centre, and those balls
/// between them meet every mirror that the stored solution uses. Where a flat mirror is free, any
/// ball that drops is near enough.
///
/// Each handle is dragged over a grid, from the start and from the solution, and there and back
/// while a focus is placed. Then climbs drag all the handles, setting out from every assignment of foci to snap points.
#[derive(Clone, Debug)]
pub struct Audit {
    judge: Judge,
    free_handles: Vec<Handle>,
    assignments: Assignments,
    random: Xoshiro256PlusPlus,
    scans: Vec<Scan>,
    rows: Count,
    /// How many points of the current row have been tried.
    column: u32,
    last_scanned: Vec<Conic>,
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

    /// Each `seed` gives different climbs, and so another chance to find a rare wrong win.
    pub fn seeded(puzzle: &Puzzle, seed: u64) -> Self {
        let free_handles: Vec<Handle> = puzzle.free_handles().collect();
        let assignments = Assignments::of(puzzle);
        let rounds = FEWEST_CLIMBS.div_ceil(assignments.count());
        let climbs = (rounds * assignments.count()).min(MOST_CLIMBS) as u32;
        let scans = Scan::all(&free_handles);
        let mut audit = Self {
            judge: Judge::new(puzzle, AUDIT_WORK),
            rows: Count { done: 0, of: ROWS * scans.len() as u32 },
            scans,
            column: 0,
            last_scanned: puzzle.solution(),
            climbs: Count { done: 0, of: if free_handles.is_empty() { 0 } else { climbs } },
            free_handles,
            assignments,
            random: Xoshiro256PlusPlus::seed_from_u64(seed ^ SALT),
            climb: None,
            findings: Findings::default(),
        };
        audit.findings.examine(&audit.judge, &puzzle.solution());
        audit
    }

    /// Tries one row of one grid, up to its first wrong win.
    fn scan_row(&mut self) {
        let (scan, row) = (self.scans[(self.rows.done / ROWS) as usize], self.rows.done % ROWS);
        let (judge, began) = (&self.judge, self.judge.budget.spent());
        for arrangement in scan.row(&judge.puzzle, row, self.column) {
            self.column += 1;
            // Snaps and limits map many points of a row to the same arrangement, so skip repeats.
            if arrangement != self.last_scanned {
                let is_wrong = self.findings.examine(judge, &arrangement);
                self.last_scanned = arrangement;
                if is_wrong {
                    break;
                }
            } else {
                judge.budget.spend(judge.puzzle.work_of_a_drag());
            }
            if judge.budget.spent() - began > STEP_WORK {
                return;
            }
        }
        (self.rows.done, self.column) = (self.rows.done + 1, 0);
    }

    fn climb_on(&mut self) {
        let mut climb = self.climb.take().unwrap_or_else(|| self.set_out());
        let (budget, began) = (&self.judge.budget, self.judge.budget.spent());
        for _ in (0..MOVES_A_STEP.min(climb.moves_left))
            .take_while(|_| budget.spent() - began <= STEP_WORK)
        {
            let proposal = climb.propose(&self.judge.puzzle, &self.free_handles, &mut self.random);
            climb.moves_left -= 1;
            if self.findings.record(&proposal, climb.consider(&self.judge, &proposal)) {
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
        // Wrong wins that keep part of the solution are the commonest, and the hardest to find at
        // random.
        let (mut arrangement, scattered) =
            if random.random() { (puzzle.solution(), 0.3) } else { (puzzle.start(), 1.0) };
        for &handle in &self.free_handles {
            if random.random_bool(scattered) {
                let to = climb::anywhere(puzzle, random);
                arrangement[handle.piece] = puzzle.drag(&arrangement, handle, to).mirror;
            }
        }
        self.judge.budget.spend(self.free_handles.len() as u64 * puzzle.work_of_a_drag());
        let too_many = self.assignments.count() > MOST_CLIMBS;
        let number = if too_many { random.random() } else { self.climbs.done.into() };
        self.assignments.apply(number, puzzle, &mut arrangement);
        assignment::scatter_wells(puzzle, &mut arrangement, random);
        Climb::new(arrangement, (MOVES / self.climbs.of).max(FEWEST_MOVES), random.random())
    }
}

impl Findings {
    /// Tries one arrangement, and says whether it is a wrong win.
    fn examine(&mut self, judge: &Judge, arrangement: &[Conic]) -> bool {
        let bypass = match judge.trial(arrangement, 0.0) {
            Trial::Wrong(bypass) => Some(bypass),
            Trial::Worse | Trial::Intended { .. } | Trial::Stray { .. } => None,
        };
        self.record(arrangement, bypass)
    }

    /// Counts a try, and says whether it was a wrong win.
    fn record(&mut self, arrangement: &[Conic], bypass: Option<Bypass>) -> bool {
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
        let found = self.findings.wrong_wins.len() as f64 / MOST_WRONG_WINS;
        let spent = self.judge.budget.share().max(found);
        for (count, share) in [(&mut self.rows, GRID_SHARE), (&mut self.climbs, 1.0)] {
            if count.done < count.of && spent >= share {
                (count.done, self.findings.is_partial) = (count.of, true);
            }
        }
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
        ((share(self.rows) + 7.0 * share(self.climbs)) / 8.0).max(self.judge.budget.share())
    }
}
