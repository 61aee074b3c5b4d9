//! Replaying the proof that a puzzle carries.

use super::{Check, Puzzle};

/// Whether a puzzle's stored solution proves it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// The solution wins and can be reached, and the start does not win.
    Accepted,
    /// Some direction misses with the pieces at their solution.
    SolutionDoesNotWin,
    /// There is nothing to do.
    StartAlreadyWins,
    /// The solution changes something that is locked, or is out of range.
    SolutionUnreachable,
}

/// A [`Verdict`] with the counts behind it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Proof {
    /// The verdict.
    pub verdict: Verdict,
    /// How many balls are fired.
    pub balls: usize,
    /// How many drop at the start.
    pub holed_start: usize,
    /// How many drop with the solution.
    pub holed_solution: usize,
}

impl Proof {
    pub(crate) fn of(start: &Check, solution: &Check, is_reachable: bool) -> Self {
        let verdict = if !solution.is_win() {
            Verdict::SolutionDoesNotWin
        } else if start.is_win() {
            Verdict::StartAlreadyWins
        } else if !is_reachable {
            Verdict::SolutionUnreachable
        } else {
            Verdict::Accepted
        };
        Self {
            verdict,
            balls: solution.balls.len(),
            holed_start: start.holed(),
            holed_solution: solution.holed(),
        }
    }
}

impl Puzzle {
    /// Plays the start and the stored solution.
    pub fn proof(&self) -> Proof {
        let solution = self.solution();
        Proof::of(&self.check(&self.start()), &self.check(&solution), self.can_reach(&solution))
    }
}
