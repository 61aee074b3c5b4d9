//! Whole holes and rounds.

use std::time::Duration;

use bevy::input::keyboard::Key;
use bevy::input::touch::TouchPhase;
use geo_core::putt::{Outcome, Pull};
use geo_core::vec2;
use geo_solve::putt::shortest_route;

use super::golfer::classic;
use super::player::Player;
use crate::audio::Sound;

fn routes() -> Vec<Vec<Pull>> {
    classic().entries.iter().map(|entry| shortest_route(&entry.level).unwrap()).collect()
}

fn frames_seen(player: &Player) -> Vec<(u32, [u64; 2], Option<Outcome>)> {
    let bits = |place: geo_core::Vec2| [place.x.to_bits(), place.y.to_bits()];
    player
        .rolled
        .iter()
        .map(|seen| (seen.roll.frames(), bits(seen.roll.position()), seen.frame.outcome))
        .collect()
}

#[test]
fn a_round_is_the_same_at_every_refresh_rate() {
    let routes = routes();
    let play = |hertz| {
        let mut player = Player::on_first_tee();
        for (index, route) in routes.iter().enumerate() {
            assert!(player.sees(&format!("Hole {} ·", index + 1)));
            player.set_refresh_rate(hertz);
            route.iter().for_each(|pull| player.putt(pull.vector()));
            player.set_refresh_rate(15);
            player.press_on_result(if index < 8 { "Next hole" } else { "Scorecard" });
        }
        assert!(player.sees("Round won!"));
        assert_eq!(player.saved_pulls(), routes.concat());
        let card = player.progress().best_round(classic()).unwrap().scorecard();
        assert_eq!(card.strokes() as usize, routes.concat().len());
        player.press("Home");
        assert!(player.sees("Next: Conic nine") && player.sees("best round −"));
        (frames_seen(&player), card)
    };
    let slow = play(30);
    for hertz in [60, 120, 144] {
        assert!(play(hertz) == slow, "{hertz} Hz differs from 30 Hz");
    }
}

#[test]
fn a_stall_a_pause_or_a_hurry_changes_no_frame() {
    let play = |meddle: &dyn Fn(&mut Player)| {
        let mut player = Player::on_first_tee();
        player.set_refresh_rate(120);
        player.strike(vec2(19.0, 12.0));
        player.wait(0.3);
        meddle(&mut player);
        (player.watch(), frames_seen(&player))
    };
    let (plain_seconds, plain) = play(&|_| {});
    assert_eq!(play(&|player| player.frame_after(Duration::from_secs(2))).1, plain);

    let (_, paused) = play(&|player| {
        player.key(Key::Escape);
        let frames = player.rolled.len();
        player.time_to_rest();
        assert_eq!(player.rolled.len(), frames, "the ball rolled on under the pause sheet");
        player.press("Resume");
    });
    assert_eq!(paused, plain);

    let (seconds, hurried) =
        play(&|player| player.touch(0, TouchPhase::Started, player.layout().board.center()));
    assert_eq!(hurried, plain);
    assert!(seconds < plain_seconds / 2.5, "{seconds} s against {plain_seconds} s");
}

#[test]
fn time_spent_at_rest_does_not_jump_the_shot() {
    let mut player = Player::on_first_tee();
    let (ball, pulled) = (player.beside_ball(vec2(0.0, 0.0)), player.beside_ball(vec2(0.0, 10.0)));
    player.touch(0, TouchPhase::Started, ball);
    player.frame_after(Duration::from_secs(60));
    player.touch(0, TouchPhase::Ended, pulled);
    player.frame();
    assert!(
        (1..=2).contains(&player.rolled.len()),
        "a frame at 30 Hz is worth two of the integrator"
    );
}

#[test]
fn the_ball_is_drawn_between_integrator_frames() {
    let mut player = Player::on_first_tee();
    player.set_refresh_rate(144);
    player.strike(vec2(0.0, 10.0));
    player.wait(0.1);
    for _ in 0..20 {
        let before = player.ball().y;
        player.frame();
        assert!(
            (0.3..0.6).contains(&(before - player.ball().y)),
            "it moves a little on every frame"
        );
    }
}

#[test]
fn a_hole_can_be_given_up_after_ten_strokes_and_a_bad_round_is_lost() {
    let mut player = Player::on_first_tee();
    player.set_refresh_rate(10);
    for hole in 1..=9 {
        for stroke in 0..10 {
            assert!(!player.sees("Give up"));
            player.putt(vec2(if stroke % 2 == 0 { 1.6 } else { -1.6 }, 0.0));
        }
        player.press("Give up");
        player.wait_until(|player| player.sees("Given up"));
        player.press_on_result(if hole < 9 { "Next hole" } else { "Scorecard" });
    }
    assert!(player.sees("Round lost") && player.sees("59 over par"));
    assert_eq!(player.progress().best_hole(&classic().entries[0].key), None);
}

#[test]
fn practice_retries_at_once_and_counts_for_no_round() {
    let mut player = Player::new();
    player.follow(&["Putt", "Classic"]);
    player.press("Hole 1");
    player.strike(vec2(9.0, 9.0));
    player.wait(0.4);
    player.press("Retry");
    assert_eq!(player.ball(), vec2(50.0, 125.0));

    player.putt(vec2(0.0, 28.0));
    player.wait_until(|player| player.sees("Hole in one!"));
    assert_eq!(player.progress().best_hole(&classic().entries[0].key), Some(1));
    assert!(player.progress().round(classic()).is_none());
    for sound in [Sound::Strike, Sound::Lip, Sound::Drop, Sound::Ace] {
        assert!(player.heard.contains(&sound), "{sound:?}");
    }
}

#[test]
fn water_splashes_costs_a_stroke_and_returns_the_ball() {
    let (index, hole, pull) = (classic().entries.iter().enumerate())
        .flat_map(|(index, entry)| (0..36).map(move |step| (index, &entry.level, step)))
        .map(|(index, hole, step)| {
            (index, hole, geo_core::Vec2::from_angle(f64::from(step) * 0.17) * 20.0)
        })
        .find(|(_, hole, pull)| hole.green().shoot(hole.tee, *pull).outcome == Outcome::Water)
        .unwrap();
    let mut player = Player::with(&Default::default(), bevy::math::Vec2::new(1280.0, 800.0), 1.0);
    player.follow(&["Putt", "Classic"]);
    player.press(&format!("Hole {}", index + 1));
    player.putt(pull);
    player.wait(1.0);
    assert!(player.heard.contains(&Sound::Splash) && player.sees("+1 stroke"));
    assert_eq!(player.ball(), hole.tee);
    assert!(player.words().contains(&"2".to_owned()));
}
