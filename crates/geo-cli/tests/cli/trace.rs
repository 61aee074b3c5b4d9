use serde_json::{Value, json};

use crate::{Folder, OVAL};

/// A puzzle that is not proved, with a mirror out of the way and these further fields.
fn puzzle(tee: &str, fields: &str) -> String {
    let mirror = "Flat(ends: ((16, 126), (22, 126)))";
    format!(
        "Puzzle(version: 2, name: \"Lab\", tee: {tee}, cup: (82, 14), shot: AllRound, bounces: 1, \
         pieces: [(start: {mirror}, solution: {mirror}, free: [Move])], {fields})"
    )
}

#[track_caller]
fn assert_flight(report: Value, ending: &str, end: [f64; 2], counts: [u32; 2]) {
    let found = json!([report["ending"], report["bounces"], report["crossings"]]);
    assert_eq!(found, json!([ending, counts[0], counts[1]]));
    assert!(
        (0..2).all(|it| (report["end"][it].as_f64().unwrap() - end[it]).abs() < 1e-4),
        "{report}"
    );
}

#[test]
fn a_ball_is_followed_over_seams() {
    let cases = [
        ("Walls", [14.0, 53.4118], [1, 0]),
        ("Torus", [86.0, 53.4118], [0, 1]),
        ("Mobius", [86.0, 86.5882], [0, 1]),
    ];
    for (edges, end, counts) in cases {
        let folder = Folder::new()
            .with("a.ron", puzzle("(30, 100)", &format!("edges: {edges}, crossings: 1")));
        assert_flight(folder.json("trace a.ron --angle -20"), "spent", end, counts);
    }
}

#[test]
fn a_ball_is_followed_through_wells() {
    let fields = "wells: [BlackHole(centre: (50, 70), radius: 20, strength: 1)], obstacles: [Rect(x: 36, y: 100, w: 8, h: 4)]";
    let fly =
        |tee| Folder::new().with("a.ron", puzzle(tee, fields)).json("trace a.ron --angle 270");
    assert_flight(fly("(60, 120)"), "blocked", [40.0, 100.0], [0, 1]);
    assert_flight(fly("(50, 120)"), "swallowed", [50.0, 71.0], [0, 1]);
}

#[test]
fn the_start_is_used_on_request_and_bad_arguments_are_named() {
    let folder = Folder::new().with("oval.ron", OVAL);
    assert_flight(folder.json("trace oval.ron --angle 10"), "holed", [50.0, 50.0], [1, 0]);
    assert_eq!(folder.json("trace oval.ron --angle 10 --start")["ending"], "spent");
    assert!(
        folder
            .run("trace oval.ron --angle 10")
            .stdout
            .starts_with("Oval: holed at (50.0000, 50.0000)")
    );
    for (arguments, status, words) in
        [("oval.ron --angle NaN", 2, "degrees"), ("open.ron --angle 0", 1, "takes a puzzle")]
    {
        let run = folder.run(&format!("trace {arguments}"));
        assert!(run.status == status && run.stderr.contains(words), "{}", run.stderr);
    }
}
