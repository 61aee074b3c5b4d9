//! Solving putting holes.
//!
//! Everything starts from a *fan*: where each of a few thousand pulls from one lie would end. On a
//! flat green a fan is traced ray by ray, and on any other a lattice of its pulls is played.
//!
//! - [`RouteSearch`] chains fans from the tee to find a short route.
//! - [`Planning`] spreads fans over the green and iterates them into a [`Strategy`]: the strokes
//!   that the fallible player expects from anywhere, and the pull that it picks there.
//! - [`Strategy::advice`] is the caddie: that pull, and how much error it forgives.
//! - [`Rounds`] simulates that player's rounds with the game's real physics.
//! - [`AceSearch`] finds the hole in one that best forgives error.
//! - [`Solving`] finds the route and plays the rounds, for the figures that a par is set by.
//!
//! ```
//! use geo_core::vec2;
//! use geo_levels::hole::Hole;
//!
//! let hole = Hole::new("Open", 2, vec2(50.0, 125.0), vec2(50.0, 22.0));
//! let route = geo_solve::putt::shortest_route(&hole).expect("nothing is in the way");
//! assert_eq!(route.len(), 1);
//! ```

mod ace;
mod caddie;
mod fan;
mod lies;
mod planning;
mod ray;
mod rounds;
mod route;
mod route_score;
mod sampling;
mod shot_error;
mod solving;
mod spot;
mod squares;
mod strategy;

pub use ace::{Ace, AceSearch};
pub use caddie::Advice;
pub use planning::Planning;
pub use rounds::{ROUNDS, Rounds, Tally};
pub use route::{RouteSearch, Unreachable, shortest_route};
pub use shot_error::with_shot_error;
pub use solving::{FAIR_MARGIN, Solution, Solving};
pub use strategy::Strategy;

/// The [`Budget`](geo_core::Budget) of a [`RouteSearch`].
pub const ROUTE_WORK: u64 = 1_000_000_000;
/// The same for one that takes [any route](RouteSearch::any).
pub const REACH_WORK: u64 = 400_000_000;
/// The same for [`Planning`] and the [`Rounds`] that follow it.
pub const PLAN_WORK: u64 = 2_000_000_000;

/// Whether a player may choose a shot that touches a rail. Accidental bounces are always allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Banks {
    /// Any shot may be chosen.
    Allowed,
    /// Only shots that end before their first rail may be chosen.
    Forbidden,
}
