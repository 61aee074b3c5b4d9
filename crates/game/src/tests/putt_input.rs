//! Aiming, and input that must not play a stroke.

use bevy::input::ButtonState::{Pressed, Released};
use bevy::input::keyboard::Key;
use bevy::input::touch::TouchPhase::*;
use bevy::prelude::MouseButton;
use bevy_egui::egui::pos2;
use geo_core::putt::Pull;
use geo_core::{Vec2, vec2};

use super::player::{PHONE, Player};
use super::storage::Memory;

fn size(width: f32, height: f32) -> bevy::math::Vec2 {
    bevy::math::Vec2::new(width, height)
}

#[test]
fn a_mouse_or_a_finger_pulls_the_same_on_any_screen() {
    let screens = [
        (PHONE, 1.0),
        (PHONE, 2.625),
        (PHONE, 3.5),
        (size(844.0, 390.0), 2.0),
        (size(3840.0, 2160.0), 1.0),
    ];
    for (screen, pixel_ratio) in screens {
        let mut player = Player::with(&Memory::default(), screen, pixel_ratio);
        player.press("Play a round");
        player.putt(vec2(3.25, 4.5));
        let (near, pulled) =
            (player.beside_ball(vec2(-8.0, 8.0)), player.beside_ball(vec2(-6.5, 2.0)));
        player.move_mouse(near);
        player.mouse(MouseButton::Left, Pressed);
        player.move_mouse(pulled);
        player.mouse(MouseButton::Left, Released);
        let pulls: Vec<_> = player.saved_pulls().into_iter().map(Pull::vector).collect();
        assert_eq!(pulls, [vec2(3.25, 4.5), vec2(1.5, -6.0)], "{screen} at {pixel_ratio}");
    }
}

#[test]
fn an_interrupted_drag_is_no_stroke() {
    let interruptions: [(&str, &dyn Fn(&mut Player)); 7] = [
        ("touch cancelled", &|player| player.touch(0, Canceled, pos2(9.0, 9.0))),
        ("focus lost", &|player| player.focus(false)),
        ("second finger", &|player| player.touch(1, Started, pos2(200.0, 300.0))),
        ("second finger on a button", &|player| {
            let help = player.button("Help");
            player.touch(1, Started, help);
        }),
        ("escape", &|player| player.key(Key::Escape)),
        ("right click", &|player| player.mouse(MouseButton::Right, Pressed)),
        ("phone turned", &|player| player.resize(size(844.0, 390.0))),
    ];
    for (name, interrupt) in interruptions {
        let mut player = Player::on_first_tee();
        let (ball, pulled) = (player.beside_ball(Vec2::ZERO), player.beside_ball(vec2(0.0, 15.0)));
        player.touch(0, Started, ball);
        player.touch(0, Moved, pulled);
        interrupt(&mut player);
        player.touch(0, Ended, pulled);
        player.touch(1, Canceled, pulled);
        player.wait(0.2);
        assert!(player.saved_pulls().is_empty() && !player.sees("Paused"), "{name}");
        player.strike(vec2(0.0, 5.0));
        assert_eq!(player.saved_pulls().len(), 1, "the next drag counts after: {name}");
    }
}

#[test]
fn taps_far_presses_and_returns_to_the_press_are_no_strokes() {
    let mut player = Player::on_first_tee();
    let [ball, near, nudged, far] = [(0.0, 0.0), (8.0, 0.0), (9.4, 0.0), (12.2, 0.0)]
        .map(|pull| player.beside_ball(pull.into()));
    player.tap(near);
    player.drag(near, nudged);
    player.drag(far, near);
    for (phase, spot) in [(Started, near), (Moved, ball), (Ended, near)] {
        player.touch(0, phase, spot);
    }
    assert!(player.saved_pulls().is_empty());
    player.drag(ball, near);
    assert_eq!(player.saved_pulls().len(), 1);
}

#[test]
fn a_press_begun_while_the_ball_rolls_never_becomes_a_drag() {
    let mut player = Player::on_first_tee();
    player.strike(vec2(0.0, 2.0));
    let spot = player.beside_ball(vec2(0.0, -8.0));
    player.touch(0, Started, spot);
    player.watch();
    let pulled = player.beside_ball(vec2(10.0, 0.0));
    player.touch(0, Moved, pulled);
    player.touch(0, Ended, pulled);
    assert_eq!(player.saved_pulls().len(), 1);
}

#[test]
fn a_drag_released_over_a_button_strikes_and_presses_nothing() {
    let mut player = Player::on_first_tee();
    let (ball, pause) = (player.beside_ball(Vec2::ZERO), player.button("Pause"));
    player.drag(ball, pause);
    player.wait(0.2);
    assert!(player.saved_pulls().len() == 1 && !player.sees("Paused"));
}

#[test]
fn a_press_on_a_button_near_the_ball_is_not_the_boards() {
    let mut player = Player::with(&Memory::default(), size(568.0, 320.0), 1.0);
    player.follow(&["Putt", "Classic", "Hole 1"]);
    player.putt(vec2(-6.05, 13.0));
    let frames = player.rolled.len();
    let caddie = player
        .widgets()
        .into_iter()
        .find(|widget| widget.pressable && widget.words == "Caddie")
        .unwrap();
    let ball = player.beside_ball(Vec2::ZERO);
    let edge = caddie.rect.shrink(0.5).clamp(ball);
    assert!(
        edge.distance(ball) / player.mapping().scale < 12.0,
        "the test needs the button in reach"
    );
    player.drag(edge, edge - bevy_egui::egui::vec2(90.0, 90.0));
    player.wait(0.2);
    assert_eq!(player.rolled.len(), frames);
}

#[test]
fn a_double_tap_fires_once() {
    let mut player = Player::new();
    let putt = player.button("Putt");
    player.tap(putt);
    player.wait(0.1);
    player.tap(putt);
    player.wait(0.5);
    assert!(
        player.sees("Bowls and black holes") && !player.sees("Any hole"),
        "the second tap chose a course"
    );

    player.follow(&["Classic", "Hole 1"]);
    player.putt(vec2(0.0, 28.0));
    player.wait(1.5);
    let retry = player.button("Retry");
    player.tap(retry);
    let frames = player.rolled.len();
    player.wait(0.1);
    player.tap(retry);
    player.wait(0.5);
    assert!(player.sees("Hole 1 ·") && player.ball() == vec2(50.0, 125.0));
    assert!(player.has_button("Pause") && player.rolled.len() == frames, "something else fired");
}

#[test]
fn full_power_is_in_reach_from_against_every_rail_on_a_narrow_phone() {
    let cases = [
        (size(360.0, 640.0), vec2(-1.0, 0.0)),
        (size(360.0, 800.0), vec2(1.0, 0.0)),
        (size(640.0, 360.0), Vec2::Y),
    ];
    for (screen, outward) in cases {
        let mut player = Player::with(&Memory::default(), screen, 1.0);
        player.press("Play a round");
        if outward.y == 0.0 {
            player.putt(outward * -6.375);
            assert!((player.ball().x - 50.0).abs() > 35.0, "the ball lies at {:?}", player.ball());
        }
        let (ball, wanted) = (player.beside_ball(Vec2::ZERO), player.beside_ball(outward * 28.0));
        let edge = player.layout().screen.shrink(10.0).clamp(wanted);
        assert!(edge != wanted, "the test needs the edge in the way");
        player.touch(0, Started, ball);
        player.touch(0, Moved, edge);
        player.wait(0.8);
        player.touch(0, Ended, edge);
        assert_eq!(player.saved_pulls().last().unwrap().vector(), outward * 28.0, "{screen}");
        player.wait(1.0);
        assert_eq!(player.app.world().resource::<crate::board::View>().slide.length(), 0.0);
    }
}

#[test]
fn the_keyboard_aims_in_coarse_and_fine_steps() {
    let mut player = Player::new();
    player.key(Key::Enter);
    player.wait(0.2);
    assert!(
        player.sees("Pull back from the ball"),
        "the Enter that began the round also began an aim"
    );
    for key in [Key::ArrowUp, Key::ArrowUp, Key::ArrowRight] {
        player.key(key);
    }
    player.hold(Key::Shift, Pressed);
    player.key(Key::ArrowLeft);
    player.key(Key::ArrowDown);
    player.hold(Key::Shift, Released);
    player.key(Key::Space);
    let meant = Vec2::from_angle((-88.2_f64).to_radians()) * -14.875;
    assert_eq!(Some(player.saved_pulls()[0]), geo_core::putt::Pull::rounded(meant));
}

#[test]
fn a_touch_above_the_ball_that_slips_is_no_hard_stroke_backwards() {
    let mut player = Player::on_first_tee();
    let above = player.beside_ball(Vec2::ZERO) - bevy_egui::egui::vec2(0.0, 38.0);
    player.drag(above, above + bevy_egui::egui::vec2(0.0, 5.0));
    assert!(player.saved_pulls().is_empty());
    player.drag(above, above + bevy_egui::egui::vec2(0.0, 7.0));
    let pull = player.saved_pulls()[0].vector();
    assert!(pull.x == 0.0 && (1.5..1.7).contains(&pull.y), "{pull:?}");
}
