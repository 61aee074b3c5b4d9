//! Reading a stored construction as steps, so that it can be shortened like any other win.

use geo_core::trace::{Leg, Path, Surface};
use geo_levels::construction::{Construction, PieceKind};
use geo_levels::puzzle::Puzzle;
use geo_levels::shape::Conic;

use super::bundle::{Bundle, Centre, centre_of};
use super::chain::{Action, Chain, Step};
use super::points::Points;

/// The chain that builds `stored` in the order that its light meets it, if there is one.
pub(super) fn retrace(puzzle: &Puzzle, points: &Points, stored: &Construction) -> Option<Chain> {
    let (mut chain, mut placed) = (Chain::empty(puzzle), Vec::new());
    for (source, bundle) in Bundle::all(puzzle, &stored.pieces).iter().enumerate() {
        for leg in 0..bundle.middle().legs.len() {
            let met = met_after(bundle.middle(), leg).filter(|&it| it < stored.pieces.len());
            let Some(index) = met else { continue };
            let (piece, stretches) = (stored.pieces[index], bundle.stretches(leg)?);
            let action = match placed.iter().position(|&it| it == index) {
                Some(_) if piece.well().is_some() => continue,
                Some(shared) => Action::Share(shared),
                None => {
                    placed.push(index);
                    action_of(piece, centre_of(&stretches)?)?
                }
            };
            let along = stretches[stretches.len() / 2].length;
            chain = chain.then(puzzle, points, Step { source, leg, along, action })?;
        }
    }
    (chain.is_holed() && !chain.steps.is_empty()).then_some(chain)
}

/// The index of the mirror or the well at the end of a straight `leg`.
fn met_after(path: &Path, leg: usize) -> Option<usize> {
    let Leg::Line([_, end]) = path.legs[leg] else { return None };
    if let Some(&Leg::Orbit(well, _)) = path.legs.get(leg + 1) {
        return Some(well);
    }
    match path.bounces.iter().find(|bounce| bounce.at == end)?.surface {
        Surface::Mirror(index) => Some(index),
        Surface::Edge | Surface::Obstacle => None,
    }
}

/// What `piece` does to light that has this `centre`.
fn action_of(piece: Conic, centre: Centre) -> Option<Action> {
    Some(match (PieceKind::of(piece)?, centre) {
        (PieceKind::Flat | PieceKind::BlackHole | PieceKind::Bowl, _) => Action::Put(piece),
        (PieceKind::Parabola, Centre::Point(_)) => Action::Beam(piece.axis()?),
        (PieceKind::Parabola, Centre::Parallel(way)) if way.dot(piece.axis()?) > 0.0 => {
            Action::Spread(piece.foci()[0])
        }
        (kind, Centre::Parallel(_)) => Action::Focus(kind, piece.foci()[0]),
        (kind, Centre::Point(centre)) => {
            let [first, second] = piece.anchors();
            let is_first_used = first.distance(centre) < second.distance(centre);
            Action::Focus(kind, if is_first_used { second } else { first })
        }
    })
}
