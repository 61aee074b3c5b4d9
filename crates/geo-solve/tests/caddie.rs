//! The caddie's advice holds with the game's real physics.

use geo_core::putt::{Attempt, Outcome};
use geo_core::{Vec2, vec2};
use geo_levels::catalogue::courses;
use geo_levels::element::Rail;
use geo_levels::hole::Hole;
use geo_levels::shape::Area;
use geo_solve::Search;
use geo_solve::putt::{Banks, Planning};

#[test]
fn a_putt_drops_with_all_the_error_that_is_promised_and_not_with_much_more() {
    let hole = Hole::new("Open", 2, vec2(50.0, 125.0), vec2(50.0, 22.0));
    let (strategy, green) = (Planning::new(&hole, Banks::Allowed).finish(), hole.green());
    let forgiven = [vec2(50.0, 40.0), vec2(40.0, 52.0), vec2(30.0, 64.0)].map(|lie| {
        let advice = strategy.advice(lie).unwrap();
        let drops = |degrees: f64, pace: f64| {
            let pull = advice.pull.vector().rotated(Vec2::from_angle(degrees.to_radians()));
            green.shoot(lie, pull * (1.0 + pace)).outcome == Outcome::Holed
        };
        assert!(advice.holes && advice.pace > 0.03, "{advice:?}");
        for side in [-1.0, 1.0] {
            assert!(
                drops(side * advice.degrees, 0.0) && drops(0.0, side * advice.pace),
                "{advice:?}"
            );
        }
        assert!(
            !drops(advice.degrees + 0.2, 0.0) || !drops(-advice.degrees - 0.2, 0.0),
            "{advice:?}"
        );
        advice.degrees
    });
    assert!(forgiven.is_sorted_by(|near, far| near > far), "{forgiven:?}");
}

#[test]
fn following_the_caddie_makes_par_on_every_hole_with_terrain_and_the_last_of_each_course() {
    let holes = courses().iter().flat_map(|course| course.entries.iter().rev().enumerate());
    let holes =
        holes.filter(|(from_last, entry)| *from_last == 0 || !entry.level.green().is_flat());
    for hole in holes.map(|(_, entry)| &entry.level) {
        let (strategy, green) = (Planning::quick(hole).finish(), hole.green());
        let mut attempt = Attempt::new(hole.tee);
        while !attempt.is_holed() {
            assert!(attempt.strokes() < hole.par, "{}", hole.name);
            attempt.play(&green, strategy.advice(attempt.lie()).unwrap().pull);
        }
        // It must not go round in circles after a wild drive, either.
        for wild in (0..24).map(f64::from) {
            let mut attempt = Attempt::new(hole.tee);
            attempt.play(&green, Vec2::from_angle(1.1 * wild) * (3.0 + wild));
            while !attempt.is_holed() {
                assert!(attempt.strokes() < hole.par + 3, "{}, {wild}", hole.name);
                attempt.play(&green, strategy.advice(attempt.lie()).unwrap().pull);
            }
        }
    }
}

#[test]
fn behind_a_wall_there_is_no_advice() {
    let mut hole = Hole::new("Walled", 2, vec2(50.0, 125.0), vec2(50.0, 22.0));
    hole.add(Rail(Area::Rect { x: 14.0, y: 60.0, w: 72.0, h: 4.0 }));
    assert_eq!(Planning::new(&hole, Banks::Allowed).finish().advice(hole.tee), None);
}

#[test]
fn a_timed_putt_drops_as_early_and_as_late_as_is_promised_and_not_at_every_moment() {
    let funfair = courses().iter().find(|course| course.id == "funfair").unwrap();
    let mut timing_mattered = 0;
    for hole in funfair.entries.iter().map(|it| &it.level).filter(|it| it.cycle() > 1) {
        let (strategy, green) = (Planning::quick(hole).finish(), hole.green());
        for lie in (0..24).map(|step| hole.cup + Vec2::from_angle(f64::from(step)) * 45.0) {
            let is_lie = !green.in_wood(lie) && !green.in_water(lie) && !green.in_sweep(lie);
            let advice = is_lie.then(|| strategy.advice(lie)).flatten().filter(|it| it.holes);
            let Some((pull, room)) = advice.and_then(|it| Some((it.pull, it.frames?))) else {
                continue;
            };
            let drops = |late: u32| {
                green.shoot(lie, pull.on_frame((pull.frame() + late) % green.cycle())).outcome
                    == Outcome::Holed
            };
            assert!(
                (0..=room).all(|late| drops(late) && drops(green.cycle() - late)),
                "{}",
                hole.name
            );
            timing_mattered += u32::from(!(0..green.cycle()).all(drops));
        }
    }
    assert!(timing_mattered >= 3, "{timing_mattered}");
}

#[test]
fn the_gentlest_tap_is_advice_too() {
    let garden = courses().iter().find(|course| course.id == "garden").unwrap();
    let hole = &garden.entries.iter().find(|it| it.key.id() == "oak-leaf").unwrap().level;
    // From behind the midrib, the best stroke is the weakest, to line up with it.
    let strategy = Planning::new(hole, Banks::Allowed).finish();
    assert!(strategy.advice(vec2(67.0, 120.0)).unwrap().pull.vector().length() < 2.0);
}
