//! What each conic does to the rays of its foci.

use approx::assert_relative_eq;
use geo_core::conic::{Arc, Parabola, Segment};
use geo_core::trace::{Ending, Surface, Table};
use geo_core::{Vec2, vec2};

use super::{CASES, ENDLESS, FIELD, Random, bounce, degrees, fly, table_of, toward};

#[test]
fn focus_to_ellipse_to_focus_is_twice_the_semi_major_axis() {
    let mut random = Random::new(3);
    for _ in 0..CASES {
        let (ellipse, [tee, cup]) = random.ellipse();
        let (at, outgoing) = bounce(ellipse.curve(), tee, random.direction());
        let twice = 2.0 * ellipse.radii().x;
        assert_relative_eq!(tee.distance(at) + at.distance(cup), twice, max_relative = 1e-9);
        let arrival = at + outgoing * (twice - tee.distance(at));
        assert!(arrival.distance(cup) < 1e-9 * twice, "{ellipse:?}");
    }
}

#[test]
fn a_traced_ball_drops_in_the_other_focus_after_that_length() {
    let mut random = Random::new(4);
    for _ in 0..CASES {
        let (ellipse, [tee, cup]) = random.ellipse();
        // The foci of a circle are one point.
        if tee == cup {
            continue;
        }
        let mut table = Table::new(FIELD, cup, 1e-7, 1);
        table.add_mirror(ellipse.curve());
        let (bounces, flight) = fly(&table, tee, random.direction());
        assert_eq!((bounces.len(), flight.ending), (1, Ending::Holed), "{ellipse:?}");
        assert_relative_eq!(flight.duration, 2.0 * ellipse.radii().x, max_relative = 1e-9);
    }
}

#[test]
fn a_parabola_turns_its_focus_into_a_beam_and_back() {
    let mut random = Random::new(5);
    for _ in 0..CASES {
        let (parabola, focus) = random.parabola();
        let (curve, spot) = (parabola.curve(ENDLESS), parabola.point(random.between(-60.0, 60.0)));
        let (at, beam) = bounce(curve, focus, toward(focus, spot));
        assert!(at.distance(spot) < 1e-9 * focus.distance(spot), "{parabola:?}");
        assert!(beam.distance(parabola.axis()) < 1e-9, "{parabola:?}");
        assert_eq!(parabola.curve([-60.0, 60.0]).hit_again(at, beam), None);

        let (at, back) = bounce(curve, spot + parabola.axis() * 50.0, -parabola.axis());
        assert!(back.distance(toward(at, focus)) < 1e-9, "{parabola:?}");
    }
}

#[test]
fn a_ray_along_a_parabolas_axis_reaches_the_focus() {
    let focus = vec2(50.0, 70.0);
    for axis in [Vec2::X, degrees(45.0), Vec2::Y, degrees(90.0)] {
        let parabola = Parabola::new(focus, focus - axis * 12.0);
        let mut table = Table::new(FIELD, focus, 1e-8, 1);
        table.add_mirror(parabola.curve([-30.0, 30.0]));
        for off in [0.0, 1e-12, -1e-12] {
            // From between focus and vertex, so that it cannot drop on the way in.
            let origin = focus - axis;
            let tilted = -axis.rotated(Vec2::from_angle(off));
            for (origin, direction) in [(origin + axis.perp() * off, -axis), (origin, tilted)] {
                let flight = table.trace(origin, direction, |_| {});
                assert_eq!(flight.ending, Ending::Holed, "{axis:?}, {off}");
                assert_relative_eq!(flight.duration, 23.0, max_relative = 1e-9);
            }
        }
    }
}

#[test]
fn a_hyperbola_sends_rays_bound_for_one_focus_to_the_other() {
    let mut random = Random::new(6);
    for _ in 0..CASES {
        let (hyperbola, [outer, inner]) = random.hyperbola();
        let spot = hyperbola.point(random.between(-30.0, 30.0));
        for (aim, other) in [(inner, outer), (outer, inner)] {
            let direction = toward(spot, aim);
            let (at, outgoing) = bounce(hyperbola.curve(ENDLESS), spot - direction, direction);
            assert!(at.distance(spot) < 1e-9 * spot.distance(outer), "{hyperbola:?}");
            assert!(outgoing.distance(toward(at, other)) < 1e-9, "{hyperbola:?}");
        }
    }
}

#[test]
fn a_ray_along_an_asymptote_meets_the_branch_once() {
    let mut random = Random::new(7);
    for _ in 0..CASES {
        let (hyperbola, _) = random.hyperbola();
        let spot = hyperbola.point(random.between(-3.0, 3.0));
        for asymptote in hyperbola.asymptotes() {
            let (at, _) = bounce(hyperbola.curve([-9.0, 9.0]), spot + asymptote * 5.0, -asymptote);
            assert!(at.distance(spot) < 1e-7, "{hyperbola:?}");
        }
    }
}

#[test]
fn paths_reverse() {
    let mut random = Random::new(8);
    let mut off_mirrors = 0;
    for _ in 0..CASES {
        let mirrors = [
            Arc::new(random.ellipse().0, random.between(-3.0, 3.0), 90.0).curve(),
            random.parabola().0.curve([-25.0, 15.0]),
            random.hyperbola().0.curve([-15.0, 25.0]),
            Segment(random.point(), random.point()).curve(),
        ];
        let (table, origin) = (table_of(mirrors, 2), random.point());
        let (there, flight) = fly(&table, origin, random.direction());
        let last = there[1];
        let (back, _) = fly(&table, last.at.lerp(flight.end, 0.5), -last.outgoing);
        for (there, back) in there.iter().rev().zip(&back) {
            assert_eq!(there.surface, back.surface);
            // Tight bends magnify rounding.
            assert!(there.at.distance(back.at) < 1e-4, "{there:?} and {back:?}");
            assert!(there.incoming.distance(-back.outgoing) < 1e-4, "{there:?} and {back:?}");
            off_mirrors += usize::from(there.surface != Surface::Edge);
        }
    }
    assert!(off_mirrors > CASES / 2);
}
