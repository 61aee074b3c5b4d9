//! Replaying the proof that a puzzle carries.

use super::{Check, Puzzle, SWEEP};
use crate::construction::Construction;
use crate::shape::Conic;

/// The most work that checking all the arrangements in one link or file may take, as a
/// [`Budget`](geo_core::Budget) counts it. Every puzzle of version 1 is within it.
pub const SWEEP_WORK: u64 = 400_000_000;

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
    /// Replaying the strokes takes more work than [`REPLAY_WORK`](crate::REPLAY_WORK), or checking
    /// the arrangements could take more than [`SWEEP_WORK`].
    OverBudget,
}

impl Verdict {
    /// Whether a level with this verdict may be opened.
    pub fn opens(self) -> bool {
        matches!(self, Self::Accepted | Self::Outdated)
    }

    /// The verdict on several puzzles together, which share one [`SWEEP_WORK`].
    pub(crate) fn of_all<T>(all: &[T], work: fn(&T) -> u64, prove: fn(&T) -> Self) -> Self {
        if all.iter().map(work).sum::<u64>() > SWEEP_WORK {
            return Self::OverBudget;
        }
        all.iter().map(prove).find(|&verdict| verdict != Self::Accepted).unwrap_or(Self::Accepted)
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
        if !self.is_lab() && self.work_of_proof() > SWEEP_WORK {
            let (verdict, balls) = (Verdict::OverBudget, self.ball_count());
            return Proof { verdict, balls, holed_start: 0, holed_solution: 0 };
        }
        let start = self.check(&self.start());
        let of = |it: &Construction| Proof::of(&start, &self.check(&it.pieces), self.allows(it));
        let first = of(&self.answer());
        if self.is_lab() {
            return Proof { verdict: Verdict::Accepted, ..first };
        }
        let all = [first].into_iter().chain(self.constructions.iter().skip(1).map(of));
        all.min_by_key(|proof| proof.verdict == Verdict::Accepted).unwrap_or(first)
    }

    /// The most work that its [proof](Self::proof) can take.
    pub(crate) fn work_of_proof(&self) -> u64 {
        let further = self.constructions.iter().skip(1).map(|it| it.pieces.clone());
        let all = [self.start(), self.answer().pieces].into_iter().chain(further);
        all.map(|arrangement| self.work_of_a_check(&arrangement)).sum()
    }

    /// The most work that a [check](Self::check) can take: every ray flies every leg that it may.
    pub(crate) fn work_of_a_check(&self, arrangement: &[Conic]) -> u64 {
        let legs = 1 + self.bounces + if self.has_crossings() { self.crossings } else { 0 };
        let rays = if self.swept { SWEEP * self.sources().count() } else { self.ball_count() };
        rays as u64 * u64::from(legs) * self.table(arrangement).work()
    }
}
