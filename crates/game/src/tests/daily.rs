//! The day's hole and puzzle.

use geo_solve::Search;
use geo_solve::daily::{DailyHole, DailyPuzzle};
use geo_solve::putt::shortest_route;

use super::player::{Player, TODAY};
use crate::platform::{PlatformEvent, Today};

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
    player.wait_for("Challenge a friend");
    player.press("Challenge a friend");
    let link = player.copy_link();
    player.follow(&["Close", "Done"]);
    assert!(player.sees("1-day streak") && geo_levels::link::open(&link).is_ok());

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
    player.press("Done");
    assert!(player.progress().day(yesterday).puzzle && player.sees("1-day streak"));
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
    player.press_on_result("Done");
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
