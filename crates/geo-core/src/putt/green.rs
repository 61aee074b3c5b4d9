//! A hole as the ball meets it.

use super::rails::Rails;
use super::roll::{Outcome, Roll, Shot};
use super::rules::{CUP_RADIUS, GREEN};
use crate::{Rect, Vec2};

/// The cup, rails, sand and water of one hole, inside the four outer rails.
#[derive(Clone, Debug)]
pub struct Green {
    cup: Vec2,
    pub(super) rails: Rails,
    sand: Vec<Rect>,
    water: Vec<Rect>,
}

impl Green {
    /// An open green.
    pub fn new(cup: Vec2) -> Self {
        Self { cup, rails: Rails::outer(), sand: Vec::new(), water: Vec::new() }
    }

    /// Adds a wooden rail. Rails that touch act as one solid.
    pub fn add_rail(&mut self, rail: Rect) {
        self.rails.add(rail);
    }

    /// Adds sand.
    pub fn add_sand(&mut self, sand: Rect) {
        self.sand.push(sand);
    }

    /// Adds water.
    pub fn add_water(&mut self, water: Rect) {
        self.water.push(water);
    }

    /// The centre of the cup.
    pub fn cup(&self) -> Vec2 {
        self.cup
    }

    /// Whether `point` is in a rail or off the green.
    pub fn in_wood(&self, point: Vec2) -> bool {
        !GREEN.surrounds(point) || self.rails.touch(Rect::around(point, 0.0))
    }

    /// Whether `point` is in sand.
    #[inline]
    pub fn in_sand(&self, point: Vec2) -> bool {
        self.sand.iter().any(|sand| sand.contains(point))
    }

    /// Whether `point` is in water.
    #[inline]
    pub fn in_water(&self, point: Vec2) -> bool {
        self.water.iter().any(|water| water.contains(point))
    }

    /// Plays a whole shot from `lie`, without allocating.
    pub fn shoot(&self, lie: Vec2, pull: Vec2) -> Shot {
        match Roll::strike(lie, pull) {
            Some(roll) => roll.finish(self),
            None => Shot { outcome: Outcome::Ignored, frames: 0, bounces: 0, end: lie },
        }
    }

    /// A box round `point` with nothing but grass strictly inside it. It has no inside if `point`
    /// is not on plain grass itself.
    pub(super) fn lawn_around(&self, point: Vec2) -> Rect {
        // A little wider than the cup, so that rounding cannot matter.
        let cup = Rect::around(self.cup, CUP_RADIUS + 0.01);
        let pieces = self.sand.iter().chain([&cup]).chain(&self.water).chain(self.rails.inner());
        let mut lawn = GREEN;
        for piece in pieces {
            let (before, after) = (piece.min - point, point - piece.max);
            let gap = before.x.max(after.x).max(before.y.max(after.y));
            if gap <= 0.0 {
                return Rect::default();
            } else if !piece.touches(lawn) {
                continue;
            } else if gap == before.x {
                lawn.max.x = piece.min.x;
            } else if gap == after.x {
                lawn.min.x = piece.max.x;
            } else if gap == before.y {
                lawn.max.y = piece.min.y;
            } else {
                lawn.min.y = piece.max.y;
            }
        }
        lawn
    }
}
