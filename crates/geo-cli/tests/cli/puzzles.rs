use crate::{Folder, OPEN, OVAL};

#[test]
fn a_puzzle_gets_its_proofs_verdict_and_counts() {
    let cases = [
        (OVAL.to_owned(), "accepted", [false, true]),
        (OVAL.replace("(50, 50))", "(62, 55))"), "solution-does-not-win", [false, false]),
        (OVAL.replace("(35, 60)", "(50, 50)"), "start-already-wins", [true, true]),
        (OVAL.replacen("size: 32", "size: 30", 1), "solution-unreachable", [false, true]),
    ];
    for (text, verdict, all_drop) in cases {
        let run = Folder::new().with("oval.ron", text).run("check oval.ron --json");
        let report = &run.objects()[0];
        assert_eq!(
            ["name", "kind", "verdict"].map(|key| &report[key]),
            ["Oval", "puzzle", verdict]
        );
        assert_eq!(report["balls"], 8);
        let holed = ["holed_start", "holed_solution"].map(|key| report[key].as_u64().unwrap());
        assert_eq!(holed.map(|count| count == 8), all_drop, "{verdict}");
        assert_eq!(run.status, i32::from(verdict != "accepted"));
    }
}

#[test]
fn the_kind_shows_without_a_name_and_in_a_broken_file() {
    let cases = [
        (OVAL.replace("Puzzle(", "// Not a Hole\n("), "puzzle", "accepted"),
        (OPEN.replace("Hole(", "(").replace("Open", "Puzzle"), "hole", "accepted"),
        (OVAL.replace("bounces", "bunces"), "puzzle", "malformed"),
        ("(version: 1, shot: AllRound".to_owned(), "puzzle", "malformed"),
    ];
    for (text, kind, verdict) in cases {
        let run = Folder::new().with("level.ron", &text).run("check level.ron --json");
        let report = &run.objects()[0];
        assert_eq!(["kind", "verdict"].map(|key| &report[key]), [kind, verdict], "{text}");
    }
}

#[test]
fn commands_for_holes_refuse_a_puzzle() {
    let folder = Folder::new().with("oval.ron", OVAL);
    for command in ["solve", "putt --drag 0,9"] {
        let run = folder.run(&format!("{command} oval.ron"));
        assert_eq!((run.status, run.stdout.as_str()), (1, ""));
        assert!(run.stderr.starts_with("oval.ron:1: this is a puzzle"), "{}", run.stderr);
    }
}

#[test]
fn the_picture_shows_the_solution_or_the_start() {
    let draw = |text: &str, flag: &str| {
        let folder = Folder::new().with("oval.ron", text);
        assert_eq!(folder.json(&format!("draw oval.ron -o oval.svg {flag}"))["name"], "Oval");
        folder.read("oval.svg")
    };
    let (solved, start) = (draw(OVAL, ""), draw(OVAL, "--start"));
    assert!(solved.lines().count() >= start.lines().count() + 16, "eight balls fly two legs");
    let other_start = OVAL.replace("(35, 60)", "(65, 60)");
    assert_eq!(draw(&other_start, ""), solved);
    assert_ne!(draw(&other_start, "--start"), start);
}
