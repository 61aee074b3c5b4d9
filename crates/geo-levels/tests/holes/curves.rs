//! Holes with banks, mirrors, pieces and elliptical hazards.

use geo_core::putt::{Attempt, Pull};
use geo_core::{Vec2, vec2};
use geo_levels::element::{Bank, Mirror, Sand, Water};
use geo_levels::element::{Element, ElementKind};
use geo_levels::hole::{Hole, MAX_CURVES, MAX_PROOF};
use geo_levels::shape::Area;
use geo_levels::shape::Conic;

/// Frozen: players have files like it, and saves that hold its fingerprint.
const SAMPLE: &str = include_str!("../samples/curved-hole-v1.ron");

fn after(edit: impl FnOnce(&mut Hole)) -> Hole {
    let mut hole = sample();
    edit(&mut hole);
    hole
}

fn sample() -> Hole {
    Hole::from_ron(SAMPLE).unwrap()
}

#[test]
fn a_version_1_file_keeps_its_fingerprint_and_its_proof() {
    let hole = sample();
    assert_eq!(hole.fingerprint().bits(), 0x9cd7_cb5a);
    assert_eq!(Hole::from_ron(&hole.to_ron()).as_ref(), Ok(&hole));
    let mut attempt = Attempt::new(hole.tee);
    for pull in &hole.proof {
        attempt.play(&hole.green(), pull.vector());
    }
    assert!(attempt.is_holed());
}

#[test]
fn empty_fields_are_not_written() {
    let text = Hole::new("Open", 2, vec2(50.0, 125.0), vec2(50.0, 22.0)).to_ron();
    for field in ["author", "banks", "mirrors", "pieces", "proof"] {
        assert!(!text.contains(field), "{text}");
    }
}

#[test]
fn the_fingerprint_follows_only_what_decides_a_score() {
    let changes = |edit: fn(&mut Hole)| after(edit).fingerprint() != sample().fingerprint();
    assert!(!changes(|hole| hole.author.clear()));
    assert!(!changes(|hole| hole.proof.clear()));
    assert!(!changes(|hole| hole.piece_mut(0).solution = hole.piece(0).start));
    assert!(changes(|hole| {
        let mirror = hole.elements.iter_mut().find(|it| matches!(it, Element::Mirror(_))).unwrap();
        *mirror = Bank(mirror.shape().conic().unwrap()).into();
    }));
    assert!(changes(|hole| hole.piece_mut(0).longest = None));
    assert!(changes(|hole| hole.piece_mut(0).start = hole.piece(0).solution));
    assert!(changes(|hole| {
        let sand = hole.all::<Sand>().next().unwrap().0.clone();
        hole.all_mut::<Water>().next().unwrap().0 = sand;
    }));
}

#[test]
fn a_hole_plays_as_if_built_with_its_stored_arrangement() {
    let hole = sample();
    assert_eq!(hole.fixed_curves().count(), 3);
    let (built, bare) = (hole.built(&hole.solution()), hole.built(&[]));
    assert_eq!((built.solution(), &built.proof), (hole.solution(), &vec![]));
    assert!(!bare.has_pieces() && bare.fixed_curves().eq(hole.fixed_curves()));
    let shots = |hole: &Hole| -> Vec<_> {
        let (green, pull) = (hole.green(), |turn| Vec2::from_angle(f64::from(turn)) * 25.0);
        (0..200).map(|turn| green.shoot(hole.tee, pull(turn))).collect()
    };
    assert_eq!(shots(&hole), shots(&built));
    assert_ne!(shots(&hole), shots(&bare));
}

#[test]
fn errors_name_the_line_and_the_cause() {
    let cases = [
        ("\"Conic Golf\"", "\" \"", "line 4: `author` is blank"),
        (
            "Rect(x: 14, y: 68, w: 34, h: 4)",
            "Ellipse(centre: (30, 70), radii: (4, 4))",
            "line 8: item 1 of `rails` is an ellipse",
        ),
        ("(16, 8)", "(16, 1.9)", "line 13: `radii` of item 1 of `water` has a radius of 1.9"),
        ("(26, 54)", "(26, 154)", "line 13: `centre` of item 1 of `water` reaches off the sheet"),
        ("turn: -30", "turn: NaN", "line 10: `turn` of item 1 of `sand` must be a finite"),
        ("(26, 54)", "(26, 34)", "line 7: `cup` is in water (item 1 of `water`)"),
        ("(-18, 18)", "(18, -18)", "line 15: `span` of item 1 of `banks` is the wrong way"),
        ("size: 18", "size: 0", "line 18: `size` of item 1 of `mirrors` has a semi-major"),
        ("(28, 116)", "(52, 76)", "line 6: `tee` is on a curve (item 2 of `banks`)"),
        ("[Focus1, Focus2,", "[Focus2,", "line 22: `solution` of item 1 of `pieces` cannot be"),
        ("[Focus1,", "[Vertex,", "line 23: item 1 of `free` of item 1 of `pieces` is not a"),
        ("proof: [", "proof: [(3, 3), ", "line 27: item 1 of `proof` is no stroke"),
    ];
    for (part, replacement, message) in cases {
        let error = Hole::from_ron(&SAMPLE.replacen(part, replacement, 1)).expect_err(message);
        assert!(error.to_string().starts_with(message), "{error}");
    }
}

#[test]
fn lists_have_limits() {
    let pull = Pull::from_steps(0, 99).unwrap();
    for extra in [0, 1] {
        let banks = after(|hole| {
            let bank = *hole.all::<Bank>().next().unwrap();
            hole.remove_all(ElementKind::Bank);
            hole.add_all(vec![bank; MAX_CURVES + extra]);
        });
        let proof = after(|hole| hole.proof = vec![pull; MAX_PROOF + extra]);
        assert_eq!([banks, proof].map(|hole| hole.validate().is_ok()), [extra == 0; 2]);
    }
}

#[test]
fn what_runs_off_the_green_is_clipped_in_pictures() {
    let hole = after(|hole| {
        let wide = Conic::Ellipse { foci: [vec2(50.0, 60.0), vec2(50.0, 80.0)], size: 55.0 };
        let hazard = Area::Ellipse { centre: vec2(95.0, 5.0), radii: vec2(40.0, 20.0), turn: 9.0 };
        hole.add(Bank(wide));
        hole.add(Mirror(wide));
        hole.add(Sand(hazard.clone()));
        hole.add(Water(hazard));
    });
    assert_eq!(hole.validate(), Ok(()));
    let reach = |hole: &Hole| {
        let picture = geo_draw::putt::hole(hole);
        let points = picture.shapes().iter().flat_map(|shape| shape.figure.points(0.1));
        geo_core::Rect::holding(&points.collect::<Vec<_>>())
    };
    let (wide, plain) = (reach(&hole), reach(&after(|_| ())).grown(0.1));
    assert!(plain.contains(wide.min) && plain.contains(wide.max), "{wide:?} is beyond {plain:?}");
}
