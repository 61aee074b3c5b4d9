//! Rails that touch are one solid.

use approx::assert_abs_diff_eq;
use geo_core::putt::Green;
use geo_core::putt::rules::{GREEN, MAX_PULL};
use geo_core::{Rect, Vec2, vec2};
use rand::SeedableRng;

use crate::{Random, aim, frames, green_with, random_point, random_pull};

const WALL: Rect = Rect::new(14.0, 60.0, 72.0, 4.0);
const BELOW_THE_WALL: Rect = Rect::new(14.0, 64.0, 72.0, 66.0);

/// [`WALL`] in two parts that are `gap` apart at x = 50, or overlap if it is negative.
fn split_wall(gap: f64) -> [Rect; 2] {
    [
        Rect { max: vec2(50.0, WALL.max.y), ..WALL },
        Rect { min: vec2(50.0 + gap, WALL.min.y), ..WALL },
    ]
}

fn assert_stays_in(room: Rect, green: &Green, lie: Vec2, pull: Vec2) {
    for (_, roll) in frames(green, lie, pull) {
        assert!(room.surrounds(roll.position()), "{pull:?} from {lie:?}: {roll:?}");
    }
}

#[test]
fn a_wall_of_two_rails_plays_like_one() {
    let whole = green_with(&[WALL]);
    let mut random = Random::seed_from_u64(1);
    // Abutting, overlapping, and apart by a rounding error or a hair.
    for gap in [0.0, -0.3, -10.0, 1e-14, 1e-6] {
        let split = green_with(&split_wall(gap));
        for _ in 0..4000 {
            let lie = random_point(&mut random, BELOW_THE_WALL);
            let seam = random_point(&mut random, Rect::around(vec2(50.0, 63.0), 1.0));
            for pull in [aim(lie, seam), random_pull(&mut random)] {
                assert_eq!(split.shoot(lie, pull), whole.shoot(lie, pull), "gap {gap}");
            }
        }
    }
}

#[test]
fn a_slit_does_not_draw_in_a_ball_that_misses_it() {
    let (whole, split) = (green_with(&[WALL]), green_with(&split_wall(0.3)));
    for x in [49.5, 49.99, 50.31, 50.8] {
        for step in 0..100 {
            let (lie, pull) = (vec2(x, 70.0 + f64::from(step) / 10.0), vec2(0.0, MAX_PULL));
            assert_eq!(split.shoot(lie, pull), whole.shoot(lie, pull));
        }
    }
}

#[test]
fn a_ball_in_a_slit_can_be_played_out() {
    let green = green_with(&split_wall(0.3));
    for sideways in -10..=10 {
        let shot = green.shoot(vec2(50.15, 62.0), vec2(sideways.into(), -20.0));
        assert!(!WALL.contains(shot.end), "{shot:?}");
    }
}

#[test]
fn an_inside_corner_bounces_off_both_faces() {
    let (level, upright) = (Rect::new(40.0, 60.0, 30.0, 4.0), Rect::new(36.0, 64.0, 4.0, 30.0));
    let corners = [
        ("the green's own", vec![], GREEN.min),
        ("with an outer rail", vec![WALL], vec2(14.0, 64.0)),
        ("a T", vec![WALL, upright], vec2(40.0, 64.0)),
        ("a cross", vec![WALL, Rect::new(36.0, 40.0, 4.0, 50.0)], vec2(40.0, 64.0)),
        ("two corners that meet at a point", vec![level, upright], vec2(40.0, 64.0)),
    ];
    for (kind, rails, corner) in corners {
        let (green, lie) = (green_with(&rails), corner + vec2(3.0, 3.0));
        let (knock, roll) = frames(&green, lie, aim(lie, corner))
            .find_map(|(frame, roll)| Some((frame.knock?, roll)))
            .unwrap();
        assert!(knock.at.distance(corner + vec2(0.44, 0.44)) < 1e-9, "{kind}: {knock:?}");
        assert_eq!(roll.frames(), 2, "{kind}");
        let each_way = 3.64 * 0.5_f64.sqrt() * 0.72 * 0.978 * 0.978;
        assert_abs_diff_eq!(roll.velocity().x, each_way, epsilon = 1e-9);
        assert_abs_diff_eq!(roll.velocity().y, each_way, epsilon = 1e-9);
        assert_eq!(green.shoot(lie, vec2(3.0, 3.0)).bounces, 2, "{kind}");
    }
}

#[test]
fn a_grazing_shot_does_not_catch_on_a_seam() {
    let (whole, split) = (green_with(&[WALL]), green_with(&split_wall(0.0)));
    for degrees in [1.0, 2.0, 3.0, 4.0, 5.0, 175.0, 176.0, 177.0, 178.0, 179.0_f64] {
        let pull = Vec2::from_angle(degrees.to_radians()) * MAX_PULL;
        for step in -200..200 {
            let lie = vec2(50.0 + f64::from(step) / 100.0, 64.0) + pull * 0.5;
            assert_stays_in(BELOW_THE_WALL, &split, lie, pull);
            assert_eq!(split.shoot(lie, pull), whole.shoot(lie, pull));
        }
    }
}

#[test]
fn full_power_into_every_corner_of_a_room_stays_in_it() {
    // The stem of the T ends on the seam. Each room has a corner of every kind.
    let [left, right] = split_wall(0.0);
    let green = green_with(&[left, right, Rect::new(50.0, 64.0, 4.0, 66.0)]);
    for room in [Rect::new(14.0, 64.0, 36.0, 66.0), Rect::new(54.0, 64.0, 32.0, 66.0)] {
        for corner in room.corners() {
            let inwards = room.centre() - corner;
            for degrees in 1..90 {
                let along = Vec2::from_angle(f64::from(degrees).to_radians());
                let back = vec2(along.x.copysign(inwards.x), along.y.copysign(inwards.y));
                for step in 1..40 {
                    let lie = corner + back * (f64::from(step) * 0.37);
                    assert_stays_in(room, &green, lie, back * MAX_PULL);
                }
            }
        }
    }
}
