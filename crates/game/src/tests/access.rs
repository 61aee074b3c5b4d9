//! Accessibility: keyboard-only, screen reader and left-handed play.

use bevy::input::keyboard::Key;
use bevy::input::touch::TouchPhase;
use bevy_egui::egui::{Color32, Rgba};
use geo_core::vec2;

use super::builder::first_ellipse;
use super::player::Player;
use crate::platform::Request;
use crate::widgets::theme::*;

#[test]
fn text_has_a_contrast_of_at_least_four_and_a_half_on_whatever_it_lies_on() {
    let luminance = |color: Color32| {
        let light = Rgba::from(color);
        0.2126 * light.r() + 0.7152 * light.g() + 0.0722 * light.b() + 0.05
    };
    for light in [TEXT, DIM, ACTION] {
        for dark in [INK, PANEL, RAISED] {
            assert!(luminance(light) / luminance(dark) >= 4.5, "{light:?} and {dark:?}");
        }
    }
}

#[test]
fn results_are_announced() {
    let said =
        |player: &Player, words: &str| player.asked.contains(&Request::Announce(words.into()));
    let mut player = Player::on_first_tee();
    player.putt(vec2(0.0, 28.0));
    player.wait(1.0);
    assert!(said(&player, "Hole in one! · 1 stroke on a par 2 · on pace for gold"));

    let mut player = Player::new().at_first_ellipse();
    player.drag_handle(player.first_handle(), first_ellipse().level.cup);
    player.check();
    assert!(said(&player, "Solved!"));
}

#[test]
fn tab_reaches_every_button_of_a_page_and_of_a_sheet() {
    let mut player = Player::new();
    for way_in in
        [&[][..], &["Settings"], &["Close", "Putt"], &["Back", "Community"], &["New level"]]
    {
        player.follow(way_in);
        let mut buttons = player.widgets();
        buttons.retain(|widget| widget.pressable);
        let mut reached = Vec::new();
        for _ in 0..buttons.len() + 2 {
            player.key(Key::Tab);
            reached.extend(
                player
                    .widgets()
                    .into_iter()
                    .filter(|widget| widget.focused)
                    .map(|widget| widget.words),
            );
        }
        for button in buttons {
            assert!(reached.contains(&button.words), "`{}` after {way_in:?}", button.words);
        }
        player.wait(1.0);
    }
}

#[test]
fn the_left_handed_layout_moves_check_and_larger_text_zooms() {
    let mut player = Player::new();
    player.follow(&["Settings", "Left-handed", "Largest", "Close"]);
    assert!(player.layout().zoom > 1.2 && player.layout().prose > 1.0);
    let mut player = player.at_first_ellipse();
    assert!(player.button("Check").x < player.button("Undo").x);
}

#[test]
fn escape_dismisses_a_toast_before_it_goes_back() {
    let mut player = Player::new();
    player.press("Community");
    player.receive("no link here");
    player.key(Key::Escape);
    player.wait(0.5);
    assert!(!player.sees("No level was found") && player.has_button("New level"));
}

#[test]
fn escape_cancels_a_pull_before_it_dismisses_a_toast() {
    let mut player = Player::on_first_tee();
    player.receive("no link here");
    let (ball, pulled) = (player.beside_ball(vec2(0.0, 0.0)), player.beside_ball(vec2(0.0, 9.0)));
    player.touch(0, TouchPhase::Started, ball);
    player.touch(0, TouchPhase::Moved, pulled);
    player.key(Key::Escape);
    player.touch(0, TouchPhase::Ended, pulled);
    assert!(player.saved_pulls().is_empty() && player.sees("No level was found"));
}

fn read_out(player: &mut Player) -> Vec<String> {
    let parts = player.outline();
    parts.iter().map(|(_, node)| node.label().or(node.value()).unwrap().to_owned()).collect()
}

#[test]
fn a_screen_reader_meets_each_widget_once_in_order_and_can_press_it() {
    let mut player = Player::new();
    let home = read_out(&mut player);
    assert_eq!([&home[0], &home[2], &home[3]], ["Conic Golf", "Play a round", "Putt"]);

    let (target_node, _) = player.outline().pop().unwrap();
    player.activate(target_node);
    player.wait(0.5);
    let sheet = read_out(&mut player);
    assert_eq!(sheet[..3], ["Settings", "Language", "English"]);
    assert!(!sheet.contains(&"Play a round".into()));
}

#[test]
fn the_board_is_put_into_words() {
    let mut player = Player::on_first_tee();
    assert!(player.board_words().ends_with("at 0° clockwise from straight up. The line is clear."));
    player.putt(vec2(0.0, 28.0));
    player.wait_for("Next hole");
    assert_eq!(player.board_words(), "The ball is in the cup.");
    player.press("Next hole");
    assert!(player.board_words().contains("is in the way after"), "{}", player.board_words());

    let mut player = Player::new().at_first_ellipse();
    assert!(player.board_words().contains("The cup is 56 across and 44 down. Mirror 1"));
}
