use geo_levels::Level;
use geo_levels::catalogue::stages;
use geo_levels::link::{self, Error};
use geo_levels::puzzle::{Solve, Star, Targets, Verdict};
use geo_levels::set::Set;
use geo_levels::shape::Conic;
use geo_levels::solutions::{Solutions, Solved};

use crate::*;

fn set(puzzles: Vec<Puzzle>) -> Level {
    Level::Set(Set::new("Week 1".into(), "Ms Noether".into(), "Try without hints.".into(), puzzles))
}

fn solve(construction: Construction, unaided: bool) -> Solve {
    Solve { construction, unaided, drags: None }
}

/// The answer to the keyhole, with a longer second arc.
fn wasteful() -> Construction {
    let mut built = keyhole().answer();
    if let Conic::Arc { length, .. } = &mut built.pieces[1] {
        *length += 5.0;
    }
    built
}

fn solutions(puzzles: Vec<Solved>) -> Level {
    Level::Solutions(Solutions::new("Zoë".into(), "Week 1".into(), puzzles))
}

fn homework() -> Level {
    solutions(vec![Solved::new(&keyhole(), &[solve(wasteful(), true)]), Solved::new(&pairs(), &[])])
}

#[test]
fn the_frozen_links_open() {
    let singles = [KEYHOLE, PAIRS, LAB].map(|text| Level::from_ron(text).unwrap());
    let levels = singles.into_iter().chain([set(vec![keyhole(), pairs()]), homework()]);
    let mut frozen = include_str!("../samples/links-v2.txt").lines().skip(4);
    for level in levels {
        let written = link::write(&level, None);
        assert_eq!(
            link::open(frozen.next().unwrap_or_else(|| panic!("{written}"))).as_ref(),
            Ok(&level)
        );
        assert_eq!(Level::from_ron(&level.to_ron()), Ok(level));
    }
}

#[test]
fn each_star_may_come_from_another_solve() {
    let puzzle = keyhole();
    assert_eq!(puzzle.targets(), Some(Targets { pieces: 2, glass: 60 }));
    assert_eq!(puzzle.stars(), [Star::Unaided, Star::Pieces(2), Star::Glass(60)]);
    let (early, late) = (solve(wasteful(), true), solve(puzzle.answer(), false));
    assert_eq!(Solved::new(&puzzle, std::slice::from_ref(&early)).stars(), [true, true, false]);
    assert_eq!(Solved::new(&puzzle, std::slice::from_ref(&late)).stars(), [false, true, true]);
    let all = [early.clone(), solve(wasteful(), false), late.clone(), late.clone()];
    assert_eq!(Solve::bests(&all), [early, late]);
    assert_eq!(Solved::new(&puzzle, &all).stars(), [true; 3]);
}

#[test]
fn a_solution_that_misses_or_cheats_is_refused() {
    let sent = |puzzle: Puzzle, built| {
        let level = solutions(vec![Solved { puzzle, solves: vec![solve(built, true)] }]);
        link::open(&link::write(&level, None)).map(drop)
    };
    assert_eq!(sent(keyhole(), wasteful()), Ok(()));
    let half = keyhole().solution()[..1].to_vec().into();
    assert_eq!(sent(keyhole(), half), Err(Error::Unproved(Verdict::SolutionDoesNotWin)));
    let mut extra = wasteful();
    extra.pieces.push(Conic::circle(geo_core::vec2(22.0, 20.0), 5.0));
    assert_eq!(sent(keyhole(), extra), Err(Error::Unproved(Verdict::SolutionUnreachable)));

    let first = &stages()[1].entries[0].level;
    assert_eq!(sent(first.clone(), first.answer()), Ok(()));
    for wrong in [Construction::default(), keyhole().solution().into()] {
        assert_eq!(sent(first.clone(), wrong), Err(Error::Unproved(Verdict::SolutionUnreachable)));
    }
}

#[test]
fn a_solution_names_a_built_in_puzzle_without_holding_it() {
    let puzzle = &stages()[1].entries[0].level;
    let counted = Solve { drags: Some(1), ..solve(puzzle.answer(), true) };
    let solved = Solved::new(puzzle, &[counted]);
    assert_eq!(solved.stars(), [true, true]);
    let text = link::write(&solutions(vec![solved]), None);
    assert!(text.len() < 80 && link::read_solutions(&text).is_some(), "{text}");
    assert_eq!(link::read_solutions(&link::write(&Level::Puzzle(keyhole()), None)), None);
}

#[test]
fn a_set_has_two_to_eighteen_proved_puzzles_and_no_lab() {
    let accepted = (0..30).filter(|&count| set(vec![pairs(); count]).validate().is_ok());
    assert_eq!(Vec::from_iter(accepted), Vec::from_iter(2..=18));
    let error = set(vec![pairs(), Puzzle::from_ron(LAB).unwrap()]).validate().unwrap_err();
    assert_eq!(error.to_string(), "item 2 of `puzzles` needs a cup, and a lab has none");
    let unproved = Puzzle { constructions: Vec::new(), ..keyhole() };
    assert_eq!(set(vec![pairs(), unproved]).prove(), Verdict::SolutionDoesNotWin);
}

#[test]
fn no_damage_to_a_body_panics() {
    use base64::Engine;
    let text = link::write(&homework(), None);
    let bytes = base64::engine::general_purpose::URL_SAFE_NO_PAD
        .decode(text.split_once('=').unwrap().1)
        .unwrap();
    let body = &bytes[3..bytes.len() - 4];
    assert_eq!(link::open(&link::with_body(2, body)), Ok(homework()));
    for bit in 0..8 * body.len() {
        let mut body = body.to_vec();
        body[bit / 8] ^= 1 << (bit % 8);
        if let Ok(level) = link::read(&link::with_body(2, &body)) {
            level.prove();
        }
    }
}

#[test]
fn puzzles_that_would_take_too_long_to_prove_share_one_budget() {
    use geo_core::vec2;
    use geo_levels::element::Mirror;
    use geo_levels::puzzle::Verdict;
    use geo_levels::shape::Conic;

    let mut heavy = keyhole();
    (heavy.bounces, heavy.constructions) = (32, vec![heavy.answer(); 6]);
    let along_the_wall = |step| vec2(15.0 + f64::from(step) / 100.0, 11.0);
    heavy.add_all(
        (0..60)
            .map(along_the_wall)
            .map(|at| Mirror(Conic::Flat { ends: [at, at + vec2(5.0, 0.0)] })),
    );
    let set = |count| {
        Level::Set(Set::new(
            "Many".into(),
            String::new(),
            String::new(),
            vec![heavy.clone(); count],
        ))
    };
    assert_eq!([set(2).prove(), set(18).prove()], [Verdict::Accepted, Verdict::OverBudget]);
    let solutions =
        Solutions::new(String::new(), String::new(), vec![Solved::new(&heavy, &[]); 18]);
    assert_eq!(Level::Solutions(solutions).prove(), Verdict::OverBudget);
}
