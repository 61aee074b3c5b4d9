//! Days that players may have seen. If a test here fails, do not update its expected value: see
//! `docs/daily.md`.

use geo_levels::Date;
use geo_levels::hole::Hole;
use geo_levels::puzzle::{Puzzle, Verdict};
use geo_solve::Search;
use geo_solve::daily::{DailyHole, DailyPuzzle, FIRST_DAY, Row, family, table_days};
use geo_solve::putt::{Banks, Rounds};
use geo_solve::puzzle::Audit;

fn date(text: &str) -> Date {
    text.parse().unwrap()
}

#[test]
fn released_holes_never_change() {
    let pins = [
        ("2026-12-01", "citadel", 3_438_402_558),
        ("2026-12-03", "causeway", 3_965_142_926),
        ("2026-12-04", "amphitheatre", 4_043_581_320),
        ("2026-12-05", "herringbone", 3_221_959_312),
    ];
    for (day, id, bits) in pins {
        let hole = DailyHole::new(date(day)).finish();
        assert_eq!((family(&hole.name), hole.fingerprint().bits()), (Some(id), bits), "{day}");
        assert_eq!(Hole::from_ron(&hole.to_ron()).unwrap(), hole);
    }
}

#[test]
fn released_puzzles_never_change() {
    let pins = [
        ("2026-12-01", "interception", 3_236_549_587),
        ("2026-12-02", "daisy-chain", 818_759_123),
        ("2026-12-03", "ricochet", 175_279_818),
        ("2026-12-06", "wishbone", 3_807_003_565),
    ];
    for (day, id, bits) in pins {
        let puzzle = DailyPuzzle::new(date(day)).finish();
        assert_eq!((family(&puzzle.name), puzzle.fingerprint().bits()), (Some(id), bits), "{day}");
        assert_eq!(Puzzle::from_ron(&puzzle.to_ron()).unwrap(), puzzle);
    }
}

#[test]
fn the_first_date_has_a_fair_hole() {
    let hole = DailyHole::new(Date::MIN).finish();
    let average = Rounds::new(&hole, Banks::Allowed).finish().average();
    assert!([3, 4].contains(&hole.par) && (average - f64::from(hole.par)).abs() <= 0.4);
    assert_eq!(hole.author, "Conic Golf");
}

#[test]
fn the_last_date_has_a_sound_puzzle() {
    let puzzle = DailyPuzzle::new(Date::MAX).finish();
    assert_eq!(puzzle.proof().verdict, Verdict::Accepted);
    assert!(puzzle.walkthrough(&puzzle.start()).is_some_and(|drags| drags.len() >= 2));
    assert_eq!(Audit::new(&puzzle).finish().wrong_wins, []);
    assert_eq!(puzzle.author, "Conic Golf");
}

/// A digest of every level of `days`, which are counted from the table's first.
fn digest(days: std::ops::Range<u32>) -> u32 {
    let prints = days.map(|day| FIRST_DAY.plus_days(day as i32)).flat_map(|date| {
        [DailyHole::new(date).finish().fingerprint(), DailyPuzzle::new(date).finish().fingerprint()]
    });
    prints
        .fold(0, |hash: u32, print| (hash.rotate_left(5) ^ print.bits()).wrapping_mul(0x0100_0193))
}

#[test]
fn the_first_ninety_days_are_those_of_version_1() {
    assert_eq!(digest(0..90), 1_643_234_730);
}

#[test]
fn no_later_day_changes() {
    assert_eq!(digest(90..770), 1_402_623_244);
}

#[test]
fn every_day_of_two_years_is_valid_and_unlike_the_day_before() {
    assert!(table_days() >= 731);
    let mut yesterday = (String::new(), String::new());
    for date in (0..=table_days()).map(|day| FIRST_DAY.plus_days(day as i32)) {
        let (hole, puzzle) = (DailyHole::new(date).finish(), DailyPuzzle::new(date).finish());
        assert_eq!((hole.validate(), puzzle.validate()), (Ok(()), Ok(())), "{date}");
        assert_eq!(puzzle.proof().verdict, Verdict::Accepted, "{date}");
        assert!(hole.name != yesterday.0 && puzzle.name != yesterday.1, "{date}");
        yesterday = (hole.name, puzzle.name);
    }
}

#[test]
fn other_dates_wrap_into_the_table() {
    let (day, length) = (date("2027-03-09"), table_days() as i32);
    for other in [day.plus_days(length), day.plus_days(-length)] {
        assert_eq!(DailyHole::new(other).finish(), DailyHole::new(day).finish());
        assert_eq!(DailyPuzzle::new(other).finish(), DailyPuzzle::new(day).finish());
    }
}

#[test]
fn a_new_row_names_levels_that_pass() {
    let day = FIRST_DAY.plus_days(table_days() as i32);
    let row = Row::choose(day).unwrap();
    let (hole, puzzle) = (row.hole(), row.puzzle());
    assert!(Rounds::new(&hole, Banks::Allowed).finish().is_fair(hole.par));
    assert_eq!(Audit::new(&puzzle).finish().wrong_wins, []);
}
