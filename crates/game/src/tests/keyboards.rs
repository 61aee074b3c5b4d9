//! Other layouts and scripts, stuck keys, and trackpads.

use bevy::input::ButtonState;
use bevy::input::gestures::PinchGesture;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::winit::RawWinitWindowEvent;
use bevy_egui::EguiContext;

use super::builder::first_ellipse;
use super::player::Player;

impl Player {
    fn key_down(&mut self, key_code: KeyCode, logical_key: Key) {
        let (state, window) = (ButtonState::Pressed, self.window);
        self.send(KeyboardInput {
            key_code,
            logical_key,
            state,
            text: None,
            repeat: false,
            window,
        });
    }

    fn lettered_lines(&mut self) -> usize {
        let textures = self.the::<EguiContext>().get_mut().tex_manager();
        textures.read().allocated().filter(|(_, texture)| texture.name == "lettering").count()
    }
}

#[test]
fn undo_follows_the_letter_on_a_latin_layout_and_the_place_on_any_other() {
    for (place, letter, undoes) in [
        (KeyCode::KeyZ, "я", true),
        (KeyCode::KeyZ, "ζ", true),
        (KeyCode::KeyW, "z", true),
        (KeyCode::KeyZ, "w", false),
    ] {
        let mut player = Player::new().at_first_ellipse();
        let start = player.editor().arrangement().to_vec();
        player.drag_handle(player.first_handle(), first_ellipse().level.cup);
        player.hold(Key::Control, ButtonState::Pressed);
        player.key_down(place, Key::Character(letter.into()));
        assert_eq!(player.editor().arrangement() == start, undoes, "{letter}");
    }
}

#[test]
fn arrows_aim_once_the_system_says_that_meta_is_up() {
    let mut player = Player::on_first_tee();
    player.key_down(KeyCode::SuperLeft, Key::Super);
    player.key(Key::ArrowUp);
    assert!(!player.board_words().contains("Aim"));
    let event = winit::event::WindowEvent::ModifiersChanged(default());
    player.app.world_mut().write_message(RawWinitWindowEvent { window_id: 0.into(), event });
    player.key(Key::ArrowUp);
    assert!(player.board_words().contains("Aim"));
}

#[test]
fn a_shortcut_that_is_over_within_one_frame_counts() {
    let mut player = Player::new();
    player.hold(Key::Control, ButtonState::Pressed);
    let (key_code, logical_key) = (KeyCode::KeyV, Key::Character("v".into()));
    let (state, window) = (ButtonState::Pressed, player.window);
    let v = KeyboardInput { key_code, logical_key, state, text: None, repeat: false, window };
    player.app.world_mut().write_message(v);
    player.hold(Key::Control, ButtonState::Released);
    assert!(player.asked.contains(&crate::platform::Request::Paste));
}

#[test]
fn a_pinch_on_a_trackpad_zooms_the_board() {
    let mut player = Player::new().at_first_ellipse();
    let before = player.mapping().scale;
    player.move_mouse(player.layout().board.center());
    player.send(PinchGesture(0.5));
    assert!(player.mapping().scale > 1.5 * before);
}

#[test]
fn only_names_that_the_games_font_lacks_are_drawn_by_the_platform_and_only_while_shown() {
    let mut player = Player::new();
    player.follow(&["Community", "New level", "Hole", "Details"]);
    for (title, is_lettered) in
        [("Nguyễn", true), ("高尔夫", true), ("ملعب", true), ("⛳🐢", true), ("Żółć Ω я", false)]
    {
        player.fill_in("Title", title);
        assert!(player.sees(title));
        assert_eq!(player.lettered_lines() > 0, is_lettered, "{title}");
    }
}
