//! What holds on every screen.

use bevy::ecs::system::RunSystemOnce;
use bevy::input::keyboard::Key;
use bevy::prelude::{Commands, Res, Vec2};

use super::player::Player;
use super::storage::Memory;
use crate::navigation::Navigator;
use crate::progress::Progress;
use crate::putt::{Mode, Outing};
use crate::text::LANGUAGES;

/// The buttons that visit every screen and sheet, and come home.
const TOUR: &[&str] = &[
    "Settings",
    "Close",
    "Putt",
    "Hole 1",
    "Pause",
    "Choose a hole",
    "Play a round",
    "Help",
    "Next",
    "Next",
    "Next",
    "Next",
    "Got it",
    "Pause",
    "Scorecard",
    "Close",
    "Home",
    "Build",
    "Puzzle 1 ",
    "Got it",
    "Hint",
    "Give me a nudge",
    "Close",
    "Help",
    "Next",
    "Close",
    "Check",
    "Back",
    "Back",
    "Daily",
    "Back",
    "Putt",
    "Conic",
    "Workshop",
    "With friends",
    "Add a player",
    "Tee off",
    "Pause",
    "Scorecard",
    "Close",
    "Home",
    "Community",
    "My drafts",
    "New level",
    "Hole",
    "Add",
    "Parabola",
    "Details",
    "Title",
    "Close",
    "Close",
    "Undo",
    "Back",
    "New level",
    "Make a course",
    "Close",
    "New level",
    "Puzzle",
    "Add a mirror",
    "Arc",
    "Play",
    "Back",
    "Back",
    "Back",
    "Settings",
    "Keyboard",
    "Editor",
    "Close",
    "Close",
];

#[test]
fn every_screen_comes_to_rest_within_seconds() {
    let mut player = Player::new();
    player.set_refresh_rate(15);
    for button in TOUR {
        let seconds = player.time_to_rest();
        assert!(seconds < 7.0, "{seconds} s before `{button}`");
        player.press(button);
    }
}

#[test]
fn buttons_are_large_enough_and_nothing_leaves_the_screen_sideways() {
    for (width, height) in
        [(320, 568), (568, 320), (390, 844), (800, 800), (1280, 800), (3840, 2160)]
    {
        let mut player =
            Player::with(&Memory::default(), Vec2::new(width as f32, height as f32), 1.0);
        player.set_refresh_rate(15);
        for button in TOUR {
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
        }
        assert!(player.has_button("Community"));
    }
}

#[test]
fn escape_goes_up_one_level() {
    let mut player = Player::new();
    player.press("Putt");
    player.press("Hole 1");
    for (expected, gone) in [("Paused", "Any hole"), ("Retry", "Paused")] {
        player.key(Key::Escape);
        assert!(player.sees(expected) && !player.sees(gone));
    }
    player.wait(0.5);
    player.press("Pause");
    player.press("Choose a hole");
    player.key(Key::Escape);
    assert!(player.sees("Nothing leaves this device"));
}

#[test]
fn starting_over_asks_first() {
    let mut player = Player::on_first_tee();
    player.putt(geo_core::vec2(0.0, 3.0));
    for button in ["Pause", "Choose a hole", "Start over", "Keep my round"] {
        player.press(button);
    }
    assert_eq!(player.saved_pulls().len(), 1);
    player.press("Start over");
    player.press("Start a new round");
    assert!(player.saved_pulls().is_empty() && player.ball() == geo_core::vec2(50.0, 125.0));
}

#[test]
fn leaving_a_screen_leaves_no_entities_behind() {
    let mut player = Player::new();
    let visit = |player: &mut Player| {
        for button in ["Putt", "Hole 5", "Pause", "Home"] {
            player.press(button);
        }
        let world = player.app.world();
        (
            world.entities().count_spawned(),
            world.resource::<bevy::prelude::Assets<bevy::prelude::Mesh>>().len(),
        )
    };
    assert_eq!(visit(&mut player), visit(&mut player));
}

#[test]
fn no_words_are_cut_short_in_any_language() {
    let mut cut = std::collections::BTreeSet::new();
    for size in [Vec2::new(320.0, 568.0), Vec2::new(360.0, 640.0), Vec2::new(568.0, 320.0)] {
        let mut player = Player::with(&Memory::default(), size, 1.0);
        player.set_refresh_rate(15);
        for button in TOUR {
            // The last is English, in which the tour is written.
            for language in LANGUAGES.iter().rev() {
                player.app.world_mut().resource_mut::<Progress>().settings.language =
                    Some(language.tag.into());
                player.wait(0.1);
                let widgets = player.widgets().into_iter().filter(|widget| widget.is_cut);
                cut.extend(widgets.map(|widget| format!("{} at {}", widget.words, size.x)));
            }
            player.press(button);
        }
    }
    assert!(cut.is_empty(), "{cut:#?}");
}

#[test]
fn no_tip_is_cut_short_in_any_language() {
    let mut player = Player::with(&Memory::default(), Vec2::new(320.0, 568.0), 1.0);
    player.follow(&["Putt", "Hole 1"]);
    for course in geo_levels::catalogue::courses() {
        for (hole, language) in (0..9).flat_map(|hole| LANGUAGES.iter().map(move |it| (hole, it))) {
            let world = player.app.world_mut();
            world.resource_mut::<Progress>().settings.language = Some(language.tag.into());
            let outing = Outing::on(course, Mode::Practice(hole));
            let begin =
                move |progress: Res<Progress>, mut commands: Commands, mut to: Navigator| {
                    outing.clone().begin(&progress, &mut commands, &mut to)
                };
            world.run_system_once(begin).unwrap();
            player.wait(0.1);
            let cut = player.widgets().into_iter().find(|widget| widget.is_cut);
            assert_eq!(cut.map(|widget| widget.words), None);
        }
    }
}

#[test]
fn a_sliver_of_a_window_still_shows_the_scorecard_and_the_rule_cards() {
    for size in [Vec2::new(120.0, 700.0), Vec2::new(900.0, 110.0)] {
        let mut player = Player::with(&Memory::default(), size, 1.0);
        player.follow(&["Play a round", "Pause", "Scorecard", "Close", "Home"]);
        player.follow(&["Build", "Puzzle 1 ", "Got it", "Help", "Next"]);
        assert!(player.sees("Handles") && player.layout().screen.size().min_elem() > 319.9);
    }
}
