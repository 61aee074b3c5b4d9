//! What a [`Player`] does on the green.

use bevy::prelude::*;
use bevy_egui::egui::Pos2;
use geo_core::Vec2;
use geo_core::putt::Pull;
use geo_levels::catalogue::{Course, courses};

use super::player::Player;
use crate::screens::putt::{Ball, Clock};

pub fn classic() -> &'static Course {
    courses().iter().find(|course| course.id == "classic").unwrap()
}

impl Player {
    pub fn on_first_tee() -> Self {
        let mut player = Self::new();
        player.press("Play a round");
        player
    }

    /// Where the ball is drawn.
    pub fn ball(&mut self) -> Vec2 {
        let world = self.app.world_mut();
        let place =
            world.query_filtered::<&Transform, With<Ball>>().single(world).unwrap().translation;
        geo_core::vec2(place.x.into(), place.y.into())
    }

    /// The spot on screen that is `pull` away from the ball.
    pub fn beside_ball(&mut self, pull: Vec2) -> Pos2 {
        let ball = self.ball();
        self.mapping().screen_from_board(ball + pull)
    }

    pub fn strike(&mut self, pull: Vec2) {
        let (ball, pulled) = (self.beside_ball(Vec2::ZERO), self.beside_ball(pull));
        // Drag and release at once, since a finger that lingers at the edge slides the view.
        self.touch(0, bevy::input::touch::TouchPhase::Started, ball);
        self.touch(0, bevy::input::touch::TouchPhase::Ended, pulled);
    }

    /// Watches the ball until it stops, and returns the seconds that took.
    #[track_caller]
    pub fn watch(&mut self) -> f64 {
        let before = self.rolled.len();
        let seconds = self.wait_until(|player| {
            player.rolled[before..].iter().any(|rolled| rolled.frame.outcome.is_some())
        });
        self.wait(0.1);
        seconds
    }

    #[track_caller]
    pub fn putt(&mut self, pull: Vec2) {
        self.strike(pull);
        self.watch();
    }

    /// Holes out by the shortest route that the solver finds. The machines must be waiting, if there are any.
    #[track_caller]
    pub fn hole_out(&mut self, hole: &geo_levels::hole::Hole) {
        for pull in geo_solve::putt::shortest_route(hole).unwrap() {
            self.app.world_mut().resource_mut::<Clock>().set(pull.frame());
            self.putt(pull.vector());
        }
    }

    /// Waits for the card with a hole's result, and presses its button.
    #[track_caller]
    pub fn press_on_result(&mut self, name: &str) {
        self.wait_until(|player| player.sees(name));
        self.wait(0.45);
        self.press(name);
    }

    /// Every pull of the saved round.
    pub fn saved_pulls(&self) -> Vec<Pull> {
        let plays = self.progress().round(classic()).into_iter().flat_map(|round| round.plays());
        plays.flat_map(|play| play.pulls()).copied().collect()
    }
}
