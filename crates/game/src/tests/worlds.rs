//! Wells and seams, in a puzzle and in the editor.

use bevy::math::Vec2 as Size;
use geo_core::{Edges, vec2};
use geo_edit::Item;
use geo_levels::catalogue::stages;
use geo_levels::handle::{Handle, HandleKind};
use geo_levels::puzzle::Puzzle;
use geo_levels::{Level, link};

use super::player::Player;
use super::storage::Memory;
use crate::audio::Sound;
use crate::board::Drawing;
use crate::layout::TARGET;

/// A beam crosses a Klein bottle's seam, and the player's bowl must gather it.
fn sample() -> Puzzle {
    Puzzle::from_ron(include_str!("../../../geo-levels/tests/samples/puzzle-v2.ron")).unwrap()
}

fn playing(puzzle: Puzzle) -> Player {
    let mut player = Player::new();
    player.open(&Level::Puzzle(puzzle));
    player.read_cards();
    player
}

fn handle(kind: HandleKind) -> Handle {
    Handle { piece: 0, kind }
}

fn shapes(player: &mut Player) -> usize {
    let world = player.app.world_mut();
    world.query::<&Drawing>().iter(world).map(|drawing| drawing.0.shapes().len()).sum()
}

#[test]
fn a_shared_puzzle_brings_the_cards_of_its_laws_and_of_its_surface() {
    let mut player = Player::new();
    player.open(&Level::Puzzle(sample()));
    for card in ["A black hole", "A bowl gathers", "A seam"] {
        assert!(player.sees(card), "{:?}", player.words());
        player.press("Next");
    }
    assert!(player.sees("A Klein bottle") && player.read_cards() == 1, "{:?}", player.words());
    assert!(player.sees("Max 0 bounces, 3 crossings"));
}

#[test]
fn each_law_has_its_sound_and_a_miss_says_which_limit_ran_out() {
    let mut player = playing(sample());
    player.check();
    assert!(player.sees("out of crossings"), "{:?}", player.words());
    assert!(player.heard.contains(&Sound::Swoop) && player.heard.contains(&Sound::Wrap));

    let mut puzzle = sample();
    let piece = puzzle.piece_mut(0);
    piece.start = piece.start.with_anchors([vec2(50.0, 20.0); 2]);
    puzzle.add(geo_levels::element::Well(
        geo_levels::shape::Conic::WELLS[0].with_anchors([vec2(66.0, 100.0); 2]),
    ));
    let mut player = playing(puzzle);
    player.check();
    assert!(
        player.sees("swallowed") && player.heard.contains(&Sound::Swallow),
        "{:?}",
        player.words()
    );
}

#[test]
fn a_ball_quickens_as_it_falls_into_a_well() {
    let mut player = playing(sample());
    player.set_refresh_rate(60);
    player.key(bevy::input::keyboard::Key::Enter);
    let place = |player: &Player| {
        let flight = player.flight().unwrap();
        flight.check.balls[3].position(flight.drawn(1.0))
    };
    let (mut before, mut steps) = (place(&player), Vec::new());
    while player.flight().unwrap().drawn(1.0) < 18.0 {
        player.frame();
        steps.push(before.distance(place(&player)));
        before = place(&player);
    }
    // It is in the first bowl until 15.7, and on the flat after that.
    let (fastest, outside) = (steps.iter().copied().fold(0.0, f64::max), steps[steps.len() - 1]);
    assert!(fastest > 1.25 * outside, "{steps:?}");
}

#[test]
fn the_whole_conic_shows_while_a_well_is_dragged_and_when_a_path_is_tapped() {
    use bevy::input::touch::TouchPhase::*;
    let mut player = playing(sample());
    let (from, at_rest) = (player.spot_of(handle(HandleKind::Move)), shapes(&mut player));
    player.touch(0, Started, from);
    player.touch(0, Moved, from + bevy_egui::egui::vec2(0.0, 12.0));
    assert!(shapes(&mut player) > at_rest + 20);
    player.touch(0, Canceled, from);

    player.check();
    player.read_cards();
    let landed = shapes(&mut player);
    // This is on a dim copy, and on the curved part of the path.
    let point = player.flight().unwrap().check.balls[0].position(8.0);
    player.tap_board(sample().board.tile(-1, 0).point(point));
    assert_eq!(player.flight().unwrap().picked, Some(0));
    assert!(shapes(&mut player) > landed + 20);
}

#[test]
fn on_a_narrow_phone_every_place_on_a_copy_is_a_fingers_width_from_the_edge() {
    let mut player = Player::with(&Memory::default(), Size::new(360.0, 640.0), 2.0);
    player.follow(&["Build", "Puzzle 46 "]);
    for entry in &stages()[6].entries {
        player.read_cards();
        let room = player.layout().screen.shrink(TARGET / 2.0);
        for (handle, place) in entry.level.walkthrough(&entry.level.start()).unwrap() {
            let spots = [player.spot_of(handle), player.mapping().screen_from_board(place)];
            assert!(
                spots.iter().all(|&spot| room.contains(spot)),
                "{}: {spots:?}",
                entry.level.name
            );
            player.drag_handle(handle, place);
        }
        let snap = geo_levels::handle::FOCUS_SNAP as f32 * player.mapping().scale;
        assert!(snap >= TARGET / 2.0, "{}: a focus snaps from {snap} points", entry.level.name);
        player.press("Check");
        player.wait(0.5);
        player.press("Skip");
        player.wait_for("Solved!");
        player.wait(1.0);
        player.press("Next");
    }
}

#[test]
fn a_glued_puzzle_with_a_well_is_made_by_touch_and_remixed_from_its_link() {
    let mut author = Player::new().drafting("Puzzle");
    author.follow(&["Add a mirror", "Ellipse", "Add", "Fixed", "Black hole"]);
    let (whole, well) = (author.mapping().scale, Item::Element(1));
    author.follow(&["Details", "Torus", "Close"]);
    assert!(author.mapping().scale < whole, "the copies come into view");
    author.drag_board(author.draft().place_of(well), vec2(85.0, 14.0));
    assert!(author.draft().place_of(well).distance(vec2(85.0, 14.0)) < 1.0);
    author.press("Play");
    author.solve_oval();
    author.follow(&["Back to the editor", "Share"]);
    author.wait_until(|author| author.has_button("Get the link"));
    author.press("Get the link");

    let level = link::open(&author.copy_link()).unwrap();
    let remixed = geo_edit::Draft::remix(&level).unwrap();
    assert_eq!(remixed.scene().board.edges, Edges::Torus);
    assert_eq!(remixed.scene().fixed_curves().filter_map(|curve| curve.well()).count(), 1);
}

#[test]
fn on_a_desktop_a_glued_board_takes_the_width_that_the_panels_can_spare() {
    let width = |puzzle: &Puzzle| {
        let mut player = Player::with(&Memory::default(), Size::new(1280.0, 800.0), 1.0);
        player.app.world_mut().resource_mut::<crate::storage::Progress>().settings.turn_board =
            false;
        player.open(&Level::Puzzle(puzzle.clone()));
        assert!(player.layout().panel.width() > 250.0);
        player.layout().board.width()
    };
    assert!(width(&stages()[6].entries[0].level) > 1.3 * width(&stages()[5].entries[0].level));
}
