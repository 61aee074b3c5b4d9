//! Days that players may have seen. If a test here fails, do not update its expected value: see
//! `docs/contributors/daily.md`.

use std::collections::BTreeSet;

use geo_levels::Date;
use geo_levels::element::Bumper;
use geo_levels::hole::Hole;
use geo_levels::puzzle::{Puzzle, Verdict};
use geo_solve::Search;
use geo_solve::daily::{DailyHole, DailyPuzzle, FIRST_DAY, Row, family, table_days};
use geo_solve::putt::{Banks, Rounds, shortest_route};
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
    assert_eq!(digest(90..770), 632_320_082);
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
fn from_march_2027_each_week_has_new_elements_no_family_twice_and_a_harder_end() {
    let days = (90..table_days() as i32).map(|day| FIRST_DAY.plus_days(day));
    let days: Vec<_> =
        days.map(|date| (date, Row::of(date).hole(), Row::of(date).puzzle())).collect();
    assert_eq!((days[0].0, days[0].0.weekday()), (date("2027-03-01"), 0));
    for week in days.windows(7) {
        let families: BTreeSet<_> =
            week.iter().flat_map(|(_, hole, puzzle)| [&hole.name, &puzzle.name]).collect();
        assert_eq!(families.len(), 14, "from {}", week[0].0);
    }
    for week in days.chunks_exact(7) {
        let is_new = |hole: &Hole| !hole.green().is_flat() || hole.all::<Bumper>().next().is_some();
        assert!(week.iter().filter(|(_, hole, _)| is_new(hole)).count() >= 2, "{}", week[0].0);
        assert!(
            week.iter().map(|(_, hole, _)| hole.par).eq([3, 3, 3, 3, 3, 4, 4]),
            "{}",
            week[0].0
        );
        let unknowns = |day: usize| week[day].2.pieces().map(|it| it.free.len()).sum::<usize>();
        assert!((0..5).all(|day| unknowns(day) < unknowns(6)), "{}", week[0].0);
    }
}

#[test]
fn the_best_known_score_has_a_route() {
    for date in (0..table_days() as i32).step_by(73).map(|day| FIRST_DAY.plus_days(day)) {
        let row = Row::of(date);
        assert_eq!(shortest_route(&row.hole()).unwrap().len() as u32, row.fewest, "{date}");
    }
}

#[test]
fn a_new_row_names_levels_that_pass_from_families_that_have_waited() {
    let rows: Vec<_> =
        (0..table_days() as i32).map(|day| Row::of(FIRST_DAY.plus_days(day))).collect();
    let row = Row::after(&rows).unwrap();
    let (hole, puzzle) = (row.hole(), row.puzzle());
    assert!(Rounds::new(&hole, Banks::Allowed).finish().is_fair(hole.par));
    assert_eq!(Audit::new(&puzzle).finish().wrong_wins, []);
    assert!(
        rows.iter()
            .rev()
            .take(6)
            .all(|it| it.hole().name != hole.name && it.puzzle().name != puzzle.name)
    );
}
