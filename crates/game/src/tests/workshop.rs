//! Building before putting, and the caddie.

use bevy::input::keyboard::Key;
use geo_core::putt::Outcome;
use geo_core::vec2;
use geo_levels::catalogue::{Course, courses};
use geo_solve::Search;
use geo_solve::putt::{Banks, Planning, shortest_route};

use super::golfer::classic;
use super::player::{PHONE, Player};
use super::storage::Memory;

fn workshop() -> &'static Course {
    courses().iter().find(|course| course.id == "workshop").unwrap()
}

#[test]
fn every_workshop_hole_is_built_by_touch_and_holed_within_par() {
    let mut player = Player::new();
    player.follow(&["Putt", "Workshop", "Play a round"]);
    for (index, hole) in workshop().entries.iter().map(|entry| &entry.level).enumerate() {
        let puzzle = hole.scene.clone();
        for handle in puzzle.free_handles().chain(puzzle.free_handles()) {
            player.drag_handle(handle, puzzle.place_for(&player.arrangement(), handle));
        }
        let route = shortest_route(&hole.built(&player.arrangement())).unwrap();
        assert!(route.len() as u32 <= hole.par, "{}", hole.name);
        route.into_iter().for_each(|pull| player.putt(pull.vector()));
        player.press_on_result(if index == 8 { "Scorecard" } else { "Next hole" });
    }
    assert!(player.sees("Round won!"));
}

#[test]
fn the_coach_keeps_off_a_cup_at_the_far_end_on_a_small_phone() {
    let mut player = Player::with(&Memory::default(), (360.0, 640.0).into(), 1.0);
    player.follow(&["Putt", "Workshop", "Hole 4"]);
    let words = player.widgets().into_iter().find(|it| it.words.starts_with("Drag the handles"));
    let cup = player.mapping().screen_from_board(workshop().entries[3].level.cup);
    assert!(words.unwrap().rect.distance_to_pos(cup) > 40.0);
}

#[test]
fn the_first_stroke_sets_the_mirror_for_good() {
    let storage = Memory::default();
    let mut player = Player::with(&storage, PHONE, 1.0);
    player.follow(&["Putt", "Workshop", "Play a round"]);
    let start = player.arrangement();
    player.type_key("m");
    (0..3).for_each(|_| player.key(Key::ArrowUp));
    player.type_key("m");
    let built = player.arrangement();
    assert!(built != start && player.rolled.is_empty());

    player.putt(vec2(0.0, 2.0));
    let handle_spot = player.spot_of(player.first_handle());
    player.drag(handle_spot, handle_spot + [30.0, -30.0].into());
    assert_eq!(player.arrangement(), built);

    let mut player = Player::with(&storage, PHONE, 1.0);
    player.press("Continue");
    assert_eq!(player.arrangement(), built);
}

#[test]
fn the_caddie_comes_only_in_practice_and_its_shot_drops() {
    let mut player = Player::on_first_tee();
    assert!(!player.has_button("Caddie"));
    player.follow(&["Pause", "Choose a hole", "Hole 1", "Caddie"]);
    player.putt(vec2(0.0, 14.0));
    player.wait_for("within ±");

    let hole = &classic().entries[0].level;
    let advice = Planning::new(hole, Banks::Allowed).finish().advice(player.ball()).unwrap();
    assert!(player.sees(&format!("Drops within ±{}°", (advice.degrees * 10.0).round() / 10.0)));
    player.putt(advice.pull.vector());
    assert_eq!(player.rolled.last().unwrap().frame.outcome, Some(Outcome::Holed));
}

#[test]
fn a_focus_on_the_tee_leaves_the_press_to_the_ball_until_it_is_tapped() {
    let mut player = Player::new();
    player.follow(&["Putt", "Workshop", "Hole 2"]);
    let (focus, tee) = (player.first_handle(), player.ball());
    player.drag_handle(focus, tee);
    let built = player.arrangement();
    player.putt(vec2(0.0, 3.0));
    player.press("Retry");
    assert!(player.arrangement() == built && player.sees("tap the ball"));

    let frames = player.rolled.len();
    player.tap_board(tee);
    player.drag_board(tee, tee - vec2(0.0, 20.0));
    assert!(player.arrangement() != built && player.rolled.len() == frames);
}

#[test]
fn a_mirror_is_kept_before_the_first_stroke_of_a_round_and_the_tip_goes_after_it() {
    let storage = Memory::default();
    let mut player = Player::with(&storage, PHONE, 1.0);
    player.follow(&["Putt", "Workshop", "Play a round"]);
    let handle_spot = player.spot_of(player.first_handle());
    player.drag(handle_spot, handle_spot + [-20.0, 20.0].into());
    let built = player.arrangement();

    let mut player = Player::with(&storage, PHONE, 1.0);
    player.press("Continue");
    let tip = &workshop().entries[0].level.tip;
    assert!(player.arrangement() == built && player.sees(tip));
    player.putt(vec2(0.0, 2.0));
    assert!(!player.sees(tip));
}
