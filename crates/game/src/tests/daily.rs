//! The day's hole and puzzle.

use geo_solve::Search;
use geo_solve::daily::{DailyHole, DailyPuzzle};
use geo_solve::putt::shortest_route;

use super::player::{Player, TODAY};
use crate::platform::{PlatformEvent, Request, Today};

#[test]
fn todays_hole_starts_a_streak_and_a_past_puzzle_does_not_lengthen_it() {
    let mut player = Player::new();
    player.press("Daily");
    assert!(player.sees("Today, 9 March") && !player.has_button("10 March"));
    player.wait_for("Hole · par");
    player.press("Hole · par");
    for pull in shortest_route(&DailyHole::new(TODAY).finish()).unwrap() {
        player.putt(pull.vector());
    }
    player.press_on_result("Next: puzzle");
    assert!(player.sees(&DailyPuzzle::new(TODAY).finish().name));
    player.read_cards();
    player.press("Back");
    assert!(player.sees("1-day streak"));

    let yesterday = TODAY.plus_days(-1);
    let puzzle = DailyPuzzle::new(yesterday).finish();
    player.press("8 March");
    player.wait_for(&format!("Puzzle · {}", puzzle.name));
    player.press("Puzzle · ");
    player.read_cards();
    for (handle, place) in puzzle.walkthrough(&puzzle.start()).unwrap() {
        player.drag_handle(handle, place);
    }
    player.check();
    assert!(player.progress().day(yesterday).puzzle && player.sees("1-day streak"));
    player.press("Next: hole");
    assert!(player.sees(&DailyHole::new(yesterday).finish().name));
}

fn pass_midnight(player: &mut Player) {
    let mut today = player.app.world_mut().resource_mut::<Today>();
    today.0 = today.0.plus_days(1);
    player.notify(PlatformEvent::DateChanged);
    player.time_to_rest();
}

#[test]
fn a_hole_finished_after_midnight_counts_for_the_day_that_it_was_opened() {
    let mut player = Player::new();
    player.follow(&["Daily", "Hole · par"]);
    pass_midnight(&mut player);
    for pull in shortest_route(&DailyHole::new(TODAY).finish()).unwrap() {
        player.putt(pull.vector());
    }
    player.press_on_result("Next: puzzle");
    player.read_cards();
    player.press("Back");
    assert!(player.progress().day(TODAY).on_time && player.sees("1-day streak"));
    assert!(player.sees("Today, 10 March"));
}

#[test]
fn the_screen_follows_midnight_and_reopens_on_today() {
    let mut player = Player::new();
    player.press("Daily");
    pass_midnight(&mut player);
    let name = DailyHole::new(TODAY.plus_days(1)).finish().name;
    assert!(player.sees("Today, 10 March") && player.sees(&name));

    player.follow(&["Earlier month", "3 February", "Back", "Daily"]);
    assert!(player.sees("Today, 10 March") && player.has_button("9 March"));
}

#[test]
fn the_first_attempt_is_the_days_score_and_is_shared_without_a_spoiler() {
    let (hole, mut player) = (DailyHole::new(TODAY).finish(), Player::new());
    player.follow(&["Daily", "Hole · par"]);
    for _ in 0..10 {
        player.type_key("r");
        assert!(!player.has_button("Retry") && !player.has_button("Give up"));
        player.putt(geo_core::vec2(0.0, -1.6));
    }
    player.press_on_result("Give up");
    player.press_on_result("Retry");
    player.hole_out(&hole);
    player.wait_for("Practice. The day’s score is 10");
    assert!(player.sees("best known") && player.sees("1-day streak"));
    player.press("Share");
    let Some(Request::Share { words, link, .. }) =
        player.asked.iter().rfind(|it| matches!(it, Request::Share { .. }))
    else {
        panic!("{:?}", player.asked)
    };
    assert_eq!(
        *words,
        format!("Conic Golf, 9 March · hole in 10 (par {}) · 1-day streak", hole.par)
    );

    let mut friend = Player::new();
    friend.app.world_mut().resource_mut::<Today>().0 = TODAY.plus_days(2);
    friend.receive(&format!("{words}\n<{link}>."));
    assert!(friend.sees(&hole.name) && !friend.sees("Today"));
}
