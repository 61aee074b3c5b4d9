//! Pass-and-play, challenges, ghosts and replays.

use bevy::prelude::*;
use geo_core::vec2;
use geo_levels::Level;
use geo_levels::party::Party;
use geo_levels::round::{Challenge, Round};
use geo_solve::putt::shortest_route;

use super::golfer::classic;
use super::player::{PHONE, Player};
use super::storage::Memory;
use crate::screens::putt::Ghost;
use crate::storage::Progress;

fn finest_round() -> Round {
    let mut round = Round::new(classic().entries.iter().cloned());
    for pull in classic().entries.iter().flat_map(|entry| shortest_route(&entry.level).unwrap()) {
        round.strike(pull);
    }
    round
}

fn ghost(player: &mut Player) -> geo_core::Vec2 {
    let world = player.app.world_mut();
    let place =
        world.query_filtered::<&Transform, With<Ghost>>().single(world).unwrap().translation;
    vec2(place.x.into(), place.y.into())
}

#[test]
fn a_party_takes_turns_by_honour_and_survives_a_restart() {
    let storage = Memory::default();
    let mut player = Player::with(&storage, PHONE, 1.0);
    player.follow(&["Putt", "Classic", "With friends", "Add a player", "Remove Player 3"]);
    player.fill_in("Player 1", "Ania");
    player.press("Tee off");
    assert!(player.sees("Ania to play"));
    player.putt(vec2(0.0, 10.0));
    player.putt(vec2(0.0, 10.0));
    player.press_on_result("Pass to Player 2");
    player.putt(vec2(0.0, 28.0));
    player.press_on_result("Next hole");
    assert!(player.sees("Player 2 to play") && player.sees("Hole 2"));

    let mut player = Player::with(&storage, PHONE, 1.0);
    player.follow(&["With friends · Hole 2", "Pause", "Scorecard"]);
    assert!(player.sees("ANIA") && player.sees("PLAYER 2"));
    assert_eq!(player.progress().best_hole(&classic().entries[0].key), None);
}

#[test]
fn a_finished_hole_becomes_a_challenge_with_a_ghost() {
    let mut sender = Player::on_first_tee();
    sender.putt(vec2(0.0, 10.0));
    let lie = sender.ball();
    sender.putt(vec2(0.0, 10.0));
    sender.press_on_result("Challenge a friend");
    sender.fill_in("Your name", "Ola");

    let mut friend = Player::new();
    friend.receive(&sender.copy_link());
    assert!(friend.sees("Ola took 2 strokes"));
    friend.press("Race the ghost");
    friend.putt(vec2(2.0, 2.0));
    friend.time_to_rest();
    assert!(ghost(&mut friend).distance(lie) < 1e-3, "it has played one stroke, and waits");
    friend.press("Retry");
    assert_eq!(ghost(&mut friend), friend.ball());
    friend.putt(vec2(0.0, 28.0));
    friend.wait_for("You: 1 · Ola: 2");
    assert!(friend.sees("You win!"));
}

#[test]
fn after_beating_the_best_round_the_next_race_is_against_the_new_one() {
    let mut worse = Round::new(classic().entries.iter().cloned());
    for length in [10.0, 28.0] {
        worse.strike(geo_core::putt::Pull::rounded(vec2(0.0, length)).unwrap());
    }
    for entry in &classic().entries[1..] {
        shortest_route(&entry.level).unwrap().into_iter().for_each(|pull| _ = worse.strike(pull));
    }
    let mut player = Player::new();
    let mut progress = player.app.world_mut().resource_mut::<Progress>();
    progress.record_round(classic(), &worse);
    progress.close_round(classic());
    player.follow(&["Putt", "Classic", "Best round", "Race the ghost"]);
    player.set_refresh_rate(15);
    for (index, entry) in classic().entries.iter().enumerate() {
        player.hole_out(&entry.level);
        player.press_on_result(if index < 8 { "Next hole" } else { "Scorecard" });
    }
    player.press("Play again");
    player.hole_out(&classic().entries[0].level);
    player.wait_for("You: 1 · Best: 1");
}

#[test]
fn a_best_round_plays_itself_again_and_can_be_raced() {
    let (mut player, best) = (Player::new(), finest_round());
    let mut progress = player.app.world_mut().resource_mut::<Progress>();
    progress.record_round(classic(), &best);
    progress.close_round(classic());
    player.follow(&["Putt", "Classic", "Best round", "Watch"]);
    let before = (**player.progress()).clone();
    player.set_refresh_rate(15);
    for number in 1..=9 {
        player.wait_until(|player| player.sees(&format!("Hole {number} ·")));
    }
    player.press_on_result("Scorecard");
    let strokes = player.rolled.iter().filter(|rolled| rolled.frame.outcome.is_some()).count();
    assert_eq!(strokes as u32, best.scorecard().strokes());
    assert!(player.sees("Round won!") && **player.progress() == before);

    player.follow(&["Home", "Putt", "Classic", "Best round", "Race the ghost"]);
    assert_eq!(ghost(&mut player), player.ball());
}

#[test]
fn a_race_leaves_the_round_in_progress_alone() {
    let mut player = Player::on_first_tee();
    player.putt(vec2(0.0, 6.0));
    let pulls = player.saved_pulls();
    player.open(&Level::Challenge(Challenge::new("Jan", finest_round())));
    assert!(player.sees("Classic nine"));
    player.press("Race the ghost");
    player.putt(vec2(0.0, 28.0));
    assert_eq!(player.saved_pulls(), pulls);

    let mut other = Round::new(classic().entries.iter().cloned());
    for _ in 0..9 {
        for _ in 0..10 {
            other.strike(geo_core::putt::Pull::from_steps(25, 0).unwrap());
        }
        other.give_up();
    }
    let races = [(other, "Race the ghost", "Hole 1 ·"), (finest_round(), "Continue", "Hole 2 ·")];
    for (rival, button, hole) in races {
        player.open(&Level::Challenge(Challenge::new("", rival)));
        player.press(button);
        assert!(player.sees(hole), "each race has a round of its own");
    }
}

#[test]
fn a_party_is_not_ended_without_a_question() {
    let mut player = Player::new();
    player.follow(&["Putt", "Classic", "With friends", "Tee off"]);
    player.putt(vec2(0.0, 6.0));
    player.follow(&["Pause", "Choose a hole", "With friends", "End it", "Keep my round"]);
    assert!(player.progress().party(classic()).is_some());
    player.follow(&["End it", "Start a new round"]);
    assert!(player.progress().party(classic()).is_none() && player.has_button("Tee off"));
}

#[test]
fn a_finished_party_that_was_left_still_names_its_winner() {
    let (mut player, round) = (Player::new(), finest_round());
    let party = Party::new(["Ania".to_owned(), "Jan".to_owned()], &round).unwrap();
    player.app.world_mut().resource_mut::<Progress>().record_party(classic(), &party);
    player.follow(&["Putt", "Classic", "With friends"]);
    assert!(player.sees("This round is over") && !player.sees("under way"));
    player.press("See how you did");
    player.press_on_result("Scorecard");
    assert!(player.sees("A tie!"));
}

#[test]
fn long_names_are_whole_on_the_scorecard() {
    let names = ["Magdalena", "Alexandra", "Krzysztof", "Guillaume"].map(String::from);
    let party = Party::new(names, &Round::new(classic().entries.iter().cloned())).unwrap();
    let mut player = Player::with(&Memory::default(), Vec2::new(360.0, 640.0), 1.0);
    player.app.world_mut().resource_mut::<Progress>().record_party(classic(), &party);
    player.frame();
    player.follow(&["With friends", "Pause", "Scorecard"]);
    assert!(player.sees("MAGDALENA") && player.widgets().iter().all(|widget| !widget.is_cut));
}

#[test]
fn a_races_title_follows_the_language() {
    let mut player = Player::new();
    player.open(&Level::Challenge(Challenge::new("Jan", finest_round())));
    player.follow(&["Race the ghost", "Pause", "Scorecard"]);
    assert!(player.sees("Classic nine"));
    player.app.world_mut().resource_mut::<Progress>().settings.language = Some("pl".into());
    player.wait(0.2);
    assert!(!player.sees("Classic") && player.sees("Pole klasyczne"));
}
