//! Checks every built-in puzzle against the rules of a good level.

use std::collections::BTreeSet;
use std::thread;

use geo_levels::catalogue::{self, Stage};
use geo_solve::Search;
use geo_solve::puzzle::{Audit, warnings};

#[test]
fn there_are_eight_stages_of_the_planned_lengths() {
    let lengths: Vec<_> = catalogue::stages().iter().map(|stage| stage.entries.len()).collect();
    assert_eq!(lengths, [3, 8, 8, 8, 8, 10, 10, 16]);
}

#[test]
fn the_later_stages_teach_in_two_drags_and_end_in_four_or_more() {
    for stage in &catalogue::stages()[5..7] {
        let (teaching, hard) = (&stage.entries[..3], &stage.entries[5..]);
        teaching.iter().for_each(|entry| assert!(entry.level.falls_to(2), "{}", entry.key.id()));
        hard.iter().for_each(|entry| assert!(!entry.level.falls_to(3), "{}", entry.key.id()));
    }
}

#[test]
fn each_star_for_drags_asks_for_the_fewest() {
    for entry in catalogue::stages()[..7].iter().flat_map(|stage| &stage.entries) {
        let (puzzle, drags) = (&entry.level, catalogue::fewest_drags(&entry.level).unwrap());
        assert!(puzzle.falls_to(drags) && !puzzle.falls_to(drags - 1), "{}", entry.key.id());
    }
}

#[test]
fn no_two_levels_share_an_id() {
    let holes = catalogue::courses().iter().flat_map(|course| &course.entries);
    let puzzles = catalogue::stages().iter().flat_map(|stage| &stage.entries);
    let mut seen = BTreeSet::new();
    for key in holes.map(|entry| &entry.key).chain(puzzles.map(|entry| &entry.key)) {
        assert!(seen.insert(key.id()), "two levels are called {}", key.id());
    }
}

#[test]
fn no_puzzle_has_a_warning() {
    let entries = catalogue::stages().iter().flat_map(|stage| &stage.entries);
    let found = entries.flat_map(|entry| {
        warnings(&entry.level).into_iter().map(|warning| format!("{}: {warning}", entry.key.id()))
    });
    assert_none(found.collect());
}

#[test]
fn no_puzzle_has_a_wrong_win() {
    fn leaks(stage: &Stage) -> Vec<String> {
        let leaks = stage.entries.iter().filter_map(|entry| {
            let findings = Audit::new(&entry.level).finish();
            assert!(!findings.is_partial, "{}", entry.key.id());
            let win = findings.wrong_wins.into_iter().next()?;
            Some(format!("{}: {}: {:?}", entry.key.id(), win.bypass, win.arrangement))
        });
        leaks.collect()
    }
    let audits: Vec<_> =
        catalogue::stages()[..7].iter().map(|stage| thread::spawn(|| leaks(stage))).collect();
    assert_none(audits.into_iter().flat_map(|audit| audit.join().unwrap()).collect());
}

fn assert_none(complaints: Vec<String>) {
    assert!(complaints.is_empty(), "\n{}", complaints.join("\n"));
}
