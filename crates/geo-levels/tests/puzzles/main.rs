//! The puzzle file and the rules of playing a puzzle, through the public API.

mod checking;
mod dragging;
mod errors;
mod files;
mod hints;
mod mangled;
mod reach;
mod seams;
mod snapping;
mod wells;

use geo_core::{Rect, Vec2, vec2};
use geo_levels::element::Piece;
use geo_levels::handle::{Dragged, Handle, HandleKind};
use geo_levels::puzzle::{Puzzle, Shot};
use geo_levels::shape::Conic;
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus as Random;

/// Frozen: players have files like it, and saves that hold its fingerprint.
const VERSION_1: &str = include_str!("../samples/puzzle-v1.ron");
/// Frozen likewise. It has wells and seams.
const VERSION_2: &str = include_str!("../samples/puzzle-v2.ron");

const TEE: Vec2 = vec2(50.0, 100.0);
const CUP: Vec2 = vec2(50.0, 40.0);

/// One of each shape, clear of the tee and the cup.
const FOCI: [Vec2; 2] = [vec2(35.0, 70.0), vec2(65.0, 70.0)];
const FLAT: Conic = Conic::Flat { ends: FOCI };
const ELLIPSE: Conic = Conic::Ellipse { foci: FOCI, size: 25.0 };
const ARC: Conic = Conic::Arc { foci: FOCI, size: 25.0, middle: 90.0, length: 30.0 };
const PARABOLA: Conic = Conic::Parabola { focus: FOCI[1], vertex: FOCI[0], span: [-15.0, 20.0] };
const HYPERBOLA: Conic = Conic::Hyperbola { foci: FOCI, size: 10.0, span: [-15.0, 20.0] };
const SHAPES: [Conic; 5] = [FLAT, ELLIPSE, ARC, PARABOLA, HYPERBOLA];

/// The usual board, x 14 to 86 and y 10 to 130, with one piece.
fn puzzle_of(start: Conic, free: &[HandleKind]) -> Puzzle {
    let mut puzzle = Puzzle::new("Test", TEE, CUP, Shot::AllRound);
    puzzle.add(Piece::new(start, start, free));
    puzzle
}

/// Drags a handle of the first piece from its start.
fn drag(puzzle: &Puzzle, kind: HandleKind, x: f64, y: f64) -> Dragged {
    puzzle.drag(&puzzle.start(), Handle { piece: 0, kind }, vec2(x, y))
}

/// Every choice of one or more of `mirror`'s handles.
fn lock_sets(mirror: Conic) -> impl Iterator<Item = Vec<HandleKind>> {
    let handles = mirror.handles();
    (1..1_u32 << handles.len()).map(move |bits| {
        let chosen = handles.iter().enumerate().filter(|(bit, _)| bits >> bit & 1 == 1);
        chosen.map(|(_, &kind)| kind).collect()
    })
}

fn pick<T: Copy>(random: &mut Random, items: &[T]) -> T {
    items[random.random_range(0..items.len())]
}

/// Drags any handle: often to an edge or a corner, or exactly onto another handle.
fn drag_at_random(random: &mut Random, puzzle: &Puzzle, arrangement: &mut [Conic]) {
    let free_handles: Vec<_> = puzzle.free_handles().collect();
    let Rect { min, max } = puzzle.board.room().grown(30.0);
    let to = if random.random_bool(0.2) {
        puzzle.handle_position(arrangement, pick(random, &free_handles))
    } else {
        vec2(random.random_range(min.x..max.x), random.random_range(min.y..max.y))
    };
    let handle = pick(random, &free_handles);
    arrangement[handle.piece] = puzzle.drag(arrangement, handle, to).mirror;
}

#[track_caller]
fn assert_near(found: Vec2, expected: Vec2) {
    assert!(found.distance(expected) < 1e-9, "{found:?} is not {expected:?}");
}
