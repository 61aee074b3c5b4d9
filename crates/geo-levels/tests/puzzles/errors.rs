//! Invalid puzzle files, and the line and message of each error.

use geo_levels::element::ElementKind::{Mirror, Obstacle, Piece};
use geo_levels::puzzle::{MAX_MIRRORS, MAX_OBSTACLES, MAX_PIECES, Puzzle};
use geo_levels::{FieldPath, Violation};

use super::VERSION_1;

/// Each case replaces a part of the sample, and gives the line and a part of the message.
fn assert_errors(cases: &[(&str, &str, usize, &str)]) {
    for &(part, replacement, line, message) in cases {
        let sample = VERSION_1.replace("\r\n", "\n");
        assert!(sample.contains(part), "the sample has no {part}");
        let error = Puzzle::from_ron(&sample.replacen(part, replacement, 1)).expect_err(message);
        assert!(error.line == line && error.to_string().contains(message), "{error}");
    }
}

#[test]
fn names_and_words() {
    let long = "a".repeat(301);
    assert_errors(&[
        ("version: 1", "version: 3", 2, "newer than this game can read"),
        ("version: 1", "version: 0", 2, "`version` is 0"),
        ("Lumber room", " ", 3, "`name` is blank"),
        ("Only the ellipse matters.", &long, 4, "`hint` is too long: 301 characters"),
        ("each ball", "each\\nball", 5, "`why` holds the control character U+000A"),
        ("bounces", "bonces", 15, "unknown field `bonces`"),
        ("Focus2", "Focus3", 20, "unknown name `Focus3`"),
        ("size: 11", "sise: 11", 32, "unknown field `sise`"),
    ]);
}

#[test]
fn unreal_numbers() {
    assert_errors(&[
        ("(100, 140)", "(100, inf)", 6, "`board` must be a finite number"),
        ("(50, 90)", "(NaN, 90)", 7, "`tee` must be a finite number"),
        ("cup_radius: 2", "cup_radius: NaN", 9, "`cup_radius` must be a finite number"),
        ("-10", "1e20", 12, "`toward` of item 2 of `shot` has the number 1e20"),
        ("(66, 62)", "(66, 1e-300)", 18, "`foci` of `start` of item 1 of `pieces` has the number"),
        ("-90, length: 18", "NaN, length: 18", 24, "`middle` of `solution` of item 2 of `pieces`"),
        ("longest: 20", "longest: NaN", 26, "`longest` of item 2 of `pieces` must be a finite"),
        ("(20, 134)", "(20, 1e5)", 31, "`vertex` of item 2 of `mirrors` has the number 1e5"),
        ("width: 3)", "\nwidth: NaN)", 38, "`width` of item 3 of `obstacles` must be a finite"),
    ]);
}

#[test]
fn the_board_the_tee_and_the_cup() {
    assert_errors(&[
        ("(0, 0), (100, 140)", "(100, 140), (0, 0)", 6, "`board` is the wrong way round"),
        ("(100, 140)", "(2, 140)", 6, "`board` has a width of 2, but needs at least 20"),
        ("(100, 140)", "(100, 900)", 6, "has a height of 900, but may have at most 500"),
        ("(50, 90)", "(100, 90)", 7, "`tee` is off the board (inside x 0 to 100, y 0 to 140)"),
        ("(50, 90)", "(8, 70)", 7, "`tee` is in an obstacle (item 1 of `obstacles`)"),
        ("(50, 50.5)", "(90, 72)", 8, "`cup` is in an obstacle (item 2 of `obstacles`)"),
        ("(50, 50.5)", "(90, 17)", 8, "`cup` is in an obstacle (item 3 of `obstacles`)"),
        ("(50, 50.5)", "(50, 88)", 7, "`tee` is on the cup"),
        ("cup_radius: 2", "cup_radius: 0.001", 9, "but needs at least 0.1"),
        ("cup_radius: 2", "cup_radius: 21", 9, "but may have at most 20"),
        ("bounces: 1", "bounces: 0", 15, "`bounces` is 0, but must be from 1 to 32"),
        ("bounces: 1", "bounces: 4000000000", 15, "must be from 1 to 32"),
    ]);
}

#[test]
fn shots() {
    let fan = "Fan([\n        (toward: 90, width: 120),\n        (toward: -10, width: 40),\n    ])";
    assert_errors(&[
        (fan, "Fan([])", 10, "`shot` is empty"),
        (fan, "Directions([])", 10, "`shot` is empty"),
        (fan, "Directions([1, 2, 3, 4, 5, 6, 7, 8,\n9])", 11, "item 9 of `shot` is one too many"),
        (fan, "Directions([1,\nNaN])", 11, "item 2 of `shot` must be a finite number"),
        ("width: 40", "width: 0", 12, "`width` of item 2 of `shot` has a value of 0, but needs"),
        ("width: 120", "width: 330", 10, "`shot` has a total width of 370, but may have at most"),
    ]);
}

#[test]
fn pieces() {
    let ellipse = "Ellipse(foci: ((50, 90), (50, 50.5)), size: 30)";
    assert_errors(&[
        (
            ellipse,
            "Flat(ends: ((5, 5), (15, 5)))",
            19,
            "`solution` of item 1 of `pieces` is another",
        ),
        ("50.5)), size: 30", "50.5)), size: 20", 19, "axis of 20, but needs at least 20.7036"),
        ("[Focus2, Size]", "[]", 20, "`free` of item 1 of `pieces` is empty"),
        ("Size]", "\nVertex]", 21, "expected one of: Move, Turn, Focus1, Focus2, Size"),
        ("Size]", "Focus2]", 20, "item 2 of `free` of item 1 of `pieces` is in the list twice"),
        ("Size],", "Size],\nlongest: 9,", 21, "applies only to a `Flat` or an `Arc`"),
        ("length: 12", "length: 3", 23, "has a value of 3, but needs at least 4"),
        ("longest: 20", "longest: 2", 26, "`longest` of item 2 of `pieces` has a value of 2"),
        ("longest: 20", "longest: 10", 23, "has a length of 12, but may have at most 10"),
        ("(66, 62)), size: 30", "(130, 90)), size: 60", 18, "has a free handle too far off"),
    ]);
}

#[test]
fn pieces_beyond_the_limits_of_their_shape() {
    let start = "Ellipse(foci: ((50, 90), (66, 62)), size: 30)";
    let hyperbola =
        |size| format!("Hyperbola(foci: ((5, 5), (5, 25)), size: {size}, span: (0, 9))");
    assert_errors(&[
        (start, "Flat(ends: ((5, 5), (5, 8)))", 18, "a length of 3, but needs at least 4"),
        (start, "Parabola(focus: (5, 5), vertex: (5, 8), span: (0, 9))", 18, "focal length of 3"),
        (start, "Parabola(focus: (5, 5), vertex: (5, 9), span: (0, 3))", 18, "a width of 3"),
        (start, &hyperbola(1), 18, "axis of 1, but needs at least 2"),
        (start, &hyperbola(9), 18, "axis of 9, but may have at most 8.9443"),
    ]);
}

#[test]
fn mirrors_and_obstacles_that_are_no_shape() {
    assert_errors(&[
        ("(15, 5)", "(5, 5)", 30, "`ends` of item 1 of `mirrors` has a length of 0"),
        ("Flat(ends: ((5, 5), (15, 5))", "Ellipse(foci: ((5, 5), (15, 5)), size: 4", 30, "least 5"),
        ("(20, 134)", "(20, 128)", 31, "has a focal length of 0"),
        ("(-8, 9)", "(9, -8)", 31, "`span` of item 2 of `mirrors` is the wrong way round"),
        ("(120, 125)", "(80, 125)", 32, "`foci` of item 3 of `mirrors` has a separation of 0"),
        ("size: 11", "size: 25", 32, "has a semi-major axis of 25, but may have at most 20"),
        ("w: 8", "w: -8", 35, "`w` of item 1 of `obstacles` has a value of -8"),
        ("radius: 5", "radius: 0", 36, "`radius` of item 2 of `obstacles` has a value of 0"),
        ("(95, 22)", "(85, 10)", 37, "`ends` of item 3 of `obstacles` has a length of 0"),
    ]);
}

#[test]
fn lists_that_are_too_long_or_empty() {
    let error_of = |edit: fn(&mut Puzzle)| {
        let mut puzzle = Puzzle::from_ron(VERSION_1).unwrap();
        edit(&mut puzzle);
        puzzle.validate().unwrap_err()
    };
    for (kind, most) in [(Piece, MAX_PIECES), (Mirror, MAX_MIRRORS), (Obstacle, MAX_OBSTACLES)] {
        let mut puzzle = Puzzle::from_ron(VERSION_1).unwrap();
        let first = puzzle.of_kind(kind).next().unwrap().clone();
        puzzle.remove_all(kind);
        puzzle.add_all(vec![first; most + 1]);
        let path = FieldPath::of(kind.info().list).item(most);
        assert_eq!(puzzle.validate(), Err(Violation::TooManyItems(most).at(path)));
    }
    assert!(
        error_of(|puzzle| puzzle.remove_all(Piece)).to_string().starts_with("`pieces` is empty")
    );
}
