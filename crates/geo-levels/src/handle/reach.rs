//! Whether a player can reach an arrangement under its pieces' locks. Rules decide this, without a
//! search.

use geo_core::conic::{ArcLengthTable, Ellipse};
use geo_core::{Board, Vec2};

use super::drag::separation_range;
use super::{FOCUS_SNAP, HandleKind};
use crate::Scene;
use crate::element::Piece;
use crate::shape::{Conic, validate};

/// Values this close are the same.
const TOLERANCE: f64 = 1e-6;
/// The same for an arc's locked end, which a file gives only through a rounded middle and length.
const END_TOLERANCE: f64 = 1e-2;

impl Scene {
    /// Whether a player could drag the start into `arrangement`: every locked value is as it was,
    /// up to the whole-piece moves that are allowed, and every handle is in range. Any arrangement
    /// may be asked about, however damaged, and one that is accepted is safe to play.
    pub fn is_reachable(&self, arrangement: &[Conic]) -> bool {
        let reaches = |(piece, &mirror): (&Piece, &Conic)| {
            mirror.is_same_kind(piece.start)
                && validate::shapeable(mirror).is_ok()
                && piece.is_in_range(mirror, self.board)
                && keeps_anchors(piece, mirror)
                && keeps_size(piece, mirror)
                && keeps_the_rest(piece, mirror)
        };
        arrangement.len() == self.pieces().count()
            && self.pieces().zip(arrangement).all(reaches)
            && self.has_room_for(arrangement)
    }
}

impl Piece {
    /// Whether the points that a player can move are on the board, or no further off it than a
    /// snap, a limit or a whole-piece move can put them. No drag takes a piece out of range.
    pub(crate) fn is_in_range(&self, mirror: Conic, board: Board) -> bool {
        let bounds = board.room();
        let off_board = |point: Vec2| point.distance(bounds.clamp(point));
        let is_free = mirror.anchor_handles().map(|handle| self.frees(handle));
        let worst = |of: Conic, counts: [bool; 2]| {
            let anchors = of.anchors().into_iter().zip(counts).filter(|&(_, counts)| counts);
            anchors.map(|(anchor, _)| off_board(anchor)).fold(0.0, f64::max)
        };
        let is_carried = self.frees(HandleKind::Move) || self.frees(HandleKind::Turn);
        let [nearest, furthest] = separation_range(self, mirror);

        let mut margin = nearest.max(FOCUS_SNAP * std::f64::consts::SQRT_2);
        // If a locked anchor starts off the board, it can keep the other anchor off it too.
        if is_carried || furthest.is_finite() {
            margin += worst(self.start, is_free.map(|free| !free));
        }
        let lever = || {
            let held = self.handle_position(mirror, HandleKind::Move, bounds);
            held.distance(mirror.pivot()) + mirror.separation()
        };
        let excess = worst(mirror, is_free.map(|free| free || is_carried)) - margin - TOLERANCE;
        validate::has_everyday_numbers(mirror)
            && (excess <= 0.0 || is_carried && excess <= lever())
            && (!board.is_glued() || board.is_within_reach(mirror.bounds()))
    }
}

fn same(a: f64, b: f64) -> bool {
    (a - b).abs() <= TOLERANCE
}

fn keeps_anchors(piece: &Piece, mirror: Conic) -> bool {
    let (was, is) = (piece.start.anchors(), mirror.anchors());
    let (moves, turns) = (piece.frees(HandleKind::Move), piece.frees(HandleKind::Turn));
    let stays = |anchor: usize| same(was[anchor].distance(is[anchor]), 0.0);
    match mirror.anchor_handles().map(|handle| piece.frees(handle)) {
        [true, true] => true,
        // Turning about a pivot that can itself be moved takes the locked point anywhere.
        [true, false] => moves || turns || stays(1),
        [false, true] => moves || (turns && mirror.foci().is_empty()) || stays(0),
        [false, false] => {
            let (before, after) = (was[1] - was[0], is[1] - is[0]);
            same(before.length(), after.length())
                && (turns || same(before.distance(after), 0.0))
                && (moves || same(piece.start.pivot().distance(mirror.pivot()), 0.0))
        }
    }
}

fn keeps_size(piece: &Piece, mirror: Conic) -> bool {
    let is_too_long = |(length, longest): (f64, f64)| length > longest + TOLERANCE;
    let is_resized = |(was, is)| !piece.frees(HandleKind::Size) && !same(was, is);
    !mirror.length().zip(piece.longest).is_some_and(is_too_long)
        && !piece.start.size().zip(mirror.size()).is_some_and(is_resized)
}

fn keeps_the_rest(piece: &Piece, mirror: Conic) -> bool {
    use HandleKind::*;
    let free = [End1, End2].map(|end| piece.frees(end));
    match (piece.start, mirror) {
        (Conic::Parabola { span: was, .. }, Conic::Parabola { span: is, .. })
        | (Conic::Hyperbola { span: was, .. }, Conic::Hyperbola { span: is, .. }) => {
            (0..2).all(|end| free[end] || same(was[end], is[end]))
        }
        (
            Conic::Arc { foci, size, middle: old_middle, length: old_length },
            Conic::Arc { middle, length, .. },
        ) => match free {
            [true, true] => true,
            [false, false] => {
                let slid = libm::remainder(middle - old_middle, 360.0);
                same(old_length, length) && (piece.frees(Slide) || same(slid, 0.0))
            }
            // Trimming and reshaping in turn can move an arc anywhere round its ellipse.
            _ if [Slide, Focus1, Focus2, Size].into_iter().any(|other| piece.frees(other)) => true,
            [first_is_free, _] => {
                let lengths = ArcLengthTable::of(Ellipse::new(foci, size));
                let locked_end = |middle: f64, length: f64| {
                    let reach = length.min(lengths.perimeter()) / 2.0;
                    lengths.length_at(middle.to_radians())
                        + if first_is_free { reach } else { -reach }
                };
                let shift = locked_end(middle, length) - locked_end(old_middle, old_length);
                libm::remainder(shift, lengths.perimeter()).abs() <= END_TOLERANCE
            }
        },
        (Conic::BlackHole { strength: was, .. }, Conic::BlackHole { strength: is, .. })
        | (Conic::Bowl { strength: was, .. }, Conic::Bowl { strength: is, .. }) => {
            piece.frees(Strength) || same(was, is)
        }
        _ => true,
    }
}
