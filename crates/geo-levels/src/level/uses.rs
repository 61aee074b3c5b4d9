//! What a game does with a level.

use super::Level;
use crate::catalogue::Entry;
use crate::puzzle::{Playable, Verdict};

/// The most characters of a title that go into a file's name.
const STEM_CHARS: usize = 40;

impl Level {
    /// The level as a puzzle to play, if it is one. One of our own goes by `id` in a save.
    pub fn playable(&self, id: &str) -> Option<Playable> {
        match self {
            Self::Puzzle(puzzle) => Some(Entry::puzzle(id, puzzle.clone()).into()),
            Self::GeoGolf(geogolf) => Some(geogolf.clone().into()),
            Self::Hole(_) | Self::Course(_) | Self::Challenge(_) => None,
        }
    }

    /// Whether its link would open, with its proof whole.
    pub fn is_shareable(&self) -> bool {
        self.validate().is_ok() && self.prove() == Verdict::Accepted
    }

    /// A name for its file: the letters and digits of its title, which can name no other folder and
    /// no device.
    pub fn file_name(&self) -> String {
        let title: String = self.name().to_lowercase().chars().take(STEM_CHARS).collect();
        let words = title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        ["level"].into_iter().chain(words).collect::<Vec<_>>().join("-") + ".ron"
    }
}
