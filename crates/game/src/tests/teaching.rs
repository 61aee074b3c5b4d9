//! Making puzzles with a tray, sets and labs, and sending solutions.

use geo_core::vec2;
use geo_edit::Item;
use geo_levels::construction::{Move, PieceKind};
use geo_levels::handle::{Handle, HandleKind};
use geo_levels::puzzle::{Puzzle, Solve};
use geo_levels::solutions::{Solutions, Solved};
use geo_levels::{Level, link};

use super::constructor::keyhole;
use super::player::Player;
use crate::board::Drawing;
use crate::platform::Request;

impl Player {
    /// Wins a new draft with a tray, by one arc that is far longer than it need be.
    pub fn solve_with_an_arc(&mut self) {
        let (tee, cup) = (self.editor().scene.tee, self.editor().scene.cup);
        self.place(PieceKind::Arc, vec2(32.0, 86.0));
        for (kind, to) in [(HandleKind::Focus1, tee), (HandleKind::Focus2, cup)] {
            self.make(Move::Drag(Handle { piece: 0, kind }, to));
        }
        for (end, kind, by) in [(0, HandleKind::End1, -12.0), (1, HandleKind::End2, 12.0)] {
            let track = geo_levels::construction::Track::of(self.arrangement()[0]).unwrap();
            self.make(Move::Drag(Handle { piece: 0, kind }, track.point(track.ends()[end] + by)));
        }
        self.wait(0.4);
        self.check();
    }
}

fn shared_puzzle(text: &str) -> Puzzle {
    let Level::Puzzle(puzzle) = link::open(text).unwrap() else { panic!("{text}") };
    puzzle
}

#[test]
fn an_authors_construction_sets_the_targets_and_the_search_can_tighten_them() {
    let mut player = Player::new().drafting("Construction");
    player.follow(&[
        "Details",
        "Flat: fewer",
        "Arc: fewer",
        "Parabola: fewer",
        "Hyperbola: fewer",
        "Crossing",
        "Close",
        "Play",
    ]);
    assert!(player.sees("Arc, 1 left") && !player.sees("Flat, ") && !player.has_button("Crossing"));
    player.solve_with_an_arc();
    let own = player.built().glass();
    player.follow(&["Back to the editor", "Share"]);
    player.wait_for("The search beat a target");
    player.press("Share it anyway");
    let targets = shared_puzzle(&player.copy_link()).targets().unwrap();
    assert!(targets.pieces == 1 && (own..own * 1.05 + 1.1).contains(&targets.glass.into()));

    player.follow(&["Close", "Share", "Make it the target"]);
    player.wait_for("Your targets stand");
    player.press("Get the link");
    assert!(f64::from(shared_puzzle(&player.copy_link()).targets().unwrap().glass) < own / 2.0);
}

#[test]
fn a_second_tee_is_added_and_moved_in_the_editor() {
    let mut player = Player::new().drafting("Construction");
    player.follow(&["Add", "2nd beam"]);
    let second = |player: &Player| {
        player.draft().scene().sources().nth(1).map(|it| [it.tee, it.cup]).unwrap()
    };
    let [tee, cup] = second(&player);
    player.drag_board(cup, vec2(30.0, 24.0));
    assert_eq!(second(&player), [tee, vec2(30.0, 24.0)]);
    player.press("Add");
    assert!(!player.has_button("2nd fan"));
}

#[test]
fn a_teacher_sends_a_set_and_sees_who_solved_what() {
    let mut teacher = Player::new();
    teacher.press("Community");
    teacher.follow(&["New level", "Construction", "Play"]);
    teacher.solve_with_an_arc();
    teacher.follow(&[
        "Back to the editor",
        "Back",
        "New level",
        "Puzzle",
        "Add a mirror",
        "Ellipse",
        "Play",
    ]);
    teacher.solve_oval();
    teacher.follow(&["Back to the editor", "Back", "New level", "Make a set"]);
    teacher.fill_in("Introduction", "Due Friday");
    for name in ["Puzzle 1", "Puzzle 2"] {
        let tile = teacher.widgets().into_iter().rfind(|it| it.pressable && it.words == name);
        teacher.tap(tile.unwrap().rect.center());
    }
    teacher.press("Share");
    let set = teacher.copy_link();

    for (name, solves_both) in [("Ada", false), ("Emmy", true)] {
        let mut pupil = Player::new();
        pupil.receive(&set);
        assert!(pupil.sees("Due Friday"));
        pupil.press("Play");
        pupil.read_cards();
        assert!(pupil.sees("My set · 1 of 2"));
        pupil.solve_with_an_arc();
        if solves_both {
            pupil.press("Next puzzle");
            pupil.solve_oval();
            pupil.press("Done");
        }
        pupil.press("Send my solution");
        pupil.fill_in("Your name", name);
        teacher.receive(&pupil.copy_link());
    }
    assert!(teacher.sees("Verified: Emmy solved 2 of 2, with 4 stars"), "{:?}", teacher.words());
    teacher.press("Ada");
    assert!(teacher.sees("Ada solved 1 of 2, with 3 stars") && teacher.sees("Not solved"));
    teacher.receive(&set);
    assert!(["Emmy", "4/4", "Ada", "3/4"].iter().all(|words| teacher.sees(words)));
}

#[test]
fn solutions_to_a_copy_with_easier_targets_are_not_listed_with_the_real_ones() {
    let sent = |name: &str, puzzle: Puzzle| {
        let solve = Solve { construction: puzzle.answer(), unaided: true, drags: None };
        Level::Solutions(Solutions::new(
            name.into(),
            String::new(),
            vec![Solved::new(&puzzle, &[solve])],
        ))
    };
    let easier = Puzzle::from_ron(&keyhole().to_ron().replace("26.67", "31")).unwrap();
    let mut player = Player::new();
    for level in [sent("Cheat", easier), sent("Ada", keyhole()), sent("Emmy", keyhole())] {
        player.open(&level);
    }
    assert!(player.has_button("Ada") && !player.has_button("Cheat"));
}

#[test]
fn a_lab_shows_equations_with_y_upwards_and_is_exported_and_shared() {
    let mut player = Player::new().drafting("Lab");
    assert!(!player.has_button("Play") && !player.sees("x²"));
    player.press("Show foci and equations");
    assert!(player.sees("x² = −96(y − 24)"));
    player.tap_board(vec2(40.0, 47.0));
    player.press("Settings of");
    assert!(player.sees("y = 48") && player.sees("(0, 0)"));
    player.fill_in("Vertex · y", "10");
    assert_eq!(player.numbers(Item::Element(0))[3], 60.0);
    player.follow(&["Close", "SVG"]);
    let Some(Request::Export { file, text }) =
        player.asked.iter().rfind(|it| matches!(it, Request::Export { .. }))
    else {
        panic!()
    };
    assert!(
        file == "level-lab-1.svg" && text.starts_with("<svg") && text.contains("x² = −40(y − 10)")
    );

    player.follow(&["Share", "Get the link"]);
    let (link, mut reader) = (player.copy_link(), Player::new());
    reader.receive(&link);
    reader.press("Open in the lab");
    assert_eq!(reader.draft().scene(), player.draft().scene());
}

#[test]
fn a_new_puzzle_opens_with_no_rays() {
    let mut player = Player::new().drafting("Puzzle");
    let world = player.app.world_mut();
    let mut drawings = world.query::<&Drawing>();
    let shapes = drawings.iter(world).flat_map(|drawing| drawing.0.shapes());
    let mut rays = shapes.filter(|shape| shape.layer == geo_draw::Layer::Ray);
    assert!(
        rays.all(|ray| ray.figure.bounds().size().length() < 3.0),
        "only the ticks round the tee"
    );
}
