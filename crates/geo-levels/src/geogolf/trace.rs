//! GeoGolf's tracer. Unlike [`geo_core::trace`], it lets a ball pass through an exact corner, and a
//! link's verdict can depend on that.

use geo_core::trace::{Bounce, Ending, Event, Flight, Path, Surface};
use geo_core::{Vec2, vec2};

use super::Link;
use super::frame::{self, SCALE};
use super::shape::{Shape, ShapeKind};
use super::wall::Wall;
use crate::puzzle::{Check, Ray};

/// Anticlockwise from the bottom left, which is the order that settles a tie between edges.
const CORNERS: [Vec2; 4] = [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, 1.0)];
/// A ball is lost once either coordinate is this large.
const WORLD: f64 = 2.0;
/// A lost ball is shown only this far, which is just off the board.
const IN_SIGHT: f64 = 1.03;

/// Fires the link's shot at `pieces`. The result is in this game's frame.
pub(super) fn check(link: &Link, pieces: &[Shape]) -> Check {
    let mirrors = pieces.iter().chain(&link.fixed).enumerate();
    let mirrors = mirrors.map(|(index, &shape)| (Wall::new(shape), Surface::Mirror(index)));
    let edges = (0..4).map(|side| {
        let points = [CORNERS[side], CORNERS[(side + 1) % 4]];
        (Wall::new(Shape { points, kind: ShapeKind::Segment }), Surface::Edge)
    });
    let walls: Vec<_> = mirrors.chain(edges).collect();

    let mut check = Check::default();
    let axis = pieces.first().map_or(Vec2::X, |piece| piece.axis());
    // A sweep runs clockwise.
    for direction in link.shot.directions(axis).into_iter().rev() {
        let path = fly(link, &walls, direction);
        let ray = Ray { source: 0, origin: path.origin, direction: frame::flipped(direction) };
        check.sweep.push((ray, path.is_holed()));
        check.balls.push(path);
    }
    check
}

fn fly(link: &Link, walls: &[(Wall, Surface)], mut direction: Vec2) -> Path {
    let (mut origin, mut flown, mut bounces) = (link.ball, 0.0, Vec::new());
    let (ending, last_leg) = loop {
        let room = distance_to_leave(WORLD, origin, direction);
        let hits = walls.iter().filter_map(|met| Some((met.0.hit(origin, direction)?, met)));
        // Of equals, `min_by` keeps the first.
        let hit = hits.min_by(|a, b| a.0.total_cmp(&b.0)).filter(|&(distance, _)| distance <= room);

        let leg = hit.map_or(room, |(distance, _)| distance);
        let to_hole = (link.hole - origin).dot(direction).min(leg).max(0.0);
        if link.hole.distance(origin + direction * to_hole) <= link.shot.hole_radius() {
            break (Ending::Holed, to_hole);
        }
        let Some((_, (wall, surface))) = hit else {
            break (Ending::Lost, distance_to_leave(IN_SIGHT, origin, direction));
        };
        if bounces.len() == link.shot.bounces() as usize {
            break (Ending::Spent, leg);
        }
        let at = origin + direction * leg;
        let outgoing = wall.reflect(at, direction);
        bounces.push(Event::Bounce(Bounce {
            at: frame::shown(at),
            incoming: frame::flipped(direction),
            outgoing: frame::flipped(outgoing),
            surface: *surface,
        }));
        (origin, direction, flown) = (at, outgoing, flown + leg);
    };
    let end = frame::shown(origin + direction * last_leg);
    let flight = Flight { ending, end, duration: (flown + last_leg) * SCALE, crossings: 0 };
    Path::new(frame::shown(link.ball), bounces, flight)
}

/// How far a ball flies before either coordinate grows past `limit`.
fn distance_to_leave(limit: f64, origin: Vec2, direction: Vec2) -> f64 {
    let along = |start: f64, step: f64| (limit - start * step.signum()) / step.abs();
    along(origin.x, direction.x).min(along(origin.y, direction.y)).max(0.0)
}
