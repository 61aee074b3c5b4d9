//! Fairways, islands and shaped water.

use approx::assert_abs_diff_eq;
use geo_core::putt::{Outcome, Oval};
use rand::SeedableRng;

use super::*;

#[test]
fn a_fully_rounded_rectangle_is_its_ellipse() {
    let round = outline(&GREEN.corners().map(|at| (at.x, at.y, 99.0)));
    let oval = Oval::new(GREEN.centre(), GREEN.size() / 2.0, 0.0);
    let mut random = Random::seed_from_u64(1);
    // Whole numbers lie on the arcs' chords, where a careless test would go wrong.
    let lattice = (15..86).flat_map(|x| (11..130).map(move |y| vec2(x.into(), f64::from(y) + 0.0)));
    for point in lattice.chain((0..5_000).map(|_| random_point(&mut random, GREEN))) {
        let from_middle = |scale: f64| GREEN.centre().lerp(point, scale);
        if oval.contains(from_middle(1.0 - 1e-9)) == oval.contains(from_middle(1.0 + 1e-9)) {
            assert_eq!(round.contains(point), oval.contains(point), "{point:?}");
        }
    }
    for turn in 0..360 {
        let way = Vec2::from_angle(f64::from(turn).to_radians());
        let hit = round.curves().find_map(|curve| curve.hit(GREEN.centre(), way)).unwrap();
        assert_abs_diff_eq!(hit, oval.crossings(GREEN.centre(), way)[1], epsilon = 1e-9);
    }
}

#[test]
fn a_corner_takes_what_its_neighbour_leaves_of_a_side() {
    let quarter =
        outline(&[(0.0, 0.0, 0.0), (10.0, 0.0, 0.0), (10.0, 10.0, 99.0), (0.0, 10.0, 0.0)]);
    assert_eq!(quarter.curves().len(), 3);
    assert!(quarter.contains(vec2(7.0, 7.0)) && !quarter.contains(vec2(7.1, 7.1)));
}

#[test]
fn shots_at_every_joint_stay_on_the_fairway() {
    let corners = [
        (20.0, 125.0, 0.0),
        (20.0, 60.0, 12.0),
        (48.0, 58.0, 0.0),
        (16.0, 14.0, 0.0),
        (84.0, 12.0, 99.0),
        (84.0, 80.0, 99.0),
        (50.0, 90.0, 6.0),
        (86.0, 130.0, 0.0),
    ];
    let (fairway, mut green) = (outline(&corners), green_with(&[]));
    green.add_fairway(fairway.clone());
    let mut random = Random::seed_from_u64(2);
    // With so loose a tolerance, each edge gives only its first end.
    for joint in fairway.points(1e9) {
        for _ in 0..400 {
            let lie = random_lie(&mut random, &green);
            for (_, roll) in frames(&green, lie, aim(lie, joint)) {
                assert!(!green.in_wood(roll.position()), "from {lie:?} at {joint:?}");
            }
        }
    }
}

#[test]
fn an_island_and_a_fairway_within_a_fairway_are_solid() {
    let block =
        outline(&[(40.0, 60.0, 0.0), (60.0, 60.0, 0.0), (60.0, 70.0, 0.0), (40.0, 70.0, 0.0)]);
    let (mut island, mut nested) = (green_with(&[]), green_with(&[]));
    island.add_island(block.clone());
    nested.add_fairway(outline(&GREEN.corners().map(|at| (at.x, at.y, 5.0))));
    nested.add_fairway(block);
    for green in [island, nested] {
        assert!(green.in_wood(vec2(50.0, 65.0)) && !green.in_wood(vec2(50.0, 75.0)));
        let shot = green.shoot(vec2(50.0, 100.0), vec2(0.0, 10.0));
        assert!(shot.bounces == 1 && shot.end.y > 70.0, "{shot:?}");
    }
}

#[test]
fn no_ball_jumps_a_crack_of_water() {
    let mut green = green_with(&[]);
    green.add_water(outline(&[
        (10.0, 70.0, 0.0),
        (90.0, 71.0, 0.0),
        (90.0, 71.1, 0.0),
        (10.0, 70.1, 0.0),
    ]));
    for step in 0..200 {
        let shot = green.shoot(vec2(50.0, 75.0 + f64::from(step) / 20.0), vec2(3.0, 28.0));
        assert_eq!(shot.outcome, Outcome::Water);
    }
}
