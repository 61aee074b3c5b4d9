//! Balls, their trails, and the marks that explain their paths.

use std::f64::consts::{PI, TAU};

use geo_core::trace::{Leg, Path};
use geo_core::{Board, Vec2, vec2};

use super::{repeated, whole_orbit};
use crate::palette::{ACTION, CORAL, INK, TRAILS, WHITE};
use crate::{Color, Figure, Layer, Picture};
use geo_levels::puzzle::{Check, Puzzle};
use geo_levels::shape::Conic;

const RING_RADIUS: f64 = 7.6;

/// The colour of the ball of this `index` among `balls`. A lone one is yellow, since the first of
/// the eight colours would look like a miss.
pub fn ball_color(index: usize, balls: usize) -> Color {
    TRAILS[if balls == 1 { 2 } else { index % TRAILS.len() }]
}

/// A path up to `time`. A miss that has got to its end is crossed out there.
pub(super) fn trail(path: &Path, time: f64, color: Color) -> Picture {
    let mut picture = Picture::default();
    for line in lines(path, time) {
        picture.stroke(Layer::Trail, line.clone(), 1.1, color.faded(0.18)).soften(1.0);
        picture.stroke(Layer::Trail, line, 0.34, color);
    }
    if time >= path.flight.duration && !path.is_holed() {
        for arm in [vec2(1.2, 1.2), vec2(1.2, -1.2)] {
            picture.line(Layer::Ball, [path.flight.end - arm, path.flight.end + arm], 0.55, color);
        }
    }
    picture
}

/// Hair-thin paths in `count` directions of a puzzle's shot: gold for those that drop.
pub fn rays(puzzle: &Puzzle, arrangement: &[Conic], count: usize) -> Picture {
    let table = puzzle.table(arrangement);
    let mut picture = Picture::default();
    for direction in puzzle.shot.spread(count) {
        let path = Path::trace(&table, puzzle.tee, direction);
        let color = if path.is_holed() { ACTION.faded(0.55) } else { WHITE.faded(0.2) };
        lines(&path, f64::INFINITY)
            .for_each(|line| picture.stroke(Layer::Ray, line, 0.16, color).soften(0.0));
    }
    repeated(picture, puzzle.board)
}

fn lines(path: &Path, time: f64) -> impl Iterator<Item = Figure> {
    path.up_to(time).into_iter().filter(|points| points.len() > 1).map(Figure::Line)
}

/// A ball at `time` along its path on `board`, with its trail.
pub fn flying(path: &Path, time: f64, color: Color, board: Board) -> Picture {
    let mut picture = trail(path, time, color);
    if time < path.flight.duration {
        let at = path.position(time);
        picture.disc(Layer::Ball, at, 2.3, color.faded(0.4)).soften(2.2);
        picture.disc(Layer::Ball, at, 1.1, color);
        picture.disc(Layer::Ball, at, 0.5, color.mixed(WHITE, 0.7)).soften(0.6);
    }
    repeated(picture, board)
}

/// The laws at work along a path: the equal angles of each bounce, and the conic of each orbit.
pub fn explained(path: &Path, color: Color, board: Board) -> Picture {
    let orbits =
        path.orbits().map(|(_, orbit)| whole_orbit(orbit, board.room(), color.mixed(WHITE, 0.5)));
    orbits.chain([angles(path, color)]).collect()
}

/// One ball's way into the well `piece`, and the whole conic of its orbit there. If no ball of the
/// shot gets that far, it is a ball that comes from the tee's side.
pub fn sample_orbit(puzzle: &Puzzle, arrangement: &[Conic], piece: usize) -> Picture {
    let Some(well) = arrangement[piece].well() else { return Picture::default() };
    let table = puzzle.table(arrangement);
    let paths = puzzle.shot.spread(12).into_iter().map(|way| Path::trace(&table, puzzle.tee, way));
    let mut entering: Vec<_> =
        paths.filter_map(|it| Some(*it.orbits().find(|it| it.0 == piece)?.1)).collect();
    // The middle one of a beam goes dead through the centre, and shows no curve.
    let orbit = (!entering.is_empty()).then(|| entering.swap_remove(entering.len() / 5));
    let orbit = orbit.unwrap_or_else(|| {
        let heading = (well.centre - puzzle.tee).direction().unwrap_or(Vec2::X);
        well.orbit(well.centre + vec2(-0.8, 0.6).rotated(heading) * well.radius, heading)
    });
    let mut picture = whole_orbit(&orbit, puzzle.board.room(), WHITE.faded(0.7));
    let arc = Leg::Orbit(piece, orbit).up_to(f64::INFINITY);
    picture.stroke(Layer::Trail, Figure::Line(arc), 0.45, WHITE);
    picture
}

/// A ring round the tee: a thick green band where directions drop, and thin red spokes where they miss.
pub fn ring(tee: Vec2, check: &Check) -> Picture {
    const SPOKE_GAP: f64 = 0.13;
    let mut picture = Picture::default();

    let is_near = |a: Vec2, b: Vec2| a.cross(b).abs() < 0.02 && a.dot(b) > 0.0;
    for run in check.sweep.chunk_by(|a, b| a.1 == b.1 && is_near(a.0, b.0)) {
        let (first, drops) = run[0];
        let turn = (run[run.len() - 1].0.angle() - first.angle()).rem_euclid(TAU);
        let band = Figure::arc(tee, RING_RADIUS, first.angle() - 0.005, turn + 0.01);
        picture.stroke(Layer::Handle, band.clone(), 2.6, INK);
        if drops {
            picture.stroke(Layer::Overlay, band, 1.2, TRAILS[3]);
            continue;
        }
        let spokes = (turn / SPOKE_GAP).round().max(1.0);
        for spoke in (0..spokes as u32).map(f64::from) {
            let direction = Vec2::from_angle(first.angle() + turn * (spoke + 0.5) / spokes);
            let ends = [-0.8, 0.8].map(|out| tee + direction * (RING_RADIUS + out));
            picture.line(Layer::Overlay, ends, 0.32, CORAL);
        }
    }
    picture
}

/// At each bounce of a path: the tangent, the normal, and the two equal angles.
pub(super) fn angles(path: &Path, color: Color) -> Picture {
    const REACH: f64 = 6.0;
    let mut picture = Picture::default();
    for bounce in &path.bounces {
        let (at, back) = (bounce.at, -bounce.incoming);
        let Some(normal) = (back + bounce.outgoing).direction() else { continue };
        picture.line(
            Layer::Overlay,
            [-5.0, 5.0].map(|out| at + normal.perp() * out),
            0.25,
            WHITE.faded(0.7),
        );
        picture.dashes(Layer::Overlay, [at + normal * (REACH + 4.0), at], 0.9, 0.3, WHITE);
        for side in [back, bounce.outgoing] {
            let turn = libm::remainder(side.angle() - normal.angle(), 2.0 * PI);
            let arc = Figure::arc(at, REACH, normal.angle(), turn);
            let sector = arc.points(0.0).into_iter().chain([at]).collect();
            picture.fill(Layer::Overlay, Figure::Polygon(sector), color.faded(0.35));
            picture.stroke(Layer::Overlay, arc, 0.35, color);
            // The tick that marks two angles as equal in a geometry diagram.
            let middle = Vec2::from_angle(normal.angle() + turn / 2.0);
            picture.line(
                Layer::Overlay,
                [-0.8, 0.8].map(|out| at + middle * (REACH + out)),
                0.35,
                WHITE,
            );
        }
    }
    picture
}
