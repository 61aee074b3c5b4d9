//! Every change that a player can make to a construction.

use geo_core::Vec2;

use super::drag::reshaped;
use super::mark::SAME;
use super::{Construction, Mark, PieceKind, Point, Track, handle_position, handles};
use crate::handle::{Handle, HandleKind, Snap};
use crate::puzzle::Puzzle;
use crate::shape::Conic;

/// One gesture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    /// Takes a piece from the tray, and drops it here.
    Place(PieceKind, Vec2),
    /// Takes a handle to this point.
    Drag(Handle, Vec2),
    /// Puts the piece of this index back, and removes the marks that are made from it.
    Remove(usize),
    /// Makes a mark.
    Mark(Mark),
    /// Removes the mark of this index, and those that are made from it.
    Unmark(usize),
}

impl Puzzle {
    /// The construction after a move, and what that has snapped to. `None` if the move cannot be made.
    pub fn make(&self, built: &Construction, made: Move) -> Option<(Construction, Option<Snap>)> {
        let (mut next, mut snap) = (built.clone(), None);
        match made {
            Move::Place(kind, at) if at.is_finite() => {
                next.pieces.push(self.new_piece(built, kind, at)?)
            }
            Move::Drag(handle, to) if to.is_finite() => {
                handles(*built.pieces.get(handle.piece)?).contains(&handle.kind).then_some(())?;
                let dragged = self.dragged_piece(built, handle, to);
                (next.pieces[handle.piece], snap) = (dragged.mirror, dragged.snap);
                // A shape that breaks its limits is not safe to build on.
                self.can_make(&next).then_some(())?;
                if have_swapped(built.pieces[handle.piece], dragged.mirror) {
                    next.marks = with_foci_swapped(&next.marks, handle.piece)?;
                }
                self.follow_marks(built, &mut next, handle);
            }
            Move::Place(..) | Move::Drag(..) => return None,
            Move::Remove(piece) => {
                (piece < next.pieces.len()).then(|| next.pieces.remove(piece))?;
                next.marks = marks_without(&built.marks, Some(piece), None);
            }
            Move::Mark(mark) => {
                next.marks.push(mark);
                let place = next.mark_places(self).pop()??;
                let marked = self.spots().chain(built.mark_places(self).into_iter().flatten());
                marked.into_iter().all(|other| other.distance(place) > SAME).then_some(())?;
                snap = Some(Snap::Point(place));
            }
            Move::Unmark(mark) => next.marks = marks_without(&built.marks, None, Some(mark)),
        }
        self.can_make(&next).then_some((next, snap))
    }

    /// Takes each focus that was on a mark to where dragging `held` has put that mark.
    fn follow_marks(&self, before: &Construction, after: &mut Construction, held: Handle) {
        for (index, was) in before.mark_places(self).into_iter().enumerate() {
            let Some((was, is)) = was.zip(after.mark_places(self)[index]) else { continue };
            for piece in (0..after.pieces.len()).filter(|&it| it != held.piece && was != is) {
                let old = after.pieces[piece];
                let focus = old.foci().iter().position(|focus| focus.distance(was) <= SAME);
                let Some((focus, track)) = focus.zip(Track::of(old)) else { continue };
                let (mut anchors, middle) = (old.anchors(), handle_position(old, HandleKind::Move));
                anchors[focus] = is;
                after.pieces[piece] = reshaped(old, anchors, old.axis(), middle, track.length());
                if !self.can_make(after) {
                    after.pieces[piece] = old;
                }
            }
        }
    }
}

/// `marks` once a piece or a mark has gone, with all that were made from it. The rest are renumbered.
fn marks_without(marks: &[Mark], piece: Option<usize>, mark: Option<usize>) -> Vec<Mark> {
    let (mut kept, mut new_indices) = (Vec::new(), Vec::new());
    for (index, old) in marks.iter().enumerate() {
        let new = old.remade(|point| match point {
            Point::Piece(of, _) if Some(of) == piece => None,
            Point::Piece(of, which) => {
                Some(Point::Piece(of - usize::from(piece.is_some_and(|gone| gone < of)), which))
            }
            Point::Mark(of) => new_indices.get(of).copied().flatten().map(Point::Mark),
            Point::At(..) => Some(point),
        });
        let new = new.filter(|_| Some(index) != mark);
        new_indices.push(new.map(|_| kept.len()));
        kept.extend(new);
    }
    kept
}

/// Whether the foci of `was` have changed their order, as a hyperbola's do when it is dragged onto its
/// other branch.
fn have_swapped(was: Conic, is: Conic) -> bool {
    matches!((was.foci(), is.foci()), ([a, b], [c, d]) if c != a && d != b && (c == b || d == a))
}

/// `marks`, naming the same points as before the foci of `piece` changed their order.
fn with_foci_swapped(marks: &[Mark], piece: usize) -> Option<Vec<Mark>> {
    let swapped = |point| match point {
        Point::Piece(of, focus @ 0..2) if of == piece => Some(Point::Piece(of, 1 - focus)),
        Point::Piece(..) | Point::Mark(_) | Point::At(..) => Some(point),
    };
    marks.iter().map(|mark| mark.remade(swapped)).collect()
}
