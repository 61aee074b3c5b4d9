//! Saves as they are written, and as they once were.

use geo_core::putt::Pull;
use geo_core::vec2;
use geo_levels::catalogue::{Course, courses, stages};
use geo_levels::round::Round;
use geo_save::{Document, Grade, Hint, Played, ReadError, Save, Settings, TextSize};

const FROZEN: &str = include_str!("../../../geo-levels/tests/samples/save-v1.ron");

fn classic() -> &'static Course {
    courses().iter().find(|course| course.id == "classic").unwrap()
}

fn first_hole_in(pulls: &[f64]) -> Round {
    let mut round = Round::new(classic().entries[..1].to_vec());
    for &pull in pulls {
        round.strike(Pull::rounded(vec2(0.0, pull)).unwrap());
    }
    round
}

#[test]
fn the_frozen_version_1_save_opens_whole() {
    let save = Save::from_ron(FROZEN).unwrap();
    assert_eq!((save.settings.volume, save.settings.reduced_motion), (4, true));
    assert!(save.has_learnt("first-stroke"));
    assert_eq!(save.last_played(), Some(&Played::Course("classic".into())));
    let attempt = save.round(classic()).unwrap().plays()[0].attempt();
    approx::assert_abs_diff_eq!(attempt.lie().y, 125.0 - 56.85, epsilon = 0.01);
    assert_eq!(save.best_round(classic()).unwrap().scorecard().to_par(), -1);
    assert_eq!(save.best_hole(&classic().entries[0].key), Some(1));
    let puzzle = &stages()[1].entries[0];
    assert_eq!(save.state(&puzzle.clone().into()).built.pieces, puzzle.level.solution());
    assert_eq!((save.hint(puzzle), save.best_grade(puzzle)), (Hint::Nudge, Some(Grade::Helped)));
    assert!(save.settings.live_rays && !save.settings.haptics);
    let Settings { language, text_size, left_handed, name, friends, .. } = save.settings.clone();
    assert_eq!((language.as_deref(), text_size, left_handed), (Some("pl"), TextSize::Large, true));
    assert_eq!((name.as_str(), friends.len()), ("Ola", 2));
    assert_eq!(save.party(classic()).unwrap().up(), Some(1));
    assert_eq!(save.streak("2026-12-25".parse().unwrap()), 1);
    assert_eq!(Save::from_ron(&save.to_ron()), Ok(save));
}

#[test]
fn a_save_cut_anywhere_is_damaged() {
    let text = FROZEN.trim_end();
    for (end, _) in text.char_indices() {
        assert!(matches!(Save::from_ron(&text[..end]), Err(ReadError::Damaged)), "{end}");
    }
}

#[test]
fn a_newer_save_is_told_from_a_damaged_one() {
    let newer = FROZEN.replacen("version: 1,", &format!("version: {},", Save::VERSION + 1), 1);
    assert_eq!(Save::from_ron(&newer), Err(ReadError::Newer(Save::VERSION + 1)));
    let with_more = newer.replacen("settings:", "medals: [Gold], settings:", 1);
    assert_eq!(Save::from_ron(&with_more), Err(ReadError::Newer(Save::VERSION + 1)));
}

#[test]
fn only_a_better_finished_round_becomes_the_best() {
    let mut save = Save::default();
    let mut best_after = |pulls: &[f64]| {
        save.record_round(classic(), &first_hole_in(pulls));
        save.best_round(classic()).map(|round| round.scorecard().strokes())
    };
    assert_eq!(best_after(&[10.0]), None);
    assert_eq!(best_after(&[10.0, 10.0]), Some(2));
    assert_eq!(best_after(&[5.0, 5.0, 10.0]), Some(2));
    assert_eq!(best_after(&[28.0]), Some(1));
}

#[test]
fn a_hole_given_up_stays_given_up() {
    let mut round = first_hole_in(&[1.5; 10]);
    assert!(round.give_up());
    let mut save = Save::default();
    save.record_round(classic(), &round);
    assert_eq!(Save::from_ron(&save.to_ron()).unwrap().round(classic()), Some(&round));
}
