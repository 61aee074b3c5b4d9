//! Away from joints, the engine follows the frame rule to the letter.

use geo_core::putt::rules::GREEN;
use geo_core::putt::{Green, Outcome};
use geo_core::{Rect, Vec2, vec2};
use rand::{RngExt, SeedableRng};

use crate::{Random, frames, random_lie, random_point, random_pull};

const OUTER_RAILS: [Rect; 4] = [
    Rect::new(0.0, 0.0, 14.0, 140.0),
    Rect::new(86.0, 0.0, 14.0, 140.0),
    Rect::new(0.0, 0.0, 100.0, 10.0),
    Rect::new(0.0, 130.0, 100.0, 10.0),
];

/// The rule as it is written, with its own copy of each number and no short cuts.
struct Reference {
    rails: Vec<Rect>,
    sand: Rect,
    water: Rect,
    cup: Vec2,
}

struct Ball {
    at: Vec2,
    velocity: Vec2,
    bounces: u32,
}

/// The ball is in two rails, or was put from one into another, so the rule has no literal reading.
struct Joint;

fn crosses(rail: &Rect, from: Vec2, to: Vec2) -> bool {
    let sides = rail.corners().map(|corner| (to - from).cross(corner - from) > 0.0);
    rail.touches(Rect::spanning(from, to)) && sides.contains(&true) && sides.contains(&false)
}

impl Reference {
    fn frame(&self, ball: &mut Ball) -> Result<Option<Outcome>, Joint> {
        let in_sand = self.sand.contains(ball.at);
        for _ in 0..3 {
            self.hop(ball)?;
        }
        ball.velocity = ball.velocity * if in_sand { 0.90 } else { 0.978 };
        if self.water.contains(ball.at) {
            return Ok(Some(Outcome::Water));
        }
        let is_open = !self.rails.iter().any(|rail| crosses(rail, ball.at, self.cup));
        if is_open && ball.at.distance(self.cup) <= 3.2 && ball.velocity.length() < 1.35 {
            return Ok(Some(Outcome::Holed));
        }
        if is_open && ball.at.distance(self.cup) <= 2.6 {
            ball.velocity = ball.velocity / 2.0;
        }
        Ok((ball.velocity.length() <= 0.05).then_some(Outcome::Rest))
    }

    fn hop(&self, Ball { at, velocity, bounces }: &mut Ball) -> Result<(), Joint> {
        *at += *velocity / 3.0;
        let Some(&Rect { min, max }) = self.rails.iter().find(|rail| rail.contains(*at)) else {
            return Ok(());
        };
        let (left, right, top, bottom) = (at.x - min.x, max.x - at.x, at.y - min.y, max.y - at.y);
        if left.min(right) <= top.min(bottom) {
            at.x = if left <= right { min.x - 0.44 } else { max.x + 0.44 };
            velocity.x *= -0.72;
        } else {
            at.y = if top <= bottom { min.y - 0.44 } else { max.y + 0.44 };
            velocity.y *= -0.72;
        }
        *bounces += 1;
        if self.rails.iter().any(|rail| rail.contains(*at)) { Err(Joint) } else { Ok(()) }
    }

    /// Rails that stand apart, some by little more than one hop, with sand and water anywhere.
    fn random(random: &mut Random) -> (Self, Green) {
        let cup = random_point(random, GREEN);
        let mut piece = || {
            let size = vec2(random.random_range(4.0..20.0), random.random_range(4.0..20.0));
            let min = random_point(random, GREEN);
            Rect { min, max: min + size }
        };
        let (sand, water, mut rails) = (piece(), piece(), OUTER_RAILS.to_vec());
        let mut green = Green::new(GREEN, cup);
        green.add_sand(sand);
        green.add_water(water);
        for rail in std::iter::repeat_with(piece).take(30) {
            if !rails.iter().any(|other| other.grown(1.25).touches(rail)) {
                rails.push(rail);
                green.add_rail(rail);
            }
        }
        (Self { rails, sand, water, cup }, green)
    }
}

#[test]
fn every_frame_matches_the_literal_rule() {
    let mut random = Random::seed_from_u64(1);
    let mut outcomes = Vec::new();
    for _ in 0..200 {
        let (reference, green) = Reference::random(&mut random);
        for _ in 0..100 {
            let (lie, pull) = (random_lie(&mut random, &green), random_pull(&mut random));
            let velocity = pull * (-0.13 * pull.length().min(28.0) / pull.length());
            let mut ball = Ball { at: lie, velocity, bounces: 0 };
            for (frame, roll) in frames(&green, lie, pull) {
                let Ok(outcome) = reference.frame(&mut ball) else {
                    let in_a_corner = |corner: &Vec2| corner.distance(ball.at) < 2.0;
                    assert!(GREEN.corners().iter().any(in_a_corner), "the only joints here");
                    break;
                };
                assert_eq!(frame.outcome, outcome, "{pull:?} from {lie:?}");
                assert!(roll.position().distance(ball.at) < 1e-9, "{pull:?} from {lie:?}");
                assert!(roll.velocity().distance(ball.velocity) < 1e-9, "{pull:?} from {lie:?}");
                if let Some(outcome) = outcome {
                    assert_eq!(green.shoot(lie, pull).bounces, ball.bounces);
                    outcomes.push(outcome);
                }
            }
        }
    }
    assert!(outcomes.len() > 19_500, "only {} shots were compared to their end", outcomes.len());
    for outcome in [Outcome::Rest, Outcome::Holed, Outcome::Water] {
        assert!(outcomes.contains(&outcome), "no shot ended as {outcome:?}");
    }
}
