//! The puzzle file and the rules of playing a puzzle, through the public API.

mod checking;
mod dragging;
mod files;
mod hints;
mod mangled;
mod reach;
mod refusals;
mod snapping;

use geo_core::{Rect, Vec2, vec2};
use geo_levels::puzzle::{Dragged, Grip, Handle, Mirror, Piece, Puzzle, Shot};
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus as Random;

/// Frozen: players have files like it, and saves that hold its fingerprint.
const VERSION_1: &str = include_str!("../samples/puzzle-v1.ron");

const TEE: Vec2 = vec2(50.0, 100.0);
const CUP: Vec2 = vec2(50.0, 40.0);

/// One of each shape, clear of the tee and the cup.
const FOCI: [Vec2; 2] = [vec2(35.0, 70.0), vec2(65.0, 70.0)];
const FLAT: Mirror = Mirror::Flat { ends: FOCI };
const ELLIPSE: Mirror = Mirror::Ellipse { foci: FOCI, size: 25.0 };
const ARC: Mirror = Mirror::Arc { foci: FOCI, size: 25.0, middle: 90.0, length: 30.0 };
const PARABOLA: Mirror = Mirror::Parabola { focus: FOCI[1], vertex: FOCI[0], span: [-15.0, 20.0] };
const HYPERBOLA: Mirror = Mirror::Hyperbola { foci: FOCI, size: 10.0, span: [-15.0, 20.0] };
const SHAPES: [Mirror; 5] = [FLAT, ELLIPSE, ARC, PARABOLA, HYPERBOLA];

/// The usual board, x 14 to 86 and y 10 to 130, with one piece.
fn puzzle_of(start: Mirror, free: &[Handle]) -> Puzzle {
    let mut puzzle = Puzzle::new("Test", TEE, CUP, Shot::AllRound);
    puzzle.pieces.push(Piece::new(start, start, free));
    puzzle
}

/// Drags a handle of the first piece from its start.
fn drag(puzzle: &Puzzle, handle: Handle, x: f64, y: f64) -> Dragged {
    puzzle.drag(&puzzle.start(), Grip { piece: 0, handle }, vec2(x, y))
}

/// Every choice of one or more of `mirror`'s handles.
fn lock_sets(mirror: Mirror) -> impl Iterator<Item = Vec<Handle>> {
    let handles = mirror.handles();
    (1..1_u32 << handles.len()).map(move |bits| {
        let chosen = handles.iter().enumerate().filter(|(bit, _)| bits >> bit & 1 == 1);
        chosen.map(|(_, &handle)| handle).collect()
    })
}

fn pick<T: Copy>(random: &mut Random, items: &[T]) -> T {
    items[random.random_range(0..items.len())]
}

/// Drags any handle: often to an edge or a corner, or exactly onto another handle.
fn drag_at_random(random: &mut Random, puzzle: &Puzzle, arrangement: &mut [Mirror]) {
    let grips: Vec<_> = puzzle.grips().collect();
    let Rect { min, max } = puzzle.bounds().grown(30.0);
    let to = if random.random_bool(0.2) {
        puzzle.grip_position(arrangement, pick(random, &grips))
    } else {
        vec2(random.random_range(min.x..max.x), random.random_range(min.y..max.y))
    };
    let grip = pick(random, &grips);
    arrangement[grip.piece] = puzzle.drag(arrangement, grip, to).mirror;
}

#[track_caller]
fn assert_near(found: Vec2, expected: Vec2) {
    assert!(found.distance(expected) < 1e-9, "{found:?} is not {expected:?}");
}
