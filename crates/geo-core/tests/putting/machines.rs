//! Windmills and sliding gates.

use approx::assert_abs_diff_eq;
use geo_core::conic::Segment;
use geo_core::putt::rules::{BALL_RADIUS, BAR_RADIUS};
use geo_core::putt::{Machine, Material, Outcome};

use super::*;

const HUB: Vec2 = vec2(50.0, 70.0);
const WINDMILL: Machine =
    Machine::Windmill { centre: HUB, radius: 14.0, blades: 3, angle: 0.0, period: 240 };
const GATE: Machine = Machine::Gate {
    bar: Segment(vec2(20.0, 70.0), vec2(40.0, 70.0)),
    travel: vec2(30.0, 0.0),
    period: 120,
    delay: 0,
};

fn green(machines: &[Machine]) -> Green {
    let mut green = green_with(&[]);
    machines.iter().for_each(|&machine| green.add_machine(machine));
    green
}

#[test]
fn a_stroke_repeats_to_the_bit_with_the_cycle_and_not_within_it() {
    let green = green(&[WINDMILL, GATE]);
    assert_eq!((WINDMILL.repeat(), green.cycle(), green_with(&[]).cycle()), (80, 240, 1));
    let shoot = |frame| green.shoot(vec2(57.0, 110.0), Stroke { pull: vec2(0.0, 15.0), frame });
    for frame in 0..240 {
        assert_eq!(shoot(frame), shoot(frame + 240 * 7));
        assert!(shoot(frame).is_timed);
    }
    assert!((0..240).filter(|&frame| shoot(frame) != shoot(frame + 1)).count() > 60);
    assert!(!green.shoot(vec2(57.0, 110.0), vec2(0.0, -2.0)).is_timed);
}

#[test]
fn a_gate_stops_a_ball_or_lets_it_by_as_it_is_timed() {
    let green = green(&[GATE]);
    let gets_by =
        |frame| green.shoot(vec2(25.0, 80.0), Stroke { pull: vec2(0.0, 9.0), frame }).end.y < 70.0;
    assert!(!gets_by(115) && gets_by(55));
}

#[test]
fn no_ball_jumps_a_bar_that_comes_at_it() {
    let (bar, travel) = (Segment(vec2(10.0, 50.0), vec2(90.0, 50.0)), vec2(0.0, 38.0));
    let ram = Machine::Gate { bar, travel, period: 120, delay: 0 };
    assert!(ram.top_speed() > 0.99);
    let green = green(&[ram]);
    for frame in 0..120 {
        let stroke = Stroke { pull: vec2(0.0, 28.0), frame };
        let frames = all_frames(&green, vec2(50.0, 95.0), stroke);
        for (_, roll) in frames.iter().filter(|(frame, _)| !frame.is_moved_clear) {
            assert!(roll.position().y > ram.bars(roll.clock().into())[0].0.y, "frame {frame}");
        }
    }
}

#[test]
fn a_ball_takes_on_the_speed_of_the_blade_that_meets_it() {
    // The first blade sweeps down the right side, and catches up with a ball that creeps away.
    let frames = all_frames(&green(&[WINDMILL]), vec2(60.0, 73.0), vec2(0.0, -1.5));
    let hit = frames.iter().position(|(frame, _)| frame.knock.is_some()).unwrap();
    assert_eq!(frames[hit].0.knock.unwrap().material, Material::Machine);
    assert!(frames[hit].1.velocity().length() > 1.5 * frames[hit - 1].1.velocity().length());
}

#[test]
fn a_ball_that_stops_in_a_sweep_is_moved_just_clear_at_no_cost() {
    let green = green(&[WINDMILL]);
    let frames = all_frames(&green, vec2(50.0, 94.0), vec2(0.0, 1.6));
    let (frame, roll) = frames[frames.len() - 1];
    assert!(frame.is_moved_clear && frame.outcome == Some(Outcome::Rest));
    let clear = 14.0 + BAR_RADIUS + BALL_RADIUS;
    assert_abs_diff_eq!(roll.position().distance(HUB), clear, epsilon = 0.02);
}

#[test]
fn a_gate_that_slams_into_a_rail_pushes_no_ball_into_it() {
    let (bar, travel) = (Segment(vec2(60.0, 40.0), vec2(60.0, 100.0)), vec2(30.0, 0.0));
    let green = green(&[Machine::Gate { bar, travel, period: 100, delay: 0 }]);
    for frame in 0..100 {
        let frames = all_frames(&green, vec2(84.0, 110.0), Stroke { pull: vec2(0.0, 7.0), frame });
        assert!(frames.iter().all(|(_, roll)| !green.in_wood(roll.position())));
        assert!(!green.in_sweep(frames[frames.len() - 1].1.position()));
    }
}
