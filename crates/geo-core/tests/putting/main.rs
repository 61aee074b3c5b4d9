//! The rules of putting, through the public API.

mod attempt;
mod bumpers;
mod containment;
mod curves;
mod figures;
mod hazards;
mod joints;
mod literal;
mod machines;
mod outlines;
mod regions;
mod terrain;
mod terrain_million;

use geo_core::putt::rules::{GREEN, MAX_FRAMES, MAX_PASSIVE_FRAMES, MAX_PULL, MIN_PULL};
use geo_core::putt::{Frame, Green, Roll, Stroke};
use geo_core::{Corner, Outline, Rect, Vec2, vec2};
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus as Random;

/// A cup that no ball can reach.
const NO_CUP: Vec2 = vec2(-50.0, -50.0);

fn green_with(rails: &[Rect]) -> Green {
    let mut green = Green::new(GREEN, NO_CUP);
    rails.iter().for_each(|&rail| green.add_rail(rail));
    green
}

/// Each frame of a shot, with the ball after it. Fails if the shot outlasts [`MAX_PASSIVE_FRAMES`].
fn frames(green: &Green, lie: Vec2, pull: Vec2) -> impl Iterator<Item = (Frame, Roll)> {
    let mut rolling = Roll::strike(lie, pull);
    std::iter::from_fn(move || {
        let mut roll = rolling?;
        let frame = roll.step(green);
        assert!(roll.frames() <= MAX_PASSIVE_FRAMES, "{pull:?} from {lie:?} does not end");
        rolling = frame.outcome.is_none().then_some(roll);
        Some((frame, roll))
    })
}

/// The same on terrain, where a shot may last [`MAX_FRAMES`].
fn all_frames(green: &Green, lie: Vec2, stroke: impl Into<Stroke>) -> Vec<(Frame, Roll)> {
    let (mut roll, mut frames) = (Roll::strike(lie, stroke).unwrap(), Vec::new());
    for _ in 0..MAX_FRAMES {
        let frame = roll.step(green);
        frames.push((frame, roll));
        if frame.outcome.is_some() {
            return frames;
        }
    }
    panic!("the shot from {lie:?} does not end");
}

fn outline(corners: &[(f64, f64, f64)]) -> Outline {
    Outline::new(&corners.iter().map(|&(x, y, round)| Corner::new(x, y, round)).collect::<Vec<_>>())
}

/// The full-power pull that sends a ball from `lie` towards `target`.
fn aim(lie: Vec2, target: Vec2) -> Vec2 {
    (lie - target).direction().unwrap() * MAX_PULL
}

fn random_point(random: &mut Random, area: Rect) -> Vec2 {
    vec2(random.random_range(area.min.x..area.max.x), random.random_range(area.min.y..area.max.y))
}

fn random_lie(random: &mut Random, green: &Green) -> Vec2 {
    std::iter::repeat_with(|| random_point(random, GREEN)).find(|&lie| !green.in_wood(lie)).unwrap()
}

/// A third of these are at full power.
fn random_pull(random: &mut Random) -> Vec2 {
    Vec2::from_angle(random.random_range(0.0..std::f64::consts::TAU))
        * random.random_range(MIN_PULL + 0.01..1.5 * MAX_PULL)
}
