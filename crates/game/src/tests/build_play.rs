//! Solving puzzles.

use geo_core::vec2;
use geo_levels::catalogue::stages;
use geo_save::Grade;

use super::builder::first_ellipse;
use super::player::{PHONE, Player};
use super::storage::Memory;
use crate::audio::Sound;

#[test]
fn every_puzzle_is_solved_by_dragging_its_handles() {
    let mut player = Player::new();
    player.set_refresh_rate(10);
    player.press("Build");
    player.press("Puzzle 1 ");
    let entries: Vec<_> = stages()[..7].iter().flat_map(|stage| &stage.entries).collect();
    let mut cards = 0;
    for entry in entries {
        let puzzle = &entry.level;
        cards += player.read_cards();
        assert!(player.sees(&puzzle.name));
        // Each drag is two points off, as a finger's is, so some need a second try.
        for slip in [vec2(0.3, -0.3), vec2(-0.3, -0.3), vec2(0.3, 0.3)] {
            for (handle, place) in puzzle.walkthrough(&player.arrangement()).expect(&puzzle.name) {
                player.drag_handle(handle, place + slip);
            }
        }
        player.check();
        assert!(
            player.sees("Solved!") && player.sees(&puzzle.why),
            "{}: {:?}",
            puzzle.name,
            player.arrangement()
        );
        assert_eq!(player.progress().best_grade(entry), Some(Grade::Unaided));
        let ends_stage =
            stages().iter().any(|stage| stage.entries.last().unwrap().key == entry.key);
        assert_eq!(player.sees("Stage complete"), ends_stage, "{}", puzzle.name);
        player.press(if ends_stage { "Next: " } else { "Next puzzle" });
    }
    assert_eq!(cards, 19, "each of 13 laws, four surfaces and two signs is introduced once");
    player.follow(&["Close", "Back", "Back"]);
    assert!(player.sees("55 of 71 puzzles solved"));
}

#[test]
fn eight_balls_land_on_one_frame() {
    let mut player = Player::new().at_first_ellipse();
    player.drag_handle(player.first_handle(), first_ellipse().level.cup + vec2(4.0, -5.0));
    assert!(player.heard.contains(&Sound::Snap));
    player.set_refresh_rate(144);
    player.press("Check");
    let stopped = |player: &Player| {
        let flight = player.flight().unwrap();
        flight.check.balls.iter().filter(|ball| flight.has_stopped(ball)).count()
    };
    assert!(player.wait_until(|player| stopped(player) > 0) > 0.5);
    assert_eq!(stopped(&player), 8);
    player.frame();
    assert!(player.heard.contains(&Sound::Solve));
}

#[test]
fn balls_that_orbit_to_the_bounce_limit_land_within_three_seconds() {
    let mut puzzle = first_ellipse().level.clone();
    puzzle.bounces = geo_levels::puzzle::MAX_BOUNCES;
    let mut player = Player::new();
    player.open(&geo_levels::Level::Puzzle(puzzle));
    player.read_cards();
    player.set_refresh_rate(60);
    player.press("Check");
    assert!(player.flight().unwrap().check.duration() > 500.0, "at a plain pace it takes longer");
    assert!(player.wait_until(|player| player.flight().unwrap().has_landed()) < 3.0);
}

#[test]
fn a_miss_keeps_the_arrangement_counts_the_balls_and_explains_a_path() {
    let mut player = Player::new().at_first_ellipse();
    let (puzzle, handle) = (&first_ellipse().level, player.first_handle());
    player.drag_handle(handle, puzzle.cup.lerp(puzzle.tee, 0.4));
    let tried = player.arrangement();
    player.check();
    let missed = 8 - puzzle.check(&tried).holed();
    assert!(missed > 0 && !player.sees("Solved"));
    assert!(player.sees("The ring of directions") && player.read_cards() == 1);
    assert!(player.sees(&format!("{missed} of 8 out of bounces")) && player.sees("Max 1 bounce"));
    assert_eq!(
        (player.arrangement(), player.progress().best_grade(first_ellipse())),
        (tried, None)
    );

    let path = player.flight().unwrap().check.balls[5].clone();
    player.tap(player.mapping().screen_from_board(path.origin.lerp(path.bounces[0].at, 0.7)));
    assert_eq!(player.flight().unwrap().picked, Some(5));
    assert!(player.time_to_rest() < 5.0);
}

#[test]
fn a_tap_skips_the_flight() {
    let mut player = Player::new().at_first_ellipse();
    player.press("Check");
    assert!(!player.flight().unwrap().has_landed());
    player.tap(player.layout().board.center());
    assert!(player.flight().unwrap().has_landed());
}

#[test]
fn hints_come_in_steps_and_cost_the_star_until_a_fresh_solve() {
    let (entry, mut player) = (first_ellipse(), Player::new().at_first_ellipse());
    player.press("Hint");
    assert!(!player.sees(&entry.level.hint));
    player.press("Give me a nudge");
    assert!(player.sees(&entry.level.hint) && !player.sees("Show the solution"));
    for button in ["Show where a handle belongs", "Hint", "Show the solution", "Show it"] {
        assert_eq!(player.arrangement(), entry.level.start());
        player.press(button);
    }
    player.check();
    assert_eq!(player.progress().best_grade(entry), Some(Grade::Helped));

    player.press("Try for the star");
    player.press("Undo");
    assert_eq!(player.arrangement(), entry.level.solution());
    player.check();
    assert_eq!(
        player.progress().best_grade(entry),
        Some(Grade::Helped),
        "Undo brings the hints back"
    );

    player.press("Try for the star");
    assert_eq!(player.arrangement(), entry.level.start());
    player.drag_handle(player.first_handle(), entry.level.cup);
    player.wait(0.5);
    player.check();
    assert_eq!(player.progress().best_grade(entry), Some(Grade::Unaided));
}

#[test]
fn an_arrangement_is_saved_and_cards_come_back_only_when_asked_for() {
    let storage = Memory::default();
    let mut player = Player::with(&storage, PHONE, 1.0).at_first_ellipse();
    player.drag_handle(player.first_handle(), vec2(47.3, 71.1));
    let left = player.arrangement();
    assert_ne!(left, first_ellipse().level.start());

    let mut player = Player::with(&storage, PHONE, 1.0);
    player.press(&format!("Continue · {}", first_ellipse().level.name));
    assert_eq!((player.read_cards(), player.arrangement()), (0, left));
    player.press("Help");
    assert!(player.sees("Focus to focus"));
}

#[test]
fn live_rays_are_drawn_only_when_turned_on() {
    let shapes = |turned_on: bool| {
        let mut player = Player::new();
        if turned_on {
            ["Settings", "Live rays", "Close"].into_iter().for_each(|button| player.press(button));
        }
        let mut player = player.at_first_ellipse();
        let world = player.app.world_mut();
        world
            .query::<&crate::board::Drawing>()
            .iter(world)
            .map(|drawing| drawing.0.shapes().len())
            .sum::<usize>()
    };
    assert!(shapes(true) >= shapes(false) + 24);
}

#[test]
fn a_second_tap_on_a_hint_does_not_show_the_solution() {
    let mut player = Player::new().at_first_ellipse();
    player.follow(&["Hint", "Give me a nudge"]);
    let spot = player.button("Show where a handle belongs");
    player.follow(&["Show where a handle belongs", "Hint"]);
    assert_eq!(player.button("Show where a handle belongs"), spot);
    player.follow(&["Show the solution", "Keep trying"]);
    assert_eq!(player.arrangement(), first_ellipse().level.start());
}

#[test]
fn a_card_that_was_not_reached_comes_again() {
    let mut player = Player::new();
    player.follow(&["Build", "Puzzle 4 "]);
    assert!(player.sees("Focus to focus"));
    player.follow(&["Close", "Back", "Puzzle 4 "]);
    assert!(player.sees("The dashed ring") && player.read_cards() == 1);
}

#[test]
fn check_and_hints_show_the_whole_board() {
    for buttons in [&["Hint", "Give me a nudge", "Show where a handle belongs"][..], &["Check"]] {
        let mut player = Player::new().at_first_ellipse();
        let whole = player.mapping().scale;
        player.move_mouse(player.layout().board.center());
        player.wheel(5.0);
        player.wait(0.5);
        assert!(player.mapping().scale > whole);
        player.follow(buttons);
        assert_eq!(player.mapping().scale, whole);
    }
}
