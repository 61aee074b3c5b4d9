//! Replaying the strokes that prove a hole.

use geo_core::putt::{Attempt, Green, Pull};
use geo_core::{Budget, OverBudget, Vec2};

use super::Hole;
use crate::REPLAY_WORK;
use crate::puzzle::Verdict;

impl Hole {
    /// Accepts a hole whose `proof` holes out with its last stroke, with the pieces at a solution
    /// that a player can reach.
    pub fn prove(&self) -> Verdict {
        self.judge(&mut Budget::new(REPLAY_WORK)).err().unwrap_or(Verdict::Accepted)
    }

    /// The author's score, penalties included, if the `proof` is accepted.
    pub fn score_to_beat(&self) -> Option<u32> {
        self.judge(&mut Budget::new(REPLAY_WORK)).ok()
    }

    /// The author's score, or else the verdict on their proof.
    pub(crate) fn judge(&self, budget: &mut Budget) -> Result<u32, Verdict> {
        if self.proof.is_empty() {
            return Err(Verdict::SolutionDoesNotWin);
        }
        let solution = self.solution();
        let score_on = |green: &Green, budget: &mut Budget| {
            let (attempt, played) =
                replay(green, self.tee, &self.proof, budget).map_err(|_| Verdict::OverBudget)?;
            Ok(attempt.score().filter(|_| played == self.proof.len()))
        };
        budget.check().map_err(|_| Verdict::OverBudget)?;
        match score_on(&self.green_with(&solution, budget), budget)? {
            Some(_) if !self.is_reachable(&solution) => Err(Verdict::SolutionUnreachable),
            Some(score) => Ok(score),
            None if self.geometry_version() > 1 => Err(Verdict::SolutionDoesNotWin),
            None => match score_on(&self.green_of_version_1(&solution), budget)? {
                Some(_) => Err(Verdict::Outdated),
                None => Err(Verdict::SolutionDoesNotWin),
            },
        }
    }
}

/// Plays `pulls` from `tee` until the ball drops. Returns where they lead, and how many were played.
pub(crate) fn replay(
    green: &Green,
    tee: Vec2,
    pulls: &[Pull],
    budget: &mut Budget,
) -> Result<(Attempt, usize), OverBudget> {
    let (mut attempt, mut played) = (Attempt::new(tee), 0);
    while played < pulls.len() && !attempt.is_holed() {
        budget.check()?;
        attempt.play_within(green, pulls[played], budget);
        played += 1;
    }
    budget.check().map(|()| (attempt, played))
}
