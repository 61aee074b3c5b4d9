//! Judging a level and its arrangements.

use super::shape::Shape;
use super::{BOARD, Level, LinkPiece, frame, trace};
use crate::puzzle::{Check, Proof};
use crate::shape::Conic;

/// A parabola's focus and vertex can push each other a little off the board.
const OVERHANG: f64 = 0.01;
/// In course units.
const TOLERANCE: f64 = 1e-6;

impl Level {
    /// GeoGolf's verdict, which does not check that a player can reach the solution.
    pub fn proof(&self) -> Proof {
        let play = |pick: fn(&LinkPiece) -> Shape| {
            trace::check(&self.link, &self.link.pieces.iter().map(pick).collect::<Vec<_>>())
        };
        Proof::of(&play(|piece| piece.start), &play(|piece| piece.solution), true)
    }

    /// Fires GeoGolf's balls at `arrangement`. The directions between them are not checked.
    pub fn check(&self, arrangement: &[Conic]) -> Check {
        trace::check(&self.link, &self.shapes(arrangement))
    }

    /// Whether `arrangement`, however damaged, is safe to play: it has this level's kinds of piece,
    /// each one a shape that GeoGolf knows. Like GeoGolf, this does not compare locked values.
    pub fn allows(&self, arrangement: &[Conic]) -> bool {
        let fits = |(piece, &mirror): (&LinkPiece, &Conic)| {
            frame::shape(mirror).is_same_kind(piece.start) && is_playable(mirror)
        };
        arrangement.len() == self.link.pieces.len()
            && self.link.pieces.iter().zip(arrangement).all(fits)
    }

    /// A piece at its solution or its start keeps the link's own numbers, so that a check always
    /// agrees with the proof.
    pub(super) fn shapes(&self, arrangement: &[Conic]) -> Vec<Shape> {
        let pieces = self.link.pieces.iter().zip(self.puzzle.pieces());
        let shapes = pieces.zip(arrangement).map(|((stored, shown), &mirror)| {
            if mirror == shown.solution {
                stored.solution
            } else if mirror == shown.start {
                stored.start
            } else {
                frame::shape(mirror)
            }
        });
        shapes.collect()
    }
}

/// Whether `mirror` can be traced, and is drawn as it is traced.
pub(super) fn is_playable(mirror: Conic) -> bool {
    let shape = frame::shape(mirror);
    let is_placed = shape.points.iter().all(|&point| BOARD.grown(OVERHANG).contains(point));
    let is_true_to_shape = || {
        let mut pairs = mirror.numbers().into_iter().zip(frame::mirror(shape).numbers());
        pairs.all(|(is, should)| (is - should).abs() <= TOLERANCE)
    };
    is_placed && shape.validate().is_ok() && is_true_to_shape()
}
