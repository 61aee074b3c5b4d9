//! Which crossing counts, and how a flight ends.

use std::f64::consts::PI;

use approx::assert_abs_diff_eq;
use geo_core::conic::{Arc, Ellipse, Hyperbola, Parabola, Segment};
use geo_core::trace::{Ending, Surface, Table};
use geo_core::{Rect, Vec2, vec2};

use super::{CASES, ENDLESS, NO_CUP, Random, degrees, fly, table_of};

const BOX: Rect = Rect::new(0.0, 0.0, 100.0, 100.0);

#[test]
fn the_farther_root_counts_where_the_nearer_is_cut_away() {
    let foci = |half: f64| [vec2(-half, 0.0), vec2(half, 0.0)];
    let right_of_ellipse = Arc::new(Ellipse::new(foci(3.0), 5.0), 0.0, 6.0).curve();
    let right_branch = Hyperbola::new(foci(5.0), 3.0).curve(ENDLESS);
    let right_of_bowl = Parabola::new(vec2(0.0, -3.0), vec2(0.0, -4.0)).curve([-9.0, 0.0]);
    for (curve, x) in [(right_of_ellipse, 5.0), (right_branch, 3.0), (right_of_bowl, 4.0)] {
        assert_abs_diff_eq!(
            curve.hit(vec2(-20.0, 0.0), Vec2::X).unwrap(),
            20.0 + x,
            epsilon = 1e-12
        );
        // Nor does a ball meet the missing part on its way back.
        assert_eq!(curve.hit_again(vec2(x, 0.0), -Vec2::X), None);
        assert_eq!(curve.hit(Vec2::ZERO, -Vec2::X), None);
    }
}

#[test]
fn a_ball_that_leaves_a_curve_almost_at_a_tangent_meets_it_again() {
    let mut random = Random::new(19);
    for _ in 0..CASES {
        let ellipse = random.ellipse().0;
        let (curve, at) = (ellipse.curve(), ellipse.point(random.between(-PI, PI)));
        let outward = curve.normal(at).direction().unwrap();
        let angle = random.scale(1e-10, 1e-2);
        let inwards = outward.perp().rotated(Vec2::from_angle(angle));
        assert!(curve.hit_again(at, inwards).is_some(), "{angle} from {ellipse:?}");
        let outwards = outward.perp().rotated(Vec2::from_angle(-angle));
        assert_eq!(curve.hit_again(at, outwards), None, "{angle} from {ellipse:?}");
    }
}

#[test]
fn a_ball_that_skims_the_inside_of_an_ellipse_stays_inside() {
    let mut random = Random::new(20);
    for _ in 0..CASES {
        let ellipse = random.ellipse().0;
        let (curve, at) = (ellipse.curve(), ellipse.point(random.between(-PI, PI)));
        let outward = curve.normal(at).direction().unwrap();
        let depth = random.scale(1e-12, 1e-4);
        let (bounces, flight) = fly(&table_of([curve], 50), at - outward * depth, outward.perp());
        assert_eq!((bounces.len(), flight.ending), (50, Ending::Spent));
        // Within rounding of a thin ellipse, a ball may count as outside it from the start.
        if depth < 1e-11 && bounces[0].surface == Surface::Edge {
            continue;
        }
        let inside = bounces.iter().all(|bounce| bounce.surface == Surface::Mirror(0));
        assert!(inside, "{depth} inside {ellipse:?}");
    }
}

#[test]
fn a_narrow_wedge_turns_a_ball_round_or_uses_up_its_bounces() {
    let sides = [0.05, -0.05].map(|angle| Segment(Vec2::ZERO, degrees(angle) * 100.0).curve());
    let shoot = |limit| fly(&table_of(sides, limit), vec2(90.0, 0.0), degrees(179.0));
    let (bounces, flight) = shoot(20);
    assert_eq!((bounces.len(), flight.ending), (20, Ending::Spent));

    // Each bounce turns the ball by the wedge's angle, so it leaves within 180° / 0.1° of them.
    let (bounces, _) = shoot(1800);
    let out = bounces.iter().find(|bounce| bounce.surface == Surface::Edge).unwrap();
    assert!(out.incoming.x > 0.99);
}

#[test]
fn a_periodic_orbit_ends_at_the_bounce_limit() {
    let circle = table_of([Ellipse::new([BOX.centre(); 2], 50.0).curve()], 1000);
    for table in [Table::new(BOX, NO_CUP, 1.0, 1000), circle] {
        let (bounces, flight) = fly(&table, BOX.centre(), Vec2::X);
        assert_eq!((bounces.len(), flight.ending), (1000, Ending::Spent));
        assert_abs_diff_eq!(flight.duration, 100_050.0, epsilon = 1e-5);
    }
}

#[test]
fn each_ending() {
    let mut table = Table::new(BOX, vec2(50.0, 80.0), 2.0, 0);
    table.add_obstacle(Segment(vec2(0.0, 70.0), vec2(49.0, 70.0)).curve());
    let down_from = |x, y| {
        let flight = table.trace(vec2(x, y), Vec2::Y, |_| panic!("no bounce is allowed"));
        (flight.ending, flight.end, flight.duration)
    };
    assert_eq!(down_from(52.0, 10.0), (Ending::Holed, vec2(52.0, 80.0), 70.0));
    assert_eq!(down_from(52.1, 10.0), (Ending::Spent, vec2(52.1, 100.0), 90.0));
    assert_eq!(down_from(48.5, 10.0), (Ending::Blocked, vec2(48.5, 70.0), 60.0));
    assert_eq!(down_from(50.0, 83.0), (Ending::Spent, vec2(50.0, 100.0), 17.0));
    assert_eq!(down_from(-5.0, 10.0), (Ending::Lost, vec2(-5.0, 10.0), 0.0));
}
