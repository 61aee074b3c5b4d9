use geo_core::vec2;
use geo_levels::construction::{Mark, MarkKind, PieceKind, Point};
use geo_levels::handle::HandleKind::{End1, End2, Focus1};

use crate::*;

const TEE: Point = Point::At(31.0, 109.0);
const CUP: Point = Point::At(67.0, 33.0);
const CORNERS: [Point; 4] =
    [Point::At(14.0, 10.0), Point::At(86.0, 10.0), Point::At(86.0, 130.0), Point::At(14.0, 130.0)];

#[test]
fn each_mark_is_where_geometry_puts_it() {
    let (puzzle, [a, b, c, d]) = (keyhole(), CORNERS);
    let marks = [
        Mark::Midpoint(TEE, CUP),
        Mark::Image(CUP, b, c),
        Mark::Crossing(a, c, b, d),
        Mark::Midpoint(Point::Mark(1), Point::Mark(2)),
    ];
    let places = built(&puzzle, &marks.map(Move::Mark)).mark_places(&puzzle);
    assert_eq!(
        places,
        [(49.0, 71.0), (105.0, 33.0), (50.0, 70.0), (77.5, 51.5)].map(|it| Some(it.into()))
    );
}

#[test]
fn a_mark_must_be_new_within_reach_on_offer_and_made_of_real_points() {
    let (mut puzzle, [a, b, c, d]) = (keyhole(), CORNERS);
    let one = built(&puzzle, &[Move::Mark(Mark::Midpoint(TEE, CUP))]);
    for mark in [
        Mark::Midpoint(CUP, TEE),
        Mark::Midpoint(TEE, TEE),
        Mark::Crossing(a, b, d, c),
        Mark::Image(TEE, a, a),
        Mark::Image(TEE, a, b),
        Mark::Midpoint(TEE, Point::At(50.0, 50.0)),
        Mark::Midpoint(TEE, Point::Mark(1)),
        Mark::Midpoint(TEE, Point::Piece(0, 0)),
    ] {
        assert_eq!(puzzle.make(&one, Move::Mark(mark)), None, "{mark:?}");
    }
    puzzle.tray.as_mut().unwrap().marks = vec![MarkKind::Midpoint];
    assert_eq!(puzzle.make(&one, Move::Mark(Mark::Image(CUP, b, c))), None);
}

#[test]
fn a_mark_follows_its_points_and_a_focus_follows_its_mark() {
    let puzzle = keyhole();
    let start = built(
        &puzzle,
        &[
            Move::Place(PieceKind::Flat, vec2(40.0, 40.0)),
            drag(0, End1, vec2(50.0, 20.0)),
            drag(0, End2, vec2(50.0, 50.0)),
            Move::Mark(Mark::Image(CUP, Point::Piece(0, 0), Point::Piece(0, 1))),
            Move::Place(PieceKind::Arc, vec2(70.0, 60.0)),
            drag(1, Focus1, vec2(35.0, 35.0)),
        ],
    );
    assert_eq!(start.pieces[1].foci()[0], vec2(33.0, 33.0));
    let moved = after(&puzzle, &start, &[drag(0, HandleKind::Move, vec2(46.0, 35.0))]);
    assert_eq!(moved.mark_places(&puzzle), [Some(vec2(25.0, 33.0))]);
    assert_eq!(moved.pieces[1].foci(), [vec2(25.0, 33.0), start.pieces[1].foci()[1]]);
}

#[test]
fn removing_something_removes_what_was_made_from_it_and_moves_nothing_else() {
    let puzzle = keyhole();
    let start = built(
        &puzzle,
        &[
            Move::Place(PieceKind::Flat, vec2(40.0, 40.0)),
            Move::Place(PieceKind::Arc, vec2(70.0, 90.0)),
            Move::Mark(Mark::Midpoint(TEE, Point::Piece(0, 0))),
            Move::Mark(Mark::Midpoint(CUP, Point::Piece(1, 1))),
            Move::Mark(Mark::Midpoint(CUP, Point::Mark(0))),
            Move::Mark(Mark::Midpoint(TEE, Point::Mark(1))),
        ],
    );
    let places = start.mark_places(&puzzle);
    for (removal, left) in
        [(Move::Remove(0), [1, 3]), (Move::Remove(1), [0, 2]), (Move::Unmark(0), [1, 3])]
    {
        assert_eq!(
            after(&puzzle, &start, &[removal]).mark_places(&puzzle),
            left.map(|it| places[it])
        );
    }
}

#[test]
fn a_mark_stays_put_when_its_hyperbola_is_dragged_onto_its_other_branch() {
    let mut puzzle = keyhole();
    puzzle.tray.as_mut().unwrap().pieces = vec![PieceKind::Hyperbola];
    let foci = [vec2(30.0, 50.0), vec2(70.0, 50.0)];
    let pieces = vec![PieceKind::Hyperbola.with_foci(foci, vec2(60.0, 50.0), 12.0)];
    let before = Construction { pieces, marks: vec![Mark::Midpoint(Point::Piece(0, 0), CUP)] };
    let swapped = after(&puzzle, &before, &[drag(0, HandleKind::Move, vec2(40.0, 50.0))]);
    assert_eq!(swapped.pieces[0].foci(), [foci[1], foci[0]]);
    assert_eq!(swapped.mark_places(&puzzle), before.mark_places(&puzzle));
}
