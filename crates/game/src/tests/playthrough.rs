//! The whole game in one sitting, on each kind of device. Each takes minutes, so they run only when
//! asked for: `docs/contributors/testing.md` has the command.

use std::collections::BTreeSet;

use geo_core::vec2;
use geo_levels::catalogue::{courses, stages};
use geo_levels::hole::Hole;
use geo_levels::puzzle::Puzzle;
use geo_levels::{Level, link};
use geo_solve::Search;
use geo_solve::daily::Row;
use geo_solve::putt::RouteSearch;

use super::player::{Player, TODAY};
use super::storage::Memory;
use crate::screens::putt::{Clock, PuttSession};

macro_rules! playthroughs {
    ($($name:ident: $size:expr, $uses_mouse:expr;)*) => {$(
        mod $name {
            use super::*;

            #[test]
            #[ignore = "takes minutes"]
            fn with_an_empty_save() {
                play_through(Player::with(&Memory::default(), $size.into(), 1.0), $uses_mouse);
            }

            #[test]
            #[ignore = "takes minutes"]
            fn with_a_save_of_the_first_release() {
                let mut player = Player::with(&Memory::of_first_release(), $size.into(), 1.0);
                player.follow(&["Opcje", "Język", "English", "Close"]);
                play_through(player, $uses_mouse);
            }
        }
    )*};
}

playthroughs! {
    on_a_small_phone: (360.0, 640.0), false;
    on_a_phone: (390.0, 844.0), false;
    on_a_phone_on_its_side: (844.0, 390.0), false;
    on_a_desktop: (1280.0, 800.0), true;
}

fn play_through(mut player: Player, uses_mouse: bool) {
    player.uses_mouse = uses_mouse;
    for part in [levels_of_ones_own, dailies, endless, friends, every_course, every_stage] {
        player.set_refresh_rate(10);
        part(&mut player);
    }
}

/// Shapes the hole's mirror if it has one, and holes out from wherever the ball lies.
fn hole_out(player: &mut Player, hole: &Hole) {
    let mut hole = hole.clone();
    if hole.has_pieces() {
        for handle in hole.free_handles().chain(hole.free_handles()) {
            player.drag_handle(handle, hole.place_for(&player.arrangement(), handle));
        }
        hole = hole.built(&player.arrangement());
    }
    hole.tee = player.app.world().resource::<PuttSession>().attempt().lie();
    for pull in RouteSearch::any(&hole).finish().unwrap() {
        // With reduced motion the machines wait, at a moment that the player chooses.
        if hole.cycle() == 1 || player.progress().settings.reduced_motion {
            player.app.world_mut().resource_mut::<Clock>().set(pull.frame());
            player.putt(pull.vector());
        } else {
            player.putt_on_time(pull);
        }
    }
}

fn solve(player: &mut Player, puzzle: &Puzzle) {
    player.read_cards();
    if puzzle.tray.is_some() {
        player.construct(puzzle, &puzzle.answer());
    } else {
        // Each drag is two points off, as a finger's is, so some need a second try.
        for slip in [vec2(0.3, -0.3), vec2(-0.3, -0.3), vec2(0.3, 0.3)] {
            for (handle, place) in puzzle.walkthrough(&player.arrangement()).expect(&puzzle.name) {
                player.drag_handle(handle, place + slip);
            }
        }
    }
    player.check();
    assert!(player.sees("Solved!"), "{}: {:?}", puzzle.name, player.built());
}

fn every_course(player: &mut Player) {
    let mut cut = BTreeSet::new();
    for course in courses() {
        // The save of the first release has a round of one hole under way.
        if player.progress().round(course).is_some() {
            player.follow(&["Putt", &course.manifest.name, "Continue"]);
            hole_out(player, &course.entries[0].level);
            player.press_on_result("Scorecard");
            player.press("Home");
        }
        player.follow(&["Putt", &course.manifest.name, "Play a round"]);
        for (index, entry) in course.entries.iter().enumerate() {
            hole_out(player, &entry.level);
            let onward = if index < 8 { "Next hole" } else { "Scorecard" };
            player.wait_for(onward);
            cut.extend(player.words_cut_short());
            player.press(onward);
        }
        cut.extend(player.words_cut_short());
        player.press("Home");
        assert!(player.progress().rounds_finished(course) > 0, "{}", course.id);
    }
    assert!(cut.is_empty(), "{cut:#?}");
}

fn every_stage(player: &mut Player) {
    let mut cut = BTreeSet::new();
    player.follow(&["Build", "Puzzle 1 "]);
    for entry in stages().iter().flat_map(|stage| &stage.entries) {
        player.read_cards();
        cut.extend(player.words_cut_short());
        solve(player, &entry.level);
        cut.extend(player.words_cut_short());
        let is_last = player.has_button("All puzzles");
        player.press(if is_last { "All puzzles" } else { "Next" });
    }
    player.press("Back");
    assert!(player.sees("71 of 71 puzzles solved"));
    assert!(cut.is_empty(), "{cut:#?}");
}

fn dailies(player: &mut Player) {
    player.follow(&["Daily", "Hole · par"]);
    hole_out(player, &Row::of(TODAY).hole());
    player.press_on_result("Next: puzzle");
    solve(player, &Row::of(TODAY).puzzle());
    player.follow(&["Done", "Back"]);
    assert_eq!(player.progress().streak(TODAY), 1);
}

fn endless(player: &mut Player) {
    player.follow(&["Putt", "Endless", "Start an Endless run"]);
    for number in 1..=3 {
        player.wait_for(&format!("Hole {number}"));
        let hole = player.progress().run().unwrap().round.plays()[0].entry().level.clone();
        player.hole_out(&hole);
        player.press_on_result("Next hole");
    }
    player.wait_for("Hole 4");
    player.follow(&["Pause", "Leave", "Back"]);
    assert_eq!(player.progress().best_run(), 3);
}

fn friends(player: &mut Player) {
    let course = &courses()[1];
    player.follow(&["Putt", &course.manifest.name, "With friends", "Tee off"]);
    for entry in course.entries.iter().flat_map(|entry| [entry; 2]) {
        hole_out(player, &entry.level);
        player.wait_for("Challenge a friend");
        let onward = ["Pass to", "Next hole", "Scorecard"].into_iter().find(|it| player.sees(it));
        player.press(onward.unwrap());
    }
    assert_eq!(player.progress().party(course).unwrap().up(), None);
    player.press("Home");
}

/// Makes, shares and opens a hole, a puzzle with a tray, and a set.
fn levels_of_ones_own(player: &mut Player) {
    player.follow(&["Community", "New level", "Hole", "Play"]);
    player.putt(vec2(0.0, 19.0));
    player.press_on_result("Back to the editor");
    player.press("Share");
    player.wait_for("Get the link");
    player.press("Get the link");
    let hole = player.copy_link();
    player.follow(&["Close", "Back"]);

    for title in ["First arc", "Second arc"] {
        player.follow(&["New level", "Construction", "Play"]);
        player.solve_with_an_arc();
        player.follow(&["Back to the editor", "Details"]);
        player.fill_in("Title", title);
        player.follow(&["Close", "Back"]);
    }
    player.follow(&["New level", "Make a set"]);
    let drafts = player.levels().drafts().into_iter().take(2);
    let titles: Vec<_> =
        drafts.map(|(_, it)| it.words(geo_edit::Words::Title).to_owned()).collect();
    titles.iter().for_each(|title| player.press(title));
    player.press("Share");
    let set = player.copy_link();
    player.follow(&["Close", "Close", &titles[0], "Share"]);
    player.wait_for("The search beat a target");
    player.press("Share it anyway");
    let puzzle = player.copy_link();
    assert!(matches!(link::open(&set), Ok(Level::Set(set)) if set.puzzles.len() == 2));

    player.receive(&hole);
    player.putt(vec2(0.0, 19.0));
    player.wait_for("Hole in one");
    player.receive(&set);
    player.press("Play");
    player.read_cards();
    player.solve_with_an_arc();
    assert!(player.sees("Solved!") && player.has_button("Next puzzle"));
    player.receive(&puzzle);
    player.check();
    player.follow(&["Done", "Back"]);
}
