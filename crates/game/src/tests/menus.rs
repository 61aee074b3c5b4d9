//! Moving between menus, and fitting them to a screen.

use bevy::ecs::system::RunSystemOnce;
use bevy::input::keyboard::Key;
use bevy::prelude::{Commands, Res, Vec2};

use super::player::Player;
use super::storage::Memory;
use crate::navigation::Navigator;
use crate::progress::Progress;
use crate::putt::{Mode, Outing};
use crate::text::LANGUAGES;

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
