//! Tracing a ball that has no friction among mirrors, wells and seams.
//!
//! Outside wells a ball's speed is 1, so times are measured in the units of length.

mod fly;
mod path;
mod sweep;
mod table;

pub use path::{Leg, Path};
pub use table::Table;

use crate::Vec2;
use crate::well::Orbit;

/// How many seams and wells a ball may meet, unless a puzzle states its own limit.
pub const CROSSINGS: u32 = 4;

/// What a ball has met.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    /// A wall of the board.
    Edge,
    /// The mirror of this number. Mirrors and wells are numbered together, as they are added.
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

/// Something that ends one straight stretch of a flight.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// The ball was reflected.
    Bounce(Bounce),
    /// The ball went through the well of this number.
    Orbit(usize, Orbit),
    /// The ball crossed a seam, and went on from the second of these copies of one point.
    Jump([Vec2; 2]),
}

impl Event {
    /// Where the ball was afterwards.
    pub fn end(&self) -> Vec2 {
        match *self {
            Self::Bounce(Bounce { at, .. }) | Self::Jump([_, at]) => at,
            Self::Orbit(_, orbit) => orbit.end(),
        }
    }
}

/// How a ball's flight ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// In the cup.
    Holed,
    /// On an obstacle.
    Blocked,
    /// In a black hole.
    Swallowed,
    /// On a mirror or a wall, with no bounce left.
    Spent,
    /// On a seam or a rim, with no crossing left.
    OutOfCrossings,
    /// Nowhere: the ball met nothing, since it began off the board or slipped out at a corner.
    Lost,
}

/// A ball's flight, summed up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Flight {
    /// How it ended.
    pub ending: Ending,
    /// Where: for a ball that is holed, the point of its last leg nearest the cup's centre.
    pub end: Vec2,
    /// How long it took. Without wells, that is how far it went.
    pub duration: f64,
    /// The seams that it crossed and the wells that it entered.
    pub crossings: u32,
}
