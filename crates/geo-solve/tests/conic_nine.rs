//! Checks the Conic nine against the rules in `docs/contributors/levels.md`.

mod common;

use geo_levels::element::{Bank, ElementKind, Mirror, Sand};
use std::iter;
use std::sync::LazyLock;

use common::{course, replay, solve};
use geo_core::putt::rules::MAX_PULL;
use geo_core::putt::{Outcome, Roll, ShotResult};
use geo_core::{Vec2, vec2};
use geo_levels::hole::Hole;
use geo_levels::shape::Conic;
use geo_solve::putt::Solution;

static SOLVED: LazyLock<Vec<(&Hole, Solution)>> = LazyLock::new(|| solve(course("conic")));

fn hole(name: &str) -> &'static Hole {
    course("conic").into_iter().find(|hole| hole.name == name).unwrap()
}

/// The pull that sends a ball off at `degrees`: 0 is right and 90 is down.
fn heading(degrees: i32, power: f64) -> Vec2 {
    Vec2::from_angle(f64::from(degrees).to_radians()) * -power
}

/// The pull that sends a ball from `lie` towards `target`.
fn towards(lie: Vec2, target: Vec2, power: f64) -> Vec2 {
    (lie - target).direction().unwrap() * power
}

fn drive(hole: &Hole, pull: Vec2) -> ShotResult {
    hole.green().shoot(hole.tee, pull)
}

/// Where the ball is after each frame of a shot but the last.
fn path(hole: &Hole, lie: Vec2, pull: Vec2) -> impl Iterator<Item = Vec2> {
    let (green, mut roll) = (hole.green(), Roll::strike(lie, pull).unwrap());
    iter::from_fn(move || roll.step(&green).outcome.is_none().then(|| roll.position()))
}

fn mirror(hole: &Hole) -> &Conic {
    &hole.all::<Mirror>().next().unwrap().0
}

#[test]
fn nine_holes_with_curves_make_par_20() {
    let holes = course("conic");
    assert_eq!((holes.len(), holes.iter().map(|hole| hole.par).sum()), (9, 20));
    for hole in holes {
        assert!(hole.name.chars().count() <= 14, "{}", hole.name);
        assert!(hole.all::<Bank>().count() + hole.all::<Mirror>().count() > 0, "{}", hole.name);
        assert!(replay(hole, &hole.proof).len() <= hole.par as usize, "{}", hole.name);
    }
}

#[test]
fn every_par_is_fair_and_can_be_beaten_unless_it_is_one() {
    for (hole, solution) in &*SOLVED {
        assert!(solution.is_fair(hole.par), "{}: {}", hole.name, solution.with_banks.average());
        let fewest = replay(hole, &solution.route).len();
        assert!(fewest == 1 || fewest < hole.par as usize, "{}", hole.name);
    }
}

#[test]
fn each_three_holes_are_harder_than_the_three_before() {
    let average = |(_, solution): &(_, Solution)| solution.with_banks.average();
    let thirds: Vec<f64> = SOLVED.chunks(3).map(|three| three.iter().map(average).sum()).collect();
    assert!(thirds.is_sorted_by(|before, after| before < after), "{thirds:?}");
}

#[test]
fn banks_pay_on_every_hole_after_the_first() {
    for (hole, solution) in &SOLVED[1..] {
        let saved = solution.without_banks.average() - solution.with_banks.average();
        assert!(saved > 0.15, "{}: {saved}", hole.name);
    }
    let banked = SOLVED.iter().filter(|(hole, solution)| solution.needs_a_bank(hole.par));
    assert!(banked.count() >= 5);
}

#[test]
fn any_which_way_drops_in_every_direction() {
    let hole = hole("Any Which Way");
    for degrees in 0..360 {
        assert_eq!(drive(hole, heading(degrees, 23.0)).outcome, Outcome::Holed, "{degrees}");
    }
}

#[test]
fn big_dish_gathers_a_straight_putt_from_either_side_of_the_pond() {
    let hole = hole("Big Dish");
    for x in (16..=32).chain(68..=84) {
        let shot = hole.green().shoot(vec2(x.into(), hole.tee.y), heading(-90, 26.0));
        assert_eq!((shot.outcome, shot.bounces), (Outcome::Holed, 1), "{x}");
    }
}

#[test]
fn silver_lining_drops_off_its_pane_and_would_not_off_wood() {
    let hole = hole("Silver Lining");
    let mut wooden = hole.clone();
    wooden.remove_all(ElementKind::Mirror);
    wooden.add_all(hole.all::<Mirror>().map(|mirror| Bank(mirror.0)));
    for tenth in 1..10 {
        let pull = towards(hole.tee, mirror(hole).point(f64::from(tenth) / 10.0), 22.0);
        assert_eq!(drive(hole, pull).outcome, Outcome::Holed, "{tenth}");
        assert_eq!(drive(&wooden, pull).outcome, Outcome::Rest, "{tenth}");
    }
}

#[test]
fn ferry_carries_a_backward_putt_over_and_sinks_a_straight_one() {
    let hole = hole("Ferry");
    for degrees in 20..=33 {
        let shot = drive(hole, heading(degrees, MAX_PULL));
        assert_eq!((shot.outcome, shot.bounces), (Outcome::Holed, 2), "{degrees}");
    }
    assert_eq!(drive(hole, towards(hole.tee, hole.cup, 20.0)).outcome, Outcome::Water);
}

#[test]
fn mirage_drops_when_aimed_at_the_mark_in_the_lake() {
    let hole = hole("Mirage");
    let (green, mark) = (hole.green(), mirror(hole).foci()[0]);
    assert!(green.in_water(mark));
    for lie in [hole.tee, vec2(20.0, 125.0), vec2(60.0, 120.0), vec2(42.0, 90.0)] {
        let shot = green.shoot(lie, towards(lie, mark, lie.distance(mark) / 5.0));
        assert_eq!((shot.outcome, shot.bounces), (Outcome::Holed, 1), "{lie:?}");
    }
}

#[test]
fn wormhole_zigzags_through_just_the_putts_aimed_between_its_foci() {
    let hole = hole("Wormhole");
    let &[left, right] = mirror(hole).foci() else { panic!("a hyperbola has two foci") };
    let side = |ball: Vec2| (right - left).cross(ball - left) > 0.0;
    // Aims further left meet the back of the near wall, which hides the throat from the tee.
    for step in 31..67 {
        let share = (f64::from(step) + 0.5) / 50.0;
        let shot = drive(hole, towards(hole.tee, left.lerp(right, share), 25.0));
        assert!(shot.outcome != Outcome::Water && shot.bounces >= 2, "{share}: {shot:?}");
        assert_eq!(side(shot.end) == side(hole.cup), share < 1.0, "{share}: {shot:?}");
    }
}

#[test]
fn orbit_keeps_a_ball_as_far_from_the_pond_as_its_first_chord() {
    let hole = hole("Orbit");
    let centre = mirror(hole).foci()[0];
    for radius in 23..35 {
        let lie = centre + Vec2::X * f64::from(radius);
        let orbit: Vec<_> = path(hole, lie, heading(-90, 18.0)).collect();
        assert!(orbit.iter().all(|ball| ball.distance(centre) >= f64::from(radius) - 0.01));
        assert!(orbit.last().unwrap().x < centre.x - 20.0, "{radius}: it gets to the far side");
    }
}

#[test]
fn whisper_hands_a_grazing_putt_from_wall_to_wall() {
    let hole = hole("Whisper");
    let second_wall = hole.all::<Bank>().nth(1).unwrap().0.point(0.0);
    for degrees in 8..=20 {
        let shot = drive(hole, heading(degrees, MAX_PULL));
        assert_eq!(shot.outcome, Outcome::Rest, "{degrees}");
        assert!(shot.bounces >= 3 && shot.end.distance(second_wall) < 20.0, "{degrees}: {shot:?}");
    }
}

#[test]
fn daisy_chain_passes_from_focus_to_focus_over_thirty_degrees_of_aim() {
    let hole = hole("Daisy Chain");
    let green = hole.green();
    let [first, second] =
        [0, 1].map(|pot| hole.all::<Sand>().nth(pot).unwrap().0.bounds().centre());
    let plays = [
        (hole.tee, first, 0..=45, 15.2),
        (first, second, -95..=-65, 20.1),
        (second, hole.cup, -90..=-60, 22.0),
    ];
    for (from, to, aims, power) in plays {
        for degrees in aims {
            let shot = green.shoot(from, heading(degrees, power));
            let held = shot.outcome == Outcome::Holed || green.in_sand(shot.end);
            assert!(held && shot.end.distance(to) < 4.0, "{from:?}, {degrees}: {shot:?}");
        }
    }
}

#[test]
fn no_ball_gets_behind_the_walls_of_the_closed_greens() {
    for hole in ["Any Which Way", "Silver Lining", "Daisy Chain"].map(hole) {
        let green = hole.green();
        let walls = || hole.fixed_curves();
        // Aiming at the ends of the walls tries every joint.
        let joints = walls().flat_map(|wall| [wall.point(0.0), wall.point(1.0)]);
        for joint in joints {
            for step in -50..=50 {
                let lie = joint.lerp(hole.tee.lerp(hole.cup, 0.5), 0.1);
                let target = joint + (joint - lie).perp() * (f64::from(step) / 200.0);
                let end = green.shoot(lie, towards(lie, target, 4.0)).end;
                let inside = |wall: &Conic| match *wall {
                    Conic::Ellipse { foci, size } | Conic::Arc { foci, size, .. } => {
                        end.distance(foci[0]) + end.distance(foci[1]) < 2.0 * size
                    }
                    Conic::BlackHole { .. }
                    | Conic::Bowl { .. }
                    | Conic::Flat { .. }
                    | Conic::Parabola { .. }
                    | Conic::Hyperbola { .. } => false,
                };
                assert!(walls().any(|wall| inside(&wall)), "{}: {end:?}", hole.name);
            }
        }
    }
}
