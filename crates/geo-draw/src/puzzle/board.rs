//! The board, and the obstacles on it.

use geo_core::{Board, Rect, Vec2, vec2};
use geo_levels::Scene;

use super::{RIM, clip, repeated, seams};
use crate::palette::{BLOCK, DIM, GRID, HATCH, MIRROR, NIGHT};
use crate::{Figure, Layer, Picture};
use geo_levels::shape::Area;

const GRID_STEP: f64 = 6.0;
const HATCH_STEP: f64 = 2.2;

/// The board, with its grid and its walls or seams.
pub fn board(scene: &Scene) -> Picture {
    let bounds = scene.bounds();
    let (mut picture, room) = (Picture::default(), scene.board.room());
    let marks = |length: f64| {
        (1..(length / GRID_STEP).ceil() as u32).map(|mark| f64::from(mark) * GRID_STEP)
    };
    let across = marks(bounds.size().x).map(|x| (vec2(x, 0.0), Vec2::Y));
    for (offset, direction) in across.chain(marks(bounds.size().y).map(|y| (vec2(0.0, y), Vec2::X)))
    {
        if let Some(ends) = clip::line(bounds.min + offset, direction, bounds) {
            picture.line(Layer::Ground, ends, 0.16, GRID);
        }
    }
    let (mut ground, wall) = (Picture::default(), NIGHT.mixed(MIRROR, 0.3));
    ground.fill(Layer::Ground, Figure::Rounded(room.grown(RIM), 1.2), NIGHT);
    ground.append(repeated(picture, scene.board));
    let Rect { min, max } = room.grown(RIM / 2.0);
    match scene.board.edges.seams() {
        [false, _] => {
            ground.stroke(Layer::Ground, Figure::Rounded(Rect { min, max }, 1.0), RIM, wall);
        }
        [true, false] => {
            for y in [min.y, max.y] {
                ground.line(Layer::Ground, [vec2(min.x, y), vec2(max.x, y)], RIM, wall);
            }
        }
        [true, true] => {}
    }
    ground.append(seams::seams(scene.board));
    ground
}

/// A hatched obstacle.
pub fn obstacle(obstacle: &Area, board: impl Into<Board>) -> Picture {
    let board = board.into();
    let outline = match (obstacle, obstacle.corners()) {
        (&Area::Circle { centre, radius }, _) => Figure::Circle(centre, radius).points(0.01),
        (_, corners) => corners.into_iter().flatten().collect(),
    };
    let outline = clip::polygon(&outline, board.reach());
    let mut picture = Picture::default();
    picture.fill(Layer::Obstacle, Figure::Polygon(outline.clone()), BLOCK);
    let level = |point: Vec2| (point.x + point.y) / (HATCH_STEP * std::f64::consts::SQRT_2);
    let levels = || outline.iter().map(|&point| level(point));
    let (low, high) =
        (levels().fold(f64::INFINITY, f64::min), levels().fold(f64::NEG_INFINITY, f64::max));
    for stripe in (low.floor() as i32..=high.ceil() as i32).map(f64::from) {
        let band = clip::cut(&clip::cut(&outline, |point| level(point) - stripe), |point| {
            stripe + 0.2 - level(point)
        });
        picture.fill(Layer::Obstacle, Figure::Polygon(band), HATCH);
    }
    picture.stroke(Layer::Obstacle, Figure::Polygon(outline), 0.35, DIM.mixed(BLOCK, 0.25));
    repeated(picture, board)
}
