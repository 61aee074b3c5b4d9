//! Handles, by GeoGolf's rules.

use geo_core::{Vec2, vec2};
use geo_levels::geogolf::Level;
use geo_levels::handle::HandleKind::*;
use geo_levels::handle::{Handle, HandleKind, Snap};
use geo_levels::shape::Conic;

use super::{DEMO, assert_near, at, decode, demo_with, level_of};

/// The first piece after each of `drags` in turn.
fn after(level: &Level, drags: &[(HandleKind, Vec2)]) -> Conic {
    drags.iter().fold(level.puzzle().start()[0], |mirror, &(kind, to)| {
        level.drag(&[mirror], Handle { piece: 0, kind }, to).mirror
    })
}

#[track_caller]
fn assert_size(mirror: Conic, expected: f64) {
    approx::assert_abs_diff_eq!(mirror.size().unwrap() / 64.0, expected, epsilon = 1e-9);
}

#[test]
fn two_rough_drags_solve_the_demo() {
    let level = decode(DEMO).unwrap();
    let solved = after(&level, &[(Focus1, at(-0.45, -0.1)), (Focus2, at(0.4, 0.15))]);
    assert_eq!(solved.foci(), [level.puzzle().tee, level.puzzle().cup]);
    assert!(level.check(&[solved]).is_win());
    assert_eq!(after(&level, &[(Size, at(0.0, 0.0))]), level.puzzle().start()[0], "it is locked");
}

#[test]
fn foci_snap_to_the_later_of_equals_and_never_to_a_circle() {
    let piece = r#"["p",0,0.9,0,1]"#;
    let fixed = r#"[["e",0.5,0.5,0.5,0.5,0.1],["p",0.25,0,0.5,0]]"#;
    let level = demo_with(&format!(r#""h":[0,0],"p":[[{piece},{piece},[]]],"o":{fixed}"#)).unwrap();
    let snap = |kind, to| level.drag(&level.puzzle().start(), Handle { piece: 0, kind }, to).snap;
    assert_eq!(snap(Focus1, at(0.125, 0.0)), Some(Snap::Point(at(0.25, 0.0))));
    assert_eq!(snap(Focus1, at(0.0, 0.141)), Some(Snap::Point(at(0.0, 0.0))));
    assert_eq!(snap(Focus1, at(0.0, 0.142)), None);
    assert_eq!(snap(Focus1, at(0.5, 0.5)), None);
    assert_eq!(snap(Vertex, at(0.0, 0.01)), None);
}

#[test]
fn a_locked_size_gives_way_and_comes_back() {
    const ELLIPSE: &str = r#"["e",0,0.5,0.2,0.5,0.2]"#;
    let drags = [(Focus2, at(1.0, 0.5)), (Focus2, at(0.2, 0.5))];
    let locked = level_of(ELLIPSE, r#""rozmiar""#);
    assert_size(after(&locked, &drags[..1]), 0.501);
    assert_size(after(&locked, &drags), 0.2);
    assert_size(after(&level_of(ELLIPSE, ""), &drags), 0.501);
}

#[test]
fn sizes_keep_their_limits() {
    let ellipse = level_of(r#"["e",0.4,0,0.6,0,0.2]"#, "");
    assert_size(after(&ellipse, &[(Size, at(0.8, 0.0))]), 0.3);
    assert_size(after(&ellipse, &[(Size, at(0.5, 0.0))]), 0.101);
    assert_size(after(&ellipse, &[(Size, at(-1.0, 0.0))]), 0.5);
    let hyperbola = level_of(r#"["h",-0.5,0.5,0.5,0.5,0.3]"#, "");
    assert_size(after(&hyperbola, &[(Size, at(-0.2, 0.9))]), 0.2);
    assert_size(after(&hyperbola, &[(Size, at(0.9, 0.0))]), 0.499);
    assert_size(after(&hyperbola, &[(Focus2, at(-0.5, 0.5))]), 0.004);
}

#[test]
fn an_arcs_end_follows_the_pointer_while_the_other_stays() {
    const ARC: &str = r#"["e",0,0,0,0,0.5,1.5708,0.5]"#;
    let level = level_of(ARC, r#""koniec""#);
    let start = level.puzzle().start()[0];
    // `poczatek` is the end at the lower angle, here on the right.
    let longer = after(&level, &[(End2, at(0.9, 0.0))]);
    assert_near(longer.point(1.0), at(0.5, 0.0), 0.01);
    assert_near(longer.point(0.0), start.point(0.0), 0.01);
    let shortest = after(&level, &[(End2, at(-0.9, 0.0))]);
    assert!(matches!(shortest, Conic::Arc { length, .. } if length == 0.05 * 64.0));

    let locked = level_of(ARC, r#""poczatek","koniec""#);
    assert_eq!(after(&locked, &[(Size, at(0.0, 0.0)), (Size, at(0.5, 0.0))]), start);
}

#[test]
fn a_segment_keeps_its_length_and_stays_on_the_board() {
    let level = level_of(r#"["o",0.5,0,0.88,0]"#, "");
    assert_near(after(&level, &[(End2, at(0.5, 0.1))]).point(1.0), at(0.5, 0.2), 1e-9);
    assert_near(after(&level, &[(End1, at(1.0, 0.01))]).point(0.0), at(1.0, 0.16), 1e-9);
    let slid = after(&level, &[(Move, at(3.0, 0.5))]);
    assert_near(slid.point(0.0), at(0.62, 0.5), 1e-9);
    assert_near(slid.point(1.0), at(1.0, 0.5), 1e-9);
}

#[test]
fn a_vertex_stops_short_of_its_focus() {
    let level = level_of(r#"["p",0.5,0.5,0.5,0.8]"#, "");
    assert_near(after(&level, &[(Vertex, at(0.5, 0.5))]).point(0.5), at(0.5, 0.501), 1e-9);
}

#[test]
fn damaged_arrangements_are_not_allowed() {
    let level = decode(DEMO).unwrap();
    let foci = [at(0.0, 0.0), at(0.5, 0.0)];
    let arc = |foci, size, middle, length| Conic::Arc { foci, size, middle, length };
    let sound = arc(foci, 30.0, 0.0, 20.0);
    assert!(level.allows(&[sound]));
    assert!(!level.allows(&[]) && !level.allows(&[sound; 2]));
    for damaged in [
        Conic::Ellipse { foci, size: 30.0 },
        arc([foci[0], vec2(f64::NAN, 0.0)], 30.0, 0.0, 20.0),
        arc([foci[0], at(1.5, 0.0)], 90.0, 0.0, 20.0),
        arc(foci, 16.0, 0.0, 20.0),
        arc(foci, 1e20, 0.0, 20.0),
        arc(foci, 30.0, f64::INFINITY, 20.0),
        arc(foci, 30.0, 0.0, f64::NAN),
        arc(foci, 30.0, 0.0, -1.0),
        arc(foci, 30.0, 0.0, 500.0),
    ] {
        assert!(!level.allows(&[damaged]), "{damaged:?}");
    }
    let widened = Conic::Parabola { focus: foci[0], vertex: foci[1], span: [-50.0, 50.0] };
    assert!(!level_of(r#"["p",0,0,0.5,0]"#, "").allows(&[widened]));
}
