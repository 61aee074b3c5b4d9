//! Playing holes with terrain and machines.

use bevy::input::touch::TouchPhase;
use bevy::math::Vec2 as Size;
use geo_core::putt::{Attempt, Outcome, Pull};
use geo_core::{Vec2, vec2};
use geo_levels::Level;
use geo_levels::catalogue::{Course, Entry, courses};
use geo_levels::hole::Hole;
use geo_levels::round::{Challenge, Round};
use geo_solve::Search;
use geo_solve::putt::{Planning, RouteSearch};

use super::player::{PHONE, Player};
use super::storage::Memory;
use crate::audio::Sound;
use crate::screens::putt::Clock;
use crate::storage::Progress;

fn sample() -> Hole {
    Hole::from_ron(include_str!("../../../geo-levels/tests/samples/terrain-hole-v2.ron")).unwrap()
}

fn course(id: &str) -> &'static Course {
    courses().iter().find(|course| course.id == id).unwrap()
}

fn route(entry: &Entry<Hole>) -> Vec<Pull> {
    RouteSearch::any(&entry.level).finish().unwrap()
}

impl Player {
    /// On the sample hole, with its tee moved here.
    fn tee_up(&mut self, tee: Vec2) {
        let mut hole = Hole { proof: Vec::new(), ..sample() };
        hole.tee = tee;
        self.notify(crate::platform::PlatformEvent::Received(hole.to_ron()));
        self.wait(0.5);
        if !self.has_button("Retry") {
            self.press("Play");
        }
    }

    fn clock(&self) -> u32 {
        self.app.world().resource::<Clock>().frame()
    }

    /// Holds the ball until the frame of `pull` comes round, plays it, and watches the ball.
    pub fn putt_on_time(&mut self, pull: Pull) {
        let (ball, pulled) = (self.beside_ball(Vec2::ZERO), self.beside_ball(pull.vector()));
        self.touch(0, TouchPhase::Started, ball);
        self.wait_until(|player| {
            // Short frames at the last, so that none steps over the moment.
            player.set_refresh_rate(
                if pull.frame().wrapping_sub(player.clock()) < 6 || pull.frame() < 6 {
                    70
                } else {
                    15
                },
            );
            player.clock() == pull.frame()
        });
        self.set_refresh_rate(u32::MAX);
        self.touch(0, TouchPhase::Ended, pulled);
        self.set_refresh_rate(10);
        self.watch();
    }
}

#[test]
fn every_hole_of_the_four_courses_is_holed_by_touch() {
    for course in ["garden", "funfair", "glacier", "deep-space"].map(course) {
        let mut player = Player::new();
        player.follow(&["Putt", &course.manifest.name, "Play a round"]);
        let routes: Vec<_> = course.entries.iter().map(route).collect();
        for (index, route) in routes.iter().enumerate() {
            route.iter().for_each(|&pull| player.putt_on_time(pull));
            player.press_on_result(if index < 8 { "Next hole" } else { "Scorecard" });
        }
        assert!(player.sees("Round won!"), "{}", course.id);
        let best = player.progress().best_round(course).unwrap();
        assert!(best.plays().iter().map(|play| play.pulls()).eq(routes.iter().map(Vec::as_slice)));
        player.follow(&["Home", "Putt"]);
        assert!(player.sees("Best round −"));
    }
}

#[test]
fn a_stroke_is_saved_with_its_frame_and_the_machines_run_on_with_the_ball() {
    let (storage, course) = (Memory::default(), course("funfair"));
    let mut player = Player::with(&storage, PHONE, 1.0);
    let index = course.entries.iter().position(|entry| entry.level.cycle() > 1).unwrap();
    player.follow(&["Putt", "Funfair", "Play a round"]);
    for entry in &course.entries[..index] {
        route(entry).into_iter().for_each(|pull| player.putt_on_time(pull));
        player.press_on_result("Next hole");
    }
    let hole = &course.entries[index].level;
    let pull = Pull::rounded((hole.tee - hole.cup) * 0.1).unwrap().on_frame(33);
    player.putt_on_time(pull);
    let last = player.rolled[player.rolled.len() - 1].roll;
    assert_eq!(last.clock(), 33 + last.frames());
    assert!((player.clock() + 20 * hole.cycle() - last.clock()) % hole.cycle() < 20);

    let again = Player::with(&storage, PHONE, 1.0);
    let (play, mut attempt) =
        (&again.progress().round(course).unwrap().plays()[index], Attempt::new(hole.tee));
    attempt.play(&hole.green(), pull);
    assert_eq!((play.pulls(), play.attempt()), (&[pull][..], attempt));
}

#[test]
fn machines_run_while_the_player_aims_and_rest_when_left_alone() {
    let mut player = Player::new();
    player.tee_up(sample().tee);
    let seconds = player.time_to_rest();
    assert!((12.0..16.0).contains(&seconds), "{seconds}");
    let (stopped, ball) = (player.clock(), player.beside_ball(Vec2::ZERO));
    player.touch(0, TouchPhase::Started, ball);
    player.wait(1.0);
    assert!((55..65).contains(&((player.clock() + 240 - stopped) % 240)));
    // A finger that waits for its moment keeps them going.
    player.wait(20.0);
    let before = player.clock();
    player.wait_until(|player| player.clock() != before);

    let mut player = Player::new();
    player.follow(&["Putt", "Garden", "Hole 9"]);
    assert!(player.time_to_rest() < 7.0);
}

#[test]
fn with_reduced_motion_the_machines_wait_and_the_player_picks_the_moment() {
    for size in [Size::new(320.0, 568.0), Size::new(568.0, 320.0)] {
        let (mut player, ace) = (Player::with(&Memory::default(), size, 1.0), sample().proof[0]);
        player.app.world_mut().resource_mut::<Progress>().settings.reduced_motion = true;
        player.tee_up(sample().tee);
        assert!(player.time_to_rest() < 1.0 && player.clock() == 0);
        let slider = player
            .widgets()
            .into_iter()
            .find(|it| it.pressable && it.words == "Moment")
            .unwrap()
            .rect;
        assert!(slider.height() >= 44.0 && slider.width() >= 60.0, "{slider:?}");
        player.tap(slider.center());
        player.wait(0.5);
        assert!((118..122).contains(&player.clock()), "{}", player.clock());
        player.tap(slider.left_center() + [2.0, 0.0].into());
        player.wait(0.5);
        (0..ace.frame() / 5).for_each(|_| player.type_key("."));
        assert_eq!(player.clock(), ace.frame());
        player.putt(ace.vector());
        player.wait_for("Hole in one!");
    }
}

#[test]
fn a_replay_keeps_the_timing_of_its_strokes() {
    let mut round = Round::new([Entry::hole("all", sample())]);
    round.strike(sample().proof[0]);
    let mut player = Player::new();
    player.open(&Level::Challenge(Challenge::new("Bo", round)));
    player.press("Watch");
    player.watch();
    let last = player.rolled[player.rolled.len() - 1];
    assert_eq!(last.frame.outcome, Some(Outcome::Holed));
    assert_eq!(last.roll.clock() - last.roll.frames(), sample().proof[0].frame());
}

#[test]
fn each_kind_of_terrain_has_its_sound() {
    use Sound::*;
    let putts = [
        ((40.0, 34.0), (4.0, 0.0), Glide),
        ((72.0, 24.0), (0.0, -3.0), Tilt),
        ((26.0, 97.0), (0.0, 2.0), Boost),
        ((74.0, 97.0), (0.0, 3.0), Swoop),
        ((38.0, 52.0), (5.0, 0.0), Swallow),
        ((32.0, 72.0), (4.0, 0.0), Tunnel),
        ((20.0, 64.0), (4.0, 0.0), Wrap),
        ((56.0, 76.0), (0.0, 8.0), Clack),
    ];
    for (tee, pull, sound) in putts {
        let mut player = Player::new();
        player.tee_up(tee.into());
        player.putt(pull.into());
        assert!(player.heard.contains(&sound), "{sound:?} is not among {:?}", player.heard);
        if sound == Swallow {
            player.wait(1.0);
            assert!(player.sees("Swallowed") && player.ball() == tee.into());
        }
    }
}

#[test]
fn a_ball_that_stops_in_a_sweep_is_seen_to_be_moved_clear() {
    let mut player = Player::new();
    player.tee_up(vec2(56.0, 79.0));
    player.putt(vec2(0.0, 1.6));
    player.wait(0.6);
    assert!(player.sees("Moved clear") && !sample().green().in_sweep(player.ball()));
}

#[test]
fn the_caddie_names_the_moment_and_with_reduced_motion_sets_it() {
    let holes = (1..).zip(&course("funfair").entries).filter(|(_, it)| it.level.cycle() > 1);
    let mut advised = holes.filter_map(|(number, it)| {
        Some((number, Planning::quick(&it.level).finish().advice(it.level.tee)?))
    });
    let (number, advice) = advised.find(|(_, advice)| advice.frames.is_some()).unwrap();
    let mut player = Player::new();
    player.follow(&["Putt", "Funfair", &format!("Hole {number}"), "Caddie"]);
    player.wait_for("yellow outline");
    player.app.world_mut().resource_mut::<Progress>().settings.reduced_motion = true;
    player.wait(0.5);
    player.follow(&["Hide", "Caddie"]);
    assert_eq!(player.clock(), advice.pull.frame());
}
