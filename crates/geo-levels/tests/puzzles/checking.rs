//! Sweeps, the balls that show them, and proofs.

use approx::assert_abs_diff_eq;
use geo_core::trace::Ending;
use geo_core::trace::Path;
use geo_core::{Vec2, vec2};
use geo_levels::element::Obstacle;
use geo_levels::handle::HandleKind::*;
use geo_levels::puzzle::{BALLS, Puzzle, SWEEP, Shot, Verdict, Wedge};
use geo_levels::shape::{Area, Conic};
use rand::{RngExt, SeedableRng};

use super::{CUP, FLAT, Random, TEE, assert_near, puzzle_of};

const fn ellipse(focus: Vec2, size: f64) -> Conic {
    Conic::Ellipse { foci: [TEE, focus], size }
}

const WRONG: Conic = ellipse(vec2(70.0, 60.0), 40.0);
const RIGHT: Conic = ellipse(CUP, 40.0);

fn gallery() -> Puzzle {
    let mut puzzle = puzzle_of(WRONG, &[Focus2]);
    puzzle.piece_mut(0).solution = RIGHT;
    puzzle
}

fn heading(ball: &Path) -> Vec2 {
    (ball.position(1.0) - ball.origin).direction().unwrap()
}

#[test]
fn winning_balls_are_evenly_spread_keep_off_the_direct_line_and_land_together() {
    for turn in 0..360 {
        let mut puzzle = gallery();
        puzzle.board.bounds = geo_core::Rect::spanning(vec2(-50.0, 0.0), vec2(150.0, 200.0));
        puzzle.cup = TEE + Vec2::from_angle(f64::from(turn).to_radians()) * 32.0;
        let check = puzzle.check(&[ellipse(puzzle.cup, 30.0)]);
        assert!(check.is_win());
        assert_eq!((check.sweep.len(), check.balls.len(), check.holed()), (SWEEP, BALLS, BALLS));
        for pair in check.balls.windows(2) {
            let eighth = Vec2::from_angle(45_f64.to_radians());
            assert_near(heading(&pair[0]).rotated(eighth), heading(&pair[1]));
        }
        for ball in &check.balls {
            assert_eq!(ball.bounces.len(), 1, "with the cup at {turn}°");
            assert_abs_diff_eq!(ball.flight.duration, 60.0, epsilon = 1e-7);
        }
    }
}

#[test]
fn a_ball_misses_whenever_any_direction_does() {
    let mut random = Random::seed_from_u64(5);
    let mut narrow_misses = 0;
    for _ in 0..1000 {
        let mut puzzle = gallery();
        let centre = vec2(random.random_range(30.0..70.0), random.random_range(50.0..90.0));
        puzzle.add(Obstacle(Area::Circle { centre, radius: random.random_range(0.01..0.5) }));
        let check = puzzle.check(&[RIGHT]);
        assert_eq!((check.balls.len(), check.holed() == BALLS), (BALLS, check.is_win()));
        narrow_misses += usize::from(!check.is_win() && check.share_holed() > 0.99);
    }
    assert!(narrow_misses > 300, "only {narrow_misses} narrow misses");
}

#[test]
fn a_puzzle_that_is_not_swept_asks_only_for_its_eight_balls() {
    let mut puzzle = gallery();
    puzzle.add(Obstacle(Area::Circle { centre: TEE + Vec2::Y * 5.0, radius: 0.2 }));
    assert!(!puzzle.check(&[RIGHT]).is_win());
    puzzle.swept = false;
    let check = puzzle.check(&[RIGHT]);
    assert_eq!((check.is_win(), check.sweep.len(), check.holed()), (true, BALLS, BALLS));
}

#[test]
fn a_fans_directions_are_shared_among_its_wedges_by_width() {
    let mut random = Random::seed_from_u64(6);
    for _ in 0..1000 {
        let wedges =
            [0.0, 120.0, -120.0].map(|toward| Wedge::new(toward, random.random_range(1.0..119.0)));
        let total: f64 = wedges.iter().map(|wedge| wedge.width).sum();
        let directions = Shot::Fan(wedges.into()).spread(SWEEP);
        assert_eq!(directions.len(), SWEEP);
        for Wedge { toward, width, .. } in wedges {
            let is_within = |way: &&Vec2| (way.angle().to_degrees() - toward).abs() <= width / 2.0;
            let count = directions.iter().filter(is_within).count() as f64;
            assert_abs_diff_eq!(count, SWEEP as f64 * width / total, epsilon = 1.0);
        }
    }
}

#[test]
fn single_directions_fire_one_ball_each_among_the_edges_of_the_puzzles_board() {
    let mut puzzle = puzzle_of(FLAT, &[Turn]);
    puzzle.shot = Shot::Directions(vec![-45.0, 90.0]);
    puzzle.add(Obstacle(Area::Rect { x: 40.0, y: 110.0, w: 20.0, h: 5.0 }));
    let endings = |puzzle: &Puzzle| -> Vec<_> {
        puzzle.check(&[FLAT]).balls.iter().map(|ball| ball.flight.ending).collect()
    };
    assert_eq!(endings(&puzzle), [Ending::Spent, Ending::Blocked]);
    // Now the right edge is where the first ball's bank shot needs it.
    puzzle.board.bounds.max.x = 80.0;
    assert_eq!(endings(&puzzle), [Ending::Holed, Ending::Blocked]);
    assert_eq!(puzzle.check(&[FLAT]).share_holed(), 0.5);
}

#[test]
fn each_verdict() {
    let verdict = |start, solution| {
        let mut puzzle = puzzle_of(start, &[Focus2]);
        puzzle.piece_mut(0).solution = solution;
        puzzle.proof().verdict
    };
    assert_eq!(verdict(WRONG, RIGHT), Verdict::Accepted);
    assert_eq!(verdict(WRONG, WRONG), Verdict::SolutionDoesNotWin);
    assert_eq!(verdict(RIGHT, RIGHT), Verdict::StartAlreadyWins);
    assert_eq!(verdict(WRONG, ellipse(CUP, 39.0)), Verdict::SolutionUnreachable);
}

#[test]
fn a_walkthrough_has_only_the_drags_that_are_needed() {
    let mut puzzle = gallery();
    let handle = puzzle.free_handles().next().unwrap();
    assert_eq!(puzzle.walkthrough(&[WRONG]), Some(vec![(handle, CUP)]));
    assert_eq!(puzzle.walkthrough(&[RIGHT]), Some(vec![]));
    puzzle.piece_mut(0).free = vec![Size];
    assert_eq!(puzzle.walkthrough(&[WRONG]), None);
}
