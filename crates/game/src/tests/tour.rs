//! Checks that apply to every screen and sheet.

use std::collections::BTreeSet;

use bevy::input::keyboard::Key;
use bevy::math::Vec2;
use bevy_egui::EguiOutput;
use bevy_egui::egui::accesskit::{Action, Role};
use geo_core::vec2;
use geo_levels::Level;
use geo_levels::puzzle::Solve;
use geo_levels::set::Set;
use geo_levels::solutions::{Solutions, Solved};
use geo_save::TextSize;

use super::constructor::keyhole;
use super::player::{PHONE, Player};
use super::storage::Memory;
use crate::storage::Progress;

/// Goes from home to every screen and sheet, and back. `visit` must press the button that it is given.
fn tour(mut player: Player, mut visit: impl FnMut(&mut Player, &str)) {
    player.set_refresh_rate(15);
    let mut follow = |player: &mut Player, path: &str| {
        path.split(", ").for_each(|button| visit(player, button));
    };
    let player = &mut player;
    follow(
        player,
        "Settings, Language, Close, Keyboard, Editor, Close, Close, Daily, Back, Records, Back",
    );
    follow(player, "Putt, Endless, Start an Endless run");
    player.wait_for("Pause");
    follow(player, "Pause, Leave, Back");

    follow(player, "Putt, Classic, Hole 1, Pause, Choose a hole, Play a round");
    follow(player, "Help, Next, Next, Next, Next, Next, Next, Got it");
    player.putt(vec2(0.0, 28.0));
    player.wait_for("Next hole");
    follow(player, "Challenge a friend, Show QR code, Close, Next hole, Pause, Scorecard, Close");
    follow(player, "Choose a hole, Start over, Keep my round, Back, Deep Space, Back, Back, Putt");
    follow(player, "Workshop, With friends");
    follow(player, "Add a player, Tee off, Pause, Scorecard, Close, Home");

    follow(player, "Build, Puzzle 1 , Got it, Hint, Give me a nudge, Show where, Hint");
    follow(player, "Show the solution, Keep trying, Close, Help, Next, Close");
    follow(player, "Check, Back, Puzzle 4 , Next, Got it");
    player.check();
    follow(player, "Got it");
    player.drag_handle(player.first_handle(), player.editor().scene.cup);
    player.check();
    follow(player, "Next puzzle");
    player.read_cards();
    follow(player, "Back, Puzzle 55 ");
    while player.has_button("Next") {
        follow(player, "Next");
    }
    follow(player, "Got it");
    player.check();
    follow(player, "Back, Puzzle 71 ");
    while player.has_button("Next") {
        follow(player, "Next");
    }
    follow(player, "Got it, Stars and bests, Close, Back, Back");

    let listed = geo_levels::catalogue::community()[0].level.name();
    follow(player, &format!("Community, {listed}, Close, My drafts, New level, Hole, Add"));
    follow(player, "Parabola, Details, Title, Close, Glacier, Delete draft, Keep it, Close");
    for element in ["Slope", "Gate"] {
        follow(player, &format!("Add, {element}"));
        if player.sees("Settings of") {
            follow(player, "Settings of, Close");
        }
    }
    follow(player, "Undo, Back");
    follow(player, "New level, Make a course, Close, New level, Puzzle, Add a mirror, Ellipse");
    follow(player, "Details, Klein, Walls, Close, Play");
    player.solve_oval();
    follow(player, "Back to the editor");
    // A large screen shows the numbers beside the board.
    if player.sees("Settings of") {
        follow(player, "Settings of, Close");
    }
    follow(player, "Share");
    player.wait_for("shortcut");
    follow(player, "Get the link, Close, Back, New level, Lab, Show foci, Back");
    follow(player, "New level, Construction, Details, Close, Play, Marks, Crossing, Cancel");
    player.solve_with_an_arc();
    follow(player, "Back to the editor, Back, New level, Make a set, Close");
    let solve = Solve { construction: keyhole().answer(), unaided: true, drags: None };
    let solved = vec![Solved::new(&keyhole(), &[solve])];
    player.open(&Level::Solutions(Solutions::new("Ada".into(), String::new(), solved)));
    follow(player, "Close");
    let about = "Two of a kind.".into();
    player.open(&Level::Set(Set::new("Week 1".into(), String::new(), about, vec![keyhole(); 2])));
    follow(player, "Close, Back");
    assert!(player.has_button("Settings"));
}

fn on_screen(size: impl Into<Vec2>) -> Player {
    Player::with(&Memory::default(), size.into(), 1.0)
}

#[test]
fn every_screen_comes_to_rest_within_seconds() {
    tour(Player::new(), |player, button| {
        let seconds = player.time_to_rest();
        assert!(seconds < 7.0, "{seconds} s before `{button}`");
        player.press(button);
    });
}

#[test]
fn buttons_are_large_enough_and_nothing_leaves_the_screen_sideways() {
    for (width, height) in
        [(320, 568), (568, 320), (390, 844), (844, 390), (800, 800), (1280, 800), (3840, 2160)]
    {
        tour(on_screen((width as f32, height as f32)), |player, button| {
            let screen = player.layout().screen;
            for widget in player.widgets() {
                let place = format!("`{}` at {:?} on {width}x{height}", widget.words, widget.rect);
                assert!(
                    screen.left() <= widget.rect.left() && widget.rect.right() <= screen.right(),
                    "{place}"
                );
                assert!(!widget.pressable || widget.rect.size().min_elem() >= 43.9, "{place}");
            }
            player.press(button);
        });
    }
}

#[test]
fn no_words_are_cut_short_in_any_language() {
    let mut cut = BTreeSet::new();
    for (size, text_size) in [
        (Vec2::new(320.0, 568.0), TextSize::Normal),
        (Vec2::new(360.0, 640.0), TextSize::Normal),
        (Vec2::new(568.0, 320.0), TextSize::Normal),
        (PHONE, TextSize::Largest),
    ] {
        let mut player = on_screen(size);
        player.app.world_mut().resource_mut::<Progress>().settings.text_size = text_size;
        tour(player, |player, button| {
            cut.extend(player.words_cut_short());
            player.press(button);
        });
    }
    assert!(cut.is_empty(), "{cut:#?}");
}

#[test]
fn tab_and_enter_lead_everywhere_and_every_control_has_a_name() {
    tour(Player::new(), |player, button| {
        let output = player.the::<EguiOutput>();
        for (_, node) in &output.platform_output.accesskit_update.as_ref().unwrap().nodes {
            // A scroll bar is announced by its role.
            let is_named = node.role() == Role::ScrollBar
                || node.label().is_some_and(|label| !label.is_empty());
            assert!(is_named || !node.supports_action(Action::Click), "{node:?} before `{button}`");
        }

        let wanted = player.button(button);
        let name =
            player.widgets().into_iter().find(|it| it.pressable && it.rect.center() == wanted);
        let name = name.unwrap().words;
        for tabs in 0.. {
            if player.widgets().iter().any(|widget| widget.focused && widget.words == name) {
                break;
            }
            assert!(tabs < 80, "Tab never reaches `{button}`");
            player.key(Key::Tab);
        }
        player.key(Key::Enter);
        player.wait(0.45);
    });
}
