//! Puzzles in which the player chooses the pieces.
//!
//! Such a puzzle has a [`Tray`] and a board with no piece on it. The player's state is a
//! [`Construction`], and every gesture is a [`Move`] that makes the next one.

mod drag;
mod mark;
mod moves;
mod piece;
mod track;
mod tray;
mod walkthrough;

use serde::{Deserialize, Serialize};

pub use mark::{MAX_MARKS, Mark, MarkKind, Point};
pub use moves::Move;
pub use piece::{GRID, PieceKind, SHORTEST_PIECE, handle_position, handles, on_grid};
pub use track::Track;
pub use tray::{Breach, MAX_CLEARANCE, MAX_CONSTRUCTIONS, MAX_GLASS, PINHOLE, Tray};

use crate::shape::Conic;

/// What a player has put on a board.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Construction {
    /// The mirrors and the wells.
    pub pieces: Vec<Conic>,
    /// The points that they have constructed. Each is made from points that came before it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub marks: Vec<Mark>,
}

impl From<Vec<Conic>> for Construction {
    fn from(pieces: Vec<Conic>) -> Self {
        Self { pieces, marks: Vec::new() }
    }
}

impl Construction {
    /// The total length of its mirrors. A well has none.
    pub fn glass(&self) -> f64 {
        // An empty sum is -0.
        self.pieces.iter().filter_map(|&it| Track::of(it)).map(|it| it.length()).sum::<f64>() + 0.0
    }
}
