//! Slopes, wells, ice, boost pads, tunnels and seams.

use std::f64::consts::TAU;

use approx::assert_abs_diff_eq;
use geo_core::Edges;
use geo_core::putt::rules::{GRASS_FRICTION, ICE_FRICTION, REST_SPEED, SPEED_PER_PULL, TOP_SPEED};
use geo_core::putt::{Mouth, Outcome, WellLaw};
use rand::SeedableRng;

use super::*;

const MIDDLE: Vec2 = vec2(50.0, 70.0);

fn green(add: impl FnOnce(&mut Green)) -> Green {
    let mut green = green_with(&[]);
    add(&mut green);
    green
}

#[test]
fn far_from_its_terrain_a_ball_rolls_as_on_plain_grass() {
    let green = green(|it| it.add_ice(Rect::new(14.0, 10.0, 6.0, 6.0)));
    let shot = green.shoot(vec2(50.0, 128.0), vec2(0.0, 14.0));
    assert_eq!(shot.frames, 162);
    assert_abs_diff_eq!(128.0 - shot.end.y, 80.48, epsilon = 0.005);
}

#[test]
fn a_slope_adds_a_third_of_its_push_before_each_hop() {
    let green = green(|it| it.add_slope(GREEN, vec2(0.012, 0.0)));
    let (frame, roll) = all_frames(&green, MIDDLE, vec2(0.0, 10.0))[0];
    assert!(frame.ground.is_slope);
    assert_abs_diff_eq!(roll.position().x - 50.0, (0.004 + 0.008 + 0.012) / 3.0, epsilon = 1e-12);
    assert_abs_diff_eq!(roll.velocity().x, 0.012 * GRASS_FRICTION, epsilon = 1e-12);
}

#[test]
fn a_ball_never_stops_halfway_up_a_slope_and_soon_rests_at_its_foot() {
    let mut random = Random::seed_from_u64(3);
    for push in [0.005, 0.01, 0.02] {
        let green = green(|it| it.add_slope(GREEN, vec2(0.0, push)));
        for shot in 0..400 {
            let straight_up = vec2(0.0, 1.5 + f64::from(shot) / 20.0);
            let pull = if shot % 2 == 0 { straight_up } else { random_pull(&mut random) };
            let shot = green.shoot(random_point(&mut random, GREEN.grown(-1.0)), pull);
            assert!(shot.end.y > 128.0 && shot.frames < MAX_FRAMES, "{push}: {shot:?}");
        }
    }
}

#[test]
fn a_wide_bowl_gathers_gentle_putts_at_one_point_on_frame_72() {
    let green = green(|it| it.add_well(MIDDLE, 60.0, WellLaw::Linear(0.002)));
    let on_frame_72 = |pull| all_frames(&green, MIDDLE + vec2(0.0, 25.0), pull)[71].1.position();
    let focus = on_frame_72(vec2(0.0, 1.5));
    assert!(focus.y < MIDDLE.y - 10.0);
    for step in 0..120 {
        let pull = Vec2::from_angle(TAU * f64::from(step) / 24.0) * (2.0 + f64::from(step / 24));
        assert!(on_frame_72(pull).distance(focus) < 0.3, "{pull:?}");
    }
}

#[test]
fn a_hill_turns_a_ball_aside_and_a_bowl_keeps_it() {
    let end = |rate| {
        let green = green(|it| it.add_well(MIDDLE, 20.0, WellLaw::Linear(rate)));
        green.shoot(vec2(54.0, 100.0), vec2(0.0, 9.0)).end
    };
    assert!(end(-0.002).distance(MIDDLE) > 20.0 && end(-0.002).x > 60.0);
    assert!(end(0.002).distance(MIDDLE) <= 2.0);
}

#[test]
fn a_black_hole_bends_a_near_miss_and_swallows_a_hit_at_any_speed() {
    let green = green(|it| it.add_well(MIDDLE, 25.0, WellLaw::InverseSquare(20.0)));
    for power in 6..=28 {
        let shot = green.shoot(vec2(52.9, 100.0), vec2(0.0, power.into()));
        assert_eq!((shot.outcome, shot.end), (Outcome::Water, vec2(52.9, 100.0)));
    }
    let frames = all_frames(&green, vec2(66.0, 100.0), vec2(0.0, 24.0));
    let (_, past) = frames.iter().find(|(_, roll)| roll.position().y < 45.0).unwrap();
    assert!(past.velocity().x < -0.3, "{past:?}");
}

#[test]
fn a_ball_slides_further_on_ice_unless_sand_lies_on_it() {
    let mut green = green(|it| it.add_ice(GREEN));
    let rolled = |green: &Green| 128.0 - green.shoot(vec2(50.0, 128.0), vec2(0.0, 5.0)).end.y;
    let expected = (5.0 * SPEED_PER_PULL - REST_SPEED) / (1.0 - ICE_FRICTION);
    assert_abs_diff_eq!(rolled(&green), expected, epsilon = 0.1);
    green.add_sand(GREEN);
    assert!(rolled(&green) < 7.0);
}

#[test]
fn a_boost_pad_speeds_a_ball_up_to_the_cap() {
    let green = green(|it| it.add_boost(Rect::new(40.0, 40.0, 20.0, 60.0), vec2(0.0, -0.3)));
    let frames = all_frames(&green, vec2(50.0, 104.0), vec2(0.0, 3.0));
    let fastest = frames.iter().map(|(_, roll)| roll.velocity().length()).fold(0.0, f64::max);
    assert_abs_diff_eq!(fastest, TOP_SPEED * GRASS_FRICTION, epsilon = 1e-9);
}

fn tunnel() -> Green {
    let mouth = |centre, facing| Mouth { centre, facing, width: 10.0 };
    green(|it| it.add_tunnel([mouth(vec2(50.0, 100.0), Vec2::Y), mouth(vec2(20.0, 40.0), Vec2::X)]))
}

#[test]
fn a_tunnel_keeps_the_speed_and_turns_the_ball_as_its_ends_are_turned() {
    let frames = all_frames(&tunnel(), vec2(50.0, 120.0), vec2(-1.0, 10.0));
    let through = frames.iter().position(|(frame, _)| frame.jump.is_some()).unwrap();
    let [entry, exit] = frames[through].0.jump.unwrap();
    assert!(entry.distance(vec2(52.0, 100.0)) < 0.02 && exit.distance(vec2(20.0, 42.0)) < 0.02);
    let turned = frames[through - 1].1.velocity().perp() * GRASS_FRICTION;
    assert!(frames[through].1.velocity().distance(turned) < 1e-12);
}

#[test]
fn a_tunnel_is_wood_from_behind_and_where_its_far_end_is_blocked() {
    let mut blocked = tunnel();
    blocked.add_rail(Rect::new(14.0, 30.0, 12.0, 20.0));
    for (green, lie) in [(tunnel(), vec2(50.0, 80.0)), (blocked, vec2(50.0, 115.0))] {
        let shot = green.shoot(lie, aim(lie, vec2(50.0, 100.0)) * 0.2);
        assert!(shot.bounces == 1 && (shot.end.y < 100.0) == (lie.y < 100.0), "{shot:?}");
    }
}

#[test]
fn a_seam_takes_a_ball_to_where_it_would_have_rolled_on_the_next_copy() {
    let (lie, pull) = (vec2(70.0, 30.0), vec2(-6.0, 2.0));
    let open = Green::new(GREEN.grown(200.0), NO_CUP * 9.0);
    for (edges, pull) in Edges::ALL[1..].iter().flat_map(|&it| [(it, pull), (it, pull * 1.4)]) {
        let unrolled = open.shoot(lie, pull).end;
        let wrapped = geo_core::Board { bounds: GREEN, edges }.wrap(unrolled);
        assert!(
            green(|it| it.glue(edges)).shoot(lie, pull).end.distance(wrapped) < 0.05,
            "{edges:?}"
        );
    }
    let over_the_top = green(|it| it.glue(Edges::Torus)).shoot(lie, vec2(0.0, 10.0));
    assert_abs_diff_eq!(over_the_top.end.y, 30.0 - 56.85 + 120.0, epsilon = 0.05);
}

#[test]
fn a_seam_is_open_only_where_there_is_fairway_on_both_sides() {
    let corners =
        [(14.0, 20.0), (86.0, 20.0), (86.0, 120.0), (40.0, 120.0), (40.0, 50.0), (14.0, 50.0)];
    let green = green(|it| {
        it.add_fairway(outline(&corners.map(|(x, y)| (x, y, 0.0))));
        it.glue(Edges::Cylinder);
    });
    let bounces = |y| green.shoot(vec2(76.0, y), vec2(-5.0, 0.0)).bounces;
    assert_eq!([bounces(35.0), bounces(80.0)], [0, 1]);
}
