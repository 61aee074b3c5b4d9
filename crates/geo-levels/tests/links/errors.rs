use geo_levels::element::Water;
use geo_levels::link::{self, Error};
use geo_levels::puzzle::Verdict;

use crate::*;

fn error_after(change: impl FnOnce(&mut Puzzle)) -> Error {
    let mut puzzle = sample_puzzle();
    change(&mut puzzle);
    link::open(&link::write(&Level::Puzzle(puzzle), None)).unwrap_err()
}

#[test]
fn a_bad_value_is_named() {
    let cases = [
        (error_after(|it| it.tee.x = f64::NAN), "`tee` must be a finite number"),
        (error_after(|it| it.cup.y = 1e-300), "`cup` has the number 1e-300"),
        (error_after(|it| it.cup_radius = 1e20), "`cup_radius` has the number 1e20"),
        (error_after(|it| it.name = "\u{200B} ".into()), "`name` is blank or invisible"),
        (error_after(|it| it.author = "a\u{202E}b".into()), "`author` holds the control"),
    ];
    for (error, cause) in cases {
        assert!(matches!(error, Error::Invalid(_)) && error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn too_much_is_refused_as_too_large() {
    assert_eq!(
        error_after(|it| it.elements = vec![it.piece(0).clone().into(); 10_000]),
        Error::TooLarge
    );
    assert_eq!(error_after(|it| it.hint = "e".repeat(100_000)), Error::TooLarge);
    assert_eq!(link::read(&"#golf=".repeat(100_000)), Err(Error::TooLarge));
    // A course with no name or author, which claims two thousand million holes.
    let billions = link::with_body(1, &[0b1000_0000, 0, 0, 0, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF]);
    assert_eq!(link::read(&billions), Err(Error::TooLarge));
}

#[test]
fn each_failed_proof_has_its_reason() {
    let cases = [
        (error_after(|it| it.piece_mut(0).solution = it.piece(0).start), "does not win"),
        (error_after(|it| it.piece_mut(0).start = it.piece(0).solution), "already wins"),
        (
            error_after(|it| it.piece_mut(0).free = vec![HandleKind::Size]),
            "cannot be reached under its locks",
        ),
    ];
    for (error, cause) in cases {
        assert!(
            matches!(error, Error::Unproved(_)) && error.to_string().contains(cause),
            "{error}"
        );
    }
}

#[test]
fn a_hole_is_proved_by_strokes_that_end_in_the_cup() {
    let mut hole = open_hole();
    assert_eq!(hole.score_to_beat(), Some(1));
    for proof in [vec![], vec![pull(0, 100)], vec![pull(0, 304); 2]] {
        hole.proof = proof;
        assert_eq!(hole.score_to_beat(), None);
        let course = Course::new("Two", "", vec![open_hole(), hole.clone()]);
        for level in [Level::Hole(hole.clone()), Level::Course(course)] {
            let unproved = Error::Unproved(Verdict::SolutionDoesNotWin);
            assert_eq!(link::open(&round_trip(&level)), Err(unproved));
        }
    }
}

#[test]
fn the_score_to_beat_counts_penalties() {
    let mut hole = open_hole();
    hole.add(Water(geo_levels::shape::Area::Rect { x: 60.0, y: 110.0, w: 26.0, h: 20.0 }));
    hole.proof.insert(0, pull(-100, 0));
    assert_eq!(hole.score_to_beat(), Some(3));
}
