//! Handles: what a player can take hold of, and where it is.

use geo_core::Vec2;
use geo_core::conic::Ellipse;
use serde::{Deserialize, Serialize};

use super::{Mirror, Piece, Puzzle};

/// One way of changing a mirror. They are listed in the order that builds a mirror best.
///
/// Fingerprints hash a handle's place in this list, so a new one goes last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Handle {
    /// Carries the whole mirror, locked points and all.
    Move,
    /// Turns the whole mirror about its [pivot](Mirror::pivot).
    Turn,
    /// The first focus, or a parabola's only one.
    Focus1,
    /// The second focus.
    Focus2,
    /// A parabola's vertex.
    Vertex,
    /// Makes an ellipse, arc or hyperbola pass through the pointer.
    Size,
    /// Slides an arc along its ellipse. If the size is free too, this one handle does both.
    Slide,
    /// The first end.
    End1,
    /// The second end.
    End2,
}

/// One handle of one piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grip {
    /// The piece's index.
    pub piece: usize,
    /// Which of its handles.
    pub handle: Handle,
}

impl Mirror {
    /// The handles that this kind of mirror has.
    pub fn handles(self) -> &'static [Handle] {
        use Handle::*;
        match self {
            Self::Flat { .. } => &[Move, Turn, End1, End2],
            Self::Ellipse { .. } => &[Move, Turn, Focus1, Focus2, Size],
            Self::Arc { .. } => &[Move, Turn, Focus1, Focus2, Size, Slide, End1, End2],
            Self::Parabola { .. } => &[Move, Turn, Focus1, Vertex, End1, End2],
            Self::Hyperbola { .. } => &[Move, Turn, Focus1, Focus2, Size, End1, End2],
        }
    }

    /// The handles of its two [anchors](Self::anchors).
    pub(super) fn anchor_handles(self) -> [Handle; 2] {
        match self {
            Self::Flat { .. } => [Handle::End1, Handle::End2],
            Self::Parabola { .. } => [Handle::Focus1, Handle::Vertex],
            _ => [Handle::Focus1, Handle::Focus2],
        }
    }
}

impl Piece {
    /// The free handles that are shown.
    fn shown_handles(&self) -> impl Iterator<Item = Handle> {
        let merged = |handle| handle == Handle::Size && self.frees(Handle::Slide);
        self.start
            .handles()
            .iter()
            .copied()
            .filter(move |&handle| self.frees(handle) && !merged(handle))
    }
}

impl Puzzle {
    /// Every handle that the player can drag.
    pub fn grips(&self) -> impl Iterator<Item = Grip> {
        let of_piece = |(piece, of): (usize, _)| {
            Piece::shown_handles(of).map(move |handle| Grip { piece, handle })
        };
        self.pieces.iter().enumerate().flat_map(of_piece)
    }

    /// Where `grip` is shown, which is always on the board.
    pub fn grip_position(&self, arrangement: &[Mirror], grip: Grip) -> Vec2 {
        self.bounds().clamp(self.true_position(arrangement[grip.piece], grip))
    }

    /// Where `grip` would be if the board had no edges.
    pub(crate) fn true_position(&self, mirror: Mirror, Grip { piece, handle }: Grip) -> Vec2 {
        let frees = |handle| self.pieces[piece].frees(handle);
        if let Some(anchor) = mirror.anchor_handles().iter().position(|&other| other == handle) {
            return mirror.anchors()[anchor];
        }
        match (mirror, handle) {
            (Mirror::Ellipse { foci, size }, Handle::Move) => Ellipse::new(foci, size).centre(),
            (Mirror::Ellipse { .. }, Handle::Turn) => mirror.point(0.0),
            (Mirror::Ellipse { .. }, _) => {
                let sides = [0.25, 0.75, 0.125, 0.375, 0.625, 0.875, 0.5, 0.0]
                    .map(|share| mirror.point(share));
                let inner = self.bounds().grown(-2.0);
                sides.into_iter().find(|&side| inner.contains(side)).unwrap_or(sides[0])
            }
            (Mirror::Arc { foci, size, middle, .. }, Handle::Size | Handle::Slide) => {
                Ellipse::new(foci, size).point(middle.to_radians())
            }
            (_, Handle::End1) => mirror.point(0.0),
            (_, Handle::End2) => mirror.point(1.0),
            (_, Handle::Turn) => mirror.point(if frees(Handle::End2) { 0.78 } else { 1.0 }),
            (_, Handle::Move)
                if [Handle::Size, Handle::Slide, Handle::Vertex].into_iter().any(frees) =>
            {
                mirror.point(0.22)
            }
            _ => mirror.point(0.5),
        }
    }
}
