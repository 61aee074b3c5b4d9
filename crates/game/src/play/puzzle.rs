//! Asking for a puzzle, and the order of the built-in ones.

use std::sync::Arc;

use bevy::prelude::*;
use geo_levels::catalogue::{Entry, every_puzzle, stages};
use geo_levels::puzzle::{Playable, Puzzle};
use geo_levels::solutions::{Solutions, Solved};
use geo_levels::{Date, Level};

use super::SHARED;
use crate::storage::Progress;

/// Shows a puzzle as it was left.
#[derive(Event)]
pub struct PlayPuzzle {
    pub playable: Playable,
    pub source: PuzzleSource,
    /// The set or the solutions that it is from, and its index there.
    pub set: Option<(Arc<Level>, usize)>,
}

/// Where a puzzle comes from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PuzzleSource {
    /// The stage of this index, and the puzzle's index in it.
    Stage(usize, usize),
    Daily(Date),
    /// A link, a file or the community's catalogue.
    Shared,
    /// The last step of a new player's opening.
    Opening,
    /// The editor, which is testing it. Nothing of it goes into the save.
    Draft,
}

impl PlayPuzzle {
    pub fn new(playable: Playable, source: PuzzleSource) -> Self {
        Self { playable, source, set: None }
    }

    /// The puzzle of this index in `set`, if there is one.
    pub fn in_set(set: Arc<Level>, index: usize) -> Option<Self> {
        let playable = shared_entry(set.puzzles().get(index)?).into();
        Some(Self { set: Some((set, index)), ..Self::new(playable, PuzzleSource::Shared) })
    }

    /// The built-in puzzle at this stage and index.
    pub fn built_in((stage, index): (usize, usize)) -> Self {
        let playable = entry_at((stage, index)).clone().into();
        Self::new(playable, PuzzleSource::Stage(stage, index))
    }
}

impl PuzzleSource {
    /// Whether rule cards come up by themselves.
    pub fn has_lessons(self) -> bool {
        !matches!(self, Self::Draft | Self::Opening)
    }

    /// The stage and index of the puzzle after this one.
    pub fn following(self) -> Option<(usize, usize)> {
        let Self::Stage(stage, index) = self else { return None };
        places().find(|&place| place > (stage, index))
    }
}

/// A shared `puzzle`, under the id that the save uses for it, which is its own if it is built in.
pub fn shared_entry(puzzle: &Puzzle) -> Entry<Puzzle> {
    let built_in = every_puzzle().find(|entry| entry.level == *puzzle);
    built_in.cloned().unwrap_or_else(|| Entry::puzzle(SHARED, puzzle.clone()))
}

/// The player's own solutions to `entries`, if they have any. They are signed as they are sent.
pub fn solutions_to(title: &str, entries: &[Entry<Puzzle>], progress: &Progress) -> Option<Level> {
    let solved = entries.iter().map(|entry| Solved::new(&entry.level, progress.solves(entry)));
    let solutions = Solutions::new(String::new(), title.to_owned(), solved.collect());
    (solutions.solved() > 0).then_some(Level::Solutions(solutions))
}

/// The first unsolved built-in puzzle at or after `id`, with its stage and index.
pub fn first_unsolved_from(
    id: &str,
    progress: &Progress,
) -> Option<((usize, usize), &'static Entry<Puzzle>)> {
    let all = places().map(|place| (place, entry_at(place)));
    all.skip_while(|(_, entry)| entry.key.id() != id)
        .find(|(_, entry)| progress.best_grade(entry).is_none())
}

fn entry_at((stage, index): (usize, usize)) -> &'static Entry<Puzzle> {
    &stages()[stage].entries[index]
}

/// The stage and index of every puzzle, in order.
fn places() -> impl Iterator<Item = (usize, usize)> {
    stages()
        .iter()
        .enumerate()
        .flat_map(|(stage, of)| (0..of.entries.len()).map(move |index| (stage, index)))
}
