use serde_json::json;

use crate::{ACROSS, Folder, open_with};

#[test]
fn a_full_straight_pull_holes_and_later_pulls_are_ignored() {
    let report = Folder::new().json("putt open.ron --drag 0,1 --drag 0,28 --drag 0,9");
    let column = |key| json!([0, 1, 2].map(|shot| &report["shots"][shot][key]));
    assert_eq!(column("outcome"), json!(["ignored", "holed", "ignored"]));
    assert_eq!(column("frames"), json!([0, 43, 0]));
    assert_eq!(report["strokes"], 1);
}

#[test]
fn people_get_a_line_for_each_shot() {
    let run = Folder::new().run("putt open.ron --drag 0,10 --drag 0,12");
    let lines: Vec<_> = run.stdout.lines().collect();
    assert_eq!(lines[1], "  1. rest     (50.00, 68.15)  147 frames, 0 bounces");
    assert_eq!(lines[3], "Holed in 2 strokes");
}

#[test]
fn a_negative_drag_can_be_written_either_way() {
    let folder = Folder::new();
    let report = folder.json("putt open.ron --drag -5,20");
    assert_eq!(report, folder.json("putt --drag=-5,20 open.ron"));
    assert!(report["shots"][0]["end"][0].as_f64().unwrap() > 70.0);
}

#[test]
fn water_costs_a_stroke_and_puts_the_ball_back() {
    let folder = Folder::new().with("wet.ron", open_with("water", ACROSS));
    let report = folder.json("putt wet.ron --drag 0,20");
    assert_eq!(report["strokes"], 2);
    assert_eq!(report["shots"][0]["outcome"], "water");
    assert_eq!(report["shots"][0]["end"], json!([50.0, 125.0]));
}

#[test]
fn a_walled_off_hole_still_plays() {
    let folder = Folder::new().with("shut.ron", open_with("rails", ACROSS));
    let shot = &folder.json("putt shut.ron --drag 0,20")["shots"][0];
    assert_eq!((&shot["outcome"], &shot["bounces"]), (&json!("rest"), &json!(1)));
}

#[test]
fn walls_keep_a_ball_out_of_the_cup_and_from_between_them() {
    let folder = Folder::with_cases();
    for shot in ["cup-behind-bank.ron --drag 0,16", "cup-at-rail-corner.ron --drag=-0.0625,17.5"] {
        assert_eq!(folder.json(&format!("putt {shot}"))["holed"], false);
    }
    for drags in ["--drag=0,17.5", "--drag=0.5,28 --drag=0,-4"] {
        let report = folder.json(&format!("putt two-touching-circles.ron {drags}"));
        let last = report["shots"].as_array().unwrap().last().unwrap();
        assert!(last["end"][1].as_f64().unwrap() > 110.0, "{report}");
    }
}

#[test]
fn a_stroke_is_timed_and_pack_proves_a_hole_with_a_gate() {
    let gate = "[(ends: ((36, 70), (56, 70)), to: (74, 70), period: 120)]";
    let folder = Folder::new().with("gate.ron", open_with("gates", gate).replace("n: 1", "n: 2"));
    let holes = |drag: &str| folder.json(&format!("putt gate.ron --drag {drag}"))["holed"] == true;
    assert!(!holes("0,28") && !holes("0,28@0") && holes("0,28@42") && holes("0,28@162"));
    let run = folder.run("putt gate.ron --drag 0,28@soon");
    assert!(run.status == 2 && run.stderr.contains("whole number of frames"), "{}", run.stderr);

    let link = folder.run("pack gate.ron").stdout;
    assert_eq!(folder.json(&format!("check {link}"))["to_beat"], 1);
    let said = folder.run("solve gate.ron").stdout;
    let drags = said.lines().find_map(|line| line.split_once("1 stroke:")).unwrap().1;
    assert_eq!(folder.json(&format!("putt gate.ron {drags}"))["holed"], true);
}
