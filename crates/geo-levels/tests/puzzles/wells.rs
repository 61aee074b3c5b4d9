//! Wells in files and in the player's hand.

use geo_core::well::WellKind;
use geo_core::{Edges, Vec2, vec2};
use geo_levels::element::{Mirror, Piece, Well};
use geo_levels::handle::HandleKind::{Move, Size, Strength};
use geo_levels::handle::{Snap, dial_direction};
use geo_levels::hole::Hole;
use geo_levels::puzzle::{Puzzle, Verdict};
use geo_levels::shape::Conic;
use geo_levels::{Level, Violation, link};
use rand::{RngExt, SeedableRng};

use super::{
    CUP, Random, SHAPES, TEE, VERSION_2, assert_near, drag, drag_at_random, lock_sets, pick,
    puzzle_of,
};

fn with_well(kind: WellKind) -> Puzzle {
    let well = geo_core::well::Well { kind, centre: vec2(30.0, 70.0), radius: 10.0, strength: 0.3 };
    puzzle_of(well.into(), &[Move, Size, Strength])
}

fn moved(puzzle: &Puzzle, x: f64, y: f64) -> Vec2 {
    drag(puzzle, Move, x, y).mirror.pivot()
}

#[test]
fn the_frozen_version_2_puzzle_opens_from_its_file_and_its_link() {
    let puzzle = Puzzle::from_ron(VERSION_2).unwrap();
    assert_eq!((puzzle.board.edges, puzzle.crossings), (Edges::Klein, 3));
    assert_eq!(puzzle.proof().verdict, Verdict::Accepted);
    assert_eq!(Puzzle::from_ron(&puzzle.to_ron()).as_ref(), Ok(&puzzle));
    let frozen = include_str!("../samples/links-v2.txt").lines().nth(2).unwrap();
    let level = Level::Puzzle(puzzle);
    assert_eq!(
        (link::open(frozen).as_ref(), link::write(&level, None).as_str()),
        (Ok(&level), frozen)
    );
}

#[test]
fn every_new_value_changes_the_fingerprint() {
    let print = |text: &str| Puzzle::from_ron(text).unwrap().fingerprint();
    let changes = [
        ("Klein", "Torus"),
        ("crossings: 3", "crossings: 2"),
        ("strength: 0.25", "strength: 0.3"),
        ("radius: 9", "radius: 8"),
        ("BlackHole", "Bowl"),
        ("Move, Strength", "Move"),
    ];
    for (from, to) in changes {
        assert_ne!(print(&VERSION_2.replace(from, to)), print(VERSION_2), "{to}");
    }
}

#[test]
fn a_bad_value_gets_its_line_and_its_reason() {
    let cases = [
        ("Klein", "Sphere", 4, "unknown name `Sphere`"),
        ("crossings: 3", "crossings: 33", 9, "`crossings` is 33, but must be from 0 to 32"),
        ("strength: 0.25", "strength: 0", 19, "`strength` of item 2 of `wells` has a value of 0"),
        ("strength: 0.25", "strength: -1", 19, "needs at least 0.01"),
        ("strength: 0.25", "strength: NaN", 19, "finite"),
        ("strength: 0.25", "strength: 11", 19, "at most 10"),
        ("radius: 9", "radius: 1", 19, "needs at least 2"),
        ("radius: 9", "radius: 40", 19, "at most 36"),
        ("(70, 125)", "(70, 57)", 19, "overlaps another well"),
        // Its copy beyond the seam, which is upside down, overlaps the first well.
        ("(70, 125)", "(15, 100)", 19, "overlaps another well"),
        ("(70, 125)", "(700, 125)", 19, "off the board"),
        ("edges: Klein", "edges: Mobius", 19, "crosses a wall"),
        ("radius: 10", "radius: 10.1", 5, "`tee` is in a well"),
        ("(32, 100)", "(70, 56)", 13, "overlaps another well"),
        ("(32, 100)", "(36, 100)", 6, "`cup` is in a well"),
        ("(32, 100)", "(-10, 70)", 13, "too far off the board"),
        ("Move, Strength", "Move, Vertex", 14, "expected one of: Size, Move, Strength"),
        ("wells: [", "mirrors: [", 18, "not a shape that this list may hold"),
        (
            "BlackHole(centre: (70, 125), radius: 9, strength: 0.25)",
            "Flat(ends: ((1, 1), (9, 9)))",
            19,
            "BlackHole, Bowl",
        ),
        (
            "    wells",
            "    mirrors: [Flat(ends: ((20, 20), (200, 20)))], wells",
            17,
            "further over a seam",
        ),
    ];
    for (from, to, line, message) in cases {
        let error = Puzzle::from_ron(&VERSION_2.replacen(from, to, 1)).expect_err(to);
        assert!(error.line == line && error.to_string().contains(message), "{to}: {error}");
    }
}

#[test]
fn a_hole_takes_no_well() {
    let mut hole = Hole::new("Green", 2, TEE, CUP);
    hole.add(Piece::unlocked(Conic::WELLS[1].with_anchors([vec2(50.0, 70.0); 2])));
    assert_eq!(hole.validate().unwrap_err().violation, Violation::OtherGame);
}

#[test]
fn a_black_holes_centre_snaps_to_marked_points_and_to_midpoints() {
    let mut puzzle = with_well(WellKind::BlackHole);
    puzzle.add(Mirror(Conic::Parabola {
        focus: vec2(70.0, 110.0),
        vertex: vec2(70.0, 120.0),
        span: [-9.0, 9.0],
    }));
    assert_near(moved(&puzzle, 52.0, 68.0), TEE.lerp(CUP, 0.5));
    assert_near(moved(&puzzle, 68.0, 112.0), vec2(70.0, 110.0));
    assert_near(moved(&puzzle, 61.0, 77.0), vec2(60.0, 75.0));
    assert_near(moved(&puzzle, 44.0, 66.0), vec2(44.0, 66.0));
}

#[test]
fn a_bowls_rim_snaps_to_a_marked_point_and_then_its_aim_to_a_beam() {
    let mut puzzle = with_well(WellKind::Bowl);
    let dragged = drag(&puzzle, Move, 51.0, 53.0);
    assert_eq!(dragged.snap, Some(Snap::Point(CUP)));
    assert_near(dragged.mirror.pivot(), vec2(50.0, 50.0));
    assert_near(moved(&puzzle, 57.8, 50.4), vec2(56.0, 48.0));

    let beam = vec2(5.0, -12.0) / 13.0;
    puzzle.add(Well(Conic::Bowl { centre: TEE + beam * 9.0, radius: 9.0, strength: 1.0 }));
    assert_near(moved(&puzzle, 45.0, 50.0), CUP - beam * 10.0);
}

#[test]
fn a_bowl_that_hangs_on_a_marked_point_grows_away_from_it() {
    let bowl = Conic::Bowl { centre: vec2(50.0, 50.0), radius: 10.0, strength: 1.0 };
    let grown = |free: &[_], x| drag(&puzzle_of(bowl, free), Size, x, 50.0).mirror.well().unwrap();
    assert_near(grown(&[Move, Size], 68.0).centre, vec2(50.0, 58.0));
    assert!((grown(&[Move, Size], 86.0).radius - 30.0).abs() < 1e-4, "the tee stops it");
    assert_eq!(grown(&[Size], 68.0).radius, 10.0);
}

#[test]
fn a_rim_that_is_sized_snaps_to_a_marked_point_and_stops_at_a_wall() {
    let sized = |centre, to: Vec2| {
        let puzzle = puzzle_of(Conic::BlackHole { centre, radius: 8.0, strength: 1.0 }, &[Size]);
        drag(&puzzle, Size, to.x, to.y).mirror.size().unwrap()
    };
    assert_eq!(sized(vec2(50.0, 60.0), vec2(67.0, 60.0)), 20.0);
    assert_eq!(sized(vec2(50.0, 60.0), vec2(64.0, 60.0)), 14.0);
    assert_eq!(sized(vec2(26.0, 70.0), vec2(80.0, 70.0)), 12.0);
}

#[test]
fn no_snap_leaves_a_well_a_hair_off_the_next() {
    let bowl = Conic::Bowl { centre: vec2(51.0, 58.0), radius: 8.0, strength: 1.0 };
    let grown = drag(&puzzle_of(bowl, &[Move, Size]), Size, 68.0, 58.0).mirror;
    assert_near(grown.pivot(), CUP + Vec2::Y * grown.size().unwrap());

    let hole = Conic::BlackHole { centre: vec2(50.0, 70.0), radius: 28.0, strength: 1.0 };
    assert_near(moved(&puzzle_of(hole, &[Move]), 55.0, 69.0), vec2(50.0, 70.0));
}

#[test]
fn strength_snaps_to_a_half_and_to_one() {
    let puzzle = with_well(WellKind::BlackHole);
    for (pointed, set) in
        [(0.44, 0.5), (0.58, 0.5), (0.7, 0.7), (0.83, 1.0), (1.18, 1.0), (1.4, 1.4)]
    {
        let to = vec2(30.0, 70.0) + dial_direction(pointed) * 14.0;
        let strength = drag(&puzzle, Strength, to.x, to.y).mirror.well().unwrap().strength;
        assert!((strength - set).abs() < 1e-9, "{pointed} gives {strength}");
    }
}

#[test]
fn a_drag_takes_the_nearest_place_that_is_allowed() {
    let mut random = Random::seed_from_u64(5);
    for round in 0..60 {
        let mut puzzle = with_well(WellKind::Bowl);
        puzzle.board.edges = Edges::ALL[round % 5];
        puzzle.add(Well(Conic::Bowl { centre: vec2(68.0, 70.0), radius: 17.0, strength: 1.0 }));
        puzzle.add(Well(Conic::Bowl { centre: vec2(28.0, 112.0), radius: 12.0, strength: 1.0 }));
        let (well, wanted) = (
            puzzle.start()[0],
            vec2(random.random_range(14.0..86.0), random.random_range(10.0..130.0)),
        );
        let settled =
            puzzle.settle_well(well.with_anchors([wanted; 2]), puzzle.fixed_curves()).unwrap();
        assert!(puzzle.can_reach(&[settled]));
        let gap = settled.pivot().distance(wanted) - 0.01;
        for _ in (0..400).filter(|_| gap > 0.0) {
            let nearer = wanted
                + Vec2::from_angle(random.random_range(0.0..7.0))
                    * gap
                    * random.random::<f64>().sqrt();
            assert!(
                !puzzle.can_reach(&[well.with_anchors([nearer; 2])]),
                "{nearer:?} for {wanted:?}"
            );
        }
    }
}

#[test]
fn on_any_board_whatever_dragging_makes_is_reachable_and_safe() {
    let mut random = Random::seed_from_u64(6);
    for round in 0..600 {
        let shape = pick(&mut random, &SHAPES);
        let mut puzzle = puzzle_of(shape, shape.handles());
        puzzle.board.edges = Edges::ALL[round % 5];
        for (well, centre) in Conic::WELLS.into_iter().zip([vec2(30.0, 114.0), vec2(72.0, 60.0)]) {
            let well = well.with_anchors([centre; 2]);
            puzzle.add(Piece::new(
                well,
                well,
                lock_sets(well).nth(random.random_range(0..7)).unwrap(),
            ));
        }
        let mut arrangement = puzzle.start();
        for _ in 0..30 {
            drag_at_random(&mut random, &puzzle, &mut arrangement);
            assert!(puzzle.can_reach(&arrangement), "{}{arrangement:?}", puzzle.to_ron());
        }
        super::mangled::assert_safe(&puzzle, &arrangement);
        puzzle.set_solution(&arrangement);
        let level = Level::Puzzle(puzzle);
        assert_eq!(link::read(&link::write(&level, None)), Ok(level));
    }
}
