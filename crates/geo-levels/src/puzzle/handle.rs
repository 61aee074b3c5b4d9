//! Handles: what a player can take hold of, and where it is.

use geo_core::Vec2;
use geo_core::conic::Ellipse;
use serde::{Deserialize, Serialize};

use super::{Conic, Piece, Puzzle};

/// One way of changing a mirror. They are listed in the order that builds a mirror best.
///
/// Fingerprints hash a handle's place in this list, so a new one goes last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum HandleKind {
    /// Carries the whole mirror, locked points and all.
    Move,
    /// Turns the whole mirror about its [pivot](Conic::pivot).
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
pub struct Handle {
    /// The piece's index.
    pub piece: usize,
    /// Which of its handles.
    pub kind: HandleKind,
}

impl Conic {
    /// The handles that this kind of mirror has.
    pub fn handles(self) -> &'static [HandleKind] {
        use HandleKind::*;
        match self {
            Self::Flat { .. } => &[Move, Turn, End1, End2],
            Self::Ellipse { .. } => &[Move, Turn, Focus1, Focus2, Size],
            Self::Arc { .. } => &[Move, Turn, Focus1, Focus2, Size, Slide, End1, End2],
            Self::Parabola { .. } => &[Move, Turn, Focus1, Vertex, End1, End2],
            Self::Hyperbola { .. } => &[Move, Turn, Focus1, Focus2, Size, End1, End2],
        }
    }

    /// The handles of its two [anchors](Self::anchors).
    pub(super) fn anchor_handles(self) -> [HandleKind; 2] {
        match self {
            Self::Flat { .. } => [HandleKind::End1, HandleKind::End2],
            Self::Parabola { .. } => [HandleKind::Focus1, HandleKind::Vertex],
            _ => [HandleKind::Focus1, HandleKind::Focus2],
        }
    }
}

impl Piece {
    /// The free handles that are shown.
    fn shown_handles(&self) -> impl Iterator<Item = HandleKind> {
        let merged = |kind| kind == HandleKind::Size && self.frees(HandleKind::Slide);
        self.start.handles().iter().copied().filter(move |&kind| self.frees(kind) && !merged(kind))
    }
}

impl Puzzle {
    /// Every handle that the player can drag.
    pub fn free_handles(&self) -> impl Iterator<Item = Handle> {
        let of_piece = |(piece, of): (usize, _)| {
            Piece::shown_handles(of).map(move |kind| Handle { piece, kind })
        };
        self.pieces.iter().enumerate().flat_map(of_piece)
    }

    /// Where `handle` is shown, which is always on the board.
    pub fn handle_position(&self, arrangement: &[Conic], handle: Handle) -> Vec2 {
        self.bounds().clamp(self.true_position(arrangement[handle.piece], handle))
    }

    /// Where `handle` would be if the board had no edges.
    pub(crate) fn true_position(&self, mirror: Conic, Handle { piece, kind }: Handle) -> Vec2 {
        let frees = |kind| self.pieces[piece].frees(kind);
        if let Some(anchor) = mirror.anchor_handles().iter().position(|&other| other == kind) {
            return mirror.anchors()[anchor];
        }
        match (mirror, kind) {
            (Conic::Ellipse { foci, size }, HandleKind::Move) => Ellipse::new(foci, size).centre(),
            (Conic::Ellipse { .. }, HandleKind::Turn) => mirror.point(0.0),
            (Conic::Ellipse { .. }, _) => {
                let sides = [0.25, 0.75, 0.125, 0.375, 0.625, 0.875, 0.5, 0.0]
                    .map(|share| mirror.point(share));
                let inner = self.bounds().grown(-2.0);
                sides.into_iter().find(|&side| inner.contains(side)).unwrap_or(sides[0])
            }
            (Conic::Arc { foci, size, middle, .. }, HandleKind::Size | HandleKind::Slide) => {
                Ellipse::new(foci, size).point(middle.to_radians())
            }
            (_, HandleKind::End1) => mirror.point(0.0),
            (_, HandleKind::End2) => mirror.point(1.0),
            (_, HandleKind::Turn) => mirror.point(if frees(HandleKind::End2) { 0.78 } else { 1.0 }),
            (_, HandleKind::Move)
                if [HandleKind::Size, HandleKind::Slide, HandleKind::Vertex]
                    .into_iter()
                    .any(frees) =>
            {
                mirror.point(0.22)
            }
            _ => mirror.point(0.5),
        }
    }
}
