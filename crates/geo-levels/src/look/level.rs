//! Any level as a player first sees it.

use geo_core::Rect;

use super::{HOLE_FRAME, Picture, putt, puzzle};
use crate::Level;
use crate::hole::Hole;
use crate::puzzle::Puzzle;

/// A picture of `level` that gives no answer away, and the part of the sheet that it fills. A
/// course or a round is pictured by its first hole.
pub fn preview(level: &Level) -> (Picture, Rect) {
    let of_puzzle =
        |puzzle: &Puzzle| (puzzle::arranged(puzzle, &puzzle.start()), puzzle::frame(puzzle));
    let of_hole = |hole: Option<&Hole>| (hole.map(putt::unplayed).unwrap_or_default(), HOLE_FRAME);
    match level {
        Level::Puzzle(puzzle) => of_puzzle(puzzle),
        Level::GeoGolf(foreign) => of_puzzle(foreign.puzzle()),
        Level::Hole(hole) => of_hole(Some(hole)),
        Level::Course(course) => of_hole(course.holes.first()),
        Level::Challenge(challenge) => {
            of_hole(challenge.round.plays().first().map(|play| &play.entry().level))
        }
    }
}
