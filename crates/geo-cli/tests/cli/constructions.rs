use geo_levels::Level;
use geo_levels::puzzle::{Puzzle, Solve};
use geo_levels::solutions::{Solutions, Solved};

use crate::*;

const KEYHOLE: &str = include_str!("../../../geo-levels/tests/samples/tray-puzzle-v2.ron");
const PAIRS: &str = include_str!("../../../geo-levels/tests/samples/pairs-v2.ron");
const LAB: &str = include_str!("../../../geo-levels/tests/samples/lab-v2.ron");

#[test]
fn check_replays_each_construction_and_counts_the_moves() {
    let second =
        "(pieces: [Arc(foci: ((31, 109), (49, 71)), size: 28.37, middle: 107.92, length: 29.78)])";
    let folder = Folder::new()
        .with("a.ron", KEYHOLE)
        .with("b.ron", KEYHOLE.replace("    ],\n)", &format!("{second}])")));
    let report = folder.json("check a.ron");
    assert_eq!([&report["constructions"], &report["pieces"], &report["glass"]], [1, 2, 60]);
    assert!((7..=13).contains(&report["moves"].as_u64().unwrap()), "{report}");
    let run = folder.run("check b.ron");
    assert_eq!(run.status, 1);
    assert!(
        run.said().contains("construction 2 does not win: it holes 0 of 8 balls"),
        "{}",
        run.said()
    );
}

#[test]
fn what_solve_prints_proves_the_puzzle_and_audit_reports_a_slack_target() {
    let (bare, _) = PAIRS.split_once("constructions").unwrap();
    let folder = Folder::new().with("bare.ron", format!("{bare})"));
    assert!(folder.run("check bare.ron").said().contains("no construction to prove it"));
    let found =
        folder.json("solve bare.ron")["constructions"][0]["ron"].as_str().unwrap().to_owned();
    let folder = folder.with("found.ron", format!("{bare}constructions: [{found}])"));
    assert_eq!(folder.json("check found.ron")["pieces"], 2);
    let run = folder.with("slack.ron", PAIRS.replace("4.5, 15.5", "2, 19")).run("audit slack.ron");
    assert!(
        run.status == 1 && run.stdout.contains("the target for glass is slack"),
        "{}",
        run.said()
    );
}

#[test]
fn a_folder_of_puzzles_packs_as_a_set() {
    let folder = Folder::new().with("week/1.ron", KEYHOLE).with("week/2.ron", OVAL);
    let link = folder.json("pack week --author Emmy --introduction Welcome")["link"].clone();
    let folder = folder.with("link.txt", link.as_str().unwrap());
    let report = folder.json("check link.txt");
    assert_eq!([&report["kind"], &report["name"], &report["author"]], ["set", "week", "Emmy"]);
    assert!(folder.run("unpack link.txt").stdout.contains("introduction: \"Welcome\""));
    assert_eq!(folder.json("draw link.txt --puzzle 2 -o a.svg")["name"], "Oval");
    let run = folder.with("week/3.ron", OPEN).run("pack week");
    assert!(run.status == 1 && run.stderr.contains("3.ron:1: this is no puzzle"), "{}", run.said());
}

#[test]
fn check_lists_who_solved_what_with_how_many_stars() {
    let [keyhole, oval] = [KEYHOLE, OVAL].map(|text| Puzzle::from_ron(text).unwrap());
    let solve = Solve { construction: keyhole.answer(), unaided: false, drags: None };
    let puzzles = vec![Solved::new(&keyhole, &[solve]), Solved::new(&oval, &[])];
    let text = Level::Solutions(Solutions::new("Zoë".into(), "Week".into(), puzzles)).to_ron();
    let (before, after) = text.rsplit_once("26.67").unwrap();
    let folder =
        Folder::new().with("zoe.ron", &text).with("cheat.ron", format!("{before}16{after}"));
    let report = folder.json("check zoe.ron");
    assert_eq!([&report["solved"], &report["stars"], &report["puzzles"][0]["of"]], [1, 2, 3]);
    let said = "solutions by Zoë: Keyhole with 2 of 3 stars; Oval not solved";
    assert!(report["message"].as_str().unwrap().ends_with(said), "{report}");
    let run = folder.run("check cheat.ron");
    assert!(run.status == 1 && run.stdout.contains("puzzle 1, Keyhole: a solution does not win"));
}

#[test]
fn a_lab_is_drawn_with_its_equations_and_a_second_tee_is_traced() {
    let folder = Folder::new().with("lab.ron", LAB).with("pairs.ron", PAIRS);
    assert_eq!(folder.json("check lab.ron")["kind"], "lab");
    assert!(folder.run("draw lab.ron -o -").stdout.contains(">x² = −96(y − 24)</text>"));
    let end = folder.json("trace pairs.ron --tee 2 --angle -90")["end"].clone();
    assert!((end[0].as_f64().unwrap() - 59.0).abs() < 1e-6, "{end}");
    assert_eq!(folder.run("trace lab.ron --tee 2 --angle 0").status, 2);
}

#[test]
fn a_construction_that_the_light_never_touches_is_searched_from_like_any_other() {
    let open = "Puzzle(version: 2, name: \"x\", tee: (50, 100), cup: (50, 40), shot: Directions([-90]),
        bounces: 1, tray: (pieces: [Flat], glass: 60, clearance: 5), constructions: [(pieces: [])])";
    let folder = Folder::new().with("a.ron", open);
    for command in ["solve", "audit"] {
        let run = folder.run(&format!("{command} a.ron"));
        assert!(run.status <= 1 && !run.said().contains("panicked"), "{}", run.said());
    }
}
