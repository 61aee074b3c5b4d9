//! Roots and forms.

use approx::assert_relative_eq;
use geo_core::conic::{ConicKind, Form, Roots, Segment};
use geo_core::{Vec2, vec2};

use super::{CASES, ENDLESS, Random};

#[test]
fn each_degenerate_quadratic_has_its_roots() {
    let cases: [([f64; 3], &[f64]); 11] = [
        ([1.0, -3.0, 2.0], &[1.0, 2.0]),
        ([-1.0, -3.0, -2.0], &[-2.0, -1.0]),
        ([1.0, 0.0, -4.0], &[-2.0, 2.0]),
        ([1.0, -2.0, 0.0], &[0.0, 2.0]),
        ([1.0, -4.0, 4.0], &[2.0, 2.0]),
        ([1.0, 0.0, 0.0], &[0.0, 0.0]),
        ([1.0, 0.0, 1.0], &[]),
        ([0.0, 2.0, -6.0], &[3.0]),
        ([1e-17, 2.0, -6.0], &[3.0]),
        ([0.0, 0.0, 1.0], &[]),
        ([0.0, 0.0, 0.0], &[]),
    ];
    for ([a, b, c], roots) in cases {
        assert_eq!(&*Roots::of(a, b, c), roots, "{a}t² + {b}t + {c}");
    }
}

#[test]
fn a_small_root_keeps_its_digits_beside_a_large_one() {
    let mut random = Random::new(1);
    for _ in 0..CASES {
        let (small, large) = (random.scale(1e-9, 1.0), random.scale(10.0, 1e12));
        let a = random.between(-2.0, 2.0);
        let roots = Roots::of(a, -a * (small + large), a * small * large);
        assert_relative_eq!(roots[0], small, epsilon = 0.0, max_relative = 1e-14);
        assert_relative_eq!(roots[1], large, epsilon = 0.0, max_relative = 1e-14);
    }
}

#[test]
fn the_coefficients_tell_the_kind_at_any_angle() {
    let mut random = Random::new(2);
    for _ in 0..CASES {
        assert_eq!(random.ellipse().0.curve().kind(), ConicKind::Ellipse);
        assert_eq!(random.parabola().0.curve(ENDLESS).kind(), ConicKind::Parabola);
        assert_eq!(random.hyperbola().0.curve(ENDLESS).kind(), ConicKind::Hyperbola);
        assert_eq!(Segment(random.point(), random.point()).curve().kind(), ConicKind::Line);
    }
}

#[test]
fn the_kind_does_not_depend_on_the_scale_of_the_coefficients() {
    for scale in [1e-30, -1e-9, 1.0, 1e30] {
        let kind = |b: f64| Form::new([1.0, b, 1.0, 1.0, 0.0, -1.0].map(|k| k * scale)).kind();
        assert_eq!(kind(2.0 - 1e-9), ConicKind::Ellipse);
        assert_eq!(kind(2.0 + 1e-15), ConicKind::Parabola);
        assert_eq!(kind(2.0 + 1e-9), ConicKind::Hyperbola);
    }
}

#[test]
fn a_segment_is_met_up_to_its_ends_and_never_along_its_length() {
    let segment = Segment(vec2(0.0, 5.0), vec2(10.0, 5.0));
    let hit = |x| segment.curve().hit(vec2(x, 0.0), Vec2::Y);
    assert_eq!([-1e-6, 0.0, 10.0, 10.000_001].map(hit), [None, Some(5.0), Some(5.0), None]);
    assert_eq!(segment.curve().hit(vec2(-1.0, 5.0), Vec2::X), None);
    assert_eq!(segment.nearest(vec2(14.0, 9.0)), segment.1);

    let dot = Segment(Vec2::Y, Vec2::Y);
    assert_eq!((dot.curve().hit(Vec2::ZERO, Vec2::Y), dot.nearest(Vec2::X)), (None, Vec2::Y));
}
