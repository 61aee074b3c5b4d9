use geo_core::vec2;
use geo_levels::element::Mirror;
use geo_levels::hole::Hole;
use geo_levels::{Level, link};
use rand::{RngExt, SeedableRng};

use crate::*;

/// Frozen: people hold links like these. In the order of [`samples`].
const VERSION_1: &str = include_str!("../samples/links-v1.txt");
const VERSION_1_WITH_TIP: &str = "conicgolf:#golf=HQEfFH4hWEMPiLLbb6jjuZmvPYZPoyFsj_H9v0ALfGvWbNg";

#[test]
fn the_frozen_links_open_and_are_still_what_is_written() {
    let written = samples().map(|level| round_trip(&level));
    assert_eq!(VERSION_1.lines().collect::<Vec<_>>(), written);
    for (link, level) in VERSION_1.lines().zip(samples()) {
        assert_eq!(link::open(link), Ok(level));
    }
}

#[test]
fn a_link_begins_with_its_address() {
    let level = Level::Hole(open_hole());
    let plain = link::write(&level, None);
    let code = plain.strip_prefix("conicgolf:#golf=").unwrap();
    for address in ["https://example.org/golf/", "https://example.org/golf/#golf=old"] {
        let link = link::write(&level, Some(address));
        assert_eq!(link, format!("https://example.org/golf/#golf={code}"));
    }
}

#[test]
fn every_built_in_level_comes_back() {
    for puzzle in built_in_puzzles() {
        link::open(&round_trip(&Level::Puzzle(puzzle.clone()))).unwrap();
    }
    for entry in catalogue::courses().iter().flat_map(|course| &course.entries) {
        round_trip(&Level::Hole(entry.level.clone()));
    }
}

#[test]
fn built_in_levels_take_under_200_characters_without_their_sentences() {
    let puzzles = built_in_puzzles().cloned().map(|mut puzzle| {
        (puzzle.hint, puzzle.why) = Default::default();
        puzzle.author = "Conic Golf".into();
        Level::Puzzle(puzzle)
    });
    let holes = classic().iter().map(|entry| {
        let mut hole: Hole = entry.level.clone();
        hole.author = "Conic Golf".into();
        hole.proof = vec![pull(300, -300); hole.par as usize];
        Level::Hole(hole)
    });
    // A tray's puzzle holds several whole constructions, so it is given half as much again.
    let has_tray = |level: &Level| matches!(level, Level::Puzzle(Puzzle { tray: Some(_), .. }));
    let (trays, puzzles): (Vec<_>, Vec<_>) = puzzles.partition(has_tray);
    for (kind, levels, most) in
        [("puzzles", puzzles, 200), ("trays", trays, 300), ("holes", holes.collect(), 200)]
    {
        let mut lengths: Vec<_> = levels.iter().map(|level| round_trip(level).len()).collect();
        lengths.sort();
        println!("{kind}: {lengths:?}");
        assert!(lengths[lengths.len() * 9 / 10] < most, "{kind}: {lengths:?}");
    }
}

#[test]
fn any_numbers_and_words_come_back_to_the_bit() {
    let mut random = Random::seed_from_u64(1);
    let mut valid = 0;
    for _ in 0..2000 {
        let mut puzzle = sample_puzzle();
        let solution = dragged(&mut random, &puzzle);
        puzzle.set_solution(&solution);
        for _ in 0..random.random_range(0..30) {
            let scale = 10_u64.pow(random.random_range(0..17)) as f64;
            let mut number = || (random.random_range(-300.0..300.0) * scale).round() / scale;
            let ends = [vec2(number(), number()), vec2(number(), number())];
            puzzle.add(Mirror(Conic::Flat { ends }));
        }
        let top = [0x80, 0x500, 0x11_0000][random.random_range(0..3)];
        let chars = (0..20).filter_map(|_| char::from_u32(random.random_range(0x20..top)));
        puzzle.hint = chars.filter(|c| !c.is_control()).collect();
        if puzzle.validate().is_ok() {
            let level = Level::Puzzle(puzzle);
            // Compare as text, which tells -0 from 0 where `==` does not.
            assert_eq!(link::read(&round_trip(&level)).unwrap().to_ron(), level.to_ron());
            valid += 1;
        }
    }
    assert!(valid > 1500, "{valid}");
}

#[test]
fn every_pull_comes_back() {
    let edge = (-448..=448).flat_map(|x| {
        let y = (0..=448).rfind(|&y| Pull::from_steps(x, y).is_some()).unwrap();
        [pull(x, y), pull(x, -y)]
    });
    for proof in edge.collect::<Vec<_>>().chunks(geo_levels::hole::MAX_PROOF) {
        let mut hole = open_hole();
        hole.proof = proof.to_vec();
        round_trip(&Level::Hole(hole));
    }
}

#[test]
fn a_tip_comes_back_and_is_not_taken_for_a_name() {
    let mut hole = open_hole();
    hole.tip = "Prosto, śmiało.".into();
    assert_eq!(round_trip(&Level::Hole(hole.clone())), VERSION_1_WITH_TIP);
    assert_eq!(Hole::from_ron(include_str!("../samples/hole-with-tip-v1.ron")).as_ref(), Ok(&hole));
    round_trip(&Level::Course(Course::new("Two", "", vec![hole.clone(), open_hole()])));
    for mut nameless in [hole, open_hole()] {
        nameless.name.clear();
        let error = link::read(&link::write(&Level::Hole(nameless), None)).unwrap_err();
        assert!(error.to_string().contains("`name` is blank"), "{error}");
    }
}
