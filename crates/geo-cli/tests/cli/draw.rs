use geo_levels::hole::Hole;
use geo_levels::look;

use crate::{ACROSS, Desk, OPEN, open_with};

fn without_a_route(text: &str) -> String {
    let hole = Hole::from_ron(text).unwrap();
    look::svg(&look::hole(&hole), look::HOLE_FRAME, &hole.name)
}

#[test]
fn the_picture_shows_the_hole_and_its_route() {
    let desk = Desk::new();
    assert_eq!(desk.json("draw open.ron -o open.svg")["file"], "open.svg");
    let svg = desk.read("open.svg");
    assert!(svg.starts_with("<svg") && svg.contains("<title>Open</title>"));
    assert!(svg.lines().count() > without_a_route(OPEN).lines().count());
}

#[test]
fn a_walled_off_hole_is_drawn_with_a_warning() {
    let shut = open_with("rails", ACROSS);
    let desk = Desk::new().with("shut.ron", &shut);
    let run = desk.run("draw shut.ron -o shut.svg");
    assert_eq!(run.status, 0);
    assert!(run.stderr.contains("the cup cannot be reached"), "{}", run.stderr);
    assert_eq!(desk.read("shut.svg"), without_a_route(&shut));
}

#[test]
fn a_lone_hole_has_no_second() {
    let run = Desk::new().run("draw open.ron --hole 2 -o open.svg");
    assert_eq!((run.status, run.stderr.as_str()), (2, "--hole is for a course or a round\n"));
}
