//! Which of a level's fields are words.

use geo_levels::Level;
use geo_levels::hole::Hole;
use geo_levels::puzzle::Puzzle;

/// A level that can be translated.
pub trait Worded {
    /// Its words, each with the ending of its message's key.
    fn words(&mut self) -> Vec<(&'static str, &mut String)>;
}

impl Worded for Hole {
    fn words(&mut self) -> Vec<(&'static str, &mut String)> {
        vec![("", &mut self.name), ("-tip", &mut self.tip)]
    }
}

impl Worded for Puzzle {
    fn words(&mut self) -> Vec<(&'static str, &mut String)> {
        vec![("", &mut self.name), ("-hint", &mut self.hint), ("-why", &mut self.why)]
    }
}

impl Worded for Level {
    fn words(&mut self) -> Vec<(&'static str, &mut String)> {
        match self {
            Self::Hole(hole) => hole.words(),
            Self::Puzzle(puzzle) => puzzle.words(),
            _ => Vec::new(),
        }
    }
}
