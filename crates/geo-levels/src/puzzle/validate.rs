//! What makes a puzzle safe to play. Whether it can be won is for its proof to say.

use geo_core::Vec2;

use super::limits::SHORTEST;
use super::validate_shape::{self, FINEST, FieldError, LARGEST};
use super::{BALLS, Conic, Piece, Puzzle, Shot, VERSION};
use crate::file::{
    FieldPath, ParseErrorKind, Violation, check_author, check_between, check_computed, check_count,
    check_sentence, check_title, in_field,
};

/// The most pieces that a puzzle has.
pub const MAX_PIECES: usize = 16;
/// The most fixed mirrors.
pub const MAX_MIRRORS: usize = 64;
/// The most obstacles.
pub const MAX_OBSTACLES: usize = 64;
/// The highest bounce limit.
pub const MAX_BOUNCES: u32 = 32;

/// The shortest and longest side of a board.
const BOARD_SIDES: [f64; 2] = [20.0, 500.0];
const CUP_RADII: [f64; 2] = [10.0 * FINEST, 20.0];
/// In degrees. A narrower wedge could fall between two directions of the sweep.
const WEDGE_WIDTHS: [f64; 2] = [1.0, 360.0];

pub(super) fn puzzle(puzzle: &Puzzle) -> Result<(), ParseErrorKind> {
    check_count(puzzle.version, 1..=VERSION).map_err(in_field("version"))?;
    check_title(&puzzle.name).map_err(in_field("name"))?;
    check_author(&puzzle.author).map_err(in_field("author"))?;
    check_sentence(&puzzle.hint).map_err(in_field("hint"))?;
    check_sentence(&puzzle.why).map_err(in_field("why"))?;
    check_board(puzzle.board).map_err(in_field("board"))?;
    check_size(puzzle.cup_radius, CUP_RADII).map_err(in_field("cup_radius"))?;
    check_shot(&puzzle.shot)?;
    check_count(puzzle.bounces, 1..=MAX_BOUNCES).map_err(in_field("bounces"))?;

    check_filled("pieces", &puzzle.pieces)?;
    check_each("pieces", &puzzle.pieces, MAX_PIECES, check_piece)?;
    let strays = |&piece: &usize| !puzzle.is_in_range(piece, puzzle.pieces[piece].start);
    if let Some(stray) = (0..puzzle.pieces.len()).find(strays) {
        let place = FieldPath::of("pieces").item(stray).field("start");
        return Err(Violation::StrayHandle(puzzle.bounds()).at(place));
    }
    check_fixed("mirrors", &puzzle.mirrors, MAX_MIRRORS)?;
    // Obstacles come first, or a broken one would be blamed on the tee that it covers.
    check_each("obstacles", &puzzle.obstacles, MAX_OBSTACLES, |&obstacle, place| {
        validate_shape::obstacle(obstacle).map_err(in_shape(place))
    })?;
    check_spot(puzzle, puzzle.tee).map_err(in_field("tee"))?;
    check_spot(puzzle, puzzle.cup).map_err(in_field("cup"))?;
    if puzzle.tee.distance(puzzle.cup) <= puzzle.cup_radius {
        return Err(Violation::OnCup.at(FieldPath::of("tee")));
    }
    Ok(())
}

/// Accepts up to `most` true conics in the list `field`.
pub(crate) fn check_fixed(
    field: &'static str,
    list: &[Conic],
    most: usize,
) -> Result<(), ParseErrorKind> {
    check_each(field, list, most, |&mirror, place| {
        validate_shape::fixed(mirror).map_err(in_shape(place))
    })
}

fn check_board([min, max]: [Vec2; 2]) -> Result<(), Violation> {
    check_point(min)?;
    check_point(max)?;
    if min.x > max.x || min.y > max.y {
        return Err(Violation::Reversed);
    }
    check_between("a width", max.x - min.x, BOARD_SIDES)?;
    check_between("a height", max.y - min.y, BOARD_SIDES)
}

fn check_shot(shot: &Shot) -> Result<(), ParseErrorKind> {
    match shot {
        Shot::AllRound => Ok(()),
        Shot::Directions(angles) => {
            check_filled("shot", angles)?;
            check_each("shot", angles, BALLS, |&angle, place| {
                check_computed(angle, LARGEST).map_err(at(place))
            })
        }
        Shot::Fan(wedges) => {
            check_filled("shot", wedges)?;
            check_each("shot", wedges, BALLS, |wedge, place| {
                check_computed(wedge.toward, LARGEST).map_err(at(place.field("toward")))?;
                check_size(wedge.width, WEDGE_WIDTHS).map_err(at(place.field("width")))
            })?;
            let total = wedges.iter().map(|wedge| wedge.width).sum();
            check_between("a total width", total, WEDGE_WIDTHS).map_err(at(FieldPath::of("shot")))
        }
    }
}

fn check_piece(piece: &Piece, place: FieldPath) -> Result<(), ParseErrorKind> {
    validate_shape::piece(piece.start).map_err(in_shape(place.field("start")))?;
    if !piece.solution.is_same_kind(piece.start) {
        return Err(Violation::OtherKind.at(place.field("solution")));
    }
    validate_shape::piece(piece.solution).map_err(in_shape(place.field("solution")))?;
    check_free(piece, place.field("free"))?;

    let Some(longest) = piece.longest else { return Ok(()) };
    let length =
        piece.start.length().ok_or(Violation::NoLength).map_err(at(place.field("longest")))?;
    check_size(longest, [SHORTEST, LARGEST]).map_err(at(place.field("longest")))?;
    check_between("a length", length, [SHORTEST, longest]).map_err(at(place.field("start")))
}

fn check_free(piece: &Piece, place: FieldPath) -> Result<(), ParseErrorKind> {
    if piece.free.is_empty() {
        return Err(Violation::EmptyList.at(place));
    }
    let handles = piece.start.handles();
    for (index, handle) in piece.free.iter().enumerate() {
        if !handles.contains(handle) {
            let names: Vec<_> = handles.iter().map(|handle| format!("{handle:?}")).collect();
            return Err(Violation::NoSuchHandle(names.join(", ")).at(place.item(index)));
        } else if piece.free[..index].contains(handle) {
            return Err(Violation::Repeated.at(place.item(index)));
        }
    }
    Ok(())
}

/// Accepts a point where a ball can be.
fn check_spot(puzzle: &Puzzle, spot: Vec2) -> Result<(), Violation> {
    check_point(spot)?;
    if !puzzle.bounds().surrounds(spot) {
        return Err(Violation::OffBoard(puzzle.bounds()));
    }
    match puzzle.obstacles.iter().position(|obstacle| obstacle.contains(spot)) {
        Some(index) => Err(Violation::InObstacle(FieldPath::of("obstacles").item(index))),
        None => Ok(()),
    }
}

fn check_point(point: Vec2) -> Result<(), Violation> {
    check_computed(point.x, LARGEST)?;
    check_computed(point.y, LARGEST)
}

fn check_size(size: f64, allowed: [f64; 2]) -> Result<(), Violation> {
    check_computed(size, LARGEST)?;
    check_between("a value", size, allowed)
}

fn check_filled<T>(field: &'static str, items: &[T]) -> Result<(), ParseErrorKind> {
    if items.is_empty() { Err(Violation::EmptyList.at(FieldPath::of(field))) } else { Ok(()) }
}

/// Accepts up to `most` items in the list `field`, if `check` accepts each.
fn check_each<T>(
    field: &'static str,
    items: &[T],
    most: usize,
    check: impl Fn(&T, FieldPath) -> Result<(), ParseErrorKind>,
) -> Result<(), ParseErrorKind> {
    let list = FieldPath::of(field);
    if items.len() > most {
        return Err(Violation::TooManyItems(most).at(list.item(most)));
    }
    items.iter().enumerate().try_for_each(|(index, item)| check(item, list.item(index)))
}

fn at(place: FieldPath) -> impl FnOnce(Violation) -> ParseErrorKind {
    |violation| violation.at(place)
}

fn in_shape(shape: FieldPath) -> impl Fn(FieldError) -> ParseErrorKind {
    move |(field, violation)| violation.at(shape.field(field))
}
