//! The middle line of a lane, and the fairway round it.

use geo_core::conic::Segment;
use geo_core::putt::rules::GREEN;
use geo_core::{Corner, Vec2, vec2};
use geo_levels::element::FULLY_ROUND;
use geo_levels::shape::Area;

use crate::rng::Rng;

/// The least wood between two parts of a lane.
const WALL: f64 = 4.0;
/// The cosine of the sharpest turn. The inside of a sharper one would be a spike.
const SHARPEST: f64 = -0.42;
/// The cosine of the gentlest turn. A gentler one would look like a mistake.
const GENTLEST: f64 = 0.9;
/// Half the gap that a tunnel passes under.
pub(super) const HALF_CUT: f64 = 4.0;

pub(super) struct Centreline {
    /// The tee, each bend and the cup, with half the lane's width there.
    stops: Vec<(Vec2, f64)>,
    /// How far the outside of a bend is rounded off.
    round: f64,
}

/// A straight stretch of a lane.
#[derive(Clone, Copy)]
pub(super) struct Section {
    pub middle: Vec2,
    /// The unit vector along it, towards the cup.
    pub ahead: Vec2,
    pub length: f64,
    /// Half its width at its middle.
    pub half_width: f64,
}

impl Section {
    /// The point that is `along` ahead of its middle and `across` to its right.
    pub fn at(self, along: f64, across: f64) -> Vec2 {
        tidy(self.middle + self.ahead * along + self.ahead.perp() * across)
    }

    /// Its direction in whole degrees.
    pub fn heading(self) -> f64 {
        libm::round(self.ahead.angle().to_degrees()) + 0.0
    }
}

/// To the nearest tenth, which keeps a hole's file and link short.
fn tidy(point: Vec2) -> Vec2 {
    vec2(libm::round(point.x * 10.0), libm::round(point.y * 10.0)) / 10.0
}

impl Centreline {
    /// A walk of `legs` steps from the bottom row of a grid of two columns, which fills the green's height.
    pub fn walk(legs: usize, half_width: f64, rng: &mut Rng) -> Option<Self> {
        let rows: i32 = match legs {
            1 | 2 => 1 + legs as i32,
            3 => 3 + i32::from(rng.coin()),
            _ => 4,
        };
        let mut cells = vec![(rng.below(2) as i32, 0)];
        for _ in 0..legs {
            let &(column, row) = cells.last()?;
            let (across, up) = rng.pick(&[
                (1, 0),
                (1, 0),
                (0, 1),
                (0, 1),
                (0, 2),
                (0, 3),
                (1, 1),
                (1, 2),
                (0, -1),
            ]);
            let next = (column ^ across, row + up);
            ((0..rows).contains(&next.1) && !cells.contains(&next)).then(|| cells.push(next))?;
        }
        cells.iter().any(|&(_, row)| row == rows - 1).then_some(())?;
        let stop = |(index, &(column, row)): (usize, &(i32, i32))| {
            // The cup has a little more room round it, like a green at the end of a fairway.
            let half = half_width + if index == legs { 2.0 } else { rng.grid(-1, 1, 1) };
            let room = GREEN.grown(-half - 1.0);
            let inward = if legs <= 2 { rng.grid(0, 16, 2) } else { rng.grid(0, 6, 1) };
            let x = if column == 0 { room.min.x + inward } else { room.max.x - inward };
            let y = room.max.y - room.size().y * f64::from(row) / f64::from(rows - 1);
            (room.clamp(vec2(x, libm::round(y) + rng.grid(-4, 4, 1))), half)
        };
        let stops = cells.iter().enumerate().map(stop).collect();
        let route = Self { stops, round: rng.pick(&[7.0, 16.0, FULLY_ROUND, FULLY_ROUND]) };
        route.is_sound().then_some(route)
    }

    pub fn tee(&self) -> Vec2 {
        self.stops[0].0
    }

    pub fn cup(&self) -> Vec2 {
        self.stops[self.stops.len() - 1].0
    }

    pub fn legs(&self) -> impl Iterator<Item = Section> {
        self.stops.windows(2).map(|pair| Section {
            middle: pair[0].0.lerp(pair[1].0, 0.5),
            ahead: (pair[1].0 - pair[0].0).direction().unwrap_or(Vec2::X),
            length: pair[0].0.distance(pair[1].0),
            half_width: pair[0].1.midpoint(pair[1].1),
        })
    }

    /// Whether each bend is a fair one, and no two parts of the lane meet.
    fn is_sound(&self) -> bool {
        let legs: Vec<_> = self.legs().collect();
        let turns =
            |pair: &[Section]| (SHARPEST..GENTLEST).contains(&pair[0].ahead.dot(pair[1].ahead));
        let is_clear = |(index, leg): (usize, &Section)| {
            let line = Segment(self.stops[index].0, self.stops[index + 1].0);
            let others =
                self.stops.iter().enumerate().filter(|it| it.0 != index && it.0 != index + 1);
            others.into_iter().all(|(_, &(stop, half))| {
                line.nearest(stop).distance(stop) >= half + leg.half_width + WALL
            })
        };
        legs.windows(2).all(turns) && legs.iter().enumerate().all(is_clear)
    }

    /// Its fairway, which is in two parts if the leg of the index `cut` is cut in the middle.
    pub fn outlines(&self, cut: Option<usize>) -> Vec<Area> {
        let legs: Vec<_> = self.legs().collect();
        let corner = |at, round| Corner { at: tidy(at), round };
        // The corners to the left and to the right, from the tee to the cup.
        let (mut parts, mut sides) = (Vec::new(), Vec::new());
        for (index, &(stop, half)) in self.stops.iter().enumerate() {
            let (before, after) = (legs[index.saturating_sub(1)], legs[index.min(legs.len() - 1)]);
            let mitre = (before.ahead + after.ahead).perp() / (1.0 + before.ahead.dot(after.ahead));
            let beyond = f64::from(index == legs.len()) - f64::from(index == 0);
            sides.push([-1.0, 1.0].map(|side: f64| {
                let is_inside = side * before.ahead.cross(after.ahead) > 0.01;
                let round = if beyond != 0.0 {
                    half
                } else if is_inside {
                    self.round.min(7.0)
                } else {
                    self.round.min(2.0 * half)
                };
                corner(stop + (mitre * side + after.ahead * beyond) * half, round)
            }));
            if cut == Some(index) {
                let end = |along| {
                    [-1.0, 1.0].map(|side| corner(after.at(along, side * after.half_width), 3.0))
                };
                sides.push(end(-HALF_CUT));
                parts.push(std::mem::replace(&mut sides, vec![end(HALF_CUT)]));
            }
        }
        parts.push(sides);
        let outline = |sides: &Vec<[Corner; 2]>| {
            let round = sides.iter().map(|it| it[0]).chain(sides.iter().rev().map(|it| it[1]));
            Area::Outline(round.map(|it| Corner { at: GREEN.clamp(it.at), ..it }).collect())
        };
        parts.iter().map(outline).collect()
    }
}
