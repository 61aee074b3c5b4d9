//! Shots that end on an edge, and shots that could go on for ever.

use geo_core::putt::rules::{MAX_PASSIVE_FRAMES, MAX_PULL, MIN_THICKNESS};
use geo_core::putt::{Attempt, Outcome};
use geo_core::{Rect, Vec2, vec2};

use crate::{frames, green_with};

const LIE: Vec2 = vec2(50.0, 100.0);
const PULL: Vec2 = vec2(0.0, 7.0);

/// A strip across the green whose lower edge is at exactly `y`.
fn strip_above(y: f64) -> Rect {
    Rect { min: vec2(14.0, y - MIN_THICKNESS), max: vec2(86.0, y) }
}

#[test]
fn stopping_on_the_edge_of_water_costs_at_most_one_penalty() {
    let dry = green_with(&[]).shoot(LIE, PULL);
    let y = dry.end.y;
    for (edge, strokes, lie) in [(y.next_down(), 1, dry.end), (y, 2, LIE), (y.next_up(), 2, LIE)] {
        let mut green = green_with(&[]);
        green.add_water(strip_above(edge));
        let mut attempt = Attempt::new(LIE);
        assert_eq!(attempt.play(&green, PULL).frames, dry.frames);
        assert_eq!((attempt.strokes(), attempt.lie()), (strokes, lie));
    }
}

#[test]
fn stopping_on_the_edge_of_a_rail_costs_one_stroke() {
    let y = green_with(&[]).shoot(LIE, PULL).end.y;
    for (edge, bounces) in [(y.next_down(), 0), (y, 1), (y.next_up(), 1)] {
        let green = green_with(&[strip_above(edge)]);
        let mut attempt = Attempt::new(LIE);
        assert_eq!(attempt.play(&green, PULL).bounces, bounces);
        assert_eq!(attempt.strokes(), 1);
        assert!(attempt.lie().y > edge);
        assert!(
            attempt.play(&green, vec2(0.0, MAX_PULL)).end.y > edge,
            "the next shot went through"
        );
    }
}

#[test]
fn the_fastest_ball_cannot_jump_the_thinnest_piece() {
    let full = vec2(0.0, MAX_PULL);
    for step in 1..400 {
        let strip = strip_above(LIE.y - f64::from(step) / 100.0);
        let (mut wet, mut sandy) = (green_with(&[]), green_with(&[]));
        wet.add_water(strip);
        sandy.add_sand(strip);
        assert_eq!(wet.shoot(LIE, full).outcome, Outcome::Water);
        assert!(frames(&sandy, LIE, full).any(|(frame, _)| frame.ground.is_sand));
        assert!(green_with(&[strip]).shoot(LIE, full).end.y > strip.max.y);
    }
}

#[test]
fn a_ball_rattling_in_a_narrowing_wedge_comes_to_rest() {
    // A stepped funnel that closes from 3 wide to nothing.
    let step = |n: f64| Rect::new(53.0 - 0.25 * n, 96.0 - 4.0 * n, 10.0, 4.0);
    let mut rails = vec![Rect::new(46.0, 40.0, 4.0, 60.0)];
    rails.extend((0..=12).map(|n| step(n.into())));
    let green = green_with(&rails);
    for lie in [vec2(51.5, 99.0), vec2(50.1, 54.0), vec2(50.01, 99.0)] {
        for degrees in 0..360 {
            let shot =
                green.shoot(lie, Vec2::from_angle(f64::from(degrees).to_radians()) * MAX_PULL);
            assert!(shot.frames <= MAX_PASSIVE_FRAMES && !green.in_wood(shot.end), "{shot:?}");
        }
    }
}

#[test]
fn a_periodic_orbit_runs_down() {
    let green = green_with(&[Rect::new(20.0, 10.0, 4.0, 120.0)]);
    let shot = green.shoot(vec2(17.0, 70.0), vec2(MAX_PULL, 0.0));
    assert_eq!((shot.outcome, shot.end.y), (Outcome::Rest, 70.0));
    assert!(shot.bounces > 5 && shot.frames < MAX_PASSIVE_FRAMES, "{shot:?}");
}
