//! One go at one hole.

use super::green::Green;
use super::pull::Stroke;
use super::roll::{Outcome, ShotResult};
use super::rules::GIVE_UP_STROKES;
use crate::{Budget, Vec2};

/// Where a player's ball lies and what it has cost so far.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Attempt {
    lie: Vec2,
    strokes: u32,
    holed: bool,
    given_up: bool,
}

impl Attempt {
    /// A ball on the tee.
    pub fn new(tee: Vec2) -> Self {
        Self { lie: tee, strokes: 0, holed: false, given_up: false }
    }

    /// Where the ball lies.
    pub fn lie(&self) -> Vec2 {
        self.lie
    }

    /// Strokes so far, penalties included.
    pub fn strokes(&self) -> u32 {
        self.strokes
    }

    /// Whether the ball is in the cup.
    pub fn is_holed(&self) -> bool {
        self.holed
    }

    /// The hole's score, once it is holed or given up.
    pub fn score(&self) -> Option<u32> {
        (self.holed || self.given_up).then_some(self.strokes)
    }

    /// Plays a stroke to its end. Once the hole is over, every pull is ignored.
    pub fn play(&mut self, green: &Green, stroke: impl Into<Stroke>) -> ShotResult {
        self.play_within(green, stroke, &mut Budget::new(u64::MAX))
    }

    /// The same, with the shot's work counted in `budget`.
    pub fn play_within(
        &mut self,
        green: &Green,
        stroke: impl Into<Stroke>,
        budget: &mut Budget,
    ) -> ShotResult {
        let stroke = if self.score().is_some() { Stroke::default() } else { stroke.into() };
        let shot = green.shoot_within(self.lie, stroke, budget);
        self.lie = shot.end;
        self.strokes += shot.outcome.strokes();
        self.holed |= shot.outcome == Outcome::Holed;
        shot
    }

    /// Whether the hole is still open and has taken [`GIVE_UP_STROKES`] or more.
    pub fn can_give_up(&self) -> bool {
        self.score().is_none() && self.strokes >= GIVE_UP_STROKES
    }

    /// Ends the hole at the strokes taken, if that is allowed. Returns whether it was.
    pub fn give_up(&mut self) -> bool {
        let allowed = self.can_give_up();
        self.given_up |= allowed;
        allowed
    }
}
