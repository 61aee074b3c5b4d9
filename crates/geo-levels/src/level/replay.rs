//! Replaying the proof of any level, once and within one budget.

use geo_core::Budget;

use super::Level;
use crate::hole::Hole;
use crate::puzzle::{Puzzle, Verdict};

/// The [`Budget`] for replaying all the strokes in one link, file or round.
pub const REPLAY_WORK: u64 = 60_000_000;

/// What replaying a level's proof has shown.
#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    /// A course has the verdict of its first hole that does not open, if there is one.
    pub verdict: Verdict,
    /// For each hole, its author's score, or the verdict that says why there is none.
    pub holes: Vec<Result<u32, Verdict>>,
    /// Whether the level can be played if it came from a file, where a hole needs no proof.
    pub is_playable: bool,
}

impl Replay {
    /// The score to beat on each hole, if all have one.
    pub fn scores(&self) -> Option<Vec<u32>> {
        self.holes
            .iter()
            .map(|hole| hole.ok())
            .collect::<Option<Vec<_>>>()
            .filter(|it| !it.is_empty())
    }

    /// Whether some of its strokes are [outdated](Verdict::Outdated).
    pub fn is_outdated(&self) -> bool {
        self.verdict == Verdict::Outdated || self.holes.contains(&Err(Verdict::Outdated))
    }

    fn of_holes(all: &[Hole]) -> Self {
        let mut budget = Budget::new(REPLAY_WORK);
        let holes: Vec<_> = all.iter().map(|hole| hole.judge(&mut budget)).collect();
        let verdicts = || holes.iter().map(|hole| hole.err().unwrap_or(Verdict::Accepted));
        let worst =
            verdicts().min_by_key(|&verdict| (verdict.opens(), verdict == Verdict::Accepted));
        let is_playable =
            verdicts().zip(all).all(|(verdict, hole)| verdict.opens() || hole.proof.is_empty());
        Self { verdict: worst.unwrap_or(Verdict::Accepted), holes, is_playable }
    }
}

impl Level {
    /// Replays its proof.
    pub fn replay(&self) -> Replay {
        let verdict = match self {
            Self::Hole(hole) => return Replay::of_holes(std::slice::from_ref(hole)),
            Self::Course(course) => return Replay::of_holes(&course.holes),
            Self::Puzzle(puzzle) => puzzle.proof().verdict,
            Self::Challenge(challenge) => challenge.prove(),
            Self::Set(set) => {
                Verdict::of_all(&set.puzzles, Puzzle::work_of_proof, |it| it.proof().verdict)
            }
            Self::Solutions(solutions) => solutions.prove(),
            Self::GeoGolf(level) => level.proof().verdict,
        };
        Replay { verdict, holes: Vec::new(), is_playable: verdict.opens() }
    }

    /// The verdict of its [replay](Self::replay).
    pub fn prove(&self) -> Verdict {
        self.replay().verdict
    }
}
