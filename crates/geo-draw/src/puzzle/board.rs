//! The board, and the obstacles, tee and cup on it.

use geo_core::{Board, Rect, Vec2, vec2};
use geo_levels::Scene;

use super::{RIM, clip, repeated, seams};
use crate::palette::{ACTION, BLOCK, DIM, GRID, HATCH, MIRROR, NIGHT, SHADE, WHITE};
use crate::{Figure, Layer, Picture};
use geo_levels::puzzle::{Puzzle, Shot};
use geo_levels::shape::Area;

const GRID_STEP: f64 = 6.0;
const HATCH_STEP: f64 = 2.2;
/// How far from the tee the shot is drawn.
const SHOT_REACH: f64 = 11.0;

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

/// The tee, and the directions that leave it.
pub fn tee(puzzle: &Puzzle) -> Picture {
    let (tee, bounds) = (puzzle.tee, puzzle.board.reach());
    let mut picture = Picture::default();
    let ray = |picture: &mut Picture, direction: Vec2, from: f64, to: f64, opacity: f64| {
        if let Some(ends) = clip::segment([tee + direction * from, tee + direction * to], bounds) {
            picture.line(Layer::Ray, ends, 0.3, WHITE.faded(opacity));
        }
    };
    match &puzzle.shot {
        Shot::Fan(wedges) => {
            for wedge in wedges {
                let (start, turn) =
                    ((wedge.toward - wedge.width / 2.0).to_radians(), wedge.width.to_radians());
                // Only convex figures can be filled, so a wide wedge is cut into slices that do not
                // overlap.
                let slices = (wedge.width / 180.0).ceil();
                for slice in (0..slices as u32).map(f64::from) {
                    let mut rim =
                        Figure::arc(tee, SHOT_REACH, start + slice * turn / slices, turn / slices)
                            .points(0.0);
                    rim.push(tee);
                    picture.fill(
                        Layer::Ray,
                        Figure::Polygon(clip::polygon(&rim, bounds)),
                        WHITE.faded(0.13),
                    );
                }
                for side in [start, start + turn] {
                    ray(&mut picture, Vec2::from_angle(side), 0.0, SHOT_REACH + 2.0, 0.55);
                }
            }
        }
        Shot::Directions(_) => {
            for direction in puzzle.directions() {
                ray(&mut picture, direction, 0.0, SHOT_REACH, 0.8);
                let tip = tee + direction * SHOT_REACH;
                let barb = |side: f64| tip - direction * 1.8 + direction.perp() * side;
                picture.stroke(
                    Layer::Ray,
                    Figure::Line(vec![barb(1.2), tip, barb(-1.2)]),
                    0.3,
                    WHITE.faded(0.8),
                );
            }
        }
        Shot::AllRound => {
            for direction in puzzle.shot.spread(16) {
                ray(&mut picture, direction, 4.2, 5.6, 0.5);
            }
        }
    }
    picture.disc(Layer::Mark, tee, 2.2, WHITE.faded(0.3)).soften(1.6);
    picture.disc(Layer::Mark, tee, 1.25, WHITE);
    picture
}

/// The cup at its true size, with a small flag to find it by.
pub fn cup(centre: Vec2, radius: f64) -> Picture {
    let mut picture = Picture::default();
    picture.disc(Layer::Mark, centre, radius + 1.4, ACTION.faded(0.22)).soften(2.4);
    picture.disc(Layer::Mark, centre, radius + 0.35, WHITE.mixed(DIM, 0.3));
    picture.disc(Layer::Mark, centre, radius, SHADE);
    let top = centre - vec2(0.0, radius + 5.0);
    picture.line(Layer::Mark, [centre - vec2(0.0, radius), top], 0.3, WHITE);
    let cloth = vec![top, top + vec2(3.4, 1.15), top + vec2(0.0, 2.3)];
    picture.fill(Layer::Mark, Figure::Polygon(cloth), crate::palette::CORAL);
    picture
}
