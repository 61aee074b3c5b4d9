//! Links, and the levels that only links and their files hold, through the public API.

mod building;
mod challenges;
mod damage;
mod elements;
mod errors;
mod files;
mod round_trips;
mod terrain;
mod tidying;

use geo_core::putt::Pull;
use geo_core::{Rect, Vec2, vec2};
use geo_levels::catalogue::{self, Entry};
use geo_levels::course::Course;
use geo_levels::element::{Bank, Piece, Rail, Water};
use geo_levels::handle::HandleKind;
use geo_levels::hole::Hole;
use geo_levels::puzzle::Puzzle;
use geo_levels::round::{Challenge, Round};
use geo_levels::shape::Conic;
use geo_levels::{Level, link};
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus as Random;

const TEE: Vec2 = vec2(50.0, 125.0);
const CUP: Vec2 = vec2(50.0, 22.0);

/// One of each shape, clear of the line from the tee to the cup.
const FOCI: [Vec2; 2] = [vec2(26.0, 60.0), vec2(28.0, 80.0)];
const SHAPES: [Conic; 5] = [
    Conic::Flat { ends: FOCI },
    Conic::Ellipse { foci: FOCI, size: 14.0 },
    Conic::Arc { foci: FOCI, size: 14.0, middle: 90.0, length: 20.0 },
    Conic::Parabola { focus: FOCI[1], vertex: FOCI[0], span: [-8.0, 9.0] },
    Conic::Hyperbola { foci: FOCI, size: 6.0, span: [-8.0, 9.0] },
];

fn pull(x: i16, y: i16) -> Pull {
    Pull::from_steps(x, y).unwrap()
}

/// An open hole, proved by one straight putt.
fn open_hole() -> Hole {
    let mut hole = Hole::new("Open", 2, TEE, CUP);
    hole.author = "Zoë".into();
    hole.proof = vec![pull(0, 304)];
    hole
}

fn workshop_hole(start: Conic, free: &[HandleKind]) -> Hole {
    let mut hole = open_hole();
    hole.add(Piece::new(start, start, free));
    hole
}

fn sample_puzzle() -> Puzzle {
    Puzzle::from_ron(include_str!("../samples/puzzle-v1.ron")).unwrap()
}

fn classic() -> &'static [Entry<Hole>] {
    &catalogue::courses().iter().find(|course| course.id == "classic").unwrap().entries
}

fn built_in_puzzles() -> impl Iterator<Item = &'static Puzzle> {
    catalogue::stages().iter().flat_map(|stage| &stage.entries).map(|entry| &entry.level)
}

/// A proved level of each of our kinds.
fn samples() -> [Level; 4] {
    let mut curved = workshop_hole(SHAPES[2], &[HandleKind::Slide, HandleKind::Move]);
    curved.add(Bank(Conic::Flat { ends: [vec2(70.0, 30.5), vec2(80.0, 40.25)] }));
    let (centre, radii) = (vec2(74.0, 90.0), vec2(8.0, 4.5));
    curved.add(Water(geo_levels::shape::Area::Ellipse { centre, radii, turn: -30.0 }));
    curved.add(Rail(geo_levels::shape::Area::Rect { x: 14.0, y: 110.0, w: 12.0, h: 4.0 }));

    let mut round = Round::new([classic()[0].clone(), Entry::hole("curved", curved.clone())]);
    round.strike(pull(0, 304));
    let arc = Conic::Arc { foci: FOCI, size: 14.0, middle: 71.3, length: 20.0 };
    assert!(round.arrange(&[arc]));
    round.strike(pull(0, 304));
    [
        Level::Hole(curved.clone()),
        Level::Puzzle(sample_puzzle()),
        Level::Course(Course::new("Две лунки", "Ann", vec![open_hole(), curved])),
        Level::Challenge(Challenge::new("Bo", round)),
    ]
}

/// Asserts that `level` comes back from its link, and returns the link.
#[track_caller]
fn round_trip(level: &Level) -> String {
    let link = link::write(level, None);
    assert_eq!(link::read(&link).as_ref(), Ok(level), "{link}");
    assert!(link.ends_with(|c: char| c.is_ascii_alphanumeric()), "{link}");
    link
}

/// Drags each free handle in turn to anywhere on the board.
fn dragged(random: &mut Random, puzzle: &geo_levels::Scene) -> Vec<Conic> {
    let Rect { min, max } = puzzle.bounds();
    let mut arrangement = puzzle.start();
    for handle in puzzle.free_handles() {
        let to = vec2(random.random_range(min.x..max.x), random.random_range(min.y..max.y));
        arrangement[handle.piece] = puzzle.drag(&arrangement, handle, to).mirror;
    }
    arrangement
}

/// Every choice of two of `mirror`'s handles.
fn handle_pairs(mirror: Conic) -> impl Iterator<Item = [HandleKind; 2]> {
    let handles = mirror.handles();
    (0..handles.len()).flat_map(move |a| (0..a).map(move |b| [handles[b], handles[a]]))
}
