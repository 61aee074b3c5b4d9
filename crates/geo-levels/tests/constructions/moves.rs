use geo_core::{Edges, vec2};
use geo_levels::construction::{
    Breach, Mark, MarkKind, PieceKind, SHORTEST_PIECE, Track, Tray, handle_position, handles,
};
use geo_levels::handle::HandleKind::{End1, End2, Focus1, Focus2, Strength};
use geo_levels::puzzle::{Shot, Wedge};
use geo_levels::shape::Conic;
use geo_levels::{Level, link};
use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::{RngExt, SeedableRng};

use crate::*;

fn open_board() -> Puzzle {
    let mut puzzle = keyhole();
    (puzzle.bounces, puzzle.shot) = (1, Shot::Fan(vec![Wedge::new(-90.0, 40.0)]));
    puzzle.elements.clear();
    puzzle
}

#[test]
fn an_arc_is_placed_in_three_gestures() {
    let (puzzle, at) = (open_board(), vec2(31.0, 80.0));
    let mut puzzle = Puzzle { constructions: Vec::new(), ..puzzle };
    puzzle.cup = vec2(71.0, 101.0);
    let slip = vec2(3.0, -4.0);
    let moves = [
        Move::Place(PieceKind::Arc, at),
        drag(0, Focus1, puzzle.tee + slip),
        drag(0, Focus2, puzzle.cup + slip),
    ];
    let arc = built(&puzzle, &moves);
    assert!(puzzle.is_won_by(&arc) && puzzle.is_exact(&arc.pieces), "{arc:?}");
    assert!(handle_position(arc.pieces[0], HandleKind::Move).distance(at) < 1e-9);
}

#[test]
fn a_loose_focus_lands_on_the_grid_and_a_hyperbola_keeps_to_its_middle() {
    let (puzzle, at) = (open_board(), vec2(50.0, 70.0));
    let start = built(&puzzle, &[Move::Place(PieceKind::Hyperbola, at)]);
    let far = start.pieces[0].foci()[0];
    let moved = after(&puzzle, &start, &[drag(0, Focus1, far + vec2(4.7, 2.9))]);
    assert_eq!(moved.pieces[0].foci()[0], far + vec2(4.0, 2.0));
    // Its middle decides the branch, so the focus that is nearer to that becomes the second.
    for (foci, second) in
        [([(50.0, 40.0), (50.0, 80.0)], 80.0), ([(50.0, 60.0), (50.0, 100.0)], 60.0)]
    {
        let piece = PieceKind::Hyperbola.with_foci(foci.map(Vec2::from), at, 20.0);
        assert_eq!(piece.foci()[1].y, second);
        assert!(piece.point(0.5).distance(at) < 1e-9);
        assert!((Construction::from(vec![piece]).glass() - 20.0).abs() < 0.01);
    }
}

#[test]
fn an_end_snaps_to_the_edge_of_the_light_and_never_makes_a_speck() {
    let puzzle = keyhole();
    let (answer, end) = (puzzle.answer(), handle_position(puzzle.solution()[0], End1));
    let track = Track::of(answer.pieces[0]).unwrap();
    for by in [-1.2, 1.2] {
        let trimmed = after(&puzzle, &answer, &[drag(0, End1, track.point(track.ends()[0] + by))]);
        assert!(handle_position(trimmed.pieces[0], End1).distance(end) < 0.05);
        assert!(puzzle.is_won_by(&trimmed));
    }
    let short = after(&puzzle, &answer, &[drag(0, End1, track.point(track.ends()[0] + 4.0))]);
    assert!(!puzzle.is_won_by(&short));
    let least = after(&puzzle, &answer, &[drag(0, End1, handle_position(answer.pieces[0], End2))]);
    assert!((Track::of(least.pieces[0]).unwrap().length() - SHORTEST_PIECE).abs() < 1e-6);
}

#[test]
fn the_tray_limits_pieces_glass_and_nearness() {
    let mut puzzle = keyhole();
    let answer = puzzle.answer();
    for kind in [PieceKind::Arc, PieceKind::Bowl] {
        assert_eq!(puzzle.make(&answer, Move::Place(kind, vec2(30.0, 30.0))), None);
    }
    let near = after(&puzzle, &answer, &[drag(0, HandleKind::Move, puzzle.tee + vec2(4.0, 0.0))]);
    assert_eq!((puzzle.breach(&near), puzzle.is_won_by(&near)), (Some(Breach::TooNear(0)), false));
    let pushed =
        after(&puzzle, &answer, &[drag(1, HandleKind::Move, puzzle.cup + vec2(0.0, -8.5))]);
    let gap = Track::of(pushed.pieces[1]).unwrap().distance(puzzle.cup);
    assert!(puzzle.breach(&pushed).is_none() && gap < 10.3, "it stays at the ring's edge: {gap}");

    puzzle.tray.as_mut().unwrap().glass = 56.0;
    assert_eq!(
        (puzzle.breach(&answer), puzzle.is_won_by(&answer)),
        (Some(Breach::TooMuchGlass), false)
    );
}

#[test]
fn glass_is_the_length_along_the_curve_and_a_well_has_none() {
    // The length of y² = 4x from its vertex to y = 2k is k√(1 + k²) + asinh k.
    let dish = Conic::Parabola { focus: vec2(10.0, 0.0), vertex: Vec2::ZERO, span: [0.0, 20.0] };
    let glass = Construction::from(vec![dish, PieceKind::Bowl.sample()]).glass();
    assert!((glass - 10.0 * (2.0_f64.sqrt() + libm::asinh(1.0))).abs() < 0.01, "{glass}");
}

#[test]
fn hints_lead_to_a_win_from_any_muddle_and_every_state_can_be_shared() {
    let mut wins = 0;
    for seed in 0..60 {
        let random = &mut Random::seed_from_u64(seed);
        let mut puzzle = keyhole();
        let is_hinted = seed % 3 == 0;
        if !is_hinted {
            use PieceKind::*;
            puzzle.board.edges = Edges::ALL[seed as usize % 5];
            puzzle.tray = Some(Tray {
                pieces: vec![Flat, Arc, Arc, Parabola, Bowl, BlackHole],
                ..Tray::default()
            });
        }
        let mut state = Construction::default();
        for _ in 0..60 {
            let made = any_move(random, &puzzle, &state);
            state = puzzle.make(&state, made).map_or(state, |(next, _)| next);
            assert!(puzzle.can_make(&state), "{seed}: {made:?}");
        }
        let shared = Level::Puzzle(Puzzle { constructions: vec![state.clone()], ..puzzle.clone() });
        assert_eq!(link::read(&link::write(&shared, None)).as_ref(), Ok(&shared), "{seed}");
        assert_eq!(Level::from_ron(&shared.to_ron()), Ok(shared), "{seed}");
        for _ in (0..60).filter(|_| is_hinted) {
            state = puzzle
                .next_move(&state)
                .map_or(state.clone(), |next| after(&puzzle, &state, &[next]));
        }
        wins += usize::from(puzzle.is_won_by(&state));
    }
    assert_eq!(wins, 20);
}

fn any_move(random: &mut Random, puzzle: &Puzzle, state: &Construction) -> Move {
    let spot = vec2(random.random_range(-20.0..120.0), random.random_range(-20.0..160.0));
    let (piece, points) = (random.random_range(0..4), state.points(puzzle));
    let kinds = state.pieces.get(piece).map_or(&[Strength][..], |&piece| handles(piece));
    match random.random_range(0..14) {
        0..3 => Move::Place(PieceKind::ALL[random.random_range(0..6)], spot),
        3 => Move::Remove(piece),
        4 => Move::Unmark(piece),
        5..8 => {
            let kind = MarkKind::ALL[random.random_range(0..3)];
            let from: Vec<_> = (0..kind.point_count())
                .map(|_| points[random.random_range(0..points.len())].0)
                .collect();
            Move::Mark(Mark::new(kind, &from).unwrap())
        }
        8 => drag(piece, kinds[0], vec2(f64::NAN, 0.0)),
        9 | 10 => drag(
            piece,
            kinds[random.random_range(0..kinds.len())],
            points[random.random_range(0..points.len())].1,
        ),
        _ => drag(piece, kinds[random.random_range(0..kinds.len())], spot),
    }
}

#[test]
fn a_bowl_that_nearly_fits_two_cups_snaps_to_both() {
    let mut puzzles = geo_levels::catalogue::every_puzzle();
    let puzzle = &puzzles.find(|it| it.key.id() == "double-bill").unwrap().level;
    let bowl =
        |centre, radius| Construction::from(vec![Conic::Bowl { centre, radius, strength: 1.0 }]);
    let grown = after(
        puzzle,
        &bowl(vec2(47.0, 47.0), 10.0),
        &[drag(0, HandleKind::Size, vec2(80.0, 47.0))],
    );
    let wedged = after(
        puzzle,
        &bowl(vec2(56.0, 84.0), 18.009),
        &[drag(0, HandleKind::Move, vec2(46.0, 54.0))],
    );
    for built in [grown, wedged] {
        assert!(puzzle.is_won_by(&built) && puzzle.is_exact(&built.pieces), "{built:?}");
    }
}
