//! The opening, medals, records, and what is offered next.

use geo_core::vec2;

use super::golfer::classic;
use super::player::{PHONE, Player};
use super::storage::Memory;

#[test]
fn a_first_tap_leads_through_two_putts_and_a_mirror() {
    let mut player = Player::newcomer(&Memory::default(), PHONE, 1.0);
    player.press("Play");
    assert!(player.sees("Step 1 of 3"));
    player.putt(vec2(0.0, 28.0));
    player.press_on_result("Next");
    assert!(player.sees("cannot miss"));
    player.putt(vec2(-3.0, -2.0));
    player.press_on_result("Next");
    assert!(player.sees("Step 3 of 3") && !player.has_button("Got it"));
    player.drag_handle(player.first_handle(), player.editor().scene.cup);
    player.check();
    player.press("Start playing");
    assert!(player.has_button("Play a round") && player.sees("1 of 71 puzzles"));
}

#[test]
fn the_opening_is_offered_until_it_is_skipped_or_something_else_is_played() {
    let ways: [fn(&mut Player); 2] = [
        |player| player.follow(&["Play", "Skip"]),
        |player| {
            player.follow(&["Putt", "Garden", "Play a round"]);
            player.putt(vec2(0.0, 2.0));
        },
    ];
    for way in ways {
        let storage = Memory::default();
        let mut player = Player::newcomer(&storage, PHONE, 1.0);
        player.follow(&["Play", "Pause", "Home"]);
        assert!(player.has_button("Play"));
        way(&mut player);
        assert!(!Player::newcomer(&storage, PHONE, 1.0).has_button("Play"));
    }
}

#[test]
fn a_round_earns_a_medal_leads_to_the_next_course_and_shows_in_the_records() {
    let mut player = Player::on_first_tee();
    player.set_refresh_rate(15);
    for (index, entry) in classic().entries.iter().enumerate() {
        player.hole_out(&entry.level);
        player.wait_for(if index < 8 { "on pace for gold" } else { "Scorecard" });
        player.press(if index < 8 { "Next hole" } else { "Scorecard" });
    }
    assert!(player.sees("Gold is yours") && player.has_button("Play again"));
    player.resize(bevy::math::Vec2::new(844.0, 390.0));
    player.wait(0.3);
    let next = player.widgets().into_iter().find(|it| it.words == "Next: Conic nine").unwrap();
    assert!(player.layout().safe.contains_rect(next.rect), "it must show without scrolling");
    player.resize(PHONE);
    player.wait(0.3);
    player.press("Next: Conic nine");
    assert!(player.sees("Hole 1 · Any Which Way") && player.progress().round(classic()).is_none());
    player.follow(&["Pause", "Home", "Records"]);
    assert!(
        player.sees("2/63") && player.sees("1/7") && player.sees("1/1"),
        "{:?}",
        player.words()
    );
    assert_eq!(player.progress().rounds_finished(classic()), 1);
}
