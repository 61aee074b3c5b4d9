//! Runs of Endless.

use geo_core::vec2;

use super::player::{PHONE, Player};
use super::storage::Memory;
use crate::screens::putt::Upcoming;
use crate::storage::Progress;

fn start(storage: &Memory) -> Player {
    let mut player = Player::with(storage, PHONE, 1.0);
    player.app.world_mut().resource_mut::<Progress>().settings.reduced_motion = true;
    player.follow(&["Putt", "Endless", "Start an Endless run"]);
    player.wait_for("Hole 1");
    player
}

#[test]
fn good_play_refills_the_budget_and_the_next_hole_is_ready_when_the_ball_drops() {
    let storage = Memory::default();
    let mut player = start(&storage);
    for number in 1..=4 {
        assert!(player.sees(&format!("Hole {number}")) && !player.has_button("Retry"));
        player.time_to_rest();
        assert_eq!(player.app.world().resource::<Upcoming>().progress(), 1.0);
        let hole = player.progress().run().unwrap().round.plays()[0].entry().level.clone();
        player.hole_out(&hole);
        player.press_on_result("Next hole");
    }
    player.putt(vec2(1.6, 0.0));
    let (run, ball) = (player.progress().run().unwrap().clone(), player.ball());
    assert_eq!((run.holed(), run.strokes_left(&run.round)), (4, 8));

    let mut player = Player::with(&storage, PHONE, 1.0);
    player.press("Endless · Hole 5");
    assert_eq!((player.progress().best_run(), player.ball()), (4, ball));
}

#[test]
fn a_run_ends_when_its_strokes_do_and_the_next_has_other_holes() {
    let mut player = start(&Memory::default());
    let first = player.progress().run().unwrap().round.plays()[0].entry().clone();
    (0..6)
        .for_each(|stroke| player.putt(vec2(1.6, 0.0) * if stroke % 2 == 0 { 1.0 } else { -1.0 }));
    player.wait_for("Out of strokes");
    let frames = player.rolled.len();
    player.strike(vec2(0.0, 9.0));
    player.press("New run");
    player.time_to_rest();
    let run = player.progress().run().unwrap();
    assert!(
        player.rolled.len() == frames && !run.is_over() && *run.round.plays()[0].entry() != first
    );
}
