//! Hole files that are accepted, and what they read as.

use geo_core::vec2;
use geo_levels::element::ElementKind;
use geo_levels::element::{Rail, Sand, Water};
use geo_levels::hole::{Hole, MAX_PAR, MAX_PATCHES};
use geo_levels::shape::Area;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// Frozen: players have files like it, and saves that hold its fingerprint.
const VERSION_1: &str = include_str!("../samples/hole-v1.ron");

fn rect(x: f64, y: f64, w: f64, h: f64) -> Area {
    Area::Rect { x, y, w, h }
}

fn mill_pond() -> Hole {
    let mut hole = Hole::new("Mill pond", 3, vec2(24.0, 120.5), vec2(72.25, 24.0));
    hole.add_all([rect(14.0, 88.0, 40.0, 4.0), rect(50.0, 48.0, 4.0, 40.0)].map(Rail));
    hole.add_all([rect(70.0, 60.0, 16.0, 12.5)].map(Sand));
    hole.add_all([rect(14.0, 10.0, 30.0, 20.0)].map(Water));
    hole
}

#[test]
fn a_version_1_file_keeps_its_meaning_and_fingerprint() {
    let hole = Hole::from_ron(VERSION_1).unwrap();
    assert_eq!(hole, mill_pond());
    assert_eq!(hole.fingerprint().bits(), 0x476d_c4db);
}

#[test]
fn the_fingerprint_follows_all_but_the_words() {
    let after = |edit: fn(&mut Hole)| {
        let mut hole = mill_pond();
        edit(&mut hole);
        hole.fingerprint()
    };
    let original = mill_pond().fingerprint();
    assert_eq!(after(|hole| hole.name = "Weir".into()), original);
    assert_eq!(after(|hole| hole.tip = "Go round.".into()), original);
    assert_ne!(after(|hole| hole.par += 1), original);
    assert_ne!(after(|hole| hole.tee.x += 0.01), original);
    assert_ne!(after(|hole| hole.cup.y += 0.01), original);
    assert_ne!(
        after(|hole| {
            let pond = hole.all::<Water>().next().unwrap().0.clone();
            hole.remove_all(ElementKind::Water);
            hole.add(Sand(pond));
        }),
        original
    );
}

#[test]
fn the_way_a_file_is_typed_or_saved_does_not_matter() {
    let commented = VERSION_1.replace(",\n", ", // version: 9, (\"\n");
    let spellings = [
        format!("\u{FEFF}{VERSION_1}"),
        commented.replace('\n', "\r\n"),
        commented.replace('\n', "\r"),
        format!("/* Hole(version: 2) /* nested */ */\n{VERSION_1}// the end"),
        format!("#![enable(implicit_some)]\n{VERSION_1}"),
        VERSION_1.replace("h: 4)", "h: 4,)").replace("24)", "24,)").replace(")]", "),]"),
        VERSION_1.replace(",\n)", ")").replace('\n', "").replace("    ", "\t"),
        VERSION_1.replace("14", "14.0").replace("40", "4e1").replace("88", "+88."),
        VERSION_1.replace("\"Mill pond\"", "r#\"Mill pond\"#"),
        VERSION_1.replace("Hole(", "("),
    ];
    for text in spellings {
        assert_eq!(Hole::from_ron(&text), Ok(mill_pond()), "{text}");
    }
}

#[test]
fn the_lists_may_be_left_out() {
    let hole =
        Hole::from_ron("Hole(version: 1, name: \"A\", par: 1, tee: (50, 99), cup: (50, 9e1))");
    assert_eq!(hole, Ok(Hole::new("A", 1, vec2(50.0, 99.0), vec2(50.0, 90.0))));
}

#[test]
fn titles_may_be_in_any_script_and_may_look_like_ron() {
    let longest = "é".repeat(80);
    let titles =
        ["風車", "می\u{200C}روم", "🏌\u{FE0F}\u{200D}♀", "\"), version: 2, \\ /*", &longest];
    for title in titles {
        let mut hole = mill_pond();
        hole.name = title.into();
        assert_eq!(Hole::from_ron(&hole.to_ron()), Ok(hole));
    }
}

#[test]
fn a_tip_is_one_line_and_is_written_only_if_there_is_one() {
    let mut hole = mill_pond();
    assert!(!hole.to_ron().contains("tip"));
    hole.tip = "Go round.".into();
    assert_eq!(Hole::from_ron(&hole.to_ron()).as_ref(), Ok(&hole));
    for (tip, cause) in [("a\nb".into(), "holds the control"), ("e".repeat(301), "is too long")] {
        hole.tip = tip;
        let error = Hole::from_ron(&hole.to_ron()).unwrap_err().to_string();
        assert!(error.starts_with(&format!("line 4: `tip` {cause}")), "{error}");
    }
}

#[test]
fn built_in_tips_are_short_and_only_the_classic_holes_lack_one() {
    for course in geo_levels::catalogue::courses() {
        let lengths = if course.id == "classic" { 0..=0 } else { 1..=60 };
        for Hole { name, tip, .. } in course.entries.iter().map(|entry| &entry.level) {
            assert!(lengths.contains(&tip.chars().count()), "{name}");
        }
    }
}

#[test]
fn odd_but_playable_holes_are_valid() {
    let mut hole = mill_pond();
    hole.par = MAX_PAR;
    // A wall that shuts the cup off, sand under the tee and the cup, and a sum that rounds up.
    hole.add(Rail(rect(0.0, 40.0, 100.0, 4.0)));
    hole.add(Sand(rect(0.0, 0.0, 100.0, 140.0)));
    hole.add(Rail(rect(90.0, 0.0, 10.000_000_000_000_01, 4.0)));
    assert_eq!(hole.validate(), Ok(()));
}

#[test]
fn a_written_hole_has_a_line_for_each_piece() {
    let text = mill_pond().to_ron();
    assert!(text.starts_with("Hole(\n    version: 1,\n"), "{text}");
    assert!(text.contains("\n        Rect(x: 70.0, y: 60.0, w: 16.0, h: 12.5),\n"), "{text}");
}

#[test]
fn the_fullest_hole_reads_back_to_the_same_bits() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut number = || random.random_range(4.0..20.0);
    let mut hole = Hole::new("Rubble", 4, vec2(50.0, 125.0), vec2(70.0, 22.0));
    hole.add_all((0..MAX_PATCHES).map(|_| Rail(rect(number(), number(), number(), number()))));
    assert_eq!(Hole::from_ron(&hole.to_ron()), Ok(hole));
}
