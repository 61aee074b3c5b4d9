//! Any level as a player first sees it.

use geo_core::Rect;

use geo_levels::Level;
use geo_levels::hole::Hole;
use geo_levels::puzzle::Puzzle;

use crate::{Picture, putt, puzzle};

/// A picture of `level` that gives no answer away, and the part of the sheet that it fills. Several
/// holes or puzzles are pictured by the first.
pub fn preview(level: &Level) -> (Picture, Rect) {
    let of_puzzle =
        |puzzle: &Puzzle| puzzle::close_up(puzzle::arranged(puzzle, &puzzle.start()), puzzle.board);
    let of_hole = |hole: Option<&Hole>| hole.map(|hole| putt::card(hole, 0.0)).unwrap_or_default();
    match level {
        Level::Puzzle(lab) if lab.is_lab() => puzzle::close_up(puzzle::lab(lab, false), lab.board),
        Level::Set(set) => set.puzzles.first().map(of_puzzle).unwrap_or_default(),
        Level::Solutions(it) => {
            it.puzzles.first().map(|it| of_puzzle(&it.puzzle)).unwrap_or_default()
        }
        Level::Puzzle(puzzle) => of_puzzle(puzzle),
        Level::GeoGolf(geogolf) => of_puzzle(geogolf.puzzle()),
        Level::Hole(hole) => of_hole(Some(hole)),
        Level::Course(course) => of_hole(course.holes.first()),
        Level::Challenge(challenge) => {
            of_hole(challenge.round.plays().first().map(|play| &play.entry().level))
        }
    }
}
