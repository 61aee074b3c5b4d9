//! Puzzles with a tray, two tees, sets, solutions and labs, through the public API.

mod equations;
mod files;
mod marks;
mod moves;
mod sharing;
mod shots;

use geo_core::Vec2;
use geo_levels::construction::{Construction, Move};
use geo_levels::handle::{Handle, HandleKind};
use geo_levels::puzzle::Puzzle;

const KEYHOLE: &str = include_str!("../samples/tray-puzzle-v2.ron");
const PAIRS: &str = include_str!("../samples/pairs-v2.ron");
const LAB: &str = include_str!("../samples/lab-v2.ron");

fn keyhole() -> Puzzle {
    Puzzle::from_ron(KEYHOLE).unwrap()
}

fn pairs() -> Puzzle {
    Puzzle::from_ron(PAIRS).unwrap()
}

fn drag(piece: usize, kind: HandleKind, to: Vec2) -> Move {
    Move::Drag(Handle { piece, kind }, to)
}

#[track_caller]
fn after(puzzle: &Puzzle, from: &Construction, moves: &[Move]) -> Construction {
    let make = |built, &made| puzzle.make(&built, made).unwrap_or_else(|| panic!("{made:?}")).0;
    moves.iter().fold(from.clone(), make)
}

#[track_caller]
fn built(puzzle: &Puzzle, moves: &[Move]) -> Construction {
    after(puzzle, &Construction::default(), moves)
}
