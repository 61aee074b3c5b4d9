//! Dragging on a glued board.

use geo_core::{Edges, vec2};
use geo_levels::element::Obstacle;
use geo_levels::handle::HandleKind::Focus2;
use geo_levels::puzzle::{Puzzle, Shot, Wedge};
use geo_levels::shape::{Area, Conic};

use super::{TEE, assert_near, drag, puzzle_of};

/// The cup is near the top left corner, so that its copies show beyond the right and the bottom.
fn glued(edges: Edges) -> Puzzle {
    let mut puzzle =
        puzzle_of(Conic::Ellipse { foci: [TEE, vec2(60.0, 80.0)], size: 60.0 }, &[Focus2]);
    (puzzle.board.edges, puzzle.cup) = (edges, vec2(24.0, 30.0));
    puzzle
}

fn focus_at(puzzle: &Puzzle, x: f64, y: f64) -> geo_core::Vec2 {
    drag(puzzle, Focus2, x, y).mirror.foci()[1]
}

#[test]
fn a_focus_snaps_to_the_copies_that_the_board_has_and_to_no_others() {
    let copies = [vec2(96.0, 30.0), vec2(96.0, 110.0), vec2(24.0, 150.0)];
    let has = [
        [false; 3],
        [true, false, false],
        [false, true, false],
        [true, false, true],
        [false, true, true],
    ];
    for (edges, has) in Edges::ALL.into_iter().zip(has) {
        for (copy, has) in copies.into_iter().zip(has) {
            assert_eq!(
                focus_at(&glued(edges), copy.x - 3.0, copy.y - 2.0) == copy,
                has,
                "{edges:?}"
            );
        }
    }
}

#[test]
fn a_handle_stays_on_the_part_of_a_copy_that_is_shown() {
    assert_near(focus_at(&glued(Edges::Cylinder), 500.0, 500.0), vec2(116.0, 130.0));
    assert_near(focus_at(&glued(Edges::Torus), 500.0, 500.0), vec2(116.0, 160.0));
}

#[test]
fn an_arc_with_a_focus_on_a_copy_of_the_cup_wins_only_with_a_crossing_to_spend() {
    let arc =
        Conic::Arc { foci: [TEE, vec2(96.0, 110.0)], size: 32.0, middle: -90.0, length: 50.0 };
    let mut puzzle = glued(Edges::Mobius);
    puzzle.shot = Shot::Fan(vec![Wedge::new(-35.0, 30.0)]);
    for (crossings, wins) in [(0, false), (1, true)] {
        puzzle.crossings = crossings;
        assert_eq!(puzzle.check(&[arc]).is_win(), wins);
    }
}

#[test]
fn an_obstacle_covers_the_cup_from_over_a_seam() {
    let mut puzzle = glued(Edges::Mobius);
    puzzle.add(Obstacle(Area::Circle { centre: vec2(84.0, 110.0), radius: 13.0 }));
    assert!(puzzle.validate().unwrap_err().to_string().contains("`cup` is in an obstacle"));
    puzzle.board.edges = Edges::Cylinder;
    assert_eq!(puzzle.validate(), Ok(()));
}

#[test]
fn a_shape_may_reach_to_the_end_of_the_next_copy() {
    for (radius, is_valid) in [(107.0, true), (109.0, false)] {
        let mut puzzle = glued(Edges::Torus);
        puzzle.add(geo_levels::element::Mirror(Conic::circle(vec2(50.0, 70.0), radius)));
        assert_eq!(puzzle.validate().is_ok(), is_valid);
    }
}
