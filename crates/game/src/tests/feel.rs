//! Trails, celebrations, tips, the turned board and music.

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use geo_core::vec2;
use geo_levels::catalogue::courses;
use geo_levels::hole::Hole;
use geo_levels::{Level, Theme};

use super::golfer::classic;
use super::player::Player;
use super::storage::Memory;
use crate::audio::{Music, MusicTrack, Sound};
use crate::board::Drawing;
use crate::play::{MatchConfig, Mode, PlayHoles};
use crate::screens::putt::Trails;
use crate::storage::Progress;

fn trail(player: &mut Player) -> geo_draw::Picture {
    let world = player.app.world_mut();
    world.query_filtered::<&Drawing, With<Trails>>().single(world).unwrap().0.clone()
}

#[test]
fn a_trail_grows_leg_by_leg_and_goes_with_its_flight() {
    let trails = |player: &mut Player| {
        let world = player.app.world_mut();
        let mut drawings = world.query::<&Drawing>();
        let shapes = drawings.iter(world).flat_map(|drawing| drawing.0.shapes());
        shapes.filter(|shape| shape.layer == geo_draw::Layer::Trail).count()
    };
    let mut player = Player::new().at_first_ellipse();
    player.drag_handle(player.first_handle(), player.editor().scene.cup);
    player.press("Check");
    player.wait(0.1);
    // Each leg has a line and its glow.
    assert!((2 * 8..2 * 2 * 8).contains(&trails(&mut player)));
    player.wait_for("Solved!");
    assert_eq!(trails(&mut player), 2 * 2 * 8);
    player.drag_handle(player.first_handle(), vec2(42.0, 32.0));
    player.wait(1.0);
    assert_eq!(trails(&mut player), 0);
}

#[test]
fn a_miss_stays_through_a_retry_and_a_replay_plays_no_stroke() {
    let mut player = Player::new();
    player.follow(&["Putt", "Classic", "Hole 1"]);
    assert!(trail(&mut player).shapes().is_empty());
    player.putt(vec2(0.0, 8.7));
    let miss = trail(&mut player);
    player.press("Retry");
    assert!(!miss.shapes().is_empty() && trail(&mut player) == miss);

    let before = player.rolled.len();
    [8.7, 12.0].into_iter().for_each(|pull| player.putt(vec2(0.0, pull)));
    player.wait_for("Replay");
    let (played, save) = (player.rolled.len(), (**player.progress()).clone());
    player.press("Replay");
    player.time_to_rest();
    let places = |range: &[crate::screens::putt::RollEvent]| {
        range.iter().map(|it| it.roll.position()).collect::<Vec<_>>()
    };
    assert_eq!(places(&player.rolled[before..played]), places(&player.rolled[played..]));
    assert!(**player.progress() == save && trail(&mut player).shapes().len() > miss.shapes().len());
}

#[test]
fn the_result_covers_none_of_the_green_on_any_screen() {
    for size in [(320.0, 568.0), (390.0, 844.0), (568.0, 320.0), (844.0, 390.0), (1280.0, 800.0)] {
        let mut player = Player::with(&Memory::default(), size.into(), 1.0);
        player.press("Play a round");
        player.putt(vec2(0.0, 28.0));
        player.wait_for("Hole in one!");
        let green = player.mapping().screen_rect(classic().entries[0].level.bounds());
        let over: Vec<_> = player
            .widgets()
            .into_iter()
            .filter(|it| it.words != "Board" && it.rect.intersects(green))
            .collect();
        assert!(over.is_empty(), "{size:?}: {}", over[0].words);
    }
}

#[test]
fn an_ace_an_eagle_and_a_birdie_each_sound_their_own() {
    for (par, pulls, sound) in [
        (3, &[28.0][..], Sound::Ace),
        (4, &[8.7, 12.0], Sound::Soar),
        (3, &[8.7, 12.0], Sound::Cheer),
    ] {
        let mut player = Player::new();
        let hole = Hole {
            name: "Open".into(),
            par,
            proof: Vec::new(),
            ..classic().entries[0].level.clone()
        };
        player.receive(&Level::Hole(hole).to_ron());
        pulls.iter().for_each(|&pull| player.putt(vec2(0.0, pull)));
        player.wait_for("Replay");
        let cheers = [Sound::Ace, Sound::Soar, Sound::Cheer];
        assert_eq!(cheers.map(|it| player.heard.contains(&it)), cheers.map(|it| it == sound));
    }
}

#[test]
fn a_tip_shows_for_a_new_mechanic_on_a_tap_or_after_a_finish_over_par() {
    let (course, mut player) = (&courses()[1], Player::new());
    let (hole, config) = (&course.entries[0].level, MatchConfig::on(course, Mode::Practice(0)));
    let visit = |player: &mut Player| {
        player.app.world_mut().trigger(PlayHoles(config.clone()));
        player.wait(0.5);
        player.sees(&hole.tip)
    };
    assert!(visit(&mut player));
    player.hole_out(hole);
    assert!(!visit(&mut player));
    player.press("Tip");
    assert!(player.sees(&hole.tip));

    assert!(!visit(&mut player));
    player.putt(vec2(0.0, 1.6));
    let mut rest = hole.clone();
    rest.tee = player.ball();
    player.hole_out(&rest);
    player.wait_for(&hole.tip);
}

#[test]
fn a_board_turns_only_where_that_makes_it_clearly_larger_and_the_setting_allows() {
    for (size, turns) in [
        ((390.0, 844.0), false),
        ((844.0, 390.0), true),
        ((1280.0, 800.0), true),
        ((1000.0, 800.0), false),
    ] {
        let mut player = Player::with(&Memory::default(), size.into(), 1.0);
        player.press("Play a round");
        let turned = player.mapping();
        let bearing = if turns { "at 90°" } else { "at 0°" };
        assert!(player.board_words().contains(bearing), "{}", player.board_words());
        player.follow(&["Pause", "Settings", "Turn the board", "Close", "Resume"]);
        let upright = player.mapping();
        assert_eq!((turned.is_turned, upright.is_turned), (turns, false), "{size:?}");
        assert_eq!(turned.scale > 1.15 * upright.scale, turns, "{size:?}");
    }
}

#[test]
fn on_a_turned_board_a_handle_follows_the_finger_and_the_arrow_keys() {
    let mut player =
        Player::with(&Memory::default(), Vec2::new(844.0, 390.0), 1.0).at_first_ellipse();
    let handle = player.first_handle();
    let before = player.spot_of(handle);
    for key in [Key::ArrowLeft, Key::ArrowLeft, Key::Space] {
        player.key(key);
    }
    let moved = player.spot_of(handle) - before;
    assert!(player.mapping().is_turned && moved.x < -10.0 && moved.y.abs() < 0.1, "{moved:?}");
    player.drag_handle(handle, player.editor().scene.cup);
    player.check();
    assert!(player.sees("Solved!"));
}

#[test]
fn music_plays_only_in_a_level_in_the_foreground_at_its_own_volume() {
    let wanted = |player: &Player| player.app.world().resource::<Music>().wanted();
    let mut player = Player::new();
    assert_eq!(wanted(&player), None);
    player.follow(&["Putt", "Garden", "Play a round"]);
    assert_eq!(wanted(&player), Some((MusicTrack::Putt(Theme::Garden), 5)));
    player.focus(false);
    assert_eq!(wanted(&player), None);
    player.focus(true);
    for (volume, music, heard) in
        [(0, None, None), (0, Some(3), Some(3)), (7, Some(0), None), (7, None, Some(5))]
    {
        let settings = &mut player.app.world_mut().resource_mut::<Progress>().into_inner().settings;
        (settings.volume, settings.music) = (volume, music);
        player.frame();
        assert_eq!(wanted(&player).map(|(_, volume)| volume), heard);
    }
    player.follow(&["Pause", "Home"]);
    assert_eq!(wanted(&player), None);
    player.follow(&["Build", "Puzzle 1 "]);
    assert_eq!(wanted(&player), Some((MusicTrack::Build, 5)));
}
