//! What each handle does, within locks and limits.

use approx::assert_abs_diff_eq;
use geo_core::{Vec2, vec2};
use geo_levels::handle::HandleKind::*;
use geo_levels::puzzle::Puzzle;
use geo_levels::shape::Conic;

use super::{ARC, ELLIPSE, FLAT, FOCI, HYPERBOLA, PARABOLA, SHAPES, assert_near, drag, puzzle_of};

/// Measured along a fine polygon.
fn length(mirror: Conic) -> f64 {
    mirror.outline(2000).windows(2).map(|side| side[0].distance(side[1])).sum()
}

/// a/c, or for an ellipse its inverse.
fn ratio(mirror: Conic) -> f64 {
    let (a, c) = (mirror.size().unwrap(), mirror.foci()[0].distance(mirror.foci()[1]) / 2.0);
    a.min(c) / a.max(c)
}

#[test]
fn a_locked_handle_or_a_pointer_that_is_nowhere_changes_nothing() {
    for shape in SHAPES {
        for &kind in shape.handles() {
            let others: Vec<_> = shape.handles().iter().copied().filter(|&h| h != kind).collect();
            assert_eq!(drag(&puzzle_of(shape, &others), kind, 70.0, 95.0).mirror, shape);
            let puzzle = puzzle_of(shape, &[kind]);
            assert_eq!(drag(&puzzle, kind, f64::NAN, 90.0).mirror, shape);
            assert_ne!(drag(&puzzle, kind, 70.0, 95.0).mirror, shape, "{kind:?}");
        }
    }
}

#[test]
fn picking_a_handle_up_does_not_move_its_mirror() {
    for shape in SHAPES {
        let puzzle = puzzle_of(shape, shape.handles());
        for handle in puzzle.free_handles() {
            let held =
                puzzle.drag(&[shape], handle, puzzle.handle_position(&[shape], handle)).mirror;
            held.outline(4).into_iter().zip(shape.outline(4)).for_each(|(a, b)| assert_near(a, b));
        }
    }
}

#[test]
fn a_pointer_beyond_the_board_stops_at_its_edge() {
    let mut puzzle = puzzle_of(FLAT, &[End2]);
    assert_near(drag(&puzzle, End2, 500.0, -500.0).mirror.point(1.0), vec2(86.0, 10.0));
    puzzle.board.bounds = geo_core::Rect::spanning(vec2(-100.0, -100.0), vec2(200.0, 200.0));
    assert_near(drag(&puzzle, End2, 500.0, -500.0).mirror.point(1.0), vec2(200.0, -100.0));
}

#[test]
fn spreading_the_foci_cannot_inflate_a_locked_size() {
    let locked = drag(&puzzle_of(ELLIPSE, &[Focus2]), Focus2, 86.0, 130.0).mirror;
    assert_eq!((locked.size(), locked.foci()[0]), (Some(25.0), FOCI[0]));
    let free = drag(&puzzle_of(ELLIPSE, &[Focus2, Size]), Focus2, 86.0, 130.0).mirror;
    assert_near(free.foci()[1], vec2(86.0, 130.0));
    for thinnest in [locked, free] {
        assert_abs_diff_eq!((1.0 - ratio(thinnest) * ratio(thinnest)).sqrt(), 0.3, epsilon = 1e-9);
    }
}

#[test]
fn a_focus_does_not_jump_to_a_point_that_a_locked_size_cannot_span() {
    let small = Conic::Ellipse { foci: FOCI, size: 16.0 };
    let dragged = drag(&puzzle_of(small, &[Focus2]), Focus2, 50.0, 100.0);
    assert_eq!((dragged.mirror.size(), dragged.snap), (Some(16.0), None));
}

#[test]
fn the_size_handle_puts_the_curve_through_the_pointer() {
    for (shape, to) in [(ELLIPSE, vec2(70.0, 110.0)), (HYPERBOLA, vec2(58.0, 78.0))] {
        let curve = drag(&puzzle_of(shape, &[Size]), Size, to.x, to.y).mirror.curve();
        assert_abs_diff_eq!(curve.hit(to - Vec2::X, Vec2::X).unwrap(), 1.0, epsilon = 1e-9);
    }
}

#[test]
fn no_handle_passes_a_limit() {
    let one = |shape, kind, x| drag(&puzzle_of(shape, &[kind]), kind, x, 70.0).mirror;
    assert_near(one(FLAT, End2, 35.0).point(1.0), vec2(39.0, 70.0));
    assert_near(one(PARABOLA, Focus1, 36.0).foci()[0], vec2(39.0, 70.0));
    assert_abs_diff_eq!(
        one(ELLIPSE, Size, 50.0).size().unwrap(),
        15.0 / 0.91_f64.sqrt(),
        epsilon = 1e-9
    );
    assert_abs_diff_eq!(ratio(one(HYPERBOLA, Size, 20.0)), 0.2, epsilon = 1e-9);
    for thinnest in [one(HYPERBOLA, Size, 80.0), one(HYPERBOLA, Focus2, 36.0)] {
        assert_abs_diff_eq!(ratio(thinnest), 1.0 / vec2(1.0, 0.5).length(), epsilon = 1e-9);
    }
    let crossed = drag(&puzzle_of(PARABOLA, &[End1]), End1, 50.0, 130.0).mirror;
    assert!(matches!(crossed, Conic::Parabola { span: [16.0, 20.0], .. }), "{crossed:?}");
}

#[test]
fn an_arc_keeps_its_length_under_every_handle_but_its_ends() {
    let puzzle = puzzle_of(ARC, ARC.handles());
    for kind in [Move, Turn, Focus1, Focus2, Size, Slide] {
        for (x, y) in [(14.0, 10.0), (80.0, 75.0), (50.0, 70.0), (40.0, 125.0)] {
            assert_abs_diff_eq!(length(drag(&puzzle, kind, x, y).mirror), 30.0, epsilon = 0.02);
        }
    }
}

#[test]
fn an_arcs_end_follows_the_pointer_while_the_other_stays() {
    let trimmed = drag(&puzzle_of(ARC, &[End1]), End1, 80.0, 70.0).mirror;
    assert_near(trimmed.point(0.0), vec2(75.0, 70.0));
    assert_near(trimmed.point(1.0), ARC.point(1.0));
}

#[test]
fn longest_stops_an_end_or_tows_the_arc_if_both_ends_are_free() {
    let limited = |shape, free: &[_]| -> Puzzle {
        let mut puzzle = puzzle_of(shape, free);
        puzzle.piece_mut(0).longest = Some(34.0);
        puzzle
    };
    assert_near(
        drag(&limited(FLAT, &[End2]), End2, 86.0, 70.0).mirror.point(1.0),
        vec2(69.0, 70.0),
    );

    let stopped = drag(&limited(ARC, &[End1]), End1, 80.0, 70.0).mirror;
    assert_near(stopped.point(1.0), ARC.point(1.0));
    let towed = drag(&limited(ARC, &[End1, End2]), End1, 80.0, 70.0).mirror;
    assert_near(towed.point(0.0), vec2(75.0, 70.0));
    for arc in [stopped, towed] {
        assert_abs_diff_eq!(length(arc), 34.0, epsilon = 0.01);
    }
}
