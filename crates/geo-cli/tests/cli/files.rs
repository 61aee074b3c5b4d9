//! Awkward files and file names that users really have.

use std::fs::{self, File};

use geo_levels::Level;

use crate::{Folder, OPEN, open_with};

#[test]
fn notepads_utf_16_and_a_link_in_a_text_file_open() {
    let folder = Folder::with_cases();
    for file in ["notepad-utf16.ron", "link-in-text-file.txt"] {
        assert_eq!(folder.json(&format!("check {file}"))["verdict"], "accepted");
    }
}

#[test]
fn what_an_editor_has_changed_is_named() {
    let folder = Folder::with_cases().with("minus.ron", open_with("proof", "[(\u{2212}8, 300)]"));
    for (file, cause) in [
        ("windows-1252.ron", "save it as UTF-8"),
        ("decimal-comma.ron", "decimal comma"),
        ("curly-closing-quote.ron", "curly quote"),
        ("nbsp-indent.ron", "no-break"),
        ("minus.ron", "Unicode minus"),
    ] {
        let run = folder.run(&format!("check {file}"));
        assert!(run.status == 1 && run.stdout.contains(cause), "{}", run.said());
    }
}

#[test]
fn a_dash_is_standard_input_and_output() {
    let folder = Folder::new();
    let input = File::open(folder.0.path().join("open.ron")).unwrap();
    let output = folder.command("draw - -o -").stdin(input).output().unwrap();
    folder.json("draw open.ron -o open.svg");
    assert_eq!(String::from_utf8(output.stdout).unwrap().trim(), folder.read("open.svg").trim());
}

#[test]
#[cfg(unix)]
fn no_escape_code_reaches_the_terminal() {
    let folder =
        Folder::with_cases().with("odd/\x1b[2J.ron", OPEN).with("odd/\x1b]0;x\x07.ron", "(");
    for command in ["check", "check --json", "audit", "solve", "pack", "unpack", "--\x1b[2J"] {
        for level in ["challenge-escape-code.ron", "odd", "odd/\x1b[2J.ron", "\u{9b}gone.ron"] {
            let said = folder.run(&format!("{command} {level}")).said();
            assert!(said.chars().all(|it| it == '\n' || !it.is_control()), "{said:?}");
            assert!(!said.is_empty());
        }
    }
}

#[test]
fn a_folder_is_packed_as_a_file_manager_shows_it() {
    let mut folder = Folder::new().with("Nine/._1.ron", b"\0\x05\x16\x07");
    for file in ["10.ron", "2.ron", "A.RON", "1.ron", "11.ron", "b.ron"] {
        let hole = open_with("proof", "[(0, 304)]").replace("Open", file);
        folder = folder.with(&format!("Nine/{file}"), hole);
    }
    let Ok(Level::Course(course)) = geo_levels::link::open(&folder.run("pack Nine").stdout) else {
        panic!("no course was packed");
    };
    let names: Vec<_> = course.holes.iter().map(|hole| &hole.name).collect();
    assert_eq!(names, ["1.ron", "2.ron", "10.ron", "11.ron", "A.RON", "b.ron"]);
}

#[test]
fn the_largest_course_is_unpacked_to_a_file_that_is_read_again() {
    let folder = Folder::with_cases();
    let hole = folder.read("limit-hole-limit.ron");
    let Ok(Level::Hole(hole)) = Level::from_ron(&hole) else { panic!("the hole is refused") };
    let holes = vec![hole; geo_levels::course::MAX_HOLES];
    let course = Level::Course(geo_levels::course::Course::new("Large", "", holes));
    let folder = folder.with("link.txt", geo_levels::link::write(&course, None));
    let file = folder.run("unpack link.txt").stdout;
    assert!(file.len() > 500_000, "{}", file.len());
    let link = folder.read("link.txt");
    assert_eq!(Level::from_ron(&file).unwrap(), geo_levels::link::read(&link).unwrap());
}

#[test]
fn draw_writes_over_nothing_but_a_picture() {
    let folder = Folder::new().with("level.svg", OPEN).with("level", OPEN);
    for (out, cause) in [("open.ron", ".svg"), ("level.svg", "no picture"), ("level", "no picture")]
    {
        let run = folder.run(&format!("draw open.ron -o {out}"));
        assert!(run.status == 2 && run.stderr.contains(cause), "{}", run.said());
        assert_eq!(folder.read(out), OPEN);
    }
    assert_eq!(folder.run("draw open.ron -o open.png").status, 2);
    assert!(!fs::exists(folder.0.path().join("open.png")).unwrap());
    (0..2).for_each(|_| drop(folder.json("draw open.ron -o open.svg")));
}

#[test]
fn daily_writes_over_an_edited_file_only_by_force() {
    let (daily, file) = ("daily 2027-01-01 -o days", "days/2027-01-01-puzzle.ron");
    let folder = Folder::new();
    assert_eq!([folder.run(daily).status, folder.run(daily).status], [0, 0]);
    let original = folder.read(file);
    let folder = folder.with(file, "// mine");
    let run = folder.run(daily);
    assert!(run.status == 2 && run.stderr.contains("--force"), "{}", run.said());
    assert_eq!(folder.read(file), "// mine");
    assert_eq!(folder.run(&format!("{daily} --force")).status, 0);
    assert_eq!(folder.read(file), original);
}
