//! Any level as a player first sees it.

use geo_core::Rect;

use geo_levels::Level;
use geo_levels::hole::Hole;
use geo_levels::puzzle::Puzzle;

use crate::{Picture, putt, puzzle};

/// A picture of `level` that gives no answer away, and the part of the sheet that it fills. A
/// course or a round is pictured by its first hole.
pub fn preview(level: &Level) -> (Picture, Rect) {
    let of_puzzle =
        |puzzle: &Puzzle| puzzle::close_up(puzzle::arranged(puzzle, &puzzle.start()), puzzle.board);
    let of_hole = |hole: Option<&Hole>| hole.map(|hole| putt::card(hole, 0.0)).unwrap_or_default();
    match level {
        Level::Puzzle(puzzle) => of_puzzle(puzzle),
        Level::GeoGolf(geogolf) => of_puzzle(geogolf.puzzle()),
        Level::Hole(hole) => of_hole(Some(hole)),
        Level::Course(course) => of_hole(course.holes.first()),
        Level::Challenge(challenge) => {
            of_hole(challenge.round.plays().first().map(|play| &play.entry().level))
        }
    }
}
