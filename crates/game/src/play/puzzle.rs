//! Asking for a puzzle, and the order of the built-in ones.

use bevy::prelude::*;
use geo_levels::Date;
use geo_levels::catalogue::{Entry, stages};
use geo_levels::puzzle::{Playable, Puzzle};

use crate::storage::Progress;

/// Shows a puzzle as it was left.
#[derive(Event)]
pub struct PlayPuzzle {
    pub playable: Playable,
    pub source: PuzzleSource,
}

/// Where a puzzle comes from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PuzzleSource {
    /// The stage of this index, and the puzzle's index in it.
    Stage(usize, usize),
    Daily(Date),
    /// A link, a file or the community's catalogue.
    Shared,
    /// The editor, which is testing it. Nothing of it goes into the save.
    Draft,
}

impl PlayPuzzle {
    /// The built-in puzzle at this stage and index.
    pub fn built_in((stage, index): (usize, usize)) -> Self {
        let playable = entry_at((stage, index)).clone().into();
        Self { playable, source: PuzzleSource::Stage(stage, index) }
    }
}

impl PuzzleSource {
    /// The stage and index of the puzzle after this one.
    pub fn following(self) -> Option<(usize, usize)> {
        let Self::Stage(stage, index) = self else { return None };
        places().find(|&place| place > (stage, index))
    }
}

/// The first unsolved built-in puzzle at or after `id`, with its stage and index.
pub fn first_unsolved_from(
    id: &str,
    progress: &Progress,
) -> Option<((usize, usize), &'static Entry<Puzzle>)> {
    let all = places().map(|place| (place, entry_at(place)));
    all.skip_while(|(_, entry)| entry.key.id() != id)
        .find(|(_, entry)| progress.mark(entry).is_none())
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
