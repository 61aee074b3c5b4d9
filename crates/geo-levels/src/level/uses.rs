//! Helpers for playing, sharing and exporting a level.

use super::Level;
use crate::catalogue::Entry;
use crate::puzzle::{Playable, Puzzle, Verdict};

/// The most characters of a title that go into a file's name.
const STEM_CHARS: usize = 40;

impl Level {
    /// The level as a puzzle to play, if it is one. Unless it is from GeoGolf, a save knows it by
    /// `id`.
    pub fn playable(&self, id: &str) -> Option<Playable> {
        match self {
            Self::Puzzle(lab) if lab.is_lab() => None,
            Self::Puzzle(puzzle) => Some(Entry::puzzle(id, puzzle.clone()).into()),
            Self::GeoGolf(geogolf) => Some(geogolf.clone().into()),
            Self::Hole(_)
            | Self::Course(_)
            | Self::Challenge(_)
            | Self::Set(_)
            | Self::Solutions(_) => None,
        }
    }

    /// The puzzles that it is made of, or is about.
    pub fn puzzles(&self) -> Vec<&Puzzle> {
        match self {
            Self::Puzzle(puzzle) => Vec::from_iter((!puzzle.is_lab()).then_some(puzzle)),
            Self::Set(set) => set.puzzles.iter().collect(),
            Self::Solutions(solutions) => solutions.puzzles.iter().map(|it| &it.puzzle).collect(),
            Self::Hole(_) | Self::Course(_) | Self::Challenge(_) | Self::GeoGolf(_) => Vec::new(),
        }
    }

    /// Whether its link would open with a proof that is fully accepted.
    pub fn is_shareable(&self) -> bool {
        self.validate().is_ok() && self.prove() == Verdict::Accepted
    }

    /// A safe name for its file. It is made of the title's letters and digits, so it cannot name
    /// another folder or a device.
    pub fn file_name(&self) -> String {
        self.file_stem() + ".ron"
    }

    /// The same without an extension.
    pub fn file_stem(&self) -> String {
        let title: String = self.name().to_lowercase().chars().take(STEM_CHARS).collect();
        let words = title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        ["level"].into_iter().chain(words).collect::<Vec<_>>().join("-")
    }
}
