//! What is remembered of each puzzle.

use serde::{Deserialize, Serialize};

use super::{Played, PuzzleState, Save};
use geo_edit::History;
use geo_levels::catalogue::{Entry, LevelKey, Stage, stages};
use geo_levels::construction::{Construction, Mark};
use geo_levels::puzzle::{Playable, Puzzle, Solve, Star};
use geo_levels::shape::Conic;

/// How far the hints of a puzzle have been read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Hint {
    /// Not at all.
    #[default]
    Unread,
    /// The written hint.
    Nudge,
    /// Where one handle belongs.
    Handle,
    /// The solution.
    Solution,
}

impl Hint {
    /// The hints available once this one has been read. Each unlocks the next.
    pub fn offered(self) -> &'static [Self] {
        match self {
            Self::Unread => &[Self::Nudge],
            Self::Nudge => &[Self::Handle],
            Self::Handle | Self::Solution => &[Self::Handle, Self::Solution],
        }
    }
}

/// How a puzzle was solved. A better grade compares greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Grade {
    /// After a hint.
    Helped,
    /// With no hint.
    Unaided,
}

/// A puzzle as the player left it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Work {
    arrangement: Vec<Conic>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    marks: Vec<Mark>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    drags: Option<u32>,
    hint: Hint,
}

impl Work {
    /// Merges in the same puzzle's progress from another save.
    pub fn join(&mut self, other: &Self) {
        self.hint = self.hint.max(other.hint);
        if self.arrangement.is_empty() && self.marks.is_empty() {
            *self = Self { hint: self.hint, ..other.clone() };
        }
    }
}

impl Save {
    /// The state that the player left `puzzle` in, or else its start.
    pub fn state(&self, puzzle: &Playable) -> PuzzleState {
        let kept = self.work.get(&puzzle.entry().key).map(|work| {
            let built =
                Construction { pieces: work.arrangement.clone(), marks: work.marks.clone() };
            PuzzleState { drags: work.drags, ..built.into() }
        });
        let start = PuzzleState::start(puzzle.puzzle());
        kept.filter(|it| it.built != start.built && puzzle.can_make(&it.built)).unwrap_or(start)
    }

    /// The player's best solves of `entry`, at most one for each kind of star.
    pub fn solves(&self, entry: &Entry<Puzzle>) -> &[Solve] {
        self.solves.get(&entry.key).map_or(&[], Vec::as_slice)
    }

    /// Each star that `entry` offers, and whether the player has it.
    pub fn stars(&self, entry: &Entry<Puzzle>) -> Vec<(Star, bool)> {
        // Version 1 kept the grade of a solve, and not the solve.
        let was_earned =
            |star| star == Star::Unaided && self.best_grade(entry) == Some(Grade::Unaided);
        let stars = entry.level.stars().into_iter();
        stars.map(|star| (star, was_earned(star) || star.is_earned(self.solves(entry)))).collect()
    }

    /// How far `entry`'s hints have been read.
    pub fn hint(&self, entry: &Entry<Puzzle>) -> Hint {
        self.work.get(&entry.key).map(|work| work.hint).unwrap_or_default()
    }

    /// The best grade with which `entry` has been solved.
    pub fn best_grade(&self, entry: &Entry<Puzzle>) -> Option<Grade> {
        self.grades.get(&entry.key).copied()
    }

    /// How many of `stage`'s puzzles have been solved.
    pub fn solved_in(&self, stage: &Stage) -> usize {
        stage.entries.iter().filter(|entry| self.best_grade(entry).is_some()).count()
    }

    /// Whether `entry` is the only puzzle of its stage that is still unsolved.
    pub fn is_last_of_stage(&self, entry: &Entry<Puzzle>) -> bool {
        stages().iter().any(|stage| {
            let unsolved = stage.entries.iter().filter(|other| self.best_grade(other).is_none());
            unsolved.map(|other| &other.key).eq([&entry.key])
        })
    }

    /// Keeps `state` as the way that `entry` was left.
    pub fn record_state(&mut self, entry: &Entry<Puzzle>, state: &PuzzleState) {
        let Construction { pieces, marks } = state.built.clone();
        let work = self.work.entry(entry.key.clone()).or_default();
        *work = Work { arrangement: pieces, marks, drags: state.drags, hint: work.hint };
        if stages().iter().flat_map(|stage| &stage.entries).any(|other| other.key == entry.key) {
            self.last_played = Some(Played::Puzzle(entry.key.id().to_owned()));
        }
    }

    /// Notes that `entry`'s hints have been read as far as `hint`.
    pub fn record_hint(&mut self, entry: &Entry<Puzzle>, hint: Hint) {
        let work = self.work.entry(entry.key.clone()).or_default();
        work.hint = hint.max(work.hint);
    }

    /// The grade that solving `entry` now would earn.
    pub fn grade(&self, entry: &Entry<Puzzle>) -> Grade {
        if self.hint(entry) == Hint::Unread { Grade::Unaided } else { Grade::Helped }
    }

    /// Notes that `state` has won `entry`, and returns the grade that this earns. Once the solution has
    /// been shown, a win is nobody's best.
    pub fn record_solve(&mut self, entry: &Entry<Puzzle>, state: &PuzzleState) -> Grade {
        let grade = self.grade(entry);
        let best = self.grades.entry(entry.key.clone()).or_insert(grade);
        *best = grade.max(*best);
        if self.hint(entry) < Hint::Solution {
            let (construction, unaided) = (state.built.clone(), grade == Grade::Unaided);
            let drags = state.drags.filter(|_| entry.level.tray.is_none());
            self.offer_solves(&entry.key, &[Solve { construction, unaided, drags }]);
        }
        grade
    }

    /// Keeps those of `solves` that beat the player's bests.
    pub(super) fn offer_solves(&mut self, key: &LevelKey, solves: &[Solve]) {
        let bests = self.solves.entry(key.clone()).or_default();
        *bests = Solve::bests(&[bests, solves].concat());
    }

    /// Pushes `entry`'s start onto its `history`. If it has been solved, its hints count as unread
    /// again, so that it can still be solved unaided.
    pub fn reset(&mut self, entry: &Entry<Puzzle>, history: &mut History<PuzzleState>) {
        if let Some(closed) = self.best_grade(entry).and_then(|_| self.work.remove(&entry.key)) {
            history.amend_all(|earlier| earlier.hint = earlier.hint.max(closed.hint));
        }
        history.push(PuzzleState::start(&entry.level));
    }

    /// Pushes the player's best for `star` onto `history`, if they have one that can still be made.
    pub fn recall(&mut self, puzzle: &Playable, star: Star, history: &mut History<PuzzleState>) {
        let best = star.best(self.solves(puzzle.entry())).cloned();
        if let Some(best) = best.filter(|best| puzzle.can_make(&best.construction)) {
            // A best that took hints must not win the star for having none.
            if !best.unaided {
                self.record_hint(puzzle.entry(), Hint::Nudge);
            }
            history.push(best.construction.into());
        }
    }

    /// Whether `star` can be won by building on from a solve of `entry`. Pieces and glass can be saved
    /// that way, but hints and drags only by starting again.
    pub fn can_build_on(&self, entry: &Entry<Puzzle>, star: Star) -> bool {
        self.hint(entry) < Hint::Solution && matches!(star, Star::Pieces(_) | Star::Glass(_))
    }

    /// Marks hints as read again when Undo brings back `state` from before a reset. Otherwise
    /// undoing to a solution that was shown would earn a star.
    pub fn reopen_hints(&mut self, entry: &Entry<Puzzle>, state: &PuzzleState) {
        if state.hint > self.hint(entry) {
            self.record_hint(entry, state.hint);
        }
    }
}
