//! Replaying the strokes that prove a hole.

use geo_core::putt::Attempt;

use super::Hole;
use crate::puzzle::Verdict;

impl Hole {
    /// Accepts a hole whose `proof` holes out with its last stroke, with the pieces at a solution
    /// that a player can reach.
    pub fn prove(&self) -> Verdict {
        if self.score_to_beat().is_none() {
            Verdict::SolutionDoesNotWin
        } else if self.workshop().is_some_and(|it| !it.can_reach(&it.solution())) {
            Verdict::SolutionUnreachable
        } else {
            Verdict::Accepted
        }
    }

    /// The author's score, penalties included, if the `proof` holes out with its last stroke.
    pub fn score_to_beat(&self) -> Option<u32> {
        let green = self.built(&self.solution()).green();
        let mut attempt = Attempt::new(self.tee);
        for pull in &self.proof {
            if attempt.is_holed() {
                return None;
            }
            attempt.play(&green, pull.vector());
        }
        attempt.score()
    }
}
