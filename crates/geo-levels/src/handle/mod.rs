//! Shaping a scene's pieces: their handles, what a drag does, and what a player can reach.
//!
//! The player's state is an *arrangement*: one [`Conic`] for each [`Piece`]. [`Scene::drag`] makes
//! a new one. Holes, puzzles and the editor all drag by these rules.

mod drag;
mod quantize;
mod reach;
mod snap;
mod well;

use geo_core::conic::Ellipse;
use geo_core::well::Well;
use geo_core::{Rect, Vec2};
use serde::{Deserialize, Serialize};

pub use drag::Dragged;
pub(crate) use quantize::{Quantizer, Setting};
pub use snap::{FOCUS_SNAP, Snap, SnapTargets};
pub use well::{DIAL_MARKS, dial_direction};

use crate::Scene;
use crate::element::Piece;
use crate::shape::Conic;

/// One way of changing a mirror. They are listed in the best order to drag them in.
///
/// Fingerprints hash a handle's place in this list, so a new one goes last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum HandleKind {
    /// Moves the whole mirror, including its locked points.
    Move,
    /// Turns the whole mirror about its [pivot](Conic::pivot).
    Turn,
    /// The first focus, or a parabola's only one.
    Focus1,
    /// The second focus.
    Focus2,
    /// A parabola's vertex.
    Vertex,
    /// Makes an ellipse, arc or hyperbola pass through the pointer, or a well's rim.
    Size,
    /// Slides an arc along its ellipse. If the size is free too, this one handle does both.
    Slide,
    /// The first end.
    End1,
    /// The second end.
    End2,
    /// A well's strength, on a dial round its rim.
    Strength,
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
            Self::BlackHole { .. } | Self::Bowl { .. } => &[Size, Move, Strength],
        }
    }

    /// The handles of its two [anchors](Self::anchors).
    pub(super) fn anchor_handles(self) -> [HandleKind; 2] {
        match self {
            Self::Flat { .. } => [HandleKind::End1, HandleKind::End2],
            Self::Parabola { .. } => [HandleKind::Focus1, HandleKind::Vertex],
            Self::BlackHole { .. } | Self::Bowl { .. } => [HandleKind::Move; 2],
            Self::Ellipse { .. } | Self::Arc { .. } | Self::Hyperbola { .. } => {
                [HandleKind::Focus1, HandleKind::Focus2]
            }
        }
    }
}

impl Piece {
    /// The free handles that are shown. An arc's `Slide` handle also does the job of `Size`.
    pub fn shown_handles(&self) -> impl Iterator<Item = HandleKind> {
        let is_merged = |kind| kind == HandleKind::Size && self.frees(HandleKind::Slide);
        self.start
            .handles()
            .iter()
            .copied()
            .filter(move |&kind| self.frees(kind) && !is_merged(kind))
    }

    /// Where the handle of this `kind` is while the piece has the shape `mirror`. That may be
    /// outside the board's `bounds`.
    pub fn handle_position(&self, mirror: Conic, kind: HandleKind, bounds: Rect) -> Vec2 {
        let frees = |kind| self.frees(kind);
        if let Some(anchor) = mirror.anchor_handles().iter().position(|&other| other == kind) {
            return mirror.anchors()[anchor];
        }
        if let Some(well) = mirror.well() {
            return well::handle_position(well, kind);
        }
        match (mirror, kind) {
            (Conic::Ellipse { foci, size }, HandleKind::Move) => Ellipse::new(foci, size).centre(),
            (Conic::Ellipse { .. }, HandleKind::Turn) => mirror.point(0.0),
            (Conic::Ellipse { .. }, _) => {
                let sides = [0.25, 0.75, 0.125, 0.375, 0.625, 0.875, 0.5, 0.0]
                    .map(|share| mirror.point(share));
                let inner = bounds.grown(-2.0);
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

impl Scene {
    /// Every handle that the player can drag.
    pub fn free_handles(&self) -> impl Iterator<Item = Handle> {
        let of_piece =
            |(piece, of)| Piece::shown_handles(of).map(move |kind| Handle { piece, kind });
        self.pieces().enumerate().flat_map(of_piece)
    }

    /// Where `handle` is shown, which is always on the board or on the shown part of a copy.
    pub fn handle_position(&self, arrangement: &[Conic], handle: Handle) -> Vec2 {
        let (piece, bounds) = (self.piece(handle.piece), self.board.room());
        bounds.clamp(piece.handle_position(arrangement[handle.piece], handle.kind, bounds))
    }

    /// Where to drag `handle` next, towards the stored solution. Move corrects only the position
    /// and Turn only the direction, so either can come first.
    pub fn place_for(&self, arrangement: &[Conic], handle: Handle) -> Vec2 {
        let (piece, room) = (self.piece(handle.piece), self.board.room());
        let position = |mirror| piece.handle_position(mirror, handle.kind, room);
        let (mirror, goal) = (arrangement[handle.piece], piece.solution);
        let here = position(mirror);
        let place = if handle.kind == HandleKind::Move {
            here + (goal.pivot() - mirror.pivot())
        } else if handle.kind == HandleKind::Turn {
            let [now, wanted] =
                [mirror, goal].map(|mirror| (mirror.anchors()[1] - mirror.anchors()[0]).angle());
            let arm = (here - mirror.pivot()).rotated(Vec2::from_angle(wanted - now));
            // Only the direction from the pivot matters, so use a nearer point if this one is off
            // the board.
            let reaches = [1.0, 0.7, 0.4, 0.2].map(|share| mirror.pivot() + arm * share);
            reaches.into_iter().find(|&end| room.contains(end)).unwrap_or(reaches[0])
        } else if let Some((well, goal)) = mirror.well().zip(goal.well()) {
            // A well's size and strength are measured from wherever its centre is just now.
            let radius = if handle.kind == HandleKind::Size { goal.radius } else { well.radius };
            position(Well { radius, strength: goal.strength, ..well }.into())
        } else {
            position(goal)
        };
        room.clamp(place)
    }
}
