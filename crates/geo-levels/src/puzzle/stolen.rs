//! Solutions that no player can build, because a focus snaps away from its place.

use std::fmt;

use geo_core::Vec2;

use super::Puzzle;
use crate::element::Piece;
use crate::handle::{FOCUS_SNAP, HandleKind};

/// A focus this near a marked point is on it.
const ON_MARK: f64 = 1e-6;

/// A focus of the stored solution that lies beside a marked point, and would snap to it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StolenFocus {
    /// Its piece's index.
    pub piece: usize,
    /// Where the solution has it.
    pub place: Vec2,
    /// Where a drag leaves it.
    pub mark: Vec2,
}

impl Puzzle {
    /// The focus that keeps a player from dragging their way to the stored solution, if one does.
    pub fn stolen_focus(&self) -> Option<StolenFocus> {
        let stolen =
            (0..self.pieces().count()).find_map(|piece| self.focus_beside_a_mark(piece))?;
        // The puzzle may still be won with the focus where it snaps to, so try that first.
        self.walkthrough(&self.start()).is_none().then_some(stolen)
    }

    fn focus_beside_a_mark(&self, index: usize) -> Option<StolenFocus> {
        let piece = self.piece(index);
        let marks = self.snap_points(&self.solution(), index);
        let is_marked = |focus: &Vec2| marks.iter().any(|mark| mark.distance(*focus) <= ON_MARK);
        let places = piece.solution.foci();
        // Turning a piece, or moving it by its other focus, can place this focus without snapping
        // it.
        if piece.frees(HandleKind::Turn)
            || piece.frees(HandleKind::Move) && places.iter().any(is_marked)
        {
            return None;
        }
        let others = self.pieces().enumerate().filter(|&(other, _)| other != index);
        let mut fixed: Vec<_> =
            self.fixed_curves().flat_map(|curve| curve.foci().to_vec()).collect();
        fixed.extend(others.flat_map(|(_, other)| locked_foci(other)).chain(self.spots()));
        let moved = places.iter().zip(piece.start.foci()).filter(|(place, start)| place != start);
        moved.filter(|(place, _)| !is_marked(place)).find_map(|(&place, _)| {
            let &mark = fixed.iter().find(|mark| mark.distance(place) <= FOCUS_SNAP)?;
            Some(StolenFocus { piece: index, place, mark })
        })
    }
}

/// The foci of `piece` that nothing can move.
fn locked_foci(piece: &Piece) -> impl Iterator<Item = Vec2> {
    let is_still = !piece.frees(HandleKind::Move) && !piece.frees(HandleKind::Turn);
    let foci = piece.start.foci().iter().zip([HandleKind::Focus1, HandleKind::Focus2]);
    foci.filter(move |&(_, handle)| is_still && !piece.frees(handle)).map(|(&focus, _)| focus)
}

impl fmt::Display for StolenFocus {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { piece, place, mark } = self;
        write!(
            formatter,
            "a snap steals the solution: piece {} needs a focus at ({}, {}), but it jumps to the \
             marked point ({}, {}). Put it on that point, or more than {FOCUS_SNAP} from it",
            piece + 1,
            place.x,
            place.y,
            mark.x,
            mark.y
        )
    }
}
