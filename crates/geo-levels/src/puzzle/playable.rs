//! A puzzle together with the rules that it is played by.

use geo_core::Vec2;

use super::{Check, Conic, Dragged, Handle, Puzzle};
use crate::catalogue::Entry;
use crate::{Level, geogolf};

/// One of our puzzles, or a GeoGolf level, which keeps its own handles and its own verdict.
#[derive(Clone, Debug, PartialEq)]
pub struct Playable {
    entry: Entry<Puzzle>,
    foreign: Option<geogolf::Level>,
}

impl From<Entry<Puzzle>> for Playable {
    fn from(entry: Entry<Puzzle>) -> Self {
        Self { entry, foreign: None }
    }
}

impl From<geogolf::Level> for Playable {
    fn from(level: geogolf::Level) -> Self {
        Self { entry: Entry::puzzle(&level.id(), level.puzzle().clone()), foreign: Some(level) }
    }
}

impl Playable {
    /// The puzzle as it is drawn, and what a save calls it.
    pub fn entry(&self) -> &Entry<Puzzle> {
        &self.entry
    }

    /// The puzzle as it is drawn.
    pub fn puzzle(&self) -> &Puzzle {
        &self.entry.level
    }

    /// The level that it is.
    pub fn level(&self) -> Level {
        self.foreign.clone().map_or_else(|| Level::Puzzle(self.puzzle().clone()), Level::GeoGolf)
    }

    /// As [`Puzzle::drag`].
    pub fn drag(&self, arrangement: &[Conic], handle: Handle, to: Vec2) -> Dragged {
        match &self.foreign {
            Some(foreign) => foreign.drag(arrangement, handle, to),
            None => self.puzzle().drag(arrangement, handle, to),
        }
    }

    /// As [`Puzzle::check`].
    pub fn check(&self, arrangement: &[Conic]) -> Check {
        match &self.foreign {
            Some(foreign) => foreign.check(arrangement),
            None => self.puzzle().check(arrangement),
        }
    }

    /// As [`Puzzle::can_reach`].
    pub fn can_reach(&self, arrangement: &[Conic]) -> bool {
        match &self.foreign {
            Some(foreign) => foreign.allows(arrangement),
            None => self.puzzle().can_reach(arrangement),
        }
    }

    /// The first drag of a way to the solution from `arrangement`, or else from the start. Failing
    /// both, it is the first handle that is not where the solution has it.
    pub fn next_drag(&self, arrangement: &[Conic]) -> Option<(Handle, Vec2)> {
        let puzzle = self.puzzle();
        let walk =
            |from: &[Conic]| self.foreign.is_none().then(|| puzzle.short_walkthrough(from))?;
        if let Some(drags) = walk(arrangement).or_else(|| walk(&puzzle.start())) {
            return drags.first().copied();
        }
        let solution = puzzle.solution();
        let mut places =
            puzzle.free_handles().map(|handle| (handle, puzzle.handle_position(&solution, handle)));
        places.find(|&(handle, place)| {
            puzzle.handle_position(arrangement, handle).distance(place) > 1.0
        })
    }
}
