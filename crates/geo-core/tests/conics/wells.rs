//! Black holes and bowls.

use std::f64::consts::{FRAC_PI_2, PI};

use approx::assert_abs_diff_eq;
use geo_core::conic::Segment;
use geo_core::trace::{Ending, Path, Table};
use geo_core::well::WellKind::{BlackHole, Bowl};
use geo_core::well::{HORIZON, Orbit, Well, WellKind};
use geo_core::{Rect, Vec2, vec2};

use crate::{CASES, FIELD, NO_CUP, Random, degrees, toward};

const UP: Vec2 = vec2(0.0, -1.0);

fn well(kind: WellKind, strength: f64) -> Well {
    Well { kind, centre: vec2(50.0, 70.0), radius: 20.0, strength }
}

fn enter(well: &Well, origin: Vec2, direction: Vec2) -> Orbit {
    let distance = well.entry(origin, direction).expect("the ray meets the rim");
    well.orbit(origin + direction * distance, direction)
}

fn upwards(well: Well, offset: f64) -> Orbit {
    enter(&well, vec2(50.0 + offset, 120.0), UP)
}

fn table_with(wells: &[Well], crossings: u32) -> Table {
    let mut table = Table::new(FIELD, NO_CUP, 1.0, 0).with_crossing_limit(crossings);
    wells.iter().for_each(|&well| table.add_well(well));
    table
}

#[track_caller]
fn assert_near(found: Vec2, wanted: Vec2, within: f64) {
    assert!(found.distance(wanted) <= within, "{found:?} is not {wanted:?}");
}

impl Random {
    /// One in four has a strength at which the kind of orbit changes, or a hair off it.
    pub fn well(&mut self, kind: WellKind) -> Well {
        let special = [0.5, 1.0, 0.5 + 1e-12, 0.5 - 1e-12, 1.0 + 1e-9];
        let strength = special.get(self.between(0.0, 20.0) as usize).copied();
        let strength = strength.unwrap_or_else(|| self.scale(0.05, 3.0));
        Well { kind, centre: self.point(), radius: self.scale(4.0, 60.0), strength }
    }

    /// A point of the rim, and a direction into the well.
    fn way_into(&mut self, well: &Well) -> (Vec2, Vec2) {
        let out = self.direction();
        (well.centre + out * well.radius, -out.rotated(degrees(self.between(-89.0, 89.0))))
    }
}

#[test]
fn exits_are_where_the_manual_has_them() {
    let table = [
        (BlackHole, 1.0, 10.0, (40.0, 87.3205), 90.0),
        (BlackHole, 1.0, 15.0, (35.0, 83.2288), 90.0),
        (BlackHole, 0.5, 5.0, (36.25, 84.5237), 118.955),
        (BlackHole, 0.5, 10.0, (30.0, 70.0), 150.0),
        (BlackHole, 0.5, 15.0, (38.75, 53.4641), -172.819),
        (BlackHole, 0.25, 5.0, (30.0, 70.0), 165.522),
        (BlackHole, 0.25, 10.0, (40.0, 52.6795), -150.0),
        (BlackHole, 0.25, 15.0, (55.4545, 50.7582), -122.764),
        (Bowl, 1.0, 5.0, (50.0, 50.0), -104.478),
        (Bowl, 1.0, 10.0, (50.0, 50.0), -120.0),
        (Bowl, 1.0, 15.0, (50.0, 50.0), -138.590),
        (Bowl, 0.5, 5.0, (51.7150, 50.0737), -99.558),
        (Bowl, 0.5, 10.0, (53.7796, 50.3604), -109.107),
        (Bowl, 0.5, 15.0, (57.0711, 51.2917), -117.886),
    ];
    for (kind, strength, offset, at, angle) in table {
        let (exit, heading) = upwards(well(kind, strength), offset).exit().unwrap();
        assert_near(exit, at.into(), 1e-4);
        assert_abs_diff_eq!(heading.angle().to_degrees(), angle, epsilon = 1e-3);
    }
    assert_eq!(upwards(well(BlackHole, 1.0), 5.0).exit(), None);
    for (strength, time) in [(1.0, 28.1908), (0.5, 34.6410), (0.25, 36.8622)] {
        let orbit = upwards(well(BlackHole, strength), 10.0);
        assert_abs_diff_eq!(orbit.duration(), time, epsilon = 1e-4);
    }
}

/// Runge-Kutta in steps that shrink near the centre: the position and the velocity after `time`.
fn integrate(well: &Well, mut at: Vec2, mut velocity: Vec2, mut time: f64) -> (Vec2, Vec2) {
    let pull = |at: Vec2| {
        let (inward, r) = (well.centre - at, well.centre.distance(at));
        match well.kind {
            BlackHole => inward * (well.strength * well.radius / (r * r * r)),
            Bowl => inward * (well.strength / (well.radius * well.radius)),
        }
    };
    while time > 0.0 {
        let scale = if well.kind == Bowl { well.radius } else { well.centre.distance(at) };
        let dt = (0.01 * scale / velocity.length().max(1.0)).min(time);
        let (v1, a1) = (velocity, pull(at));
        let (v2, a2) = (velocity + a1 * (dt / 2.0), pull(at + v1 * (dt / 2.0)));
        let (v3, a3) = (velocity + a2 * (dt / 2.0), pull(at + v2 * (dt / 2.0)));
        let (v4, a4) = (velocity + a3 * dt, pull(at + v3 * dt));
        at += (v1 + (v2 + v3) * 2.0 + v4) * (dt / 6.0);
        velocity += (a1 + (a2 + a3) * 2.0 + a4) * (dt / 6.0);
        time -= dt;
    }
    (at, velocity)
}

#[test]
fn orbits_agree_with_a_small_step_integrator() {
    let (mut random, mut swallowed) = (Random::new(21), 0);
    for kind in [BlackHole, Bowl].repeat(CASES) {
        let well = random.well(kind);
        let (entry, heading) = random.way_into(&well);
        let orbit = well.orbit(entry, heading);
        let (end, velocity) = integrate(&well, entry, heading, orbit.duration());
        assert_near(orbit.end(), end, 1e-4);
        match orbit.exit() {
            Some((exit, leaves)) => {
                assert_abs_diff_eq!(exit.distance(well.centre), well.radius, epsilon = 1e-9);
                assert_near(leaves, velocity, 1e-5);
            }
            None => {
                swallowed += 1;
                assert_abs_diff_eq!(orbit.end().distance(well.centre), HORIZON, epsilon = 1e-9);
            }
        }
        let time = random.between(0.01, 0.99) * orbit.duration();
        let midway = orbit.position(time);
        assert_near(midway, integrate(&well, entry, heading, time).0, 1e-4);
        let from_centre = midway.distance(well.centre);
        assert!(from_centre < well.radius && (kind == Bowl || from_centre >= HORIZON), "{well:?}");
    }
    assert!((CASES / 10..CASES / 2).contains(&swallowed), "{swallowed}");
}

#[test]
fn a_bowl_gathers_a_beam_on_its_rim_and_turns_a_fan_from_there_into_a_beam() {
    let mut random = Random::new(22);
    for _ in 0..CASES {
        let bowl = Well { strength: 1.0, ..random.well(Bowl) };
        let (entry, heading) = random.way_into(&bowl);
        let orbit = bowl.orbit(entry, heading);
        let (exit, leaves) = orbit.exit().unwrap();
        assert_near(exit, bowl.centre + heading * bowl.radius, 1e-9);
        assert_near(leaves, toward(entry, bowl.centre), 1e-9);
        assert_abs_diff_eq!(orbit.duration(), FRAC_PI_2 * bowl.radius, epsilon = 1e-9);
    }
}

#[test]
fn a_black_hole_sends_every_ball_that_escapes_back_on_the_opposite_line() {
    let (mut random, mut escaped) = (Random::new(23), 0);
    while escaped < CASES {
        let hole = Well { strength: 1.0, ..random.well(BlackHole) };
        let (entry, heading) = random.way_into(&hole);
        let Some((exit, leaves)) = hole.orbit(entry, heading).exit() else { continue };
        escaped += 1;
        assert_near(leaves, -heading, 1e-9);
        let bound_for = entry + heading * random.between(-100.0, 100.0);
        let opposite = hole.centre * 2.0 - bound_for;
        assert_abs_diff_eq!((opposite - exit).cross(leaves), 0.0, epsilon = 1e-9);
    }
}

#[test]
fn orbits_reverse() {
    let mut random = Random::new(24);
    for kind in [BlackHole, Bowl].repeat(CASES) {
        let well = random.well(kind);
        let (entry, heading) = random.way_into(&well);
        let there = well.orbit(entry, heading);
        let Some((exit, leaves)) = there.exit() else { continue };
        let back = well.orbit(exit, -leaves);
        let (home, arrives) = back.exit().unwrap();
        assert_near(home, entry, 1e-9);
        assert_near(arrives, -heading, 1e-9);
        assert_abs_diff_eq!(back.duration(), there.duration(), epsilon = 1e-8);
    }
}

#[test]
fn the_whole_conic_has_the_foci_that_are_shown() {
    let spread =
        |values: Vec<f64>| values.iter().fold(0.0_f64, |most, it| most.max((it - values[0]).abs()));
    let bowl = upwards(well(Bowl, 0.6), 9.0);
    let sum = |point: &Vec2| bowl.foci().iter().map(|focus| focus.distance(*point)).sum();
    assert!(spread(bowl.whole(99.0, 50).iter().chain([&bowl.entry()]).map(sum).collect()) < 1e-9);

    // The axis of an orbit at strength 1 is the ball's heading, and r + e x is constant on a conic.
    let orbit = upwards(well(BlackHole, 1.0), 12.0);
    let (focus, whole) = (orbit.foci()[0], orbit.whole(99.0, 50));
    let latus = |point: &Vec2| point.distance(focus) + 0.8 * (*point - focus).dot(UP);
    assert!(spread(whole.iter().chain([&orbit.entry()]).map(latus).collect()) < 1e-9);
    assert_near(whole[0], whole[50], 1e-9);
    let open = upwards(well(BlackHole, 0.3), 12.0).whole(99.0, 50);
    assert_abs_diff_eq!(open[0].distance(focus), 99.0, epsilon = 1e-9);
}

#[test]
fn a_ball_aimed_dead_at_the_centre_is_swallowed_or_goes_straight_through() {
    for strength in [0.1, 0.5, 1.0, 2.0] {
        let fly =
            |kind| Path::trace(&table_with(&[well(kind, strength)], 4), vec2(50.0, 120.0), UP);
        let fallen = fly(BlackHole).flight;
        assert_eq!((fallen.ending, fallen.crossings), (Ending::Swallowed, 1));
        assert_near(fallen.end, vec2(50.0, 70.0 + HORIZON), 1e-9);
        assert!((30.0..49.0).contains(&fallen.duration), "it quickens as it falls");
        assert_near(fly(Bowl).flight.end, vec2(50.0, FIELD.min.y), 1e-9);
    }
}

#[test]
fn a_ball_that_grazes_a_rim_passes_by_or_keeps_to_the_law() {
    for (kind, strength) in
        [(BlackHole, 0.3), (BlackHole, 1.0), (BlackHole, 2.0), (Bowl, 1.0), (Bowl, 2.0)]
    {
        let well = well(kind, strength);
        let fly = |x| Path::trace(&table_with(&[well], 4), vec2(x, 120.0), UP);
        for outside in [70.0, 70.0_f64.next_up()] {
            assert_eq!(fly(outside).flight.crossings, 0);
        }
        for depth in [1e-13, 1e-12, 1e-9, 1e-6] {
            let path = fly(70.0 - depth);
            assert_eq!((path.flight.ending, path.flight.crossings), (Ending::Spent, 1), "{well:?}");
            let (_, orbit) = path.orbits().next().unwrap();
            assert_abs_diff_eq!(orbit.end().distance(well.centre), 20.0, epsilon = 1e-9);
            if (kind, strength) == (BlackHole, 1.0) {
                assert_near(orbit.exit().unwrap().1, -UP, 1e-9);
                assert_abs_diff_eq!(orbit.duration(), PI * 20.0, epsilon = 0.1);
            }
        }
    }
}

#[test]
fn a_ball_that_starts_on_a_rim_enters_only_if_it_heads_in() {
    let mut random = Random::new(25);
    for _ in 0..CASES {
        let bowl = Well { strength: 1.0, ..random.well(Bowl) };
        let ((tee, heading), table) = (random.way_into(&bowl), table_with(&[bowl], 4));
        assert_eq!(table.trace(tee, -heading, |_| {}).crossings, 0);
        let path = Path::trace(&table, tee, heading);
        assert_eq!(path.flight.crossings, 1);
        assert_near(
            path.orbits().next().unwrap().1.exit().unwrap().1,
            toward(tee, bowl.centre),
            1e-9,
        );
    }
}

#[test]
fn rims_that_touch_hand_a_beam_on_and_let_a_tangent_ball_between_them() {
    let mut random = Random::new(26);
    for _ in 0..CASES {
        let (first, axis) = (Well { strength: 1.0, ..random.well(Bowl) }, random.axis());
        let radius = random.between(4.0, 40.0);
        let second =
            Well { centre: first.centre + axis * (first.radius + radius), radius, ..first };
        let beside = axis.perp() * (first.radius * random.between(-0.99, 0.99));
        let path = Path::trace(
            &table_with(&[first, second], 4),
            first.centre + beside - axis * 99.0,
            axis,
        );
        assert_eq!(path.orbits().map(|(well, _)| well).collect::<Vec<_>>(), [0, 1]);
        assert_near(path.orbits().last().unwrap().1.exit().unwrap().1, axis, 1e-9);
    }
    let left = well(BlackHole, 1.0);
    let table = table_with(&[left, Well { centre: vec2(90.0, 70.0), ..left }], 4);
    assert_eq!(table.trace(vec2(70.0, 120.0), UP, |_| {}).crossings, 0);
}

#[test]
fn a_ball_caught_between_two_black_holes_is_spent_on_a_rim() {
    let upper = well(BlackHole, 1.0);
    let lower = Well { centre: vec2(50.0, 130.0), ..upper };
    for limit in [0, 1, 4, 1000] {
        let flight = table_with(&[upper, lower], limit).trace(vec2(62.0, 100.0), UP, |_| {});
        assert_eq!((flight.ending, flight.crossings), (Ending::OutOfCrossings, limit));
        assert_near(
            flight.end,
            if limit % 2 == 0 { vec2(62.0, 86.0) } else { vec2(38.0, 114.0) },
            1e-7,
        );
    }
}

#[test]
fn a_ball_in_a_well_passes_beneath_mirrors_and_obstacles_but_cannot_come_up_in_one() {
    let mut table = table_with(&[well(Bowl, 1.0)], 4);
    let bare = table.trace(vec2(60.0, 120.0), UP, |_| {});
    table.add_mirror(Segment(vec2(0.0, 70.0), vec2(100.0, 70.0)).curve());
    table.add_disc(vec2(58.0, 76.0), 6.0);
    assert_eq!(table.trace(vec2(60.0, 120.0), UP, |_| {}), bare);

    let mut with_block = table.clone();
    with_block.add_block(Rect::new(45.0, 45.0, 10.0, 10.0).corners());
    table.add_disc(vec2(50.0, 50.0), 3.0);
    for table in [table, with_block] {
        let flight = table.trace(vec2(60.0, 120.0), UP, |_| {});
        assert_eq!(flight.ending, Ending::Blocked);
        assert_near(flight.end, vec2(50.0, 50.0), 1e-9);
    }
}

#[test]
fn a_ball_that_leaves_where_a_rim_touches_a_wall_bounces() {
    let mut table = Table::new(Rect::new(0.0, 50.0, 100.0, 90.0), NO_CUP, 1.0, 1);
    table.add_well(well(Bowl, 1.0));
    for offset in -19..=19 {
        let path = Path::trace(&table, vec2(50.0 + f64::from(offset), 120.0), UP);
        assert_eq!((path.bounces.len(), path.flight.crossings), (1, 2), "{offset}");
        assert_near(path.flight.end, vec2(50.0 - f64::from(offset), 140.0), 1e-6);
    }
}

#[test]
fn a_mirror_that_touches_a_rim_is_met_from_inside_and_from_outside() {
    let (bowl, mut random) = (well(Bowl, 1.0), Random::new(27));
    for _ in 0..CASES {
        let (heading, mut table) = (random.axis(), Table::new(FIELD, NO_CUP, 1.0, 1));
        let (focus, side) = (bowl.centre + heading * 20.0, heading.perp());
        table.add_mirror(Segment(focus - side * 9.0, focus + side * 9.0).curve());
        table.add_well(bowl);
        let beam = bowl.centre - heading * 40.0 + side * random.between(-19.0, 19.0);
        let slant = heading.rotated(degrees(random.between(-80.0, 80.0)));
        for (origin, direction, crossings) in
            [(beam, heading, 2), (focus + slant * 30.0, -slant, 0)]
        {
            let path = Path::trace(&table, origin, direction);
            assert_near(path.bounces[0].at, focus, 1e-7);
            assert_eq!(path.flight.crossings, crossings);
        }
    }
}
