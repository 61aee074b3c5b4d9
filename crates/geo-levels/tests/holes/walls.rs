//! What looks closed is closed, and nothing acts through a wall.

use geo_core::putt::rules::GREEN;
use geo_core::putt::{Attempt, Outcome, Pull};
use geo_core::{Vec2, vec2};
use geo_edit::Editor;
use geo_levels::catalogue::Entry;
use geo_levels::element::{Bank, Mirror, Rail};
use geo_levels::hole::Hole;
use geo_levels::puzzle::Verdict;
use geo_levels::round::{Challenge, Round};
use geo_levels::shape::Area;
use geo_levels::shape::Conic;
use geo_levels::{Level, link};
use geo_save::{Document, Save};
use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::{RngExt, SeedableRng};

const TEE: Vec2 = vec2(50.0, 120.0);

fn hole(change: impl FnOnce(&mut Hole)) -> Hole {
    let mut hole = Hole::new("Walls", 3, TEE, vec2(50.0, 30.0));
    change(&mut hole);
    hole.validate().unwrap();
    hole
}

fn flat(from: (f64, f64), to: (f64, f64)) -> Conic {
    Conic::Flat { ends: [vec2(from.0, from.1), vec2(to.0, to.1)] }
}

fn circle(x: f64, radius: f64) -> Conic {
    Conic::Ellipse { foci: [vec2(x, 100.0); 2], size: radius }
}

fn rail(x: f64, y: f64, w: f64, h: f64) -> Area {
    Area::Rect { x, y, w, h }
}

fn cup_behind_bank() -> Hole {
    hole(|hole| hole.add(Bank(flat((10.0, 32.0), (90.0, 32.0)))))
}

fn touching_circles() -> Hole {
    hole(|hole| hole.add_all([circle(31.0, 19.0), circle(69.0, 19.0)].map(Bank)))
}

/// Pulls straight up the middle at every strength, and then some that are slightly off.
fn pulls_up() -> impl Iterator<Item = Vec2> {
    let strengths = || (32..=480).step_by(2).map(|steps| f64::from(steps) / 16.0);
    [0.0, -0.0625, 0.0625, 0.5].into_iter().flat_map(move |x| strengths().map(move |y| vec2(x, y)))
}

#[test]
fn the_cup_and_its_lip_do_not_act_through_wood_or_a_mirror() {
    let holes = [
        cup_behind_bank(),
        hole(|hole| hole.add(Mirror(flat((10.0, 32.0), (90.0, 32.0))))),
        hole(|hole| {
            hole.add_all([rail(14.0, 30.5, 36.3, 4.0), rail(50.3, 10.0, 4.0, 20.5)].map(Rail))
        }),
    ];
    for hole in holes {
        let (green, before) = (hole.green(), hole.green_of_version_1(&[]));
        assert!(pulls_up().any(|pull| before.shoot(TEE, pull).outcome == Outcome::Holed));
        let cupless = green.without_sand_or_cup();
        for pull in pulls_up() {
            assert_eq!(green.shoot(TEE, pull), cupless.shoot(TEE, pull), "{pull:?}");
        }
    }
}

#[test]
fn a_ball_does_not_pass_where_no_grass_shows() {
    let holes = [
        touching_circles(),
        hole(|hole| hole.add_all([circle(30.5, 19.0), circle(69.5, 19.0)].map(Bank))),
        hole(|hole| hole.add_all([circle(31.0, 19.0), circle(69.0, 19.0)].map(Mirror))),
        hole(|hole| {
            hole.add_all(
                [flat((10.0, 100.0), (49.5, 100.0)), flat((50.5, 100.0), (90.0, 100.0))].map(Bank),
            )
        }),
        hole(|hole| {
            hole.add(Bank(flat((10.0, 100.0), (49.5, 100.0))));
            hole.add(Rail(rail(50.5, 98.0, 35.5, 4.0)));
        }),
        hole(|hole| {
            hole.add_all([rail(14.0, 98.0, 35.9, 4.0), rail(50.1, 98.0, 35.9, 4.0)].map(Rail))
        }),
    ];
    for (index, hole) in holes.iter().enumerate() {
        let (green, before) = (hole.green(), hole.green_of_version_1(&[]));
        assert!(pulls_up().any(|pull| before.shoot(TEE, pull).end.y < 98.0), "{index}");
        for pull in pulls_up() {
            assert!(green.shoot(TEE, pull).end.y > 100.0, "{index}: {pull:?}");
        }
    }
}

#[test]
fn a_gap_that_shows_grass_stays_open() {
    let hole = hole(|hole| hole.add_all([circle(29.0, 19.0), circle(71.0, 19.0)].map(Bank)));
    assert_eq!(hole.green().shoot(TEE, vec2(0.0, 17.5)).outcome, Outcome::Holed);
}

#[test]
fn a_ball_can_be_played_out_of_any_cusp() {
    let (dome, mut random) = (GREEN.min.x + 12.0, Random::seed_from_u64(9));
    for (hole, cusp) in [
        (touching_circles(), vec2(50.0, 100.0)),
        (hole(|hole| hole.add(Bank(circle(dome, 12.0)))), vec2(GREEN.min.x, 100.0)),
    ] {
        let green = hole.green();
        for _ in 0..400 {
            let from = cusp + vec2(random.random_range(0.05..0.6), 12.0);
            let aim = vec2(random.random_range(-0.6..0.6), random.random_range(2.0..30.0));
            let lie = green.shoot(from, aim).end;
            // Any pull within a few degrees of the way out must work, so that escaping needs no
            // precision.
            for degrees in [-3.0_f64, 0.0, 3.0] {
                let out = Vec2::from_angle((degrees - 90.0).to_radians()) * 8.0;
                let is_near = lie.distance(cusp) < 8.0;
                assert!(!is_near || green.shoot(lie, out).end.distance(cusp) > 8.0, "{lie:?}");
            }
        }
    }
}

fn through_the_wall() -> Pull {
    Pull::rounded(vec2(0.0, 16.0)).unwrap()
}

#[test]
fn a_link_whose_proof_went_through_a_wall_opens_without_its_score() {
    let mut hole = cup_behind_bank();
    hole.proof = vec![through_the_wall()];
    let level = Level::Hole(hole.clone());
    let (opened, replay) = link::open_with_replay(&link::write(&level, None)).unwrap();
    assert_eq!((opened, replay.verdict, replay.scores()), (level.clone(), Verdict::Outdated, None));
    assert!(!level.is_shareable());

    let stored = format!("(hole: {}, has_proof: true)", hole.to_ron());
    let mut editor = Editor::new(ron::from_str(&stored).unwrap());
    assert!(editor.drop_outdated_proof() && !editor.draft().has_proof());
}

#[test]
fn a_round_that_went_through_a_wall_opens_and_is_told_of() {
    let mut round = Round::new([Entry::hole("shared", cup_behind_bank())]);
    round.strike(through_the_wall());
    let mut attempt = Attempt::new(TEE);
    attempt.play(&cup_behind_bank().green_of_version_1(&[]), through_the_wall().vector());
    assert!(attempt.is_holed() && round.current().is_some());

    let link = link::write(&Level::Challenge(Challenge::new("Ann", round.clone())), None);
    assert_eq!(link::open_with_replay(&link).unwrap().1.verdict, Verdict::Outdated);
    let rounds = ron::to_string(&round).unwrap();
    let stored = format!("(version: 1, settings: (), rounds: {{\"shared\": {rounds}}})");
    let (_, report) = Save::read(&stored).unwrap();
    assert_eq!((report.changed_rounds, report.set_aside.len()), (1, 0));
}
