//! What makes a hole playable. Whether its cup can be reached is for the solver to say.

use std::f64::consts::PI;

use geo_core::putt::Pull;
use geo_core::putt::rules::{CUP_RADIUS, GREEN, MIN_THICKNESS, RAIL_CLEARANCE, SHEET};
use geo_core::{Rect, Vec2};

use super::{Hole, MAX_CURVES, MAX_PAR, MAX_PIECES, MAX_PROOF, Piece, VERSION};
use crate::file::{
    FieldPath, ParseErrorKind, Violation, check_author, check_between, check_computed, check_count,
    check_number, check_sentence, check_title, in_field,
};
use crate::puzzle::{Conic, check_fixed};

/// Decimals that add up to the sheet's edge on paper may pass it by a rounding error.
const ROUNDING: f64 = 1e-9;
/// The least and greatest radius of sand or water.
const RADII: [f64; 2] = [MIN_THICKNESS / 2.0, SHEET.max.y];
/// The largest turn, in degrees either way.
const LARGEST_TURN: f64 = 1e4;

pub(super) fn hole(hole: &Hole) -> Result<(), ParseErrorKind> {
    check_count(hole.version, 1..=VERSION).map_err(in_field("version"))?;
    check_title(&hole.name).map_err(in_field("name"))?;
    check_author(&hole.author).map_err(in_field("author"))?;
    check_sentence(&hole.tip).map_err(in_field("tip"))?;
    check_count(hole.par, 1..=MAX_PAR).map_err(in_field("par"))?;
    // Pieces come first, or a broken one would be blamed on the tee that it covers.
    check_pieces(hole)?;
    check_fixed("banks", &hole.banks, MAX_CURVES)?;
    check_fixed("mirrors", &hole.mirrors, MAX_CURVES)?;
    check_spot(hole, hole.tee).map_err(in_field("tee"))?;
    check_spot(hole, hole.cup).map_err(in_field("cup"))?;
    if hole.tee.distance(hole.cup) <= CUP_RADIUS {
        return Err(Violation::OnCup.at(FieldPath::of("tee")));
    }
    check_workshop(hole)?;
    check_proof(&hole.proof)
}

fn check_pieces(hole: &Hole) -> Result<(), ParseErrorKind> {
    let lists = [("rails", &hole.rails), ("sand", &hole.sand), ("water", &hole.water)];
    let pieces = lists.into_iter().flat_map(|(list, pieces)| placed(list, pieces));
    for (earlier, (place, piece)) in pieces.enumerate() {
        if earlier == MAX_PIECES {
            return Err(Violation::TooManyPieces(MAX_PIECES).at(place));
        }
        match piece {
            Piece::Rect { x, y, w, h } => check_rect([x, y, w, h], place)?,
            Piece::Ellipse { .. } if earlier < hole.rails.len() => {
                return Err(Violation::RoundRail.at(place));
            }
            Piece::Ellipse { centre, radii, turn } => check_ellipse(centre, radii, turn, place)?,
        }
    }
    Ok(())
}

fn check_rect([x, y, w, h]: [f64; 4], place: FieldPath) -> Result<(), ParseErrorKind> {
    for (field, number) in [("x", x), ("y", y), ("w", w), ("h", h)] {
        check_number(number).map_err(|violation| violation.at(place.field(field)))?;
    }
    for (field, thickness) in [("w", w), ("h", h)] {
        if thickness < MIN_THICKNESS {
            return Err(Violation::TooThin(thickness).at(place.field(field)));
        }
    }
    let sheet = SHEET.grown(ROUNDING);
    let is_on_sheet =
        Rect::new(x, y, w, h).corners().into_iter().all(|corner| sheet.contains(corner));
    if is_on_sheet { Ok(()) } else { Err(Violation::OffSheet.at(place)) }
}

/// An ellipse may run off the sheet, so that it can round off a corner of the green.
fn check_ellipse(
    centre: Vec2,
    radii: Vec2,
    turn: f64,
    place: FieldPath,
) -> Result<(), ParseErrorKind> {
    let in_shape = |name| {
        let place = place.field(name);
        |violation: Violation| violation.at(place)
    };
    for number in [centre.x, centre.y] {
        check_number(number).map_err(in_shape("centre"))?;
    }
    for radius in [radii.x, radii.y] {
        check_number(radius).map_err(in_shape("radii"))?;
        check_between("a radius", radius, RADII).map_err(in_shape("radii"))?;
    }
    check_computed(turn, LARGEST_TURN).map_err(in_shape("turn"))?;
    if SHEET.contains(centre) { Ok(()) } else { Err(Violation::OffSheet.at(place.field("centre"))) }
}

/// Holds the player's mirrors to the rules of a puzzle.
fn check_workshop(hole: &Hole) -> Result<(), ParseErrorKind> {
    let Some(workshop) = hole.workshop() else { return Ok(()) };
    workshop.validate()?;
    let mut arrangement = workshop.start();
    for (index, piece) in hole.pieces.iter().enumerate() {
        arrangement[index] = piece.solution;
        if !workshop.can_reach(&arrangement) {
            return Err(
                Violation::OutOfReach.at(FieldPath::of("pieces").item(index).field("solution"))
            );
        }
    }
    Ok(())
}

fn check_proof(proof: &[Pull]) -> Result<(), ParseErrorKind> {
    let list = FieldPath::of("proof");
    if proof.len() > MAX_PROOF {
        return Err(Violation::TooManyItems(MAX_PROOF).at(list.item(MAX_PROOF)));
    }
    match proof.iter().position(|pull| !pull.is_stroke()) {
        Some(index) => Err(Violation::NoStroke.at(list.item(index))),
        None => Ok(()),
    }
}

/// Accepts a point where a ball can lie.
fn check_spot(hole: &Hole, spot: Vec2) -> Result<(), Violation> {
    check_number(spot.x)?;
    check_number(spot.y)?;
    let covering = |list, pieces| {
        placed(list, pieces).find_map(|(place, piece)| piece.contains(spot).then_some(place))
    };
    let crossing = |list, curves: &[Conic]| {
        let index = curves.iter().position(|&curve| passes_by(curve, spot))?;
        Some(FieldPath::of(list).item(index))
    };
    if !GREEN.surrounds(spot) {
        Err(Violation::OffGreen)
    } else if let Some(rail) = covering("rails", &hole.rails) {
        Err(Violation::InWood(rail))
    } else if let Some(water) = covering("water", &hole.water) {
        Err(Violation::InWater(water))
    } else if let Some(curve) =
        crossing("banks", &hole.banks).or_else(|| crossing("mirrors", &hole.mirrors))
    {
        Err(Violation::OnCurve(curve))
    } else {
        Ok(())
    }
}

/// Whether `mirror` crosses a small star of lines through `spot`.
fn passes_by(mirror: Conic, spot: Vec2) -> bool {
    const LINES: u32 = 8;
    let curve = mirror.curve();
    (0..LINES).any(|line| {
        let along = Vec2::from_angle(PI * f64::from(line) / f64::from(LINES));
        let hit = curve.hit(spot - along * RAIL_CLEARANCE, along);
        hit.is_some_and(|distance| distance < 2.0 * RAIL_CLEARANCE)
    })
}

fn placed(list: &'static str, pieces: &[Piece]) -> impl Iterator<Item = (FieldPath, Piece)> {
    let list = FieldPath::of(list);
    pieces.iter().enumerate().map(move |(index, &piece)| (list.item(index), piece))
}
