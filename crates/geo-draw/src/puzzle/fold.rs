//! A flat board that curls up until its glued sides meet, which shows what surface it is.
//!
//! Every surface is made the same way: the board's middle line is its *spine*. First each line
//! across the spine is rolled into a circle, or twisted, and then the spine is bent into a loop.

use std::f64::consts::{PI, TAU};

use geo_core::trace::{Path, Table};
use geo_core::{Board, Edges, Rect, Vec2, vec2};

use super::{Demo, RIM};
use crate::palette::{ACTION, INK, MIRROR, NIGHT, SEAMS, WHITE};
use crate::{Color, Figure, Layer, Picture};

/// The board is cut into this many patches along its spine, and across it.
const PATCHES: [usize; 2] = [36, 12];
/// The length of the spine.
const LENGTH: f64 = 100.0;

/// The folding of a board with these edges.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fold(pub Edges);

/// A point in space: where it is on the screen, and how near it is.
type Seen = (Vec2, f64);

impl Fold {
    /// Seconds in a loop, and the moment at which it rests, whole.
    pub const LOOP: (f64, f64) = (7.0, 6.5);

    /// The surface at `time` into its loop, on [`Demo::BOARD`], with a ball rolling straight on.
    pub fn picture(self, time: f64) -> Picture {
        let stage = |from: f64, to: f64| {
            let share = ((time - from) / (to - from)).clamp(0.0, 1.0);
            share * share * (3.0 - 2.0 * share)
        };
        let is_band = self.0 == Edges::Cylinder;
        let surface = Surface::new(
            self.0,
            stage(0.8, 2.6),
            if is_band { stage(0.8, 3.6) } else { stage(2.6, 4.8) },
        );
        let mut parts = surface.patches();
        parts.extend(surface.sides());
        parts.extend(surface.ball(time / Self::LOOP.0));
        parts.sort_by(|a, b| a.depth.total_cmp(&b.depth));

        let points: Vec<_> = parts.iter().flat_map(|part| part.points.clone()).collect();
        let (extent, view) = (Rect::holding(&points), Demo::BOARD.grown(-4.0));
        let scale = (view.size().x / extent.size().x).min(view.size().y / extent.size().y);
        let mut picture = Picture::default();
        picture.fill(Layer::Ground, Figure::Rounded(Demo::BOARD.grown(RIM), 1.2), INK);
        for Part { points, width, color, .. } in parts {
            let points: Vec<_> =
                points.iter().map(|&it| view.centre() + (it - extent.centre()) * scale).collect();
            match (width, &points[..]) {
                (Some(width), &[at]) => picture.disc(Layer::Trail, at, width, color),
                (Some(width), _) => {
                    picture.stroke(Layer::Trail, Figure::Line(points), width, color)
                }
                (None, _) => picture.fill(Layer::Trail, Figure::Polygon(points), color),
            };
        }
        picture
    }
}

/// A filled patch, a line of this `width`, or a dot. Nearer ones are painted over further ones.
struct Part {
    points: Vec<Vec2>,
    depth: f64,
    width: Option<f64>,
    color: Color,
}

/// The board, part of the way to its surface. `u` runs along the spine and `v` across, from 0 to 1.
struct Surface {
    edges: Edges,
    /// How far it has been rolled or twisted, from 0 to 1.
    curl: f64,
    /// How far its spine has been bent.
    bend: f64,
    /// Points of the spine, seen from above, each with the direction of the spine there.
    spine: Vec<(Vec2, f64)>,
}

impl Surface {
    fn new(edges: Edges, curl: f64, bend: f64) -> Self {
        let steps = 4 * PATCHES[0];
        let finished = |step: usize| finished_spine(edges, step as f64 / steps as f64);
        let chords: Vec<_> = (0..steps).map(|step| finished(step + 1) - finished(step)).collect();
        let stretch = LENGTH / chords.iter().map(|chord| chord.length()).sum::<f64>();
        // Turning by a share of each bend in the finished spine bends it without stretching it.
        let mut headings = vec![chords[0].angle()];
        for pair in chords.windows(2) {
            let turn = vec2(pair[0].dot(pair[1]), pair[0].cross(pair[1])).angle();
            headings.push(headings[headings.len() - 1] + turn);
        }
        let level = if edges == Edges::Klein { 0.0 } else { headings[steps / 2] };
        let mut spine = vec![(Vec2::ZERO, bend * (headings[0] - level))];
        for (chord, heading) in chords.iter().zip(headings) {
            let heading = bend * (heading - level);
            let length = LENGTH / steps as f64 * (1.0 - bend) + chord.length() * stretch * bend;
            spine.push((spine[spine.len() - 1].0 + Vec2::from_angle(heading) * length, heading));
        }
        Self { edges, curl, bend, spine }
    }

    fn width(&self) -> f64 {
        match self.edges {
            Edges::Walls | Edges::Cylinder => 26.0,
            Edges::Mobius => 26.0 - 14.0 * self.curl,
            Edges::Torus => 42.0,
            Edges::Klein => 36.0,
        }
    }

    /// The point of the line across the spine: how far out from the loop, and how far down.
    fn section(&self, u: f64, v: f64) -> Vec2 {
        let flat = vec2(0.0, (v - 0.5) * self.width());
        match self.edges {
            Edges::Walls | Edges::Cylinder => flat,
            Edges::Mobius => flat.rotated(Vec2::from_angle(PI * self.curl * (u - 0.5))),
            Edges::Torus | Edges::Klein => {
                let turn = (TAU * self.curl).max(1e-3);
                let radius = self.width() / turn;
                let round = Vec2::from_angle(turn * (v - 0.5)) * radius;
                let tube = vec2(round.x - radius * (1.0 - self.curl), round.y);
                // A bottle is fat on its way out, and thin where it passes back through itself.
                let swell = 1.0 + 0.62 * libm::sin(TAU * u) * libm::sin(PI * u).abs().sqrt();
                let taper = if self.edges == Edges::Klein {
                    1.0 + (0.8 * swell - 1.0) * self.bend
                } else {
                    1.0
                };
                // Where the bottle's ends meet, "out" is reversed. A quarter turn makes that v reversed.
                let roll = if self.edges == Edges::Klein { PI / 2.0 * self.curl } else { 0.0 };
                tube.rotated(Vec2::from_angle(roll)) * taper
            }
        }
    }

    fn seen(&self, u: f64, v: f64) -> Seen {
        let along = u.clamp(0.0, 1.0) * (self.spine.len() - 1) as f64;
        let step = (along as usize).min(self.spine.len() - 2);
        let ((from, heading), (to, next)) = (self.spine[step], self.spine[step + 1]);
        let share = along - step as f64;
        let section = self.section(u.clamp(0.0, 1.0), v);
        let out = Vec2::from_angle(heading + (next - heading) * share).perp();
        let ground = from.lerp(to, share) + out * section.x;
        // The camera rises as the loop closes, and swings round to where the ends meet.
        let (pitch, yaw) = if self.edges == Edges::Klein { (1.25, 0.0) } else { (0.62, 2.5) };
        let ground = ground.rotated(Vec2::from_angle(yaw * self.bend));
        let tilt = Vec2::from_angle(0.2 * self.curl + (pitch - 0.2) * self.bend);
        (
            vec2(ground.x, section.y * tilt.x + ground.y * tilt.y),
            ground.y * tilt.x - section.y * tilt.y,
        )
    }

    fn part(&self, places: &[[f64; 2]], lift: f64, width: Option<f64>, color: Color) -> Part {
        let seen: Vec<_> = places.iter().map(|&[u, v]| self.seen(u, v)).collect();
        let depth = seen.iter().map(|it| it.1).sum::<f64>() / seen.len() as f64 + lift;
        Part { points: seen.into_iter().map(|it| it.0).collect(), depth, width, color }
    }

    fn patches(&self) -> Vec<Part> {
        let [columns, rows] = PATCHES;
        let patch = |index: usize| {
            let (column, row) = (index / rows, index % rows);
            let corner = |[right, down]: [usize; 2]| {
                [(column + right) as f64 / columns as f64, (row + down) as f64 / rows as f64]
            };
            let mut part =
                self.part(&[[0, 0], [1, 0], [1, 1], [0, 1]].map(corner), 0.0, None, NIGHT);
            // A patch that faces the eye looks largest, and is lit most.
            let area =
                (part.points[2] - part.points[0]).cross(part.points[3] - part.points[1]).abs()
                    / 2.0;
            let facing = (area * (columns * rows) as f64 / (LENGTH * self.width())).min(1.0);
            let check = if (column / 2 + row / 2) % 2 == 0 { 0.07 } else { 0.0 };
            part.color = NIGHT.mixed(MIRROR, 0.06 + 0.26 * facing + check).faded(0.9);
            part
        };
        (0..columns * rows).map(patch).collect()
    }

    /// The four sides in the colours of their seams, and the arrows that must match.
    fn sides(&self) -> Vec<Part> {
        let [columns, rows] = PATCHES.map(|count| count as f64);
        let long = if self.edges.seams()[1] { SEAMS[1] } else { MIRROR };
        let mut parts = Vec::new();
        for side in [0.0, 1.0] {
            for step in (0..PATCHES[0]).map(|step| step as f64) {
                let ends = [step, step + 1.0].map(|at| [at / columns, side]);
                parts.push(self.part(&ends, 1.5, Some(0.45), long));
            }
            for step in (0..PATCHES[1]).map(|step| step as f64) {
                let ends = [step, step + 1.0].map(|at| [side, at / rows]);
                parts.push(self.part(&ends, 1.5, Some(0.6), SEAMS[0]));
            }
            let is_turned = side == 1.0 && self.edges.flips();
            let across = |v: f64| if is_turned { 1.0 - v } else { v };
            let barb = [[side, across(0.3)], [(side - 0.03).abs(), across(0.42)]];
            parts.push(self.part(&barb, 2.0, Some(0.6), SEAMS[0]));
        }
        parts
    }

    /// A ball that the engine traces on the flat board, `share` of its way.
    fn ball(&self, share: f64) -> Vec<Part> {
        const STEPS: u32 = 120;
        let board = Board { bounds: Rect::new(0.0, 0.0, 1.0, 1.0), edges: self.edges };
        let table = Table::new(board, vec2(-9.5, -9.5), 0.0, 0).with_crossing_limit(8);
        let slope = if self.edges.seams()[1] { 0.5 } else { 0.08 };
        let path =
            Path::trace(&table, vec2(0.1, 0.3), vec2(1.0, slope) / vec2(1.0, slope).length());
        let mut parts = Vec::new();
        for line in path.up_to(2.2 * share).into_iter().filter(|line| line.len() > 1) {
            let steps = (line[0].distance(line[1]) * f64::from(STEPS) / 2.0).ceil();
            let place = |step: f64| line[0].lerp(line[1], step / steps);
            for step in (0..steps as u32).map(f64::from) {
                let ends = [place(step), place(step + 1.0)].map(|it| [it.x, it.y]);
                parts.push(self.part(&ends, 1.8, Some(0.45), ACTION));
            }
        }
        let Vec2 { x, y } = path.position(2.2 * share);
        parts.push(self.part(&[[x, y]], 2.5, Some(1.1), WHITE));
        parts
    }
}

/// The closed spine at `u`. The bottle's comes back to its start the way that it left, which is
/// what turns one end of the tube over.
fn finished_spine(edges: Edges, u: f64) -> Vec2 {
    if edges == Edges::Klein {
        let Vec2 { x: cos, y: sin } = Vec2::from_angle(PI * u);
        vec2(5.0 * sin, 2.6 * sin * sin * cos)
    } else {
        Vec2::from_angle(-TAU * u)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_finished_surface_joins_just_the_points_that_its_board_does() {
        for edges in Edges::ALL.into_iter().skip(1) {
            let surface = Surface::new(edges, 1.0, 1.0);
            let gap = |[u, v]: [f64; 2], [s, t]: [f64; 2]| {
                let ((one, near), (other, far)) = (surface.seen(u, v), surface.seen(s, t));
                vec2(one.distance(other), near - far).length()
            };
            for v in [0.1, 0.25, 0.4, 0.8] {
                let (same, turned) = (gap([0.0, v], [1.0, v]), gap([0.0, v], [1.0, 1.0 - v]));
                let (joined, apart) = if edges.flips() { (turned, same) } else { (same, turned) };
                assert!(joined < 0.5 && apart > 2.0, "{edges:?} at {v}: {joined}, {apart}");
                assert_eq!(gap([v, 0.0], [v, 1.0]) < 1e-9, edges.seams()[1], "{edges:?}");
            }
        }
    }
}
