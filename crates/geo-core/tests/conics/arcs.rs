//! Lengths along an ellipse, and arcs.

use std::f64::consts::{PI, TAU};

use approx::assert_abs_diff_eq;
use geo_core::conic::{Arc, ArcLengthTable, Ellipse};

use super::{CASES, Random, fly, table_of, toward};

/// The length of a fine polygon: no table and no integral.
fn measure(ellipse: Ellipse, [from, to]: [f64; 2]) -> f64 {
    const SIDES: u32 = 1000;
    let corner =
        |index: u32| ellipse.point(from + (to - from) * f64::from(index) / f64::from(SIDES));
    let corners: Vec<_> = (0..=SIDES).map(corner).collect();
    corners.windows(2).map(|side| side[0].distance(side[1])).sum()
}

/// Whether a ray from the centre meets `arc` at the parameter `t`.
fn has(arc: Arc, t: f64) -> bool {
    let centre = arc.ellipse().centre();
    arc.curve().hit(centre, toward(centre, arc.ellipse().point(t))).is_some()
}

#[test]
fn the_ruler_is_within_a_ten_thousandth_of_the_semi_major_axis() {
    let mut random = Random::new(9);
    for _ in 0..CASES {
        let (ellipse, t) = (random.ellipse().0, random.between(-PI, PI));
        let truth = measure(ellipse, [0.0, t]).copysign(t);
        let tolerance = 1e-4 * ellipse.radii().x;
        assert_abs_diff_eq!(ArcLengthTable::of(ellipse).length_at(t), truth, epsilon = tolerance);
    }
}

#[test]
fn the_rulers_two_directions_undo_each_other() {
    let mut random = Random::new(10);
    for _ in 0..CASES {
        let lengths = ArcLengthTable::of(random.ellipse().0);
        for turns in [random.between(-3.0, 3.0), 0.0, 0.25, -0.25, 0.5, -0.75, 1.0] {
            let (t, length) = (turns * TAU, turns * lengths.perimeter());
            assert_abs_diff_eq!(lengths.parameter_at(lengths.length_at(t)), t, epsilon = 1e-12);
            let again = lengths.length_at(lengths.parameter_at(length));
            assert_abs_diff_eq!(again, length, epsilon = 1e-14 * lengths.perimeter());
        }
    }
}

#[test]
fn an_arc_keeps_its_length_and_its_middle_when_its_ellipse_is_resized() {
    let mut random = Random::new(11);
    for _ in 0..CASES {
        let (small, foci) = random.ellipse();
        let (middle, length) =
            (random.between(-PI, PI), random.between(0.1, 4.0) * small.radii().x);
        let resized = Ellipse::new(foci, small.radii().x * random.scale(1.0, 4.0));
        let [from, to] = Arc::new(resized, middle, length).ends();
        for half in [[from, middle], [middle, to]] {
            let tolerance = 2e-4 * resized.radii().x;
            assert_abs_diff_eq!(measure(resized, half), length / 2.0, epsilon = tolerance);
        }
    }
}

#[test]
fn an_arc_keeps_the_right_side_of_its_chord_at_every_length() {
    let mut random = Random::new(12);
    for _ in 0..CASES {
        let (ellipse, middle) = (random.ellipse().0, random.between(-PI, PI));
        let sliver = random.scale(1e-16, 0.01);
        for share in [0.0, sliver, random.between(0.0, 1.0), 0.5, 1.0 - sliver, 1.0, 3.0] {
            let arc = Arc::new(ellipse, middle, share * ArcLengthTable::of(ellipse).perimeter());
            let [from, to] = arc.ends();
            for t in [from, random.between(0.0, 1.0) * (to - from) + from, to] {
                assert!(has(arc, t), "{share} of {ellipse:?} lacks {t}");
            }
            // A curve reaches a little past its ends.
            let (first, last) = (to + 1e-3, from + TAU - 1e-3);
            if first < last {
                for t in [first, random.between(first, last), last] {
                    assert!(!has(arc, t), "{share} of {ellipse:?} has {t}");
                }
            }
        }
    }
}

#[test]
fn a_ray_at_the_seam_of_two_arcs_takes_the_path_of_the_whole_ellipse() {
    let mut random = Random::new(13);
    for _ in 0..CASES {
        let (ellipse, middle) = (random.ellipse().0, random.between(-PI, PI));
        let lengths = ArcLengthTable::of(ellipse);
        let opposite = lengths.parameter_at(lengths.length_at(middle) + lengths.perimeter() / 2.0);
        let length = random.between(0.01, 0.99) * lengths.perimeter();
        let first = Arc::new(ellipse, middle, length);
        let second = Arc::new(ellipse, opposite, lengths.perimeter() - length);
        let (split, whole) =
            (table_of([first.curve(), second.curve()], 2), table_of([ellipse.curve()], 2));

        let origin = ellipse.centre().lerp(ellipse.point(random.between(0.0, TAU)), 0.5);
        for seam in first.ends() {
            let direction = toward(origin, ellipse.point(seam));
            let [split, whole] = [&split, &whole].map(|table| fly(table, origin, direction).1);
            assert!(split.end.distance(whole.end) < 1e-9, "{first:?}");
        }
    }
}
