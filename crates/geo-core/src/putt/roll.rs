//! The frame integrator.

use super::curves::Material;
use super::green::Green;
use super::pull::effective_pull;
use super::rules::{
    CUP_RADIUS, DROP_SPEED, GRASS_FRICTION, HOPS, LIP_RADIUS, MAX_FRAMES, REST_SPEED,
    SAND_FRICTION, SHOT_WORK, SPEED_PER_PULL,
};
use crate::{Budget, Rect, Vec2};

/// The work of moving a ball over open grass.
const FRAME_WORK: u64 = 6;

/// How a shot ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The ball stopped on the green.
    Rest,
    /// The ball dropped.
    Holed,
    /// The ball sank: one penalty stroke, and it goes back to where it lay.
    Water,
    /// The pull was too short to be a stroke.
    Ignored,
}

impl Outcome {
    /// The strokes that the shot adds to the score, penalty included.
    pub fn strokes(self) -> u32 {
        match self {
            Self::Ignored => 0,
            Self::Rest | Self::Holed => 1,
            Self::Water => 2,
        }
    }
}

/// A whole shot, summed up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ShotResult {
    /// How it ended.
    pub outcome: Outcome,
    /// How long it took.
    pub frames: u32,
    /// How many faces it bounced off. An inside corner has two, and a roll along a curve many.
    pub bounces: u32,
    /// Where the ball is afterwards: after water, where it is put back.
    pub end: Vec2,
    /// The ball was stopped, because the shot took more work than [`SHOT_WORK`].
    pub is_cut_short: bool,
}

/// A bounce off a rail or a curve.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Knock {
    /// Where the bounce put the ball.
    pub at: Vec2,
    /// The unit vector that points away from the surface.
    pub normal: Vec2,
    /// The speed across the face, before the bounce.
    pub speed: f64,
    /// What the ball hit.
    pub material: Material,
}

/// What happened in one frame.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Frame {
    /// The frame's first bounce. A ball that rolls along a curve makes none.
    pub knock: Option<Knock>,
    /// The ball bounced off a curve or rolled along one.
    pub met_curve: bool,
    /// The ball began the frame in sand.
    pub in_sand: bool,
    /// The ball was too fast to drop and the lip slowed it.
    pub lipped: bool,
    /// Set on the shot's last frame.
    pub outcome: Option<Outcome>,
}

/// A ball in motion. Step it on one [`Green`] until a frame has an outcome.
#[derive(Clone, Copy, Debug)]
pub struct Roll {
    lie: Vec2,
    pub(super) position: Vec2,
    pub(super) velocity: Vec2,
    frames: u32,
    pub(super) bounces: u32,
    /// Plain grass ahead of the ball. While the ball stays in it, no piece needs looking at.
    lawn: Rect,
    pub(super) budget: Budget,
}

impl Roll {
    /// Strikes the ball at `lie`. `None` if `pull` is no stroke.
    pub fn strike(lie: Vec2, pull: Vec2) -> Option<Self> {
        let velocity = effective_pull(pull)? * -SPEED_PER_PULL;
        let (lawn, budget) = (Rect::default(), Budget::new(SHOT_WORK));
        Some(Self { lie, position: lie, velocity, frames: 0, bounces: 0, lawn, budget })
    }

    /// Where the ball is. On the frame that it sinks, this is in the water.
    pub fn position(&self) -> Vec2 {
        self.position
    }

    /// Its velocity, in units a frame.
    pub fn velocity(&self) -> Vec2 {
        self.velocity
    }

    /// Frames since the strike.
    pub fn frames(&self) -> u32 {
        self.frames
    }

    /// The work that the shot has taken so far, as a [`Budget`] counts it.
    pub fn work(&self) -> u64 {
        self.budget.spent() + u64::from(self.frames) * FRAME_WORK
    }

    /// Whether the shot has used up [`SHOT_WORK`], which stops the ball.
    pub fn is_cut_short(&self) -> bool {
        self.budget.is_spent()
    }

    /// Runs one frame.
    #[inline]
    pub fn step(&mut self, green: &Green) -> Frame {
        if self.coast() {
            return Frame {
                outcome: self.is_at_rest().then_some(Outcome::Rest),
                ..Frame::default()
            };
        }
        let frame = self.step_among_pieces(green);
        self.lawn = green.lawn_around(self.position);
        if !green.curves.is_empty() && self.lawn.surrounds(self.position) {
            self.lawn = green.curves.cut_short(self.lawn, self.position, self.velocity);
        }
        frame
    }

    /// Runs the remaining frames.
    pub fn finish(&mut self, green: &Green) -> ShotResult {
        loop {
            if let Some(outcome) = self.step(green).outcome {
                let end = if outcome == Outcome::Water { self.lie } else { self.position };
                let Self { frames, bounces, .. } = *self;
                return ShotResult {
                    outcome,
                    frames,
                    bounces,
                    end,
                    is_cut_short: self.is_cut_short(),
                };
            }
        }
    }

    /// Runs the frame if it stays on the lawn, to the same bits as the full rule would.
    #[inline]
    fn coast(&mut self) -> bool {
        let hop = self.velocity / f64::from(HOPS);
        let end = (0..HOPS).fold(self.position, |position, _| position + hop);
        let stays = self.lawn.surrounds(end);
        if stays {
            self.frames += 1;
            self.position = end;
            self.velocity = self.velocity * GRASS_FRICTION;
        }
        stays
    }

    fn step_among_pieces(&mut self, green: &Green) -> Frame {
        self.frames += 1;
        // Each hop, and then the ground and the lawn ahead.
        self.budget.spend(u64::from(HOPS + 1) * (FRAME_WORK + green.work()));
        let mut frame = Frame { in_sand: green.in_sand(self.position), ..Frame::default() };
        for _ in 0..HOPS {
            if green.curves.is_empty() {
                self.hop(green, &mut frame);
            } else {
                self.hop_among_curves(green, &mut frame);
            }
        }
        self.velocity = self.velocity * if frame.in_sand { SAND_FRICTION } else { GRASS_FRICTION };

        let from_cup = self.position.distance(green.cup());
        let is_over_cup = from_cup <= CUP_RADIUS && green.is_open_to_cup(self.position);
        if green.in_water(self.position) {
            frame.outcome = Some(Outcome::Water);
        } else if is_over_cup && self.velocity.length() < DROP_SPEED {
            frame.outcome = Some(Outcome::Holed);
        } else {
            frame.lipped = is_over_cup && from_cup <= LIP_RADIUS;
            if frame.lipped {
                self.velocity = self.velocity * 0.5;
            }
            frame.outcome = (self.is_at_rest() || self.is_cut_short()).then_some(Outcome::Rest);
        }
        frame
    }

    #[inline]
    fn is_at_rest(&self) -> bool {
        self.velocity.length_squared() <= REST_SPEED * REST_SPEED || self.frames >= MAX_FRAMES
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::conic::Ellipse;
    use crate::putt::Oval;
    use crate::putt::rules::GREEN;
    use crate::vec2;

    #[test]
    fn coasting_changes_no_bit() {
        let mut green = Green::new(GREEN, vec2(30.0, 22.0));
        green.add_rail(Rect::new(14.0, 56.0, 44.0, 4.0));
        green.add_rail(Rect::new(54.0, 60.0, 4.0, 20.0));
        green.add_sand(Rect::new(56.0, 14.0, 26.0, 18.0));
        green.add_water(Rect::new(14.0, 90.0, 20.0, 12.0));
        let mut curved = green.clone();
        curved.add_curve(
            Ellipse::new([vec2(40.0, 30.0), vec2(60.0, 70.0)], 34.0).curve(),
            Material::Wood,
        );
        curved.add_water(Oval::new(vec2(70.0, 70.0), vec2(9.0, 4.0), 1.0));
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        for green in [&green, &curved].repeat(20_000) {
            let lie = vec2(random.random_range(15.0..85.0), random.random_range(11.0..55.0));
            let pull =
                Vec2::from_angle(random.random_range(0.0..7.0)) * random.random_range(2.0..30.0);
            let mut quick = Roll::strike(lie, pull).unwrap();
            let mut thorough = quick;
            loop {
                let frame = quick.step(green);
                assert_eq!(frame, thorough.step_among_pieces(green));
                assert_eq!(
                    (quick.position, quick.velocity),
                    (thorough.position, thorough.velocity)
                );
                if frame.outcome.is_some() {
                    break;
                }
            }
        }
    }
}
