//! The frame integrator.

use super::clearing::Clearing;
use super::curves::Material;
use super::free_run::FreeRun;
use super::green::Green;
use super::pull::{Stroke, effective_pull};
use super::rules::{
    CUP_RADIUS, DROP_SPEED, GRASS_FRICTION, HOPS, LIP_RADIUS, MAX_FRAMES, REST_SPEED,
    SAND_FRICTION, SHOT_WORK, SPEED_PER_PULL,
};
use super::terrain::Ground;
use super::terrain_frame::{Site, Stay};
use crate::{Budget, Vec2};

/// The work of moving a ball over open grass.
pub(super) const FRAME_WORK: u64 = 6;

/// No stroke is played later, so that counting hops cannot overflow.
const LATEST_FRAME: u32 = 1 << 30;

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
    /// The ball entered a machine's sweep, so the same pull might end elsewhere on another frame.
    pub is_timed: bool,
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
    /// The ground that the ball began the frame on.
    pub ground: Ground,
    /// A bowl, a hill or a black hole acted on the ball.
    pub in_well: bool,
    /// Where the ball went into a tunnel or a seam, and where it came out.
    pub jump: Option<[Vec2; 2]>,
    /// The ball stopped in a machine's sweep, and has been moved out of it.
    pub is_moved_clear: bool,
    /// The ball was too fast to drop and the lip slowed it.
    pub lipped: bool,
    /// Set on the shot's last frame.
    pub outcome: Option<Outcome>,
}

/// A ball in motion. Step it on one [`Green`] until a frame has an outcome.
#[derive(Clone, Copy, Debug)]
pub struct Roll {
    pub(super) lie: Vec2,
    pub(super) position: Vec2,
    pub(super) velocity: Vec2,
    pub(super) frames: u32,
    pub(super) bounces: u32,
    /// The machines' frame at the strike.
    pub(super) clock: u32,
    pub(super) is_timed: bool,
    pub(super) stay: Stay,
    /// The way ahead on a flat green, along which no piece needs looking at.
    run: Option<FreeRun>,
    /// The same on terrain, and the work that finding such has taken.
    pub(super) clearing: Clearing,
    pub(super) searched: u64,
    pub(super) budget: Budget,
}

impl Roll {
    /// Strikes the ball at `lie`. `None` if the pull is no stroke.
    pub fn strike(lie: Vec2, stroke: impl Into<Stroke>) -> Option<Self> {
        let Stroke { pull, frame } = stroke.into();
        Some(Self {
            lie,
            position: lie,
            velocity: effective_pull(pull)? * -SPEED_PER_PULL,
            frames: 0,
            bounces: 0,
            clock: frame.min(LATEST_FRAME),
            is_timed: false,
            stay: Stay { at: lie, frames: 0, bounces: 0 },
            run: None,
            clearing: Clearing::default(),
            searched: 0,
            budget: Budget::new(SHOT_WORK),
        })
    }

    /// The machines' frame now.
    pub fn clock(&self) -> u32 {
        self.clock + self.frames
    }

    /// Where the ball is. On the frame that it sinks, this is in the water or at its edge.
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
        self.budget.spent() + self.searched + u64::from(self.frames) * FRAME_WORK
    }

    /// Whether the shot has used up [`SHOT_WORK`], which stops the ball.
    pub fn is_cut_short(&self) -> bool {
        self.budget.is_spent()
    }

    /// Runs one frame.
    #[inline]
    pub fn step(&mut self, green: &Green) -> Frame {
        match &green.terrain {
            Some(terrain) => {
                let site = Site { green, terrain, survey: green.survey(terrain) };
                if self.glide(site, 1) { self.clearing.frame() } else { self.step_on_terrain(site) }
            }
            None => self.step_on_flat(green),
        }
    }

    #[inline]
    fn step_on_flat(&mut self, green: &Green) -> Frame {
        let before = self.frames;
        self.coast(green, before + 1);
        if self.frames == before {
            return self.step_among_pieces(green);
        }
        let ground =
            Ground { is_sand: self.run.is_some_and(|run| run.is_sand), ..Ground::default() };
        Frame { ground, outcome: self.is_at_rest().then_some(Outcome::Rest), ..Frame::default() }
    }

    /// Runs the remaining frames.
    pub fn finish(&mut self, green: &Green) -> ShotResult {
        let outcome = match &green.terrain {
            Some(terrain) => {
                let site = Site { green, terrain, survey: green.survey(terrain) };
                until_over(|| {
                    self.glide(site, u32::MAX);
                    self.step_on_terrain(site).outcome
                })
            }
            None => until_over(|| {
                self.coast(green, MAX_FRAMES);
                if self.is_at_rest() {
                    return Some(Outcome::Rest);
                }
                self.step_among_pieces(green).outcome
            }),
        };
        let end = if outcome == Outcome::Water { self.lie } else { self.position };
        let Self { frames, bounces, is_timed, .. } = *self;
        ShotResult { outcome, frames, bounces, end, is_timed, is_cut_short: self.is_cut_short() }
    }

    /// Runs the frames up to the `last` that stay on the free run, to the same bits as the full rule
    /// would. It stops early if the ball does.
    #[inline(always)]
    fn coast(&mut self, green: &Green, last: u32) {
        let Self { mut position, mut velocity, mut frames, .. } = *self;
        let run = *self.run.get_or_insert_with(|| FreeRun::ahead(green, position, velocity));
        while frames < last {
            let hop = velocity / f64::from(HOPS);
            let end = (0..HOPS).fold(position, |position, _| position + hop);
            if !run.reaches(end) {
                break;
            }
            (position, velocity, frames) = (end, velocity * run.friction(), frames + 1);
            if is_slow(velocity) {
                break;
            }
        }
        (self.position, self.velocity, self.frames) = (position, velocity, frames);
    }

    fn step_among_pieces(&mut self, green: &Green) -> Frame {
        (self.frames, self.run) = (self.frames + 1, None);
        // Each hop, and then the ground and the run ahead.
        self.budget.spend(u64::from(HOPS + 1) * (FRAME_WORK + green.work()));
        let is_sand = green.in_sand(self.position);
        let mut frame =
            Frame { ground: Ground { is_sand, ..Ground::default() }, ..Frame::default() };
        for _ in 0..HOPS {
            if green.curves.is_empty() {
                self.hop(green, &mut frame);
            } else {
                self.hop_among_curves(green, &mut frame);
            }
        }
        self.velocity = self.velocity * if is_sand { SAND_FRICTION } else { GRASS_FRICTION };
        self.meet_water_or_cup(green, &mut frame);
        if frame.outcome.is_none() && (self.is_at_rest() || self.is_cut_short()) {
            frame.outcome = Some(Outcome::Rest);
        }
        frame
    }

    #[inline]
    pub(super) fn meet_water_or_cup(&mut self, green: &Green, frame: &mut Frame) {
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
        }
    }

    #[inline]
    fn is_at_rest(&self) -> bool {
        is_slow(self.velocity) || self.frames >= MAX_FRAMES
    }
}

/// Whether a ball with this `velocity` stops on level ground.
#[inline]
pub(super) fn is_slow(velocity: Vec2) -> bool {
    velocity.length_squared() <= REST_SPEED * REST_SPEED
}

#[inline(always)]
fn until_over(mut step: impl FnMut() -> Option<Outcome>) -> Outcome {
    loop {
        if let Some(outcome) = step() {
            return outcome;
        }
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
    use crate::{Rect, vec2};

    #[test]
    fn coasting_changes_no_bit() {
        let mut green = Green::new(GREEN, vec2(30.0, 22.0));
        green.add_rail(Rect::new(14.0, 56.0, 44.0, 4.0));
        green.add_rail(Rect::new(54.0, 60.0, 4.0, 20.0));
        green.add_sand(Rect::new(56.0, 14.0, 26.0, 18.0));
        green.add_water(Rect::new(14.0, 90.0, 20.0, 12.0));
        // Two rails that meet at a point, and sand that overlaps sand and a rail.
        green.add_rail(Rect::new(30.0, 36.0, 6.0, 6.0));
        green.add_rail(Rect::new(36.0, 42.0, 6.0, 6.0));
        green.add_sand(Rect::new(38.0, 28.0, 24.0, 16.0));
        green.add_sand(Oval::new(vec2(66.0, 46.0), vec2(12.0, 5.0), 0.5));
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
            // On whole numbers, some balls lie on an edge and some roll exactly along one.
            let whole = |it: Vec2| vec2(libm::round(it.x), libm::round(it.y));
            let (lie, pull) =
                if random.random() { (lie, pull) } else { (whole(lie), whole(pull * 2.0)) };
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
            let mut whole_shot = Roll::strike(lie, pull).unwrap();
            whole_shot.finish(green);
            assert_eq!((whole_shot.position, whole_shot.work()), (quick.position, quick.work()));
        }
    }
}
