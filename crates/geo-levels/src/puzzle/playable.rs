//! A puzzle together with the rules that it is played by.

use geo_core::Vec2;

use super::{Check, Puzzle};
use crate::catalogue::Entry;
use crate::construction::Construction;
use crate::handle::Handle;
use crate::shape::Conic;
use crate::{Level, geogolf};

/// One of our puzzles, or a GeoGolf level, which keeps its own handles and its own verdict.
#[derive(Clone, Debug, PartialEq)]
pub struct Playable {
    entry: Entry<Puzzle>,
    geogolf: Option<geogolf::Level>,
}

impl From<Entry<Puzzle>> for Playable {
    fn from(entry: Entry<Puzzle>) -> Self {
        Self { entry, geogolf: None }
    }
}

impl From<geogolf::Level> for Playable {
    fn from(level: geogolf::Level) -> Self {
        Self { entry: Entry::puzzle(&level.id(), level.puzzle().clone()), geogolf: Some(level) }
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

    /// The GeoGolf level that it is, if it is one.
    pub fn geogolf(&self) -> Option<&geogolf::Level> {
        self.geogolf.as_ref()
    }

    /// The same puzzle as a [`Level`].
    pub fn level(&self) -> Level {
        self.geogolf.clone().map_or_else(|| Level::Puzzle(self.puzzle().clone()), Level::GeoGolf)
    }

    /// As [`Puzzle::check`].
    pub fn check(&self, arrangement: &[Conic]) -> Check {
        match &self.geogolf {
            Some(geogolf) => geogolf.check(arrangement),
            None => self.puzzle().check(arrangement),
        }
    }

    /// As [`Puzzle::can_reach`].
    pub fn can_reach(&self, arrangement: &[Conic]) -> bool {
        match &self.geogolf {
            Some(geogolf) => geogolf.allows(arrangement),
            None => self.puzzle().can_reach(arrangement),
        }
    }

    /// Whether a player could have made `construction`. It may still break a limit of the tray.
    pub fn can_make(&self, construction: &Construction) -> bool {
        match self.puzzle().tray {
            Some(_) => self.puzzle().can_make(construction),
            None => construction.marks.is_empty() && self.can_reach(&construction.pieces),
        }
    }

    /// The first drag of a way to the solution from `arrangement`, or else from the start. Failing
    /// both, it is the first handle that is not where the solution has it.
    pub fn next_drag(&self, arrangement: &[Conic]) -> Option<(Handle, Vec2)> {
        let puzzle = self.puzzle();
        let walk =
            |from: &[Conic]| self.geogolf.is_none().then(|| puzzle.short_walkthrough(from))?;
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
