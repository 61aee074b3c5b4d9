//! Days that players may have seen. If a pin here fails, do not update it: see `docs/daily.md`.

use geo_levels::Date;
use geo_levels::hole::Hole;
use geo_levels::puzzle::{Handle, Puzzle, Verdict};
use geo_solve::Search;
use geo_solve::daily::{DailyHole, DailyPuzzle, family};
use geo_solve::putt::{Banks, Rounds};
use geo_solve::puzzle::{Audit, faults};

const HOLE: &str = include_str!("../src/daily/first/holes/reserve.ron");
const PUZZLE: &str = include_str!("../src/daily/first/puzzles/reserve.ron");
const DRIFT: &str = "the daily test has changed, and so would released days: see docs/daily.md";

fn date(text: &str) -> Date {
    text.parse().unwrap()
}

/// Finishes `search` as the game would, holding it to the promises of a search.
fn watch<S: Search<Output: PartialEq> + Send + Sync>(mut search: S) -> S::Output {
    let mut progress = 0.0;
    loop {
        let output = search.step();
        assert!((progress..=1.0).contains(&search.progress()));
        progress = search.progress();
        if let Some(output) = output {
            assert!(progress == 1.0 && search.step().is_some_and(|again| again == output));
            return output;
        }
    }
}

#[test]
fn released_holes_never_change() {
    // The first day's first draft is refused, so the test's verdict is pinned both ways.
    let pins = [
        ("2026-12-01", "citadel", 3_438_402_558),
        ("2026-12-03", "causeway", 3_965_142_926),
        ("2026-12-04", "amphitheatre", 4_043_581_320),
        ("2026-12-05", "herringbone", 3_221_959_312),
    ];
    for (day, id, bits) in pins {
        let hole = watch(DailyHole::new(date(day)));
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
        let puzzle = watch(DailyPuzzle::new(date(day)));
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

/// A small change to the player would spare the pinned days, and tip some other day over its margin.
#[test]
fn the_fallible_player_is_as_it_was() {
    let tally = Rounds::new(&Hole::from_ron(HOLE).unwrap(), Banks::Allowed).finish();
    assert_eq!((tally.strokes, tally.splashes, tally.bunkered), (2850, 25, 43), "{DRIFT}");
}

/// The counts on a leaky puzzle depend on every move that the audit makes.
#[test]
fn the_audit_and_the_rules_are_as_they_were() {
    let mut puzzle = Puzzle::from_ron(PUZZLE).unwrap();
    puzzle.cup_radius = 5.0;
    puzzle.pieces.iter_mut().for_each(|piece| piece.free.push(Handle::Vertex));
    let findings = Audit::new(&puzzle).finish();
    let counts = (findings.tried, findings.wrong_wins.len(), faults(&puzzle).len());
    assert_eq!(counts, (158_592, 29, 0), "{DRIFT}");
}
