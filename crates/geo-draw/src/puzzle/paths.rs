//! Balls, their trails, and the marks that explain their paths.

use std::f64::consts::PI;

use geo_core::trace::{Leg, Path, Surface};
use geo_core::{Board, Vec2, vec2};

use super::{repeated, whole_orbit};
use crate::palette::{ACTION, CORAL, INK, PAIR_TRAILS, TRAILS, WHITE};
use crate::{Color, Figure, Layer, Picture};
use geo_levels::puzzle::{Check, Puzzle, Ray};
use geo_levels::shape::Conic;

const RING_RADIUS: f64 = 7.6;

/// The colour of the ball of this `index` among `balls`. A lone one is yellow, since the first of
/// the eight colours would look like a miss.
pub fn ball_color(index: usize, balls: usize) -> Color {
    TRAILS[if balls == 1 { 2 } else { index % TRAILS.len() }]
}

/// The colour of the ball of this `index` in `check`. Each of two tees has its own range of colours.
pub fn color_in(check: &Check, index: usize) -> Color {
    let from_first = check.balls.len() - check.from_second_tee;
    let (source, place, count) = match index.checked_sub(from_first) {
        _ if check.from_second_tee == 0 => return ball_color(index, from_first),
        Some(place) => (1, place, check.from_second_tee),
        None => (0, index, from_first),
    };
    PAIR_TRAILS[source][0].mixed(PAIR_TRAILS[source][1], (place as f64 + 0.5) / count as f64)
}

/// A path up to `time`. A miss that has got to its end is crossed out there.
pub(super) fn trail(path: &Path, time: f64, color: Color) -> Picture {
    let mut picture = glowing(path.up_to(time), color);
    cross_out(&mut picture, path, time, color);
    picture
}

fn glowing(lines: impl IntoIterator<Item = Vec<Vec2>>, color: Color) -> Picture {
    let mut picture = Picture::default();
    for line in lines.into_iter().filter(|points| points.len() > 1).map(Figure::Line) {
        picture.stroke(Layer::Trail, line.clone(), 1.1, color.faded(0.18)).soften(1.0);
        picture.stroke(Layer::Trail, line, 0.34, color);
    }
    picture
}

fn cross_out(picture: &mut Picture, path: &Path, time: f64, color: Color) {
    if time >= path.flight.duration && !path.is_holed() {
        for arm in [vec2(1.2, 1.2), vec2(1.2, -1.2)] {
            picture.line(Layer::Ball, [path.flight.end - arm, path.flight.end + arm], 0.55, color);
        }
    }
}

/// Hair-thin paths in `count` directions of each shot: gold for those that drop. A ray that meets no
/// mirror and no well is shown only as far as the first wall, or the board would be a cobweb.
pub fn rays(puzzle: &Puzzle, arrangement: &[Conic], count: usize) -> Picture {
    let tables = puzzle.tables(arrangement);
    let mut picture = Picture::default();
    for ray in puzzle.sources().flat_map(|source| source.rays(count)) {
        let mut path = Path::trace(&tables[ray.source], ray.origin, ray.direction);
        let is_mirrored = path.bounces.iter().any(|it| matches!(it.surface, Surface::Mirror(_)));
        if !is_mirrored && !path.is_holed() && path.orbits().next().is_none() {
            path.legs.truncate(1);
        }
        let color = if path.is_holed() { ACTION.faded(0.55) } else { WHITE.faded(0.2) };
        lines(&path, f64::INFINITY)
            .for_each(|line| picture.stroke(Layer::Ray, line, 0.16, color).soften(0.0));
    }
    repeated(picture, puzzle.board)
}

pub(super) fn lines(path: &Path, time: f64) -> impl Iterator<Item = Figure> {
    path.up_to(time).into_iter().filter(|points| points.len() > 1).map(Figure::Line)
}

/// A ball at `time` along its path on `board`, with its trail.
pub fn flying(path: &Path, time: f64, color: Color, board: Board) -> Picture {
    [wake(path.over_by(time), color, board), head(path, time, color, board)].into_iter().collect()
}

/// The part of [`flying`] that no longer changes: the trail of the legs that are `over`.
pub fn wake(over: &[Leg], color: Color, board: Board) -> Picture {
    repeated(glowing(over.iter().map(|leg| leg.up_to(f64::INFINITY)), color), board)
}

/// The rest of it: the ball, and the trail of the leg that is under way.
pub fn head(path: &Path, time: f64, color: Color, board: Board) -> Picture {
    let under_way = path.under_way(time).unwrap_or_default();
    let at = under_way.last().copied().unwrap_or(path.flight.end);
    let mut picture = glowing([under_way], color);
    cross_out(&mut picture, path, time, color);
    if time < path.flight.duration {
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
    let tables = puzzle.tables(arrangement);
    let rays = puzzle.sources().flat_map(|source| source.rays(12));
    let paths = rays.map(|ray| Path::trace(&tables[ray.source], ray.origin, ray.direction));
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

/// A ring round each tee, or a strip across a beam: a thick green band where rays drop, and thin red
/// spokes where they miss.
pub fn ring(check: &Check) -> Picture {
    const SPOKE_GAP: f64 = 1.0;
    let mut picture = Picture::default();
    let at = |ray: Ray| ray.origin + ray.direction * RING_RADIUS;
    let is_near = |a: Ray, b: Ray| a.source == b.source && at(a).distance(at(b)) < 0.16;
    for run in check.sweep.chunk_by(|a, b| a.1 == b.1 && is_near(a.0, b.0)) {
        let ((first, drops), (last, _)) = (run[0], run[run.len() - 1]);
        let mut points: Vec<_> = run.iter().step_by(6).map(|&(ray, _)| at(ray)).collect();
        // A run of one ray still needs some length.
        points.push(at(last) + first.direction.perp() * 0.04);
        let length: f64 = points.windows(2).map(|step| step[0].distance(step[1])).sum();
        picture.stroke(Layer::Handle, Figure::Line(points.clone()), 2.6, INK);
        if drops {
            picture.stroke(Layer::Overlay, Figure::Line(points), 1.2, TRAILS[3]);
            continue;
        }
        let spokes = ((length / SPOKE_GAP).round() as usize).max(1);
        for (ray, _) in (0..spokes).map(|spoke| run[(2 * spoke + 1) * run.len() / (2 * spokes)]) {
            picture.line(
                Layer::Overlay,
                [-0.8, 0.8].map(|out| at(ray) + ray.direction * out),
                0.32,
                CORAL,
            );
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
