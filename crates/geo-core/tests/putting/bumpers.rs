//! Bumpers, the one surface that speeds a ball up.

use geo_core::conic::Ellipse;
use geo_core::putt::rules::{GREEN, MAX_FRAMES, TOP_SPEED};
use geo_core::putt::{Green, Material, Roll};
use geo_core::{Vec2, vec2};
use rand::SeedableRng;

use crate::{Random, green_with, random_point, random_pull};

const RADIUS: f64 = 6.0;

fn with_discs(centres: &[Vec2], material: Material) -> Green {
    let mut green = green_with(&[]);
    for &centre in centres {
        green.add_curve(Ellipse::new([centre; 2], RADIUS).curve(), material);
    }
    green
}

#[test]
fn a_ball_comes_back_further_from_a_bumper_than_from_a_mirror() {
    let back = |material| {
        let green = with_discs(&[vec2(50.0, 40.0)], material);
        green.shoot(vec2(50.0, 60.0), vec2(0.0, 8.0)).end.y - 46.0
    };
    let gain = back(Material::Bumper) / back(Material::Mirror);
    assert!((1.3..1.45).contains(&gain), "{gain}");
}

#[test]
fn among_bumpers_no_ball_passes_top_speed_gets_inside_one_or_rolls_for_ever() {
    let centres = [vec2(42.0, 70.0), vec2(58.0, 70.0), vec2(50.0, 56.0), vec2(21.0, 100.0)];
    let (green, mut random) = (with_discs(&centres, Material::Bumper), Random::seed_from_u64(8));
    let is_clear = |spot: Vec2| centres.iter().all(|centre| centre.distance(spot) > RADIUS);
    let mut capped = 0;
    for _ in 0..10_000 {
        let lie = random_point(&mut random, GREEN);
        let Some(mut roll) = Roll::strike(lie, random_pull(&mut random)).filter(|_| is_clear(lie))
        else {
            continue;
        };
        while roll.step(&green).outcome.is_none() {
            let speed = roll.velocity().length();
            assert!(speed <= TOP_SPEED && is_clear(roll.position()), "from {lie:?}");
            capped += usize::from(roll.frames() > 1 && speed > 0.97 * TOP_SPEED);
        }
        assert!(roll.frames() < MAX_FRAMES, "from {lie:?}");
    }
    assert!(capped > 100, "only {capped} bounces reached the cap");
}
