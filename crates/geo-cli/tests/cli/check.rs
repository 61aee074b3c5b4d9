use geo_levels::MAX_FILE_BYTES;

use crate::{ACROSS, Folder, OPEN, open_with};

#[test]
fn a_good_hole_is_accepted() {
    let report = Folder::new().json("check open.ron");
    assert_eq!(["name", "kind", "verdict"].map(|key| &report[key]), ["Open", "hole", "accepted"]);
    assert_eq!(report["par"], 2);
}

#[test]
fn folders_are_searched_in_order_and_an_error_stops_nothing() {
    let folder = Folder::new()
        .with("a/deep/bad.ron", "Hole(")
        .with("a/notes.txt", "not a level")
        .with("b.ron", open_with("rails", ACROSS));
    let run = folder.run("--json check .");
    let verdicts: Vec<_> = run.objects().iter().map(|report| report["verdict"].clone()).collect();
    assert_eq!(verdicts, ["malformed", "solution-unreachable", "accepted"]);
    assert_eq!((run.status, run.stderr.as_str()), (1, "2 of 3 levels refused\n"));
}

#[test]
fn every_command_refuses_a_bad_file_with_its_line_and_cause() {
    let folder = Folder::new()
        .with("typo.ron", open_with("\n\nsnad", "[]"))
        .with("latin.ron", b"Hole(\n// caf\xe9\n)")
        .with("huge.ron", OPEN.to_owned() + &" ".repeat(MAX_FILE_BYTES))
        .with("empty/notes.txt", "");
    let cases = [
        ("typo.ron", 3, "snad"),
        ("latin.ron", 2, "save it as UTF-8"),
        ("huge.ron", 1, "at most 4 MiB"),
        ("missing.ron", 1, "cannot be read"),
        ("empty", 1, "no .ron files"),
    ];
    for (file, line, cause) in cases {
        for command in ["check", "audit", "solve", "putt --drag 0,9", "draw -o out.svg"] {
            let run = folder.run(&format!("{command} {file}"));
            let said = run.stdout + &run.stderr;
            assert_eq!(run.status, 1, "{command}: {said}");
            assert!(said.starts_with(&format!("{file}:{line}: ")), "{command}: {said}");
            assert!(said.contains(cause), "{command}: {said}");
        }
    }
}

#[test]
fn a_file_of_the_largest_size_is_read() {
    let padded = OPEN.to_owned() + &" ".repeat(MAX_FILE_BYTES - OPEN.len());
    assert_eq!(
        Folder::new().with("full.ron", padded).json("check full.ron")["verdict"],
        "accepted"
    );
}

#[test]
fn an_outdated_proof_stands_for_nothing_if_the_cup_is_sealed_off() {
    let hole = |end: u32| {
        format!(
            "Hole(version: 1, name: \"Behind\", par: 2, tee: (50, 80), cup: (50, 40), \
             banks: [Flat(ends: ((10, 41.5), ({end}, 41.5)))], proof: [(0, 150)])"
        )
    };
    let folder = Folder::new().with("open.ron", hole(70)).with("sealed.ron", hole(90));
    for (file, verdict) in [("open.ron", "accepted"), ("sealed.ron", "solution-unreachable")] {
        let run = folder.run(&format!("check {file} --json"));
        assert_eq!(run.objects()[0]["verdict"], verdict, "{}", run.stdout);
    }
}
