//! Tracing a ball that has no friction among mirrors.

use crate::conic::{Curve, Segment};
use crate::{Rect, Vec2};

/// A leg starts this far back along the one before. The ball is then strictly on its own side of
/// every curve, so it cannot slip through a joint where two of them meet.
const STEP_BACK: f64 = 1e-9;

/// A board: edges that reflect, mirrors, obstacles and a cup.
#[derive(Clone, Debug)]
pub struct Table {
    bounds: Rect,
    /// The four edges, then the mirrors and obstacles in the order that they were added.
    surfaces: Vec<(Curve, Surface)>,
    mirrors: usize,
    cup: Vec2,
    cup_radius: f64,
    bounce_limit: u32,
}

/// What a ball has met.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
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
#[non_exhaustive]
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

/// How a ball's flight ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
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
#[non_exhaustive]
pub struct Flight {
    /// How it ended.
    pub ending: Ending,
    /// Where: for a ball that is holed, the point of its last leg nearest the cup's centre.
    pub end: Vec2,
    /// How far it went.
    pub length: f64,
}

impl Table {
    const EDGES: usize = 4;

    /// An empty board on which a ball may bounce `bounce_limit` times.
    pub fn new(bounds: Rect, cup: Vec2, cup_radius: f64, bounce_limit: u32) -> Self {
        let corners = bounds.corners();
        let edge =
            |side: usize| (Segment(corners[side], corners[(side + 1) % 4]).curve(), Surface::Edge);
        let mut surfaces = Vec::with_capacity(2 * Self::EDGES);
        surfaces.extend((0..Self::EDGES).map(edge));
        Self { bounds, surfaces, mirrors: 0, cup, cup_radius, bounce_limit }
    }

    /// Adds a curve that reflects on both sides.
    pub fn add_mirror(&mut self, curve: Curve) {
        self.surfaces.push((curve, Surface::Mirror(self.mirrors)));
        self.mirrors += 1;
    }

    /// Adds a curve that stops a ball.
    pub fn add_obstacle(&mut self, curve: Curve) {
        self.surfaces.push((curve, Surface::Obstacle));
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
        let nearest_among = |indices: std::ops::Range<usize>, mut best: Option<(f64, usize)>| {
            for (index, (curve, _)) in indices.clone().zip(&self.surfaces[indices]) {
                let hit = if left == Some(index) {
                    curve.hit_again(origin, direction)
                } else {
                    curve.hit(origin, direction)
                };
                if let Some(distance) =
                    hit.filter(|&distance| best.is_none_or(|(least, _)| distance < least))
                {
                    best = Some((distance, index));
                }
            }
            best
        };
        let best = nearest_among(Self::EDGES..self.surfaces.len(), None);
        // No edge can come before a hit that is well inside the board.
        let inside =
            |(distance, _)| self.bounds.grown(-1e-6).surrounds(origin + direction * distance);
        if best.is_some_and(inside) { best } else { nearest_among(0..Self::EDGES, best) }
    }
}
