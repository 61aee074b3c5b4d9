use geo_levels::link::{self, Error};
use geo_levels::puzzle::Verdict;
use geo_save::{Document, Save};
use rand::{RngExt, SeedableRng};

use crate::*;

/// Plays `strokes` random pulls on the hole in play, none of which drops.
fn flail(random: &mut Random, round: &mut Round, strokes: usize) {
    let current = round.current().unwrap();
    while round.plays()[current].pulls().len() < strokes {
        let wild = Vec2::from_angle(random.random_range(0.0..6.3)) * random.random_range(2.0..30.0);
        let mut next = round.clone();
        next.strike(Pull::rounded(wild).unwrap());
        if next.current() == Some(current) {
            *round = next;
        }
    }
}

/// Sixty random strokes over nine `holes`, with any pieces dragged about. The holes' plays are
/// joined as text, so that they need not be finished.
fn sixty_strokes(random: &mut Random, holes: &[Entry<Hole>]) -> Level {
    let mut plays = Vec::new();
    for (index, entry) in holes.iter().enumerate() {
        let mut round = Round::new([entry.clone()]);
        if entry.level.has_pieces() {
            assert!(round.arrange(&dragged(random, &entry.level)));
        }
        flail(random, &mut round, if index < 6 { 7 } else { 6 });
        plays.push(ron::to_string(&round.plays()[0]).unwrap());
    }
    let round = ron::from_str(&format!("[{}]", plays.join(","))).unwrap();
    Level::Challenge(Challenge::new("Maximilianna", round))
}

#[test]
fn sixty_strokes_on_any_built_in_course_fit_in_300_characters() {
    let mut random = Random::seed_from_u64(3);
    for course in catalogue::courses() {
        let lengths =
            (0..20).map(|_| round_trip(&sixty_strokes(&mut random, &course.entries)).len());
        let longest = lengths.max().unwrap();
        println!("{}: {longest}", course.id);
        assert!(longest <= 300, "{}: {longest}", course.id);
    }
}

#[test]
fn a_challenge_is_proved_when_every_hole_is_over() {
    let mut random = Random::seed_from_u64(5);
    let mut round = Round::new(classic()[..2].to_vec());
    let open = |round: &Round| {
        link::open(&round_trip(&Level::Challenge(Challenge::new("", round.clone())))).map(drop)
    };
    round.strike(pull(0, 304));
    flail(&mut random, &mut round, 12);
    assert_eq!(open(&round), Err(Error::Unproved(Verdict::SolutionDoesNotWin)));
    assert!(round.give_up());
    assert_eq!(open(&round), Ok(()));
    assert_eq!(
        round.plays().iter().map(|play| play.is_given_up()).collect::<Vec<_>>(),
        [false, true]
    );
}

#[test]
fn a_hole_that_this_version_lacks_is_not_damage() {
    // A challenge with no player, on a whole course whose digest is all ones.
    let link = link::with_body(1, &[0b1101_1111, 0xFF, 0xFF, 0xF0]);
    assert_eq!(link::read(&link), Err(Error::UnknownHole));
}

#[test]
fn a_save_carries_a_hole_that_is_not_built_in() {
    let [.., Level::Challenge(challenge)] = samples() else { panic!() };
    let course = &catalogue::courses()[0];
    let mut save = Save::default();
    save.record_round(course, &challenge.round);
    let text = save.to_ron();
    assert!(text.contains("name: \"Open\"") && !text.contains("Opener"), "{text}");
    assert_eq!(Save::from_ron(&text).unwrap().round(course), Some(&challenge.round));
}

#[test]
fn the_frozen_version_2_challenge_keeps_its_title() {
    let file = Level::from_ron(include_str!("../samples/challenge-v2.ron")).unwrap();
    let link = include_str!("../samples/links-v2.txt").lines().next().unwrap();
    assert_eq!(link::open(link).as_ref(), Ok(&file));
    assert_eq!((file.name(), round_trip(&file).as_str()), ("Две лунки", link));
}
