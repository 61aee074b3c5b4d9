//! Keeping progress safe in a browser, and installing the game.

use geo_core::vec2;

use super::golfer::classic;
use super::player::Player;
use super::storage::Memory;
use crate::platform::{Install, Persistence, PlatformEvent, Request};

fn asked(player: &Player, step: Persistence) -> usize {
    player.asked.iter().filter(|&request| *request == Request::Persistence(step.clone())).count()
}

fn hole_out(player: &mut Player) {
    player.press("Play a round");
    player.putt(vec2(0.0, 28.0));
    player.wait_for("Next hole");
}

#[test]
fn storage_is_protected_once_this_visit_has_added_to_it() {
    let storage = Memory::default();
    let mut player = Player::with(&storage, super::player::PHONE, 1.0);
    player.follow(&["Settings", "Left-handed", "Close"]);
    assert_eq!(asked(&player, Persistence::Persist), 0);
    hole_out(&mut player);
    assert_eq!(asked(&player, Persistence::Persist), 1);
    assert_eq!(asked(&Player::with(&storage, super::player::PHONE, 1.0), Persistence::Persist), 0);
}

#[test]
fn installing_is_offered_once_on_coming_home_with_something_to_lose() {
    let mut player = Player::new();
    player.notify(PlatformEvent::Installable(Some(Install::Prompt)));
    hole_out(&mut player);
    assert!(!player.sees("Install"));
    player.follow(&["Next hole", "Pause", "Home", "Not now", "Build", "Back"]);
    assert!(!player.sees("Install"));
    player.follow(&["Settings", "Install the game", "Install"]);
    assert_eq!(asked(&player, Persistence::Install), 1);
    player.notify(PlatformEvent::Installable(None));
    assert!(player.sees("Export progress") && !player.sees("Install"));
}

#[test]
fn progress_reaches_a_home_screen_app_without_a_file() {
    let mut browser = Player::new();
    browser.notify(PlatformEvent::Installable(Some(Install::ByHand)));
    hole_out(&mut browser);
    browser.follow(&["Next hole", "Pause", "Home", "Copy progress"]);
    let Some(Request::Persistence(Persistence::Copy(copied))) = browser.asked.pop() else {
        panic!()
    };
    assert!(browser.sees("Add to Home Screen"));

    let mut app = Player::new();
    app.notify(PlatformEvent::Installable(Some(Install::Apart)));
    app.follow(&["Settings", "Close", "Paste progress"]);
    assert_eq!(asked(&app, Persistence::Paste), 1);
    app.notify(PlatformEvent::Received(copied));
    assert_eq!(app.progress().round(classic()), browser.progress().round(classic()));
}
