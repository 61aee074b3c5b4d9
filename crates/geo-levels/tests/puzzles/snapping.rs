//! What foci and axes snap to.

use geo_core::{Vec2, vec2};
use geo_levels::element::{Mirror, Piece};
use geo_levels::handle::HandleKind::*;
use geo_levels::handle::Snap;
use geo_levels::shape::Conic;

use super::{CUP, ELLIPSE, FLAT, FOCI, PARABOLA, TEE, assert_near, drag, puzzle_of};

#[test]
fn a_focus_jumps_to_the_tee_or_the_cup_from_eight_units() {
    let puzzle = puzzle_of(ELLIPSE, &[Focus2]);
    for target in [TEE, CUP] {
        let near = drag(&puzzle, Focus2, 58.0, target.y);
        assert_eq!((near.mirror.foci()[1], near.snap), (target, Some(Snap::Point(target))));
        let far = drag(&puzzle, Focus2, 58.01, target.y);
        assert_near(far.mirror.foci()[1], vec2(58.01, target.y));
        assert_eq!(far.snap, None);
    }
}

#[test]
fn a_focus_jumps_to_the_nearest_focus_of_another_mirror_but_not_to_its_own() {
    let mut puzzle = puzzle_of(ELLIPSE, &[Focus2]);
    let (fixed, movable) = (vec2(56.0, 40.0), vec2(30.0, 50.0));
    puzzle.add(Mirror(Conic::Ellipse { foci: [fixed; 2], size: 5.0 }));
    let other = Conic::Ellipse { foci: [movable; 2], size: 5.0 };
    puzzle.add(Piece::new(other, other, [Size]));
    let snap = |x, y| drag(&puzzle, Focus2, x, y).snap;
    assert_eq!(snap(52.9, 40.0), Some(Snap::Point(CUP)));
    assert_eq!(snap(53.1, 40.0), Some(Snap::Point(fixed)));
    assert_eq!(snap(33.0, 52.0), Some(Snap::Point(movable)));
    assert_eq!((snap(36.0, 70.0), snap(64.0, 70.0)), (None, None));
}

#[test]
fn ends_and_vertices_do_not_jump_to_points() {
    let flat = drag(&puzzle_of(FLAT, &[End2]), End2, 51.0, 99.0);
    assert_near(flat.mirror.point(1.0), vec2(51.0, 99.0));
    let parabola = drag(&puzzle_of(PARABOLA, &[Vertex]), Vertex, 48.0, 104.0);
    assert!(
        matches!(parabola.mirror, Conic::Parabola { vertex, .. } if vertex.distance(TEE) > 4.0)
    );
}

#[test]
fn a_piece_that_is_carried_jumps_whole_by_its_nearest_focus() {
    let puzzle = puzzle_of(ELLIPSE, &[Move]);
    let carried = drag(&puzzle, Move, 38.0, 43.0);
    assert_eq!(carried.mirror, Conic::Ellipse { foci: [CUP - vec2(30.0, 0.0), CUP], size: 25.0 });
    assert_eq!(carried.snap, Some(Snap::Point(CUP)));
    assert_eq!(drag(&puzzle, Move, 50.0, 60.0).mirror.foci(), FOCI.map(|at| at - vec2(0.0, 10.0)));
}

#[test]
fn an_axis_jumps_to_a_line_through_marked_points_from_ten_degrees() {
    let puzzle = puzzle_of(ELLIPSE, &[Turn]);
    let turned = |degrees: f64| {
        let to = FOCI[0] + Vec2::from_angle(degrees.to_radians()) * 20.0;
        drag(&puzzle, Turn, to.x, to.y)
    };
    assert_near(turned(99.9).mirror.axis().unwrap(), Vec2::Y);
    assert_eq!((turned(99.9).snap, turned(100.1).snap), (Some(Snap::Axis(Vec2::Y)), None));
    assert_near(turned(60.0).mirror.axis().unwrap(), (TEE - FOCI[0]).direction().unwrap());
    assert_eq!(turned(60.0).mirror.foci()[0], FOCI[0]);
}

#[test]
fn another_mirrors_axis_comes_before_a_nearer_line() {
    let mut puzzle = puzzle_of(PARABOLA, &[Vertex]);
    let (focus, axis) = (vec2(20.0, 20.0), Vec2::from_angle(97_f64.to_radians()));
    puzzle.add(Mirror(Conic::Parabola { focus, vertex: focus - axis * 5.0, span: [-5.0, 5.0] }));
    assert_near(drag(&puzzle, Vertex, 65.0, 50.0).mirror.axis().unwrap(), axis);
    assert_near(drag(&puzzle, Vertex, 65.0, 90.0).mirror.axis().unwrap(), -axis);
}

#[test]
fn an_axis_does_not_pull_a_vertex_far_off_the_board() {
    let focus = vec2(16.0, 12.0);
    let mut puzzle =
        puzzle_of(Conic::Parabola { focus, vertex: FOCI[0], span: [-9.0, 9.0] }, &[Vertex]);
    let outward = Vec2::from_angle(99_f64.to_radians());
    puzzle.add(Mirror(Conic::Ellipse { foci: [TEE, TEE + outward], size: 5.0 }));
    let dragged = drag(&puzzle, Vertex, 16.0, 128.0);
    assert_near(dragged.mirror.axis().unwrap(), -Vec2::Y);
}

/// A hyperbola's foci keep a minimum distance apart, which can prevent a snap.
#[test]
fn a_focus_whose_snap_is_refused_does_not_stay_beside_the_mark() {
    let entries = geo_levels::catalogue::stages().iter().flat_map(|stage| &stage.entries);
    let puzzles = entries.filter(|entry| ["ghost-tee", "wolter"].contains(&entry.key.id()));
    let mut drags = 0;
    for puzzle in puzzles.map(|entry| &entry.level) {
        let piece = puzzle.pieces().count() - 1;
        let handle = |kind| geo_levels::handle::Handle { piece, kind };
        let mark = puzzle.solution()[piece].foci()[1];
        for step in 0..2000 {
            let mut moved = puzzle.solution();
            let crowding = mark + Vec2::from_angle(f64::from(step)) * (f64::from(step) / 100.0);
            for (kind, to) in [(Focus2, vec2(70.0, 60.0)), (Focus1, crowding), (Focus2, mark)] {
                moved[piece] = puzzle.drag(&moved, handle(kind), to).mirror;
            }
            let miss = moved[piece].foci()[1].distance(mark);
            assert!(miss == 0.0 || miss > 8.0, "{}: {:?}", puzzle.name, moved[piece]);
            drags += usize::from(miss > 0.0);
        }
    }
    assert!(drags > 100, "{drags} snaps were refused");
}
