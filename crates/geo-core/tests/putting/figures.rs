//! The figures that define how a putt feels, each to the digits that it is quoted to.

use approx::assert_abs_diff_eq;
use geo_core::putt::rules::{GREEN, MAX_PASSIVE_FRAMES, MAX_PULL};
use geo_core::putt::{Green, Outcome};
use geo_core::{Vec2, vec2};

use crate::{aim, frames, green_with};

const TEE: Vec2 = vec2(50.0, 125.0);
const CUP: Vec2 = vec2(50.0, 22.0);

#[test]
fn distances_and_times_on_grass() {
    let green = green_with(&[]);
    let lie = vec2(15.0, 129.0);
    let table = [(5.0, 27.31, 116), (10.0, 56.85, 147), (14.0, 80.48, 162), (20.0, 115.93, 178)];
    for (pull, distance, frames) in table {
        let shot = green.shoot(lie, vec2(0.0, pull));
        assert_eq!((shot.outcome, shot.frames, shot.bounces), (Outcome::Rest, frames, 0));
        assert_abs_diff_eq!(shot.end.distance(lie), distance, epsilon = 0.005);
    }
}

/// No green is long enough for this roll, but friction does not depend on where the ball is. So it
/// is played in two parts, the second struck at the speed at which the first was stopped.
#[test]
fn a_full_pull_rolls_furthest_and_lasts_longest() {
    let green = green_with(&[]);
    let (_, midway) = frames(&green, TEE, vec2(0.0, MAX_PULL)).nth(29).unwrap();
    let rest = green.shoot(TEE, midway.velocity() / -0.13);
    let distance = midway.position().distance(TEE) + rest.end.distance(TEE);
    assert_abs_diff_eq!(distance, 163.19, epsilon = 0.005);
    assert_eq!((midway.frames() + rest.frames, rest.bounces), (193, 0));
    assert_eq!(MAX_PASSIVE_FRAMES, 193);
}

#[test]
fn distance_and_time_on_sand() {
    let mut green = green_with(&[]);
    green.add_sand(GREEN);
    let shot = green.shoot(TEE, vec2(0.0, 20.0));
    assert_eq!(shot.frames, 38);
    assert_abs_diff_eq!(shot.end.distance(TEE), 25.53, epsilon = 0.005);
}

#[test]
fn the_lip_slows_a_full_pull_enough_to_drop() {
    let shot: Vec<_> = frames(&Green::new(GREEN, CUP), TEE, vec2(0.0, 28.0)).collect();
    assert_eq!(shot.len(), 43);
    let table = [
        (4.007, 1.462, false, None),
        (2.545, 0.715, true, None),
        (1.830, 0.699, false, Some(Outcome::Holed)),
    ];
    for ((frame, roll), (distance, speed, lipped, outcome)) in shot[40..].iter().zip(table) {
        assert_abs_diff_eq!(roll.position().distance(CUP), distance, epsilon = 0.0005);
        assert_abs_diff_eq!(roll.velocity().length(), speed, epsilon = 0.0005);
        assert_eq!((frame.lipped, frame.outcome), (lipped, outcome));
    }
    let before_the_lip = shot[41].1.velocity().length() * 2.0;
    assert_abs_diff_eq!(before_the_lip, 1.430, epsilon = 0.0005);
}

#[test]
fn a_quarter_unit_of_pull_parts_short_from_holed() {
    let green = Green::new(GREEN, CUP);
    let short = green.shoot(TEE, vec2(0.0, 17.25));
    assert_eq!(short.outcome, Outcome::Rest);
    assert_abs_diff_eq!(short.end.distance(TEE), 99.66, epsilon = 0.005);
    assert_abs_diff_eq!(short.end.distance(CUP), 3.34, epsilon = 0.005);

    let holed = green.shoot(TEE, vec2(0.0, 17.5));
    assert_eq!((holed.outcome, holed.frames), (Outcome::Holed, 151));
    assert_abs_diff_eq!(holed.end.distance(CUP), 3.19, epsilon = 0.005);
}

#[test]
fn a_rail_met_at_45_degrees_flattens_and_slows_the_ball() {
    let shot: Vec<_> = frames(&green_with(&[]), vec2(70.0, 100.0), vec2(-14.0, 14.0)).collect();
    let knock = shot.iter().position(|(frame, _)| frame.knock.is_some()).unwrap();
    let (before, after) = (shot[knock - 1].1.velocity() * 0.978, shot[knock].1.velocity());
    assert_abs_diff_eq!(libm::atan2(-after.x, -after.y).to_degrees(), 35.75, epsilon = 0.005);
    assert_abs_diff_eq!(after.length() / before.length(), 0.871, epsilon = 0.0005);
}

#[test]
fn banks_off_the_right_rail_land_where_the_mirror_image_says() {
    let (green, lie) = (green_with(&[]), vec2(50.0, 100.0));
    for (image, expected) in [(vec2(102.0, 30.0), 21.8..=22.5), (vec2(108.22, 30.0), 30.1..=30.8)] {
        let (_, roll) = frames(&green, lie, aim(lie, image))
            .find(|(_, roll)| roll.velocity().x < 0.0 && roll.position().x <= 70.0)
            .unwrap();
        let (past, velocity) = (roll.position(), roll.velocity());
        let crossing = past.y + (70.0 - past.x) * velocity.y / velocity.x;
        assert!(expected.contains(&crossing), "aimed at {image:?}, it crosses at {crossing}");
    }
}
