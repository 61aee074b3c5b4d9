//! Checking that a Build puzzle can be won only by its intended idea.
//!
//! - [`Audit`] searches for wins that bypass the idea, moving pieces only as a player can.
//! - [`warnings`] lists the other rules of a good level that a puzzle breaks.
//!
//! ```
//! use geo_core::vec2;
//! use geo_levels::handle::HandleKind;
//! use geo_levels::shape::Conic;
//! use geo_levels::element::Piece;
//! use geo_levels::puzzle::{Puzzle, Shot};
//! use geo_solve::{Search, puzzle::Audit};
//!
//! let (tee, cup) = (vec2(50.0, 90.0), vec2(50.0, 50.0));
//! let oval = |focus| Conic::Ellipse { foci: [tee, focus], size: 32.0 };
//! let mut puzzle = Puzzle::new("Oval", tee, cup, Shot::AllRound);
//! puzzle.add(Piece::new(oval(vec2(35.0, 60.0)), oval(cup), [HandleKind::Focus2]));
//! assert!(Audit::new(&puzzle).finish().wrong_wins.is_empty());
//! ```

mod assignment;
mod audit;
mod climb;
mod grid;
mod judge;
mod rules;
mod tolerance;
mod warning;

pub use audit::{AUDIT_WORK, Audit, Findings, WrongWin};
pub use judge::Bypass;
pub use rules::warnings;
pub use warning::DesignWarning;
