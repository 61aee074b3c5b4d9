//! Invalid hole files, and the line and message of each error.

use geo_core::vec2;
use geo_levels::element::Water;
use geo_levels::hole::{Hole, MAX_PATCHES};
use geo_levels::shape::Area;
use geo_levels::{FieldPath, MAX_FILE_BYTES, ParseErrorKind, Violation};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

const SAMPLE: &str = include_str!("../samples/hole-v1.ron");

/// Each case replaces a part of the sample, and gives the line and the start of the message. Every
/// case is also tried below a comment, with CRLF, and with a comment on each line.
fn assert_errors(cases: &[(&str, &str, usize, &str)]) {
    for &(part, replacement, line, message) in cases {
        assert!(SAMPLE.contains(part), "the sample has no {part}");
        let plain = SAMPLE.replace("\r\n", "\n").replacen(part, replacement, 1);
        let noisy = format!("\u{FEFF}// é\r\n{}", plain.replace('\n', " // tee: [(,\r\n"));
        for (text, line) in [(plain, line), (noisy, line + 1)] {
            let error = Hole::from_ron(&text).expect_err(replacement).to_string();
            assert!(error.starts_with(&format!("line {line}: {message}")), "{error}\n{text}");
        }
    }
}

#[test]
fn broken_syntax() {
    assert_errors(&[
        ("par: 3,", "par: 3", 4, "expected a comma or a closing bracket in `par`, found `tee`"),
        ("h: 4),", "h: 4)", 8, "expected a comma or a closing bracket in `rails`, found `Rect`"),
        ("par: 3", "par = 3", 4, "expected colon, found `=`"),
        ("par: 3", "par: 2.5", 4, "expected a whole number in `par`, found `2.5`"),
        ("par: 3", "par: 1e20", 4, "expected a whole number in `par`, found `1e20`"),
        ("par: 3", "par: NaN", 4, "expected a whole number in `par`, found `NaN`"),
        ("par: 3", "par: -1", 4, "a number is out of range in `par`, found `-1`"),
        ("par: 3", "par: 99999999999", 4, "a number is out of range in `par`"),
        ("w: 16", "w:\n\n\"16\"", 13, "expected a number in `w`, found `\"16\"`"),
        ("pond\"", "pond", 3, "a closing quote is missing in `name`"),
        ("\"Mill pond\"", "“Mill”", 3, "a curly quote cannot begin or end a text"),
        ("    par", "\u{A0}par", 4, "there is a no-break or other special space (U+00A0)"),
        ("120.5", "120,5", 5, "a number has a decimal comma"),
        ("(72.25, 24)", "[72.25, 24]", 6, "expected opening `(` in `cup`, found `[`"),
        ("\n)", "", 14, "the file ends before its brackets are closed"),
        ("\n)", "\n)\n\nHole", 17, "expected the end of the file, found `Hole`"),
        ("    sand", "/* sand", 11, "a `/*` is never closed"),
        ("Hole", "Puzzle", 1, "expected `Hole`, found `Puzzle`"),
    ]);
}

#[test]
fn misspelt_missing_and_repeated_fields() {
    assert_errors(&[
        (
            "water",
            "watre",
            12,
            "unknown field `watre`; expected one of: version, name, author, tip, theme,",
        ),
        ("w: 16", "width: 16", 11, "unknown field `width`; expected one of: x, y, w, h"),
        ("Rect(x: 50", "Box(x: 50", 9, "unknown name `Box`; expected one of: Rect"),
        ("version: 1,", "", 1, "the field `version` is missing"),
        (", h: 40", "\n\n", 9, "the field `h` is missing"),
        ("sand:", "rails:", 11, "the field `rails` is given twice"),
    ]);
}

#[test]
fn other_versions() {
    let newer = "this level is version 3, newer than this game can read (up to 2)";
    assert_errors(&[
        ("version: 1", "version: 3", 2, newer),
        ("version: 1", "wind: {\"n\": Gust(version: 1)},\nversion: 3", 3, newer),
        ("version: 1", "version: 0", 2, "`version` is 0, but must be from 1 to 2"),
    ]);
}

#[test]
fn only_a_version_2_file_may_hold_names_from_a_later_game() {
    for (from, to) in [("water", "geysers"), ("Rect(x: 50", "Star(x: 50")] {
        for (version, is_open) in [("version: 1", false), ("version: 2", true)] {
            let text = SAMPLE.replacen("version: 1", version, 1).replacen(from, to, 1);
            let message = Hole::from_ron(&text).unwrap_err().to_string();
            assert_eq!(message.ends_with("update the game"), is_open, "{message}");
        }
    }
    let same = Hole::from_ron(&SAMPLE.replacen("version: 1", "version: 2", 1));
    assert_eq!(same, Hole::from_ron(SAMPLE));
}

#[test]
fn a_list_holds_only_its_own_shapes() {
    let disc = "Circle(centre: (70, 60), radius: 6)";
    let message =
        "item 1 of `sand` is not a shape that this list may hold; expected one of: Rect, E";
    assert_errors(&[("Rect(x: 70, y: 60, w: 16, h: 12.5)", disc, 11, message)]);
}

#[test]
fn unreal_numbers() {
    assert_errors(&[
        ("120.5", "NaN", 5, "`tee` must be a finite number, not NaN"),
        ("72.25", "1e999", 6, "`cup` must be a finite number, not inf"),
        ("y: 48", "y: NaN", 9, "`y` of item 2 of `rails` must be a finite number"),
        ("x: 70", "x: 1e-300", 11, "`x` of item 1 of `sand` has the number 1e-300, which is too"),
        ("w: 30", "w: 1e20", 13, "`w` of item 1 of `water` has the number 1e20, which is far too"),
        ("par: 3", "par: 0", 4, "`par` is 0, but must be from 1 to 9"),
        ("par: 3", "par: 10", 4, "`par` is 10, but must be from 1 to 9"),
    ]);
}

#[test]
fn thin_and_stray_pieces() {
    assert_errors(&[
        ("w: 4,", "w: 3.99,", 9, "`w` of item 2 of `rails` is 3.99, which is too thin"),
        ("h: 12.5", "\n\nh: 0", 13, "`h` of item 1 of `sand` is 0, which is too thin"),
        ("w: 30", "w: -30", 13, "`w` of item 1 of `water` is -30, which is too thin"),
        (
            "w: 16",
            "w: 30.01",
            11,
            "item 1 of `sand` reaches off the sheet (x 0 to 100, y 0 to 140)",
        ),
        ("y: 10", "y: -1", 13, "item 1 of `water` reaches off the sheet"),
    ]);
}

#[test]
fn misplaced_tees_and_cups() {
    assert_errors(&[
        ("(24, 120.5)", "(14, 120)", 5, "`tee` is off the green (inside x 14 to 86, y 10 to 130)"),
        ("(72.25, 24)", "(72, 135)", 6, "`cup` is off the green"),
        ("(24, 120.5)", "(54, 60)", 5, "`tee` is in a rail (item 2 of `rails`)"),
        ("(72.25, 24)", "(20, 90)", 6, "`cup` is in a rail (item 1 of `rails`)"),
        ("(24, 120.5)", "(20, 30)", 5, "`tee` is in water (item 1 of `water`)"),
        ("(72.25, 24)", "(20, 20)", 6, "`cup` is in water (item 1 of `water`)"),
        ("(24, 120.5)", "(72, 27)", 5, "`tee` is on the cup"),
    ]);
}

#[test]
fn bad_titles() {
    let invisible = "`name` is blank or invisible";
    assert_errors(&[
        ("Mill pond", "", 3, invisible),
        ("Mill pond", " \u{A0}\u{3000}", 3, invisible),
        ("Mill pond", "\u{200B}\u{2800}\u{3164}\u{FE0F}\u{E0041}", 3, invisible),
        ("Mill pond", "Mill\\npond", 3, "`name` holds the control character U+000A"),
        ("Mill pond", "\u{1B}[2J", 3, "`name` holds the control character U+001B"),
        ("Mill pond", "Mill\u{202E}", 3, "`name` holds the control character U+202E"),
        ("Mill pond", &"x".repeat(81), 3, "`name` is too long: 81 characters"),
    ]);
}

#[test]
fn brackets_and_field_names_in_a_title_do_not_move_a_line() {
    for title in [r#""\\\" ), par: [ // ""#, r##"r#"\" ), par: [ /* "#"##] {
        let replacement = format!("{title},\n    par: 0");
        assert_errors(&[("\"Mill pond\",\n    par: 3", &replacement, 4, "`par` is 0")]);
    }
}

#[test]
fn too_much_or_nothing() {
    let sand = |count| format!("sand: [{}", "Rect(x: 70, y: 60, w: 4, h: 4),\n".repeat(count));
    assert_errors(&[
        ("sand: [", &sand(MAX_PATCHES), 265, "item 255 of `sand` is one piece too many"),
        ("sand: [", &format!("sand: {}", "[".repeat(50_000)), 11, "brackets are nested more"),
    ]);
    let error_of = |text: &str| Hole::from_ron(text).unwrap_err().kind;
    assert_eq!(error_of(&SAMPLE.replace("sand: [", &sand(200_000))), ParseErrorKind::FileTooLarge);
    assert_eq!(error_of(""), ParseErrorKind::Empty);
    assert_eq!(error_of("\u{FEFF} // soon\n"), ParseErrorKind::Empty);

    let largest = SAMPLE.to_owned() + &" ".repeat(MAX_FILE_BYTES - SAMPLE.len());
    assert!(Hole::from_ron(&largest).is_ok());
    assert_eq!(error_of(&(largest + " ")), ParseErrorKind::FileTooLarge);
}

#[test]
fn a_hole_in_memory_is_judged_like_a_file() {
    let mut hole = Hole::new("Draft", 2, vec2(50.0, 125.0), vec2(50.0, 22.0));
    assert_eq!(hole.validate(), Ok(()));
    hole.add(Water(Area::Rect { x: 20.0, y: 60.0, w: 20.0, h: 2.0 }));
    let place = FieldPath::of("water").item(0).field("h");
    let expected = Violation::TooThin(2.0).at(place);
    assert_eq!(hole.validate(), Err(expected.clone()));
    assert_eq!(Hole::from_ron(&hole.to_ron()).unwrap_err().kind, ParseErrorKind::Invalid(expected));
}

#[test]
fn a_mangled_file_is_playable_or_refused_on_one_of_its_lines() {
    let noise: Vec<char> = "()[]{},:\"'\\/*#r.-e09 \n\0é🏌".chars().collect();
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for _ in 0..20_000 {
        let mut chars: Vec<char> = SAMPLE.chars().collect();
        for _ in 0..random.random_range(1..4) {
            let at = random.random_range(0..chars.len() - 2);
            let typo = noise[random.random_range(0..noise.len())];
            chars.splice(at..at + random.random_range(0..3), [typo]);
        }
        let text = String::from_iter(chars);
        match Hole::from_ron(&text) {
            Ok(hole) => {
                let green = hole.green();
                assert!(!green.in_wood(green.shoot(hole.tee, vec2(9.0, 26.0)).end), "{text}");
            }
            Err(error) => {
                assert!((1..=text.lines().count()).contains(&error.line), "{error}\n{text}");
                assert!(!error.to_string().contains(char::is_control), "{error:?}");
            }
        }
    }
}
