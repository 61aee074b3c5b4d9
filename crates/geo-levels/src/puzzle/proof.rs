//! Replaying the proof that a puzzle carries.

use super::{Check, Puzzle};
use crate::construction::Construction;

/// Whether a level's stored solution proves it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The solution wins and can be reached, and the start does not win.
    Accepted,
    /// Some direction misses with the pieces at their solution.
    SolutionDoesNotWin,
    /// The puzzle is solved before the player moves anything.
    StartAlreadyWins,
    /// The solution changes something that is locked, or is out of range.
    SolutionUnreachable,
    /// The strokes won in version 1, but only because the ball passed between walls that touch, or
    /// dropped through one. The level still opens, with no score to beat.
    Outdated,
    /// Replaying the strokes takes more work than [`REPLAY_WORK`](crate::REPLAY_WORK).
    OverBudget,
}

impl Verdict {
    /// Whether a level with this verdict may be opened.
    pub fn opens(self) -> bool {
        matches!(self, Self::Accepted | Self::Outdated)
    }
}

/// A [`Verdict`] with the counts behind it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// Plays the start and the stored solution, or every stored construction. A lab has nothing to
    /// prove.
    pub fn proof(&self) -> Proof {
        let start = self.check(&self.start());
        let of = |it: &Construction| Proof::of(&start, &self.check(&it.pieces), self.allows(it));
        let first = of(&self.answer());
        if self.is_lab() {
            return Proof { verdict: Verdict::Accepted, ..first };
        }
        let all = [first].into_iter().chain(self.constructions.iter().skip(1).map(of));
        all.min_by_key(|proof| proof.verdict == Verdict::Accepted).unwrap_or(first)
    }
}
