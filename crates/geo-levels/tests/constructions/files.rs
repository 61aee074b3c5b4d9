use geo_levels::puzzle::Verdict;
use geo_levels::{Level, link};

use crate::*;

#[test]
fn the_frozen_files_are_proved_and_read_back() {
    for text in [KEYHOLE, PAIRS, LAB] {
        let level = Level::from_ron(text).unwrap();
        assert_eq!((level.prove(), level.format_version()), (Verdict::Accepted, 2));
        assert_eq!(Level::from_ron(&level.to_ron()).as_ref(), Ok(&level));
        assert_eq!(link::open(&link::write(&level, None)), Ok(level));
    }
}

#[test]
fn an_error_names_its_field_and_its_line() {
    let piece = "pieces: [(start: Flat(ends: ((20, 20), (40, 20))), solution: Flat(ends: ((20, 20), (40, 20))), free: [Move])], obstacles";
    for (text, from, to, wanted) in [
        (
            KEYHOLE,
            "At(67, 33)",
            "At(67, 34)",
            "line 19: item 1 of `marks` of item 1 of `constructions` is made from a point that is not there",
        ),
        (KEYHOLE, "At(67, 33)", "Mark(0)", "is made from a point that is not there"),
        (
            KEYHOLE,
            "size: 28.37",
            "size: NaN",
            "line 16: `size` of item 1 of `pieces` of item 1 of `constructions` must be a finite",
        ),
        (KEYHOLE, "glass: 120", "glass: 1e20", "line 11: `glass` of `tray` has the number 1e20"),
        (KEYHOLE, "clearance: 10", "clearance: -1", "`clearance` of `tray` has a value of -1"),
        (KEYHOLE, "[Flat, Arc, Arc, Hyperbola]", "[]", "`pieces` of `tray` is empty"),
        (KEYHOLE, "Arc, Arc, H", "Arc, Bowl, BlackHole, Parabola, H", "too many kinds of piece"),
        (
            KEYHOLE,
            "Image, Crossing",
            "Image, Image",
            "item 3 of `marks` of `tray` is in the list twice",
        ),
        (KEYHOLE, "Flat, Arc", "Flatt, Arc", "line 11: unknown name `Flatt`"),
        (KEYHOLE, "obstacles", piece, "`pieces` must be empty in a puzzle with a tray"),
        (
            PAIRS,
            "tee: (69, 119)",
            "tee: (84, 119)",
            "line 10: `tee` of item 1 of `pairs` is off the board",
        ),
        (
            PAIRS,
            "61), shot: Beam(toward: -90, width: 8)",
            "61), shot: AllRound",
            "expected one of: Fan, Beam",
        ),
        (
            PAIRS,
            "    shot: Beam(toward: -90, width: 8)",
            "shot: Beam(toward: 0, width: 0)",
            "`width` of `shot`",
        ),
        (
            PAIRS,
            "bounces: 1,",
            "bounces: 1, obstacles: [Circle(centre: (34, 119), radius: 1)],",
            "`tee` is in an obstacle",
        ),
        (LAB, "lab: true,", "lab: true, cup: (50, 50),", "a lab has no `cup`"),
        (LAB, "lab: true,", "cup: (50, 50), lab: true,", "a lab has no `cup`"),
        (LAB, "lab: true,", "lab: false,", "the field `cup` is missing"),
    ] {
        assert!(text.contains(from), "{from}");
        let error = Level::from_ron(&text.replace(from, to)).unwrap_err().to_string();
        assert!(error.contains(wanted), "{to}: {error}");
    }
}

#[test]
fn every_stored_construction_must_be_allowed_and_win() {
    let verdict = |change: fn(&mut Puzzle)| {
        let mut puzzle = keyhole();
        puzzle.constructions.push(puzzle.answer());
        change(&mut puzzle);
        puzzle.proof().verdict
    };
    assert_eq!(verdict(|it| _ = it.constructions[1].pieces.pop()), Verdict::SolutionDoesNotWin);
    assert_eq!(verdict(|it| it.constructions.clear()), Verdict::SolutionDoesNotWin);
    assert_eq!(
        verdict(|it| it.tray.as_mut().unwrap().pieces.truncate(2)),
        Verdict::SolutionUnreachable
    );
    assert_eq!(
        verdict(|it| it.tray.as_mut().unwrap().clearance = 14.0),
        Verdict::SolutionUnreachable
    );
}

#[test]
fn the_tray_and_the_second_tee_count_in_a_fingerprint_and_constructions_do_not() {
    let print = |text: &str| Puzzle::from_ron(text).unwrap().fingerprint();
    assert_eq!(print(KEYHOLE), print(&KEYHOLE.replace("29.78", "30")));
    assert_ne!(print(KEYHOLE), print(&KEYHOLE.replace("glass: 120", "glass: 121")));
    assert_ne!(print(PAIRS), print(&PAIRS.replace("cup: (59, 61)", "cup: (59, 63)")));
}
