//! What makes a hole playable. Whether its cup can be reached is for the solver to say.

use geo_core::Vec2;
use geo_core::putt::rules::{CUP_RADIUS, GREEN, MIN_THICKNESS, SHEET};

use super::{Hole, MAX_PAR, MAX_PIECES, Piece, VERSION};
use crate::file::{Flaw, Place, Problem, check_count, check_number, check_title};

/// Decimals that add up to the sheet's edge on paper may pass it by a rounding error.
const ROUNDING: f64 = 1e-9;

pub(super) fn hole(hole: &Hole) -> Result<(), Problem> {
    let in_field = |name| move |flaw: Flaw| flaw.at(Place::of(name));
    check_count(hole.version, 1..=VERSION).map_err(in_field("version"))?;
    check_title(&hole.name).map_err(in_field("name"))?;
    check_count(hole.par, 1..=MAX_PAR).map_err(in_field("par"))?;
    // Pieces come first, or a broken one would be blamed on the tee that it covers.
    check_pieces(hole)?;
    check_spot(hole, hole.tee).map_err(in_field("tee"))?;
    check_spot(hole, hole.cup).map_err(in_field("cup"))?;
    if hole.tee.distance(hole.cup) <= CUP_RADIUS {
        return Err(Flaw::OnCup.at(Place::of("tee")));
    }
    Ok(())
}

fn check_pieces(hole: &Hole) -> Result<(), Problem> {
    let lists = [("rails", &hole.rails), ("sand", &hole.sand), ("water", &hole.water)];
    let pieces = lists.into_iter().flat_map(|(list, pieces)| placed(list, pieces));
    for (earlier, (place, piece)) in pieces.enumerate() {
        if earlier == MAX_PIECES {
            return Err(Flaw::TooManyPieces(MAX_PIECES).at(place));
        }
        check_piece(piece, place)?;
    }
    Ok(())
}

fn check_piece(piece: Piece, place: Place) -> Result<(), Problem> {
    let Piece::Rect { x, y, w, h } = piece;
    for (field, number) in [("x", x), ("y", y), ("w", w), ("h", h)] {
        check_number(number).map_err(|flaw| flaw.at(place.field(field)))?;
    }
    for (field, thickness) in [("w", w), ("h", h)] {
        if thickness < MIN_THICKNESS {
            return Err(Flaw::TooThin(thickness).at(place.field(field)));
        }
    }
    let sheet = SHEET.grown(ROUNDING);
    let is_on_sheet = piece.bounds().corners().into_iter().all(|corner| sheet.contains(corner));
    if is_on_sheet { Ok(()) } else { Err(Flaw::OffSheet.at(place)) }
}

/// Accepts a point where a ball can lie.
fn check_spot(hole: &Hole, spot: Vec2) -> Result<(), Flaw> {
    check_number(spot.x)?;
    check_number(spot.y)?;
    let covering = |list, pieces| {
        placed(list, pieces)
            .find_map(|(place, piece)| piece.bounds().contains(spot).then_some(place))
    };
    if !GREEN.surrounds(spot) {
        Err(Flaw::OffGreen)
    } else if let Some(rail) = covering("rails", &hole.rails) {
        Err(Flaw::InWood(rail))
    } else if let Some(water) = covering("water", &hole.water) {
        Err(Flaw::InWater(water))
    } else {
        Ok(())
    }
}

fn placed(list: &'static str, pieces: &[Piece]) -> impl Iterator<Item = (Place, Piece)> {
    let list = Place::of(list);
    pieces.iter().enumerate().map(move |(index, &piece)| (list.item(index), piece))
}
