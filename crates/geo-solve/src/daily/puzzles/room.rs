//! Spacing rules, so that a puzzle looks designed and nothing only just blocks a ball.

use geo_core::conic::Segment;
use geo_core::putt::rules::GREEN;
use geo_core::{Rect, Vec2};
use geo_levels::element::Obstacle;
use geo_levels::puzzle::Puzzle;
use geo_levels::shape::{Area, Conic};

/// The least gaps from a mirror to the board's edge, to the tee or cup, and to anything else.
const EDGE_GAP: f64 = 2.0;
const MARK_GAP: f64 = 5.0;
const GAP: f64 = 3.0;
const OUTLINE_STEPS: u32 = 16;

/// `None` unless the condition holds, so that `?` can abandon a draft.
pub(super) fn require(holds: bool) -> Option<()> {
    holds.then_some(())
}

pub(super) fn is_on_board(point: Vec2) -> bool {
    GREEN.grown(-EDGE_GAP).contains(point)
}

pub(super) fn outline(mirror: Conic) -> Vec<Segment> {
    mirror.outline(OUTLINE_STEPS).windows(2).map(|pair| Segment(pair[0], pair[1])).collect()
}

/// How far `point` is from the nearest of `lines`.
pub(super) fn clearance(point: Vec2, lines: &[Segment]) -> f64 {
    let squares = lines.iter().map(|line| (line.nearest(point) - point).length_squared());
    squares.fold(f64::INFINITY, f64::min).sqrt()
}

/// Whether `mirror` is on the board, and clear of the tee, the cup, the obstacles and `others`.
pub(super) fn has_room(puzzle: &Puzzle, mirror: Conic, others: &[Segment]) -> bool {
    let is_clear = |point: Vec2| {
        is_on_board(point)
            && point.distance(puzzle.tee).min(point.distance(puzzle.cup)) >= MARK_GAP
            && !puzzle.all::<Obstacle>().any(|obstacle| is_near(&obstacle.0, point))
    };
    let points = mirror.outline(OUTLINE_STEPS);
    points.iter().all(|&point| is_clear(point))
        && points.iter().all(|&point| clearance(point, others) >= GAP)
}

pub(super) fn is_near(obstacle: &Area, point: Vec2) -> bool {
    match *obstacle {
        Area::Circle { centre, radius } => centre.distance(point) < radius + EDGE_GAP,
        Area::Rect { x, y, w, h } => Rect::new(x, y, w, h).grown(EDGE_GAP).contains(point),
        Area::Ellipse { .. } | Area::Bar { .. } | Area::Outline(_) => obstacle.contains(point),
    }
}
