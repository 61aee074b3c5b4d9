//! What can be reached: all that dragging makes, and nothing that a lock forbids.

use geo_core::well::Well;
use geo_core::{Vec2, vec2};
use geo_levels::element::Mirror;
use geo_levels::handle::HandleKind::{self, *};
use geo_levels::puzzle::Puzzle;
use geo_levels::shape::Conic;
use rand::SeedableRng;

use super::{
    ARC, ELLIPSE, FLAT, FOCI, HYPERBOLA, PARABOLA, Random, SHAPES, drag, drag_at_random, lock_sets,
    puzzle_of,
};

#[test]
fn any_drags_under_any_locks_make_a_valid_and_reachable_solution() {
    let mut random = Random::seed_from_u64(3);
    for shape in SHAPES {
        for (free, round) in
            lock_sets(shape).flat_map(|free| (0..4).map(move |n| (free.clone(), n)))
        {
            let mut puzzle = puzzle_of(shape, &free);
            // Something to snap to beyond the board's corner.
            puzzle.add(Mirror(Conic::Ellipse { foci: [vec2(9.0, 5.0), FOCI[0]], size: 40.0 }));
            puzzle.piece_mut(0).longest =
                Some(40.0).filter(|_| round % 2 == 0 && [FLAT, ARC].contains(&shape));
            let mut arrangement = puzzle.start();
            for _ in 0..200 {
                drag_at_random(&mut random, &puzzle, &mut arrangement);
                assert!(puzzle.can_reach(&arrangement), "{free:?} made {arrangement:?}");
                for handle in puzzle.free_handles() {
                    assert!(puzzle.bounds().contains(puzzle.handle_position(&arrangement, handle)));
                }
            }
            puzzle.piece_mut(0).solution = arrangement[0];
            assert_eq!(Puzzle::from_ron(&puzzle.to_ron()), Ok(puzzle));
        }
    }
}

/// Each copy of `mirror` with one value changed, and the handles that can change that value.
fn nudges(mirror: Conic) -> Vec<(Conic, &'static [HandleKind])> {
    const BY: f64 = 0.1;
    let first = |[a, b]: [Vec2; 2]| [a + vec2(BY, BY), b];
    let second = |[a, b]: [Vec2; 2]| [a, b + vec2(BY, BY)];
    let ends = |[low, high]: [f64; 2]| [([low - BY, high], &[End1]), ([low, high + BY], &[End2])];
    let conic =
        |foci, size: f64, make: &dyn Fn([Vec2; 2], f64) -> Conic| -> Vec<(_, &[HandleKind])> {
            vec![
                (make(first(foci), size), &[Focus1, Move]),
                (make(second(foci), size), &[Focus2, Move, Turn]),
                (make(foci, size + BY), &[Size]),
            ]
        };
    match mirror {
        Conic::BlackHole { .. } | Conic::Bowl { .. } => {
            let well = mirror.well().unwrap();
            vec![
                (Well { centre: well.centre + vec2(BY, BY), ..well }.into(), &[Move]),
                (Well { radius: well.radius + BY, ..well }.into(), &[Size]),
                (Well { strength: well.strength + BY, ..well }.into(), &[Strength]),
            ]
        }
        Conic::Flat { ends } => vec![
            (Conic::Flat { ends: first(ends) }, &[End1, Move, Turn]),
            (Conic::Flat { ends: second(ends) }, &[End2, Move, Turn]),
        ],
        Conic::Ellipse { foci, size } => {
            conic(foci, size, &|foci, size| Conic::Ellipse { foci, size })
        }
        Conic::Arc { foci, size, middle, length } => {
            let mut all =
                conic(foci, size, &|foci, size| Conic::Arc { foci, size, middle, length });
            let arc = |middle, length| Conic::Arc { foci, size, middle, length };
            all.push((arc(middle + 1.0, length), &[Slide, End1, End2]));
            all.push((arc(middle, length + BY), &[End1, End2]));
            all
        }
        Conic::Parabola { focus, vertex, span } => {
            let parabola =
                |[focus, vertex]: [Vec2; 2], span| Conic::Parabola { focus, vertex, span };
            let mut all: Vec<(_, &[HandleKind])> = vec![
                (parabola(first([focus, vertex]), span), &[Focus1, Move]),
                (parabola(second([focus, vertex]), span), &[Vertex, Move, Turn]),
            ];
            all.extend(ends(span).map(|(span, by)| (parabola([focus, vertex], span), &by[..])));
            all
        }
        Conic::Hyperbola { foci, size, span } => {
            let mut all = conic(foci, size, &|foci, size| Conic::Hyperbola { foci, size, span });
            all.extend(
                ends(span).map(|(span, by)| (Conic::Hyperbola { foci, size, span }, &by[..])),
            );
            all
        }
    }
}

#[test]
fn a_change_to_any_one_locked_value_is_out_of_reach() {
    let mut random = Random::seed_from_u64(4);
    let mut tried = 0;
    for shape in SHAPES {
        for free in lock_sets(shape) {
            let puzzle = puzzle_of(shape, &free);
            let mut arrangement = puzzle.start();
            for _ in 0..10 {
                let nudges = nudges(arrangement[0]).into_iter();
                for (nudged, _) in nudges.filter(|(_, by)| !by.iter().any(|by| free.contains(by))) {
                    assert!(!puzzle.can_reach(&[nudged]), "{free:?} reaches {nudged:?}");
                    tried += 1;
                }
                drag_at_random(&mut random, &puzzle, &mut arrangement);
            }
        }
    }
    assert!(tried > 4000, "only {tried} were tried");
}

#[test]
fn moving_and_turning_keep_a_pieces_shape() {
    for shape in SHAPES {
        let with = |free: &[HandleKind]| puzzle_of(shape, free);
        let both = with(&[Move, Turn]);
        let [moved, turned] = [Move, Turn].map(|kind| [drag(&both, kind, 70.0, 90.0).mirror]);
        assert!(with(&[Move]).can_reach(&moved) && !with(&[Move]).can_reach(&turned));
        assert!(with(&[Turn]).can_reach(&turned) && !with(&[Turn]).can_reach(&moved));
        assert!(nudges(shape).into_iter().all(|(nudged, _)| !both.can_reach(&[nudged])));
    }
}

#[test]
fn an_arcs_locked_end_stays_where_it_is() {
    let [first, second] = [End1, End2].map(|end| puzzle_of(ARC, &[end]));
    let trimmed = [drag(&first, End1, 80.0, 70.0).mirror];
    assert!(first.can_reach(&trimmed) && !second.can_reach(&trimmed));
}

#[test]
fn what_is_out_of_range_is_out_of_reach() {
    let arc = |length| Conic::Arc { foci: FOCI, size: 25.0, middle: 90.0, length };
    let cases = [
        (FLAT, ELLIPSE),
        (FLAT, Conic::Flat { ends: [FOCI[0]; 2] }),
        (FLAT, Conic::Flat { ends: FOCI.map(|end| end + vec2(200.0, 0.0)) }),
        (ELLIPSE, Conic::Ellipse { foci: FOCI, size: 15.5 }),
        (ELLIPSE, Conic::Ellipse { foci: FOCI, size: 1e300 }),
        (ELLIPSE, Conic::Ellipse { foci: FOCI, size: f64::NAN }),
        (ARC, arc(-30.0)),
        (ARC, arc(41.0)),
        (PARABOLA, Conic::Parabola { focus: FOCI[1], vertex: FOCI[1], span: [0.0, 9.0] }),
        (HYPERBOLA, Conic::Hyperbola { foci: FOCI, size: 10.0, span: [9.0, 0.0] }),
    ];
    for (start, wild) in cases {
        let mut puzzle = puzzle_of(start, start.handles());
        puzzle.piece_mut(0).longest = Some(40.0);
        assert!(puzzle.can_reach(&[start]) && !puzzle.can_reach(&[wild]), "{wild:?}");
        assert!(!puzzle.can_reach(&[]) && !puzzle.can_reach(&[start; 2]));
    }
    let off_board = Conic::Flat { ends: [FOCI[0], vec2(105.0, 70.0)] };
    assert!(!puzzle_of(FLAT, &[End2]).can_reach(&[off_board]));
}
