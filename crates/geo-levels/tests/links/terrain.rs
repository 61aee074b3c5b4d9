//! Holes with terrain, a theme and timed strokes, in files, links and rounds.

use std::collections::BTreeSet;

use geo_core::Edges;
use geo_core::putt::Outcome;
use geo_core::putt::rules::CUP_RADIUS;
use geo_levels::Theme;
use geo_levels::element::{ElementKind, Fairway, Sand};
use geo_levels::puzzle::Verdict;
use geo_levels::shape::Area;

use crate::*;

const SAMPLE: &str = include_str!("../samples/terrain-hole-v2.ron");

fn sample() -> Hole {
    Hole::from_ron(SAMPLE).unwrap()
}

#[test]
fn the_frozen_hole_has_every_kind_of_terrain_and_opens_from_its_file_and_its_link() {
    let link = include_str!("../samples/links-v2.txt").lines().nth(3).unwrap();
    let level = Level::Hole(sample());
    assert_eq!(link::open(link).as_ref(), Ok(&level));
    assert_eq!(round_trip(&level), link);
    assert_eq!(Level::from_ron(&level.to_ron()), Ok(level));
    let kinds = ElementKind::ALL.iter().skip_while(|&&kind| kind != ElementKind::Fairway);
    assert!(
        kinds
            .copied()
            .filter(|&kind| kind != ElementKind::Pair)
            .all(|kind| sample().of_kind(kind).next().is_some())
    );
}

#[test]
fn a_proof_holds_only_with_its_timing() {
    let mut hole = sample();
    assert_eq!(hole.score_to_beat(), Some(1));
    hole.proof[0] = hole.proof[0].on_frame(220);
    assert_eq!(hole.prove(), Verdict::SolutionDoesNotWin);
}

#[test]
fn a_round_keeps_the_frame_of_each_stroke() {
    let mut round = Round::new([Entry::hole("all", sample()), classic()[0].clone()]);
    // A frame beyond the cycle is the same moment, and one on a hole without machines is none.
    let ace = sample().proof[0];
    round.strike(ace.on_frame(ace.frame() + 480));
    round.strike(pull(0, 304).on_frame(77));
    assert_eq!([0, 1].map(|hole| round.plays()[hole].pulls()[0]), [ace, pull(0, 304)]);
    let level = Level::Challenge(Challenge::new("Bo", round));
    assert_eq!(link::open(&round_trip(&level)).as_ref(), Ok(&level));
    assert_eq!(Level::from_ron(&level.to_ron()), Ok(level));
}

#[test]
fn every_number_and_the_seam_change_the_fingerprint_and_the_theme_does_not() {
    let mut prints =
        vec![sample().fingerprint(), Hole { edges: Edges::Walls, ..sample() }.fingerprint()];
    for element in 0..sample().elements.len() {
        for number in 0..sample().elements[element].parameters().len() {
            let mut hole = sample();
            *hole.elements[element].parameters()[number].value += 1.0;
            prints.push(hole.fingerprint());
        }
    }
    assert_eq!(prints.iter().collect::<BTreeSet<_>>().len(), prints.len());
    let mut plain = sample();
    plain.theme = Theme::Lawn;
    assert_eq!(plain.fingerprint(), prints[0]);
}

#[test]
fn a_theme_a_seam_or_an_outline_alone_needs_version_2() {
    let changes: [fn(&mut Hole); 3] = [
        |hole| hole.theme = Theme::Glacier,
        |hole| hole.edges = Edges::Cylinder,
        |hole| hole.add(Sand(Area::rounded(&[(20.0, 20.0), (30.0, 20.0), (20.0, 30.0)], 0.0))),
    ];
    for change in changes {
        let mut hole = open_hole();
        change(&mut hole);
        assert!(hole.to_ron().contains("version: 2"));
        round_trip(&Level::Hole(hole));
    }
}

#[test]
fn a_challenge_on_a_released_course_stays_version_1_though_the_course_has_a_theme() {
    let entry = catalogue::courses()[1].entries[0].clone();
    assert_ne!(entry.level.theme, Theme::default());
    assert!(Challenge::new("", Round::new([entry])).to_ron().contains("version: 1"));
}

#[test]
fn each_error_names_its_line_and_its_cause() {
    let island = "Outline([(66, 112, 2), (76, 112, 2), (72, 122, 2)])";
    let cases = [
        ("(70, 100), (84, 102), ", "(84, 102), ", 10, "needs at least 3 items"),
        ("(84, 105)", "(84, 102.5)", 10, "item 3 of item 1 of `water` has a side of 0.5"),
        ("(84, 105)", "(184, 105)", 10, "reaches off the sheet"),
        ("(84, 105)", "(84, NaN)", 10, "must be a finite number"),
        ("(84, 105)", "(84, 105, -1)", 10, "has a rounding of -1"),
        ("(14, 130, 10)", "(70, 130, 10)", 6, "`tee` is off the fairway"),
        ("(14, 130, 10)", "(60, 130), (60, 120), (14, 120)", 6, "`tee` is off the fairway"),
        ("(66, 112, 2)", "(36, 120, 2)", 6, "`tee` is in an obstacle (item 1 of `islands`)"),
        (island, "Circle(centre: (70, 116), radius: 4)", 12, "expected one of: Outline"),
        ("toward: 100", "toward: 100, strength: 3", 14, "`strength` of item 1 of `slopes`"),
        ("w: 26", "w: 2", 14, "`w` of `area` of item 1 of `slopes` is 2, which is too thin"),
        ("(26, 84)", "(26, 93)", 15, "`ends` of item 1 of `boosts` has a length of 1"),
        ("(26, 52), radius", "(50, 119), radius", 6, "`tee` is in water (item 3 of `wells`)"),
        ("width: 9", "width: 1", 21, "`width` of item 1 of `tunnels`"),
        ("blades: 3", "blades: 2.5", 22, "is 2.5, but must be a whole number"),
        ("blades: 3", "blades: 0", 22, "`blades` of item 1 of `windmills`"),
        ("period: -360", "period: 0", 22, "needs at least 60"),
        ("9, blades: 3, period: -360", "20, blades: 3, period: 60", 22, "moves at 2.0944"),
        ("period: 240", "period: 239", 23, "keeps the machines from repeating together"),
        ("(56, 60)", "(56, 112)", 6, "`tee` is in the sweep of a machine (item 1 of `windmills`)"),
        ("384, 100", "384, 240", 24, "is played on frame 240, but this hole's last is 239"),
        ("theme: Funfair", "theme: Jungle", 4, "unknown name `Jungle`"),
    ];
    for (part, replacement, line, words) in cases {
        assert!(SAMPLE.contains(part), "{part}");
        let error = Hole::from_ron(&SAMPLE.replacen(part, replacement, 1)).expect_err(replacement);
        assert!(error.line == line && error.to_string().contains(words), "{replacement}: {error}");
    }
}

#[test]
fn a_hole_has_only_so_many_corners() {
    let ring = |count: u32| {
        let corner = |index| {
            (CUP + Vec2::from_angle(6.2 * f64::from(index) / f64::from(count)) * 20.0).into()
        };
        Area::rounded(&(0..count).map(corner).collect::<Vec<_>>(), 1.0)
    };
    let error = |change: &dyn Fn(&mut Hole)| {
        let mut hole = open_hole();
        change(&mut hole);
        assert!(link::read(&link::write(&Level::Hole(hole.clone()), None)).is_err());
        hole.validate().unwrap_err().to_string()
    };
    assert!(error(&|hole| hole.add(Fairway(ring(41)))).contains("holds at most 40"));
    assert!(
        error(&|hole| hole.add_all(vec![Sand(ring(40)); 6])).contains("at most 200 between them")
    );
}

fn hole_with(fields: &str) -> Result<Hole, String> {
    let text = format!("Hole(version: 2, name: \"Edge\", par: 2, tee: (50, 100), {fields})");
    Hole::from_ron(&text).map_err(|error| error.to_string())
}

#[test]
fn a_wall_keeps_the_ball_out_of_a_lake_that_is_flush_behind_it() {
    let fairway = "fairways: [Outline([(30, 12), (70, 12), (70, 128), (30, 128)])]";
    let lake = "water: [Outline([(70, 60), (84, 60), (84, 120), (70, 120)])]";
    let hole = hole_with(&format!("cup: (50, 24), {fairway}, {lake}")).unwrap();
    for rise in -8..8 {
        let shot = hole.green().shoot(hole.tee, pull(-160, rise * 16));
        assert!(shot.outcome == Outcome::Rest && shot.bounces > 0, "{rise}");
    }
}

#[test]
fn a_tee_on_any_edge_of_a_lake_is_in_it() {
    for (x, y) in [(50, 90), (30, 90), (40, 100), (40, 80)] {
        let (right, bottom) = (x + 20, y + 20);
        let corners = format!("({x}, {y}), ({right}, {y}), ({right}, {bottom}), ({x}, {bottom})");
        let hole = hole_with(&format!("cup: (50, 24), water: [Outline([{corners}])]"));
        assert!(hole.unwrap_err().contains("water"), "{x}, {y}");
    }
}

#[test]
fn a_ball_that_is_moved_clear_is_not_put_in_the_cup() {
    let gate = "gates: [(ends: ((20, 60), (30, 60)), to: (70, 60), period: 720)]";
    let hole = hole_with(&format!("cup: (50, 56), {gate}")).unwrap();
    for power in 150..190 {
        let shot = hole.green().shoot(vec2(50.0, 120.0), pull(0, power).on_frame(650));
        assert!(
            shot.outcome == Outcome::Holed || shot.end.distance(hole.cup) > CUP_RADIUS,
            "{power}"
        );
    }
}
