//! Banks, mirrors and elliptical hazards.

use std::f64::consts::TAU;

use approx::assert_abs_diff_eq;
use geo_core::conic::{Arc, Curve, Ellipse, Hyperbola, Parabola, Segment};
use geo_core::putt::rules::{GRASS_FRICTION, RESTITUTION, SPEED_PER_PULL};
use geo_core::putt::{Material, Outcome, Oval};
use rand::SeedableRng;

use super::*;

const MATERIALS: [Material; 2] = [Material::Wood, Material::Mirror];
const CENTRE: Vec2 = vec2(50.0, 70.0);

fn curved(rails: &[Rect], curves: &[Curve], material: Material) -> Green {
    let mut green = green_with(rails);
    curves.iter().for_each(|&curve| green.add_curve(curve, material));
    green
}

fn circle(radius: f64) -> Ellipse {
    Ellipse::new([CENTRE; 2], radius)
}

fn flat(from: (f64, f64), to: (f64, f64)) -> Curve {
    Segment(from.into(), to.into()).curve()
}

#[test]
fn every_putt_from_one_focus_reaches_the_other_at_the_same_pace() {
    let (foci, size) = ([vec2(42.0, 92.0), vec2(58.0, 48.0)], 36.0);
    let green = curved(&[], &[Ellipse::new(foci, size).curve()], Material::Mirror);
    let straight = frames(&green_with(&[]), vec2(50.0, 125.0), vec2(0.0, 20.0)).nth(44).unwrap().1;
    let beyond = 125.0 - straight.position().y - 2.0 * size;
    for turn in 0..3600 {
        let pull = Vec2::from_angle(f64::from(turn) * TAU / 3600.0) * 20.0;
        let (_, ball) = frames(&green, foci[0], pull).nth(44).unwrap();
        let at_focus = ball.position() - ball.velocity().direction().unwrap() * beyond;
        assert_abs_diff_eq!(at_focus.distance(foci[1]), 0.0, epsilon = 1e-4);
        assert_abs_diff_eq!(ball.velocity().length(), straight.velocity().length(), epsilon = 1e-9);
    }
}

#[test]
fn a_bank_takes_its_share_where_the_ball_meets_it_and_a_mirror_takes_none() {
    for (material, kept) in [(Material::Wood, RESTITUTION), (Material::Mirror, 1.0)] {
        let green = curved(&[], &[flat((20.0, 69.0), (80.0, 69.0))], material);
        let (frame, ball) = frames(&green, CENTRE, vec2(-10.0, 20.0)).next().unwrap();
        let (knock, launch) = (frame.knock.unwrap(), vec2(10.0, -20.0) * SPEED_PER_PULL);
        assert_eq!((knock.material, knock.normal), (material, Vec2::Y));
        assert!(knock.at.distance(vec2(50.5, 69.0)) < 1e-5);
        assert!(ball.position().distance(vec2(51.3, 69.0 + 1.6 * kept)) < 1e-5);
        assert!(ball.velocity().distance(vec2(launch.x, -launch.y * kept) * GRASS_FRICTION) < 1e-9);
    }
}

/// Rails and curves that close off the points which `holds`.
struct Room {
    rails: Vec<Rect>,
    curves: Vec<Curve>,
    holds: fn(Vec2) -> bool,
    /// Where it is most likely to leak.
    joints: Vec<Vec2>,
}

fn rooms() -> [Room; 5] {
    let halves = [0.0, TAU / 2.0].map(|middle| Arc::new(circle(20.0), middle, 10.0 * TAU + 0.01));
    let parabola = |vertex| Parabola::new(CENTRE, vec2(50.0, vertex)).curve([-20.0, 20.0]);
    [
        Room {
            rails: vec![],
            curves: halves.map(Arc::curve).to_vec(),
            holds: |point| point.distance(CENTRE) < 20.0,
            joints: vec![vec2(50.0, 50.0), vec2(50.0, 90.0)],
        },
        // A lens of two parabolas that share their ends.
        Room {
            rails: vec![],
            curves: vec![parabola(60.0), parabola(80.0)],
            holds: |point| point.distance(CENTRE) + (point.y - 70.0).abs() < 20.0,
            joints: vec![vec2(30.0, 70.0), vec2(70.0, 70.0)],
        },
        // A hyperbola that runs into the outer rails.
        Room {
            rails: vec![],
            curves: vec![Hyperbola::new([vec2(50.0, 40.0), CENTRE], 12.0).curve([-60.0, 60.0])],
            holds: |point| point.distance(vec2(50.0, 40.0)) - point.distance(CENTRE) < 24.0,
            joints: vec![vec2(14.0, 104.5), vec2(86.0, 104.5)],
        },
        // Slants that end just on a face of the outer rails and on two corners of a block.
        Room {
            rails: vec![Rect::new(40.0, 60.0, 20.0, 10.0)],
            curves: vec![flat((14.0, 96.0), (40.0, 70.0)), flat((60.0, 70.0), (86.0, 96.0))],
            holds: |point| point.y > 70.0 && point.y > 60.0 + (point.x - 50.0).abs(),
            joints: vec![vec2(14.0, 96.0), vec2(40.0, 70.0), vec2(60.0, 70.0), vec2(86.0, 96.0)],
        },
        // A sliver along a rail, mostly narrower than the rail's clearance.
        Room {
            rails: vec![],
            curves: vec![flat((14.0, 10.0), (14.6, 130.0))],
            holds: |point| point.x - 14.0 < (point.y - 10.0) / 200.0,
            joints: vec![vec2(14.0, 10.0), vec2(14.6, 130.0)],
        },
    ]
}

#[test]
fn in_a_million_shots_none_passes_a_curve_or_a_joint() {
    let mut random = Random::seed_from_u64(6);
    for (index, room) in rooms().iter().enumerate() {
        for material in MATERIALS {
            let green = curved(&room.rails, &room.curves, material);
            let mut lie = CENTRE;
            for shot in 0..100_000 {
                // Most shots start where the last one stopped, which is often against a curve.
                let joint = room.joints[shot / 4 % room.joints.len()];
                while shot % 4 == 0 && (lie.distance(joint) > 3.0 || green.in_wood(lie)) {
                    lie = random_point(&mut random, Rect::around(joint, 2.0));
                }
                let pull = match shot % 8 {
                    0 | 1 => aim(lie, joint),
                    _ => random_pull(&mut random),
                };
                let shot = green.shoot(lie, pull);
                let stays = (room.holds)(shot.end) == (room.holds)(lie) && !green.in_wood(shot.end);
                assert!(stays, "room {index}, {material:?}: {pull:?} from {lie:?}");
                assert!(shot.frames <= MAX_PASSIVE_FRAMES);
                lie = shot.end;
            }
        }
    }
}

#[test]
fn a_ball_that_hugs_a_curve_rolls_round_it_smoothly_and_stops() {
    for material in MATERIALS {
        for (radius, gap) in [(30.0, 1e-3), (30.0, 1e-7), (4.0, 1e-5)] {
            let green = curved(&[], &[circle(radius).curve()], material);
            let mut position = CENTRE + Vec2::X * (radius - gap);
            let (mut speed, mut rolled, mut outcome) = (MAX_PULL * SPEED_PER_PULL, 0.0, None);
            for (frame, ball) in frames(&green, position, Vec2::Y * MAX_PULL) {
                let (from, to) = (position - CENTRE, ball.position() - CENTRE);
                let step = radius * libm::atan2(to.cross(from), to.dot(from));
                assert!((radius - 0.01..radius).contains(&to.length()), "{to:?}");
                assert_abs_diff_eq!(step / speed, 1.0, epsilon = 0.01);
                assert_eq!(frame.knock, None);
                (position, speed) = (ball.position(), ball.velocity().length());
                (rolled, outcome) = (rolled + step, frame.outcome);
            }
            assert_eq!(outcome, Some(Outcome::Rest));
            assert!((158.0..163.5).contains(&rolled), "{material:?} {radius}: {rolled}");
        }
    }
}

#[test]
fn a_tangent_only_touches() {
    let (lie, pull) = (vec2(60.0, 100.0), vec2(0.0, 12.0));
    let green = curved(&[], &[circle(10.0).curve()], Material::Wood);
    assert_eq!(green.shoot(lie, pull), green_with(&[]).shoot(lie, pull));
}

#[test]
fn a_narrow_wedge_holds_the_ball_and_ends_the_shot() {
    for material in MATERIALS {
        for half in [4.0, 0.4, 0.01] {
            let sides = [-half, half].map(|side| flat((50.0, 20.0), (50.0 + side, 140.0)));
            let green = curved(&[], &sides, material);
            for step in -50..=50 {
                let pull = vec2(f64::from(step) * half / 50.0, MAX_PULL);
                for (_, ball) in frames(&green, CENTRE, pull) {
                    let Vec2 { x, y } = ball.position() - vec2(50.0, 20.0);
                    assert!(x.abs() <= y * half / 120.0, "{material:?} {half} {pull:?}");
                }
            }
        }
    }
}

#[test]
fn a_ball_that_lies_on_a_mirror_can_be_played_off_it() {
    let curves =
        [flat((30.0, 50.0), (70.0, 90.0)), Ellipse::new([vec2(50.0, 40.0); 2], 30.0).curve()];
    let green = curved(&[], &curves, Material::Mirror);
    for degrees in 0..360 {
        let shot = green.shoot(CENTRE, Vec2::from_angle(f64::from(degrees).to_radians()) * 4.0);
        assert!(shot.end.distance(CENTRE) > 15.0, "{degrees}: {shot:?}");
    }
}

#[test]
fn an_oval_is_a_hazard_only_within_its_edge() {
    let oval = Oval::new(CENTRE, vec2(20.0, 4.0), TAU / 8.0);
    let (mut pond, mut bunker) = (green_with(&[]), green_with(&[]));
    pond.add_water(oval);
    bunker.add_sand(oval);
    let (beside, along) = (vec2(45.0, 80.0), vec2(-2.0, -2.0));
    assert!(oval.bounds().contains(beside));
    for green in [&pond, &bunker] {
        assert_eq!(green.shoot(beside, along), green_with(&[]).shoot(beside, along));
    }
    let (below, up) = (vec2(50.0, 100.0), vec2(0.0, 10.0));
    assert_eq!(pond.shoot(below, up).outcome, Outcome::Water);
    assert!(bunker.in_sand(bunker.shoot(below, up).end));
}
