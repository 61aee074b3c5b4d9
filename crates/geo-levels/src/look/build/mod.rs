//! Build is night: a faint grid, glowing mirrors and coloured trails.

mod board;
mod clip;
mod guides;
mod handles;
mod mirror;
mod paths;

use geo_core::Vec2;

pub use board::{board, cup, obstacle, tee};
pub use guides::{focus_marks, guides};
pub use handles::{handle, lock};
pub use mirror::{Finish, mirror};
pub use paths::{angles, ball, ring, trail};

use super::{Picture, palette};
use crate::puzzle::{Mirror, Puzzle};

/// What never changes in a puzzle: all but its pieces and balls.
pub fn scenery(puzzle: &Puzzle) -> Picture {
    let bounds = puzzle.bounds();
    let obstacles = puzzle.obstacles.iter().map(|&block| obstacle(block, bounds));
    let mirrors = puzzle.mirrors.iter().map(|&fixed| mirror(fixed, bounds, Finish::Fixed));
    let marks =
        [board(bounds), tee(puzzle), cup(puzzle.cup, puzzle.cup_radius), focus_marks(puzzle)];
    marks.into_iter().chain(obstacles).chain(mirrors).collect()
}

/// A puzzle with its pieces as in `arrangement`.
pub fn arranged(puzzle: &Puzzle, arrangement: &[Mirror]) -> Picture {
    let pieces = arrangement.iter().map(|&piece| mirror(piece, puzzle.bounds(), Finish::Free));
    [scenery(puzzle)].into_iter().chain(pieces).collect()
}

/// The handles of `arrangement`, `unit` course units to an interface point.
pub fn grips(puzzle: &Puzzle, arrangement: &[Mirror], unit: f64) -> Picture {
    let place = |grip| -> Vec2 { puzzle.grip_position(arrangement, grip) };
    puzzle.grips().map(|grip| handle(grip.handle, place(grip), unit, false)).collect()
}

/// The whole paths of the balls that `arrangement` fires.
pub fn paths(puzzle: &Puzzle, arrangement: &[Mirror]) -> Picture {
    let balls = puzzle.check(arrangement).balls;
    let colored = balls.iter().zip(palette::TRAILS.into_iter().cycle());
    colored.map(|(path, color)| trail(path, f64::INFINITY, color)).collect()
}
