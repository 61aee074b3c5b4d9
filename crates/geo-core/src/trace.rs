//! Tracing a ball that has no friction among mirrors.

use std::ops::Range;

use crate::conic::{Curve, Segment};
use crate::{CURVE_WORK, Rect, Vec2};

/// A leg starts this far back along the one before. The ball is then strictly on its own side of
/// every curve, so it cannot slip through a joint where two of them meet.
const STEP_BACK: f64 = 1e-9;
/// A short cut is taken only with this much to spare, so that rounding never decides it.
const CLEARANCE: f64 = 1e-6;

/// A board: edges that reflect, mirrors, obstacles and a cup.
#[derive(Clone, Debug)]
pub struct Table {
    surfaces: Vec<(Curve, Surface)>,
    /// Every surface is in one group. The edges' comes last, so that it can mostly be skipped.
    groups: Vec<Group>,
    mirrors: usize,
    cup: Vec2,
    cup_radius: f64,
    bounce_limit: u32,
}

/// Surfaces that a leg can pass by together.
#[derive(Clone, Debug)]
struct Group {
    surfaces: Range<usize>,
    region: Region,
}

/// Where a group's surfaces lie.
#[derive(Clone, Copy, Debug)]
enum Region {
    Anywhere,
    Within { centre: Vec2, radius: f64 },
    Outside(Rect),
}

impl Region {
    /// Whether a leg of this `length` is sure to keep out of it.
    #[inline]
    fn is_missed(self, origin: Vec2, direction: Vec2, length: f64) -> bool {
        match self {
            Self::Anywhere => false,
            Self::Within { centre, radius } => {
                let offset = centre - origin;
                let (along, across) = (offset.dot(direction), offset.cross(direction));
                (across.abs() > radius) | (along < -radius) | (along > length + radius)
            }
            Self::Outside(inner) => inner.surrounds(origin + direction * length),
        }
    }
}

/// What a ball has met.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    /// An edge of the board.
    Edge,
    /// The mirror of this index, counted in the order that they were added.
    Mirror(usize),
    /// An obstacle.
    Obstacle,
}

/// A reflection.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounce {
    /// Where it happened.
    pub at: Vec2,
    /// The direction of arrival.
    pub incoming: Vec2,
    /// The direction of departure.
    pub outgoing: Vec2,
    /// What reflected the ball.
    pub surface: Surface,
}

impl Bounce {
    /// A reflection found by some other tracer than [`Table`].
    pub fn new(at: Vec2, incoming: Vec2, outgoing: Vec2, surface: Surface) -> Self {
        Self { at, incoming, outgoing, surface }
    }
}

/// How a ball's flight ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// In the cup.
    Holed,
    /// On an obstacle.
    Blocked,
    /// On a mirror or an edge, with no bounce left.
    Spent,
    /// Nowhere: the ball began off the board.
    Lost,
}

/// A ball's flight, summed up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Flight {
    /// How it ended.
    pub ending: Ending,
    /// Where: for a ball that is holed, the point of its last leg nearest the cup's centre.
    pub end: Vec2,
    /// How far it went.
    pub length: f64,
}

impl Flight {
    /// A flight found by some other tracer than [`Table`].
    pub fn new(ending: Ending, end: Vec2, length: f64) -> Self {
        Self { ending, end, length }
    }
}

impl Table {
    /// An empty board on which a ball may bounce `bounce_limit` times.
    pub fn new(bounds: Rect, cup: Vec2, cup_radius: f64, bounce_limit: u32) -> Self {
        let (surfaces, groups) = (Vec::with_capacity(8), Vec::with_capacity(8));
        let mut table = Self { surfaces, groups, mirrors: 0, cup, cup_radius, bounce_limit };
        table.add(
            sides(bounds.corners()),
            Surface::Edge,
            Region::Outside(bounds.grown(-CLEARANCE)),
        );
        table
    }

    /// Adds a curve that reflects on both sides.
    pub fn add_mirror(&mut self, curve: Curve) {
        self.add([curve], Surface::Mirror(self.mirrors), Region::Anywhere);
        self.mirrors += 1;
    }

    /// Puts `curve` in place of the mirror of this index.
    pub fn replace_mirror(&mut self, index: usize, curve: Curve) {
        let mirror =
            self.surfaces.iter_mut().find(|(_, surface)| *surface == Surface::Mirror(index));
        mirror.into_iter().for_each(|(old, _)| *old = curve);
    }

    /// Adds a curve that stops a ball.
    pub fn add_obstacle(&mut self, curve: Curve) {
        self.add([curve], Surface::Obstacle, Region::Anywhere);
    }

    /// Adds four sides that stop a ball, as [`add_obstacle`](Self::add_obstacle) would, but quicker
    /// to pass by. The corners are in order round them.
    pub fn add_block(&mut self, corners: [Vec2; 4]) {
        let centre = corners[0].lerp(corners[2], 0.5);
        let reach = corners.iter().map(|corner| corner.distance(centre)).fold(0.0, f64::max);
        let region = Region::Within { centre, radius: reach + CLEARANCE };
        self.add(sides(corners), Surface::Obstacle, region);
    }

    fn add(&mut self, curves: impl IntoIterator<Item = Curve>, surface: Surface, region: Region) {
        let first = self.surfaces.len();
        self.surfaces.extend(curves.into_iter().map(|curve| (curve, surface)));
        let group = Group { surfaces: first..self.surfaces.len(), region };
        self.groups.insert(self.groups.len().saturating_sub(1), group);
    }

    /// The most work that one leg of a flight takes, as a [`Budget`](crate::Budget) counts it.
    pub fn work(&self) -> u64 {
        self.surfaces.len() as u64 * CURVE_WORK
    }

    /// Follows a ball from `origin` along the unit vector `direction`, telling `on_bounce` of each
    /// reflection. It flies at most one leg more than the bounce limit, and allocates nothing.
    #[inline]
    pub fn trace(
        &self,
        mut origin: Vec2,
        mut direction: Vec2,
        mut on_bounce: impl FnMut(Bounce),
    ) -> Flight {
        let (mut length, mut left, mut bounces) = (0.0, None, 0);
        loop {
            let Some((distance, index)) = self.next_hit(origin, direction, left) else {
                return Flight { ending: Ending::Lost, end: origin, length };
            };
            let to_cup = (self.cup - origin).dot(direction).clamp(0.0, distance);
            let nearest = origin + direction * to_cup;
            if (nearest - self.cup).length_squared() <= self.cup_radius * self.cup_radius {
                return Flight { ending: Ending::Holed, end: nearest, length: length + to_cup };
            }
            let (at, (curve, surface)) = (origin + direction * distance, &self.surfaces[index]);
            length += distance;
            if *surface == Surface::Obstacle {
                return Flight { ending: Ending::Blocked, end: at, length };
            } else if bounces == self.bounce_limit {
                return Flight { ending: Ending::Spent, end: at, length };
            }
            let outgoing = curve.reflect(at, direction);
            on_bounce(Bounce { at, incoming: direction, outgoing, surface: *surface });
            origin = at - direction * STEP_BACK.min(distance / 2.0);
            (direction, left, bounces) = (outgoing, Some(index), bounces + 1);
        }
    }

    /// The distance to the nearest surface and its index. The ball has just `left` one of them.
    #[inline]
    fn next_hit(&self, origin: Vec2, direction: Vec2, left: Option<usize>) -> Option<(f64, usize)> {
        let (mut least, mut nearest) = (f64::INFINITY, 0);
        // One loop for every kind of surface, since `hit` is inlined only if it is called once.
        for group in &self.groups {
            if group.region.is_missed(origin, direction, least) {
                continue;
            }
            for index in group.surfaces.clone() {
                let (curve, _) = &self.surfaces[index];
                let hit = if left == Some(index) {
                    curve.hit_again(origin, direction)
                } else {
                    curve.hit(origin, direction)
                };
                if let Some(distance) = hit.filter(|&distance| distance < least) {
                    (least, nearest) = (distance, index);
                }
            }
        }
        least.is_finite().then_some((least, nearest))
    }
}

fn sides(corners: [Vec2; 4]) -> impl Iterator<Item = Curve> {
    (0..4).map(move |side| Segment(corners[side], corners[(side + 1) % 4]).curve())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::vec2;

    #[test]
    fn a_block_stops_just_the_balls_that_its_sides_would() {
        let upright = Rect::new(20.0, 30.0, 25.0, 4.0).corners();
        let kite = [vec2(60.0, 50.0), vec2(90.0, 58.0), vec2(62.0, 60.0), vec2(55.0, 56.0)];
        let mut blocks = Table::new(Rect::new(0.0, 0.0, 100.0, 100.0), vec2(90.0, 90.0), 1.0, 3);
        let mut loose = blocks.clone();
        for corners in [upright, kite] {
            blocks.add_block(corners);
            sides(corners).for_each(|side| loose.add_obstacle(side));
        }
        // The second origin is inside the circle round a block.
        for origin in [vec2(10.0, 80.0), vec2(30.0, 36.0)] {
            let fan = (0..3600).map(|step| Vec2::from_angle((f64::from(step) / 10.0).to_radians()));
            let at_corners =
                upright.into_iter().chain(kite).flat_map(|to| (to - origin).direction());
            let mut blocked = 0;
            for direction in fan.chain(at_corners) {
                let flight = blocks.trace(origin, direction, |_| {});
                assert_eq!(flight, loose.trace(origin, direction, |_| {}));
                blocked += usize::from(flight.ending == Ending::Blocked);
            }
            assert!((500..3000).contains(&blocked), "{blocked}");
        }
    }
}
