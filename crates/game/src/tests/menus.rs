//! Moving between menus, and fitting them to a screen.

use bevy::input::keyboard::Key;
use bevy::prelude::Vec2;
use bevy_egui::egui;
use geo_core::putt::rules::GREEN;
use geo_solve::Search;
use geo_solve::putt::{Banks, Planning};

use super::player::Player;
use super::storage::Memory;
use crate::play::{MatchConfig, Mode, PlayHoles};
use crate::storage::Progress;
use crate::text::LANGUAGES;

#[test]
fn escape_goes_up_one_level() {
    let mut player = Player::new();
    player.follow(&["Putt", "Classic", "Hole 1"]);
    for (expected, gone) in [("Paused", "Any hole"), ("Retry", "Paused")] {
        player.key(Key::Escape);
        assert!(player.sees(expected) && !player.sees(gone));
    }
    player.wait(0.5);
    player.press("Pause");
    player.press("Choose a hole");
    for expected in ["Bowls and black holes", "Nothing leaves this device"] {
        player.key(Key::Escape);
        assert!(player.sees(expected));
    }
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
        for button in ["Putt", "Classic", "Hole 5", "Pause", "Home"] {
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
    player.follow(&["Putt", "Classic", "Hole 1"]);
    for course in geo_levels::catalogue::courses() {
        for (hole, language) in (0..9).flat_map(|hole| LANGUAGES.iter().map(move |it| (hole, it))) {
            let world = player.app.world_mut();
            world.resource_mut::<Progress>().settings.language = Some(language.tag.into());
            world.trigger(PlayHoles(MatchConfig::on(course, Mode::Practice(hole))));
            world.flush();
            player.wait(0.1);
            let tip = crate::text::tr!(player.app.world().resource::<crate::text::Text>(), "tip");
            let words = player.words().len();
            // Nothing is new on a hole of rails, so its tip has to be asked for.
            if course.id == "classic" && player.has_button(&tip) {
                player.wait(0.4);
                player.press(&tip);
                assert!(player.words().len() > words);
            }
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

#[test]
fn a_swipe_up_from_the_sound_slider_scrolls_and_one_along_it_slides() {
    let mut player = Player::with(&Memory::default(), Vec2::new(360.0, 560.0), 1.0);
    player.press("Settings");
    let (slider, volume) = (player.scroll_to("Sound"), player.progress().settings.volume);
    player.drag(slider, slider + egui::vec2(-8.0, -60.0));
    player.wait(2.0);
    assert!(player.button("Sound").y < slider.y - 25.0);
    assert_eq!(player.progress().settings.volume, volume);

    let slider = player.scroll_to("Sound");
    player.drag(slider, egui::pos2(1.0, slider.y + 8.0));
    assert_eq!(player.progress().settings.volume, 0);
}

#[test]
fn a_tap_on_a_message_does_not_reach_the_slider_beneath() {
    let mut player = Player::with(&Memory::default(), Vec2::new(360.0, 460.0), 1.0);
    player.press("Settings");
    let before = player.progress().settings.clone();
    player.receive("no link here");
    player.move_mouse(player.layout().screen.center());
    for notches in 0.. {
        if (player.button("OK").y - player.button("Sound").y).abs() < 15.0 {
            break;
        }
        assert!(notches < 40, "the test needs the button over the slider");
        player.wheel(-0.4);
        player.wait(0.3);
    }
    player.press("OK");
    assert!(!player.has_button("OK") && player.progress().settings == before);
}

#[test]
fn a_page_reopens_at_its_top() {
    let mut player = Player::with(&Memory::default(), Vec2::new(360.0, 640.0), 1.0);
    player.follow(&["Putt", "Classic"]);
    let top = player.button("Hole 1");
    player.scroll_to("Hole 9");
    assert_ne!(player.button("Hole 1"), top);
    player.follow(&["Back", "Classic"]);
    assert_eq!(player.button("Hole 1"), top);
}

#[test]
fn each_text_size_is_larger_than_the_last_on_a_small_phone() {
    let mut player = Player::with(&Memory::default(), Vec2::new(360.0, 640.0), 1.0);
    player.press("Settings");
    let sizes = ["Normal", "Large", "Largest"].map(|size| {
        player.press(size);
        player.layout().zoom * player.layout().label_growth()
    });
    assert!(sizes[0] * 1.08 < sizes[1] && sizes[1] * 1.08 < sizes[2], "{sizes:?}");
}

#[test]
fn tips_hide_nothing_of_the_green_and_the_caddies_ring_is_on_screen() {
    for size in [Vec2::new(360.0, 640.0), Vec2::new(844.0, 340.0), Vec2::new(1280.0, 800.0)] {
        let mut player = Player::with(&Memory::default(), size, 1.0);
        player.follow(&["Putt", "Classic", "Hole 1"]);
        let is_clear = |player: &mut Player, words: &str| {
            let green = player.mapping().screen_rect(GREEN);
            let tip = player.widgets().into_iter().find(|it| it.words.contains(words));
            !tip.unwrap().rect.intersects(green)
        };
        assert!(is_clear(&mut player, "Pull back"), "{size}");
        player.press("Caddie");
        player.wait_for("Drops within");
        assert!(is_clear(&mut player, "Drops within"), "{size}");
        let hole = &super::golfer::classic().entries[0].level;
        let advice = Planning::new(hole, Banks::Allowed).finish().advice(hole.tee).unwrap();
        let ring = player.beside_ball(advice.pull.vector());
        assert!(player.layout().safe.shrink(8.0).contains(ring), "{size}");
    }
}

#[test]
fn no_name_in_a_list_is_cut_short_in_any_language() {
    // So tall that every tile is on screen.
    let mut player = Player::with(&Memory::default(), Vec2::new(320.0, 12_000.0), 1.0);
    let courses = geo_levels::catalogue::courses().iter().map(|it| vec!["Putt", &it.manifest.name]);
    let mut cut = Vec::new();
    for path in courses.chain([vec!["Build"], vec!["Community"]]) {
        player.follow(&path);
        cut.extend(player.words_cut_short());
        path.iter().for_each(|_| player.press("Back"));
    }
    assert!(cut.is_empty(), "{cut:#?}");
}

#[test]
fn a_new_letter_is_sent_to_the_gpu_in_the_frame_that_first_shows_it() {
    use bevy::prelude::{AssetEvent, Image, Messages};

    let mut player = Player::new();
    let mut cursor =
        player.app.world().resource::<Messages<AssetEvent<Image>>>().get_cursor_current();
    let mut frames_with_new_letters = 0;
    player.app.world_mut().resource_mut::<crate::toast::Toast>().show("QXZ 0123456789".into());
    for _ in 0..10 {
        player.frame();
        let world = player.app.world_mut();
        let output = world.query::<&bevy_egui::EguiRenderOutput>().single(world).unwrap();
        let has_new_letters = !output.textures_delta.set.is_empty();
        assert_eq!(cursor.read(world.resource()).count() > 0, has_new_letters);
        frames_with_new_letters += usize::from(has_new_letters);
    }
    assert!(frames_with_new_letters > 0);
}
