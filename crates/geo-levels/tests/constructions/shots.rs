use geo_core::vec2;
use geo_levels::element::{Pair, Piece};
use geo_levels::puzzle::{SWEEP, Shot, Verdict};
use geo_levels::shape::Conic;

use crate::*;

#[test]
fn a_beam_is_parallel_and_as_wide_as_it_says() {
    let puzzle = pairs();
    let rays = puzzle.sources().next().unwrap().rays_edge_to_edge(5);
    for (ray, x) in rays.iter().zip([27.0, 29.0, 31.0, 33.0, 35.0]) {
        assert!(
            ray.origin.distance(vec2(x, 119.0)) < 1e-9 && ray.direction.distance(-Vec2::Y) < 1e-9
        );
    }
}

#[test]
fn both_tees_must_drop_and_each_only_in_its_own_cup() {
    let mut puzzle = pairs();
    let check = puzzle.check(&puzzle.solution());
    assert!(check.is_win() && puzzle.proof().verdict == Verdict::Accepted);
    assert_eq!(
        (check.sweep.len(), check.balls.len(), check.from_second_tee),
        (2 * SWEEP, puzzle.ball_count(), 6)
    );
    let half = puzzle.check(&puzzle.solution()[..1]);
    assert_eq!((half.is_win(), half.share_holed(), half.holed()), (false, 0.5, 6));

    let first = puzzle.cup;
    let second = std::mem::replace(&mut puzzle.all_mut::<Pair>().next().unwrap().cup, first);
    puzzle.cup = second;
    assert_eq!(puzzle.check(&puzzle.solution()).holed(), 0);
}

#[test]
fn a_parabola_of_the_level_snaps_to_a_beam_and_to_the_second_cup() {
    let mut puzzle = Puzzle { tray: None, constructions: Vec::new(), ..pairs() };
    puzzle.shot = Shot::Beam { toward: -73.0, width: 8.0 };
    let dish =
        Conic::Parabola { focus: vec2(40.0, 40.0), vertex: vec2(40.0, 20.0), span: [-9.0, 9.0] };
    puzzle.add(Piece::unlocked(dish));
    let dragged = |kind, to| puzzle.drag(&[dish], Handle { piece: 0, kind }, to).mirror;
    let axis = dragged(HandleKind::Vertex, vec2(47.5, 20.0)).axis().unwrap();
    assert!(axis.distance(-puzzle.shot.beam_axis().unwrap()) < 1e-9);
    assert_eq!(dragged(HandleKind::Focus1, vec2(61.0, 63.0)).foci(), [vec2(59.0, 61.0)]);
}
