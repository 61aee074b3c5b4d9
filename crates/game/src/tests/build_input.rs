//! Shaping mirrors.

use bevy::input::keyboard::Key;
use bevy::input::touch::TouchPhase::*;
use bevy_egui::egui::vec2;
use geo_core::Vec2;

use super::builder::first_ellipse;
use super::player::Player;
use crate::handles::HandleInput;

fn start() -> Vec<geo_levels::shape::Conic> {
    first_ellipse().level.start()
}

#[test]
fn a_mirror_follows_the_finger_in_the_same_frame_and_a_cancelled_drag_leaves_no_trace() {
    let mut player = Player::new().at_first_ellipse();
    let from = player.spot_of(player.first_handle()) + vec2(15.0, -15.0);
    player.touch(0, Started, from);
    player.touch(0, Moved, from + vec2(0.0, 12.0));
    let shown = player.app.world().resource::<HandleInput>().shown(player.editor());
    let moved = first_ellipse().level.handle_position(&shown, player.first_handle());
    let on_screen =
        player.mapping().screen_from_board(moved) - player.spot_of(player.first_handle());
    assert!((on_screen - vec2(0.0, 12.0)).length() < 0.01, "{on_screen:?}");
    player.touch(0, Canceled, from);
    assert_eq!(player.app.world().resource::<HandleInput>().shown(player.editor()), start());
}

#[test]
fn undo_redo_and_reset() {
    let mut player = Player::new().at_first_ellipse();
    player.drag_handle(player.first_handle(), first_ellipse().level.cup);
    let dragged = player.arrangement();
    for (button, expected) in
        [("Undo", &start()), ("Redo", &dragged), ("Reset", &start()), ("Undo", &dragged)]
    {
        player.press(button);
        assert_eq!(&player.arrangement(), expected, "{button}");
    }
}

#[test]
fn pinching_and_the_wheel_zoom_about_the_pointer_and_move_no_handle() {
    let mut player = Player::new().at_first_ellipse();
    let (whole, handle_spot) = (player.mapping(), player.spot_of(player.first_handle()));
    player.touch(0, Started, handle_spot);
    player.touch(1, Started, handle_spot + vec2(0.0, 40.0));
    player.touch(1, Moved, handle_spot + vec2(0.0, 80.0));
    player.touch(0, Ended, handle_spot);
    player.touch(1, Ended, handle_spot + vec2(0.0, 80.0));
    assert!((player.mapping().scale / whole.scale - 2.0).abs() < 1e-3);
    assert!(player.spot_of(player.first_handle()).distance(handle_spot) < 1.0);
    assert_eq!(player.arrangement(), start());

    player.move_mouse(handle_spot);
    player.wheel(2.0);
    assert!(
        player.mapping().scale > 2.5 * whole.scale
            && player.spot_of(player.first_handle()).distance(handle_spot) < 1.0
    );
    player.wheel(-30.0);
    assert_eq!(player.mapping(), whole);
}

#[test]
fn a_puzzle_is_solved_by_keyboard_alone() {
    let mut player = Player::new().at_first_ellipse();
    let puzzle = &first_ellipse().level;
    let way = puzzle.cup - puzzle.handle_position(&start(), player.first_handle());
    player.key(Key::Space);
    for (distance, keys) in
        [(way.x, [Key::ArrowLeft, Key::ArrowRight]), (way.y, [Key::ArrowUp, Key::ArrowDown])]
    {
        (0..(distance.abs() / 2.0) as u32)
            .for_each(|_| player.key(keys[usize::from(distance > 0.0)].clone()));
    }
    player.type_key("z");
    assert_eq!(player.arrangement(), start(), "a run of arrow keys is one step to undo");
    player.type_key("y");
    player.key(Key::Enter);
    player.wait_until(|player| player.sees("Solved!"));
    player.key(Key::Enter);
    player.wait(0.2);
    assert!(!player.sees(&puzzle.name));
}

#[test]
fn handles_that_coincide_can_each_be_picked_up() {
    let stages = geo_levels::catalogue::stages();
    let is_focus =
        |handle: &geo_levels::handle::Handle| format!("{:?}", handle.kind).starts_with("Focus");
    let (index, puzzle, foci) = (stages[1].entries.iter().enumerate())
        .map(|(index, entry)| {
            (index, &entry.level, entry.level.free_handles().filter(is_focus).collect::<Vec<_>>())
        })
        .find(|(.., foci)| foci.len() == 2)
        .unwrap();
    let mut player = Player::with(&Default::default(), bevy::math::Vec2::new(1280.0, 800.0), 1.0);
    player.press("Build");
    player.press(&format!("Puzzle {} ", stages[0].entries.len() + index + 1));
    player.read_cards();
    let places = |player: &Player| -> Vec<Vec2> {
        foci.iter().map(|&handle| puzzle.handle_position(&player.arrangement(), handle)).collect()
    };
    for leaving in [0, 1] {
        foci.iter().for_each(|&handle| player.drag_handle(handle, puzzle.tee));
        assert!(places(&player) == [puzzle.tee; 2] && player.sees("Tap again"));
        player.drag_handle(foci[leaving], puzzle.cup);
        assert_eq!(
            (places(&player)[leaving], places(&player)[1 - leaving]),
            (puzzle.cup, puzzle.tee)
        );
    }
}

#[test]
fn a_handle_moved_by_keys_is_saved_and_the_browsers_shortcuts_leave_it_alone() {
    let mut player = Player::new().at_first_ellipse();
    player.key(Key::ArrowDown);
    let moved = player.progress().state(&first_ellipse().clone().into()).built.pieces;
    assert_ne!(moved, start());
    player.hold(Key::Control, bevy::input::ButtonState::Pressed);
    player.type_key("r");
    assert_eq!(player.progress().state(&first_ellipse().clone().into()).built.pieces, moved);
    player.key(Key::Escape);
    assert_eq!(player.progress().state(&first_ellipse().clone().into()).built.pieces, start());
}

#[test]
fn a_press_does_not_outlive_its_puzzle() {
    let mut player = Player::new().at_first_ellipse();
    player.drag_handle(player.first_handle(), first_ellipse().level.cup);
    player.check();
    let spot = player.spot_of(player.first_handle());
    player.touch(0, Started, spot);
    player.key(Key::Enter);
    player.wait(0.2);
    player.touch(0, Ended, spot + vec2(60.0, 60.0));
    assert!(!player.sees(&first_ellipse().level.name));
    assert_eq!(player.arrangement(), player.editor().scene.start());
}

#[test]
fn escape_takes_the_keyboard_from_a_button_back_to_the_board() {
    let mut player = Player::new().at_first_ellipse();
    [Key::Tab, Key::Escape, Key::Space].into_iter().for_each(|key| player.key(key));
    assert_eq!(player.app.world().resource::<HandleInput>().selected, Some(player.first_handle()));
    assert!(player.sees("1 bounce"));
}

#[test]
fn a_tiny_window_is_survived() {
    for size in [(400.0, 101.0), (101.0, 200.0)] {
        let mut player = Player::new().at_first_ellipse();
        player.resize(size.into());
        [Key::Space, Key::ArrowDown, Key::Space].into_iter().for_each(|key| player.key(key));
        assert_ne!(player.arrangement(), start());
    }
}
