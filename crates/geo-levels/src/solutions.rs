//! A player's solutions, sent to someone to verify.

use serde::{Deserialize, Serialize};

use crate::file::{self, Version, check_author, in_field};
use crate::puzzle::{Puzzle, Solve, Verdict};
use crate::set::check_member;
use crate::{FieldPath, ParseError, ValidationError, Violation};

/// The most solves of one puzzle: a best for each kind of star.
pub const MAX_SOLVES: usize = 4;

/// How one player has solved a puzzle, or the puzzles of a set.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Solutions {
    version: Version,
    /// Who solved them. It may be empty.
    #[serde(default)]
    pub player: String,
    /// The name of the set, if they are from one.
    #[serde(default)]
    pub title: String,
    /// Every puzzle, solved or not.
    pub puzzles: Vec<Solved>,
}

/// A puzzle with a player's best solves of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Solved {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// It is empty if the player has not solved the puzzle.
    pub solves: Vec<Solve>,
}

impl Solved {
    /// `puzzle` with those of a player's `solves` that are best by one of its stars, and still win.
    pub fn new(puzzle: &Puzzle, solves: &[Solve]) -> Self {
        let wins: Vec<_> =
            solves.iter().filter(|it| puzzle.is_won_by(&it.construction)).cloned().collect();
        let mut solves: Vec<Solve> = Vec::new();
        for best in puzzle.stars().into_iter().filter_map(|star| star.best(&wins)) {
            solves.extend((!solves.contains(best)).then(|| best.clone()));
        }
        solves.extend(wins.first().filter(|_| solves.is_empty()).cloned());
        Self { puzzle: puzzle.clone(), solves }
    }

    /// Whether each of the puzzle's stars is earned.
    pub fn stars(&self) -> Vec<bool> {
        self.puzzle.stars().iter().map(|star| star.is_earned(&self.solves)).collect()
    }

    /// The most work that [proving](Self::prove) it can take.
    pub(crate) fn work(&self) -> u64 {
        let work = |solve: &Solve| self.puzzle.work_of_a_check(&solve.construction.pieces);
        self.puzzle.work_of_proof() + self.solves.iter().map(work).sum::<u64>()
    }

    /// Replays the puzzle's own proof, which sets its targets, and then each solve.
    pub fn prove(&self) -> Verdict {
        let (puzzle, own) = (&self.puzzle, self.puzzle.proof().verdict);
        let constructions = || self.solves.iter().map(|solve| &solve.construction);
        if own != Verdict::Accepted {
            own
        } else if !constructions().all(|it| puzzle.allows(it)) {
            Verdict::SolutionUnreachable
        } else if !constructions().all(|it| puzzle.is_won_by(it)) {
            Verdict::SolutionDoesNotWin
        } else {
            Verdict::Accepted
        }
    }
}

impl Solutions {
    /// What `player` has solved of `puzzles`.
    pub fn new(player: String, title: String, puzzles: Vec<Solved>) -> Self {
        Self { version: Version, player, title, puzzles }
    }

    /// Reads and validates a file's text.
    pub fn from_ron(text: &str) -> Result<Self, ParseError> {
        file::read(text, file::NEWEST, Self::validate)
    }

    /// The set's name, or else the first puzzle's.
    pub fn name(&self) -> &str {
        let first = self.puzzles.first().filter(|_| self.title.is_empty());
        first.map_or(&self.title, |solved| &solved.puzzle.name)
    }

    /// How many puzzles are solved.
    pub fn solved(&self) -> usize {
        self.puzzles.iter().filter(|it| !it.solves.is_empty()).count()
    }

    /// How many stars are earned, and how many there are.
    pub fn stars(&self) -> [usize; 2] {
        let stars: Vec<_> = self.puzzles.iter().flat_map(Solved::stars).collect();
        [stars.iter().filter(|&&is_earned| is_earned).count(), stars.len()]
    }

    /// The first verdict on one of its puzzles that is not an acceptance, if there is any.
    pub fn prove(&self) -> Verdict {
        Verdict::of_all(&self.puzzles, Solved::work, Solved::prove)
    }

    /// Checks solutions made in memory by the same rules as a file.
    pub fn validate(&self) -> Result<(), ValidationError> {
        check_author(&self.player).map_err(in_field("player"))?;
        check_author(&self.title).map_err(in_field("title"))?;
        let list = FieldPath::of("puzzles");
        if self.puzzles.is_empty() {
            return Err(Violation::EmptyList.at(list));
        }
        for (index, Solved { puzzle, solves }) in self.puzzles.iter().enumerate() {
            check_member(index, puzzle, |item| item.field("puzzle"))?;
            let path = list.item(index).field("solves");
            if solves.len() > MAX_SOLVES {
                return Err(Violation::TooManyItems(MAX_SOLVES).at(path.item(MAX_SOLVES)));
            }
            for (index, solve) in solves.iter().enumerate() {
                puzzle.check_construction(
                    &solve.construction,
                    &path.item(index).field("construction"),
                )?;
            }
        }
        Ok(())
    }
}
