use geo_levels::Level;
use geo_levels::link;

use crate::{ACROSS, Folder, OPEN, OVAL, open_with};

/// A hole, a puzzle, a course and a round.
const LINKS: &str = include_str!("../../../geo-levels/tests/samples/links-v1.txt");
const GEOGOLF: &str = "#poziom=eyJ2IjoxLCJ0IjoiRGVtbyIsImIiOlstMC40LC0wLjJdLCJoIjpbMC4zLDAuMV0sInMiOlsxLjU3MDgsMV0sInAiOltbWyJlIiwtMC42LDAuNCwwLjEsMC42LDAuNiwxLjksMV0sWyJlIiwtMC40LC0wLjIsMC4zLDAuMSwwLjYsMS45LDFdLFsicm96bWlhciJdXV0sIm8iOltbIm8iLDAuNSwtMC44LDAuOSwtMC42XV19";

#[test]
fn unpacking_a_packed_file_gives_the_same_level() {
    let folder = Folder::new().with("oval.ron", OVAL);
    let packed = folder.run("pack oval.ron --address https://example.org/");
    assert!(packed.stdout.starts_with("https://example.org/#golf="), "{}", packed.stdout);
    let unpacked = folder.run(&format!("unpack {}", packed.stdout));
    assert_eq!((packed.status, unpacked.status), (0, 0));
    assert_eq!(Level::from_ron(&unpacked.stdout).unwrap(), Level::from_ron(OVAL).unwrap());
}

#[test]
fn every_kind_is_checked_drawn_and_repacked_as_a_link_a_listing_and_a_file() {
    for (link, kind) in LINKS.lines().zip(["hole", "puzzle", "course", "round"]) {
        let listing = format!("Listing(version: 1, author: \"Ann\", link: \"{link}\")");
        let folder = Folder::new().with("listing.ron", listing);
        let file = folder.run(&format!("unpack {link}")).stdout;
        let folder = folder.with("file.ron", file);
        for level in [link, "listing.ron", "file.ron"] {
            let report = folder.json(&format!("check {level}"));
            assert_eq!([&report["kind"], &report["verdict"]], [kind, "accepted"]);
            assert_eq!(folder.json(&format!("pack {level}"))["link"], link);
            folder.json(&format!("draw {level} -o out.svg"));
        }
    }
}

#[test]
fn a_hole_without_a_proof_gets_the_solvers() {
    let folder = Folder::new();
    let packed = folder.run("pack open.ron");
    assert!(packed.stderr.contains("the solver's 1 stroke"), "{}", packed.stderr);
    assert_eq!(folder.json(&format!("check {}", packed.stdout))["to_beat"], 1);
    assert_eq!(folder.json(&format!("putt {} --drag 0,19", packed.stdout))["holed"], true);

    let bare = link::write(&Level::from_ron(OPEN).unwrap(), None);
    assert_eq!(
        folder.run(&format!("check --json {bare}")).objects()[0]["verdict"],
        "solution-does-not-win"
    );
}

#[test]
fn a_folder_of_holes_is_packed_as_a_course() {
    let proved = open_with("proof", "[(0, 304)]");
    let folder = Folder::new().with("Pair/1.ron", &proved).with("Pair/2.ron", &proved);
    let link = folder.run("pack Pair --author Ann").stdout;
    let report = folder.json(&format!("check {link}"));
    assert_eq!(["kind", "name", "author"].map(|key| &report[key]), ["course", "Pair", "Ann"]);
    assert_eq!([&report["holes"], &report["par"]], [2, 4]);
    assert_eq!(folder.run(&format!("draw {link} --hole 3 -o out.svg")).status, 2);
}

#[test]
fn what_is_not_proved_is_not_packed() {
    let folder = Folder::new()
        .with("shut.ron", open_with("rails", ACROSS))
        .with("short.ron", open_with("proof", "[(0, 100)]"))
        .with("locked.ron", OVAL.replace("[Focus2]", "[Size]"));
    let causes = ["cup cannot be reached", "does not win", "under its locks"];
    for (file, cause) in ["shut.ron", "short.ron", "locked.ron"].into_iter().zip(causes) {
        let run = folder.run(&format!("pack {file}"));
        assert_eq!((run.status, run.stdout.as_str()), (1, ""), "{file}");
        assert!(run.stderr.contains(cause), "{}", run.stderr);
    }
}

#[test]
fn a_hole_is_drawn_with_its_own_proof() {
    let folder = Folder::new()
        .with("one.ron", open_with("proof", "[(0, 304)]"))
        .with("two.ron", open_with("proof", "[(0, 160), (-8, 192)]"));
    let [one, two] = ["one", "two"].map(|name| {
        folder.json(&format!("draw {name}.ron -o out.svg"));
        folder.read("out.svg").lines().count()
    });
    assert!(two > one);
}

#[test]
fn every_command_refuses_a_damaged_link() {
    let (folder, cut) = (Folder::new(), &LINKS[..40]);
    for command in ["check", "audit", "solve", "putt --drag 0,9", "draw -o x.svg", "pack", "unpack"]
    {
        let run = folder.run(&format!("{command} {cut}"));
        assert_eq!(run.status, 1, "{command}");
        assert!((run.stdout + &run.stderr).starts_with("link: This link is damaged"), "{command}");
    }
}

#[test]
fn a_geogolf_link_is_judged_by_its_own_rules() {
    let folder = Folder::new();
    let report = folder.json(&format!("check {GEOGOLF}"));
    assert_eq!(["balls", "holed_start", "holed_solution"].map(|key| &report[key]), [8, 3, 8]);
    folder.json(&format!("draw {GEOGOLF} -o out.svg"));
    let converted = Level::from_ron(&folder.run(&format!("unpack {GEOGOLF}")).stdout);
    assert!(matches!(converted, Ok(Level::Puzzle(_))));

    let cut = &folder.run(&format!("check --json {}", &GEOGOLF[..90])).objects()[0];
    assert_eq!([&cut["kind"], &cut["verdict"]], ["puzzle", "malformed"]);
}

#[test]
fn a_link_to_a_day_is_not_called_damaged() {
    let run = Folder::new().run("check conicgolf:#golf=daily-2027-03-09");
    assert!(run.said().contains("`daily 2027-03-09` gives its levels"), "{}", run.said());
}
