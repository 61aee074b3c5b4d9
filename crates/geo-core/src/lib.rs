//! Conic Golf's exact engine: conics, wells, seams and tracing, the putting integrator and scores.
//!
//! Lengths are course units and times are frames; x grows to the right and y downwards. Only
//! `+ - * /`, `sqrt` and `libm` touch a number, so results are the same bits on every platform.

mod board;
mod budget;
pub mod conic;
mod lanes;
mod outline;
pub mod putt;
mod rect;
pub mod score;
pub mod trace;
mod vec2;
pub mod well;

pub use board::{Board, Edges, Tile};
pub use budget::{Budget, CURVE_WORK, OverBudget};
pub use outline::{Corner, Outline};
pub use rect::Rect;
pub use vec2::{Vec2, vec2};
