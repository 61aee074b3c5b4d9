use geo_core::putt::rules::SHEET;
use geo_draw::scenery::Scenery;
use geo_levels::hole::Hole;

use crate::{ACROSS, Folder, OPEN, open_with};

fn without_a_route(text: &str) -> String {
    let hole = Hole::from_ron(text).unwrap();
    let parts = [Scenery::of(&hole).filling(SHEET.grown(5.0)), geo_draw::putt::hole(&hole)];
    geo_draw::svg(&parts.into_iter().collect(), SHEET, &hole.name)
}

#[test]
fn the_picture_shows_the_hole_and_its_route() {
    let folder = Folder::new();
    assert_eq!(folder.json("draw open.ron -o open.svg")["file"], "open.svg");
    let svg = folder.read("open.svg");
    assert!(svg.starts_with("<svg") && svg.contains("<title>Open</title>"));
    assert!(svg.lines().count() > without_a_route(OPEN).lines().count());
}

#[test]
fn a_walled_off_hole_is_drawn_with_a_warning() {
    let shut = open_with("rails", ACROSS);
    let folder = Folder::new().with("shut.ron", &shut);
    let run = folder.run("draw shut.ron -o shut.svg");
    assert_eq!(run.status, 0);
    assert!(run.stderr.contains("the cup cannot be reached"), "{}", run.stderr);
    assert_eq!(folder.read("shut.svg"), without_a_route(&shut));
}

#[test]
fn a_lone_hole_has_no_second() {
    let run = Folder::new().run("draw open.ron --hole 2 -o open.svg");
    assert_eq!(
        (run.status, run.stderr.as_str()),
        (2, "--hole is for a course or a round, and --puzzle for a set\n")
    );
}
