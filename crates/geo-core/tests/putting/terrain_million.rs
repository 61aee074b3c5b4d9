//! A million seeded shots among random terrain.

use std::f64::consts::TAU;

use geo_core::Edges;
use geo_core::conic::{Ellipse, Segment};
use geo_core::putt::rules::{MACHINE_SPEED, TOP_SPEED};
use geo_core::putt::{Machine, Material, Mouth, Outcome, WellLaw};
use rand::SeedableRng;

use super::*;

const GREENS: u64 = 1_000;
const SHOTS: u32 = 1_000;

/// A quarter of these are along an axis, so that slopes run exactly along walls.
fn direction(random: &mut Random) -> Vec2 {
    let turns = if random.random_bool(0.25) {
        f64::from(random.random_range(0..4)) / 4.0
    } else {
        random.random()
    };
    Vec2::from_angle(TAU * turns)
}

/// An outline round `centre` with sharp, soft and fully round corners on whole units. Some cross
/// themselves.
fn blob(random: &mut Random, centre: Vec2, size: Vec2) -> Outline {
    let count = random.random_range(4..14);
    let corner = |index| {
        let way = Vec2::from_angle(
            TAU * (f64::from(index) + random.random_range(-0.6..0.6)) / f64::from(count),
        );
        let at = GREEN
            .clamp(centre + vec2(way.x * size.x, way.y * size.y) * random.random_range(0.5..1.3));
        (at.x.round(), at.y.round(), [0.0, 5.0, 99.0][random.random_range(0..3)])
    };
    outline(&(0..count).map(corner).collect::<Vec<_>>())
}

fn machine(random: &mut Random, at: Vec2) -> Machine {
    let period = [120, 180, 240][random.random_range(0..3)];
    let machine = if random.random() {
        let (radius, blades) = (random.random_range(5.0..19.0), random.random_range(1..=6));
        let period = if random.random() { period } else { -period };
        Machine::Windmill { centre: at, radius, blades, angle: random.random(), period }
    } else {
        let bar = Segment(at, at + direction(random) * random.random_range(4.0..30.0));
        let travel = direction(random) * random.random_range(4.0..38.0);
        Machine::Gate { bar, travel, period: period as u32, delay: random.random_range(0..99) }
    };
    assert!(machine.top_speed() <= MACHINE_SPEED);
    machine
}

/// A green with a fairway and up to a dozen other elements, and that fairway.
fn random_green(random: &mut Random) -> (Green, Outline) {
    let mut green = Green::new(GREEN, random_point(random, GREEN));
    let fairway = blob(random, GREEN.centre(), vec2(40.0, 64.0));
    green.add_fairway(fairway.clone());
    green.glue(if random.random() { Edges::Walls } else { Edges::ALL[random.random_range(1..5)] });
    for _ in 0..random.random_range(2..12) {
        let (at, way) = (random_point(random, GREEN.grown(-6.0)), direction(random));
        let (small, large) = (blob(random, at, vec2(8.0, 8.0)), blob(random, at, vec2(40.0, 40.0)));
        let radius = random.random_range(6.0..30.0);
        match random.random_range(0..14) {
            0 => green.add_island(small),
            1 => green.add_sand(small),
            2 => green.add_water(small),
            3 => green.add_ice(large),
            4 | 5 => green.add_slope(large, way * random.random_range(0.005..0.02)),
            6 => green.add_boost(small, way * random.random_range(0.05..0.3)),
            7 => green.add_well(at, radius, WellLaw::Linear(random.random_range(-0.004..0.004))),
            8 => {
                green.add_well(at, radius, WellLaw::InverseSquare(random.random_range(10.0..40.0)))
            }
            9 => green.add_curve(Ellipse::new([at; 2], radius / 4.0).curve(), Material::Bumper),
            10 => green.add_rail(Rect::new(at.x, at.y, radius, 4.0)),
            11 => {
                let far = Mouth {
                    centre: random_point(random, GREEN),
                    facing: direction(random),
                    width: 9.0,
                };
                green.add_tunnel([Mouth { centre: at, facing: way, width: 9.0 }, far]);
            }
            _ => green.add_machine(machine(random, at)),
        }
    }
    (green, fairway)
}

/// Whether `point` is inside the polygon or within `margin` of it. It shares no code with the engine.
fn is_within(polygon: &[Vec2], point: Vec2, margin: f64) -> bool {
    let sides = || polygon.iter().zip(polygon.iter().cycle().skip(1));
    let to_the_right = |(a, b): &(&Vec2, &Vec2)| {
        (a.y > point.y) != (b.y > point.y)
            && a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x) > point.x
    };
    sides().filter(to_the_right).count() % 2 == 1
        || sides().any(|(&a, &b)| Segment(a, b).nearest(point).distance(point) <= margin)
}

#[test]
fn every_shot_ends_in_time_on_the_fairway_and_under_the_speed_cap() {
    let (mut played, mut jumps, mut cleared, mut capped) = (0, 0, 0, 0);
    for seed in 0..GREENS {
        let random = &mut Random::seed_from_u64(seed);
        let (green, fairway) = random_green(random);
        let polygon = fairway.points(0.01);
        let is_lie =
            |&lie: &Vec2| !green.in_wood(lie) && !green.in_water(lie) && !green.in_sweep(lie);
        let mut lie = None;
        for shot in 0..SHOTS {
            // Most are played from where the last ended, which is often against a wall.
            let fresh = || (0..100_000).map(|_| random_point(random, GREEN)).find(is_lie);
            let from = lie.filter(|_| shot % 8 != 0).or_else(fresh).expect("some ground is free");
            let pull = direction(random) * random_pull(random).length();
            let stroke = Stroke { pull, frame: random.random_range(0..720) };
            let mut roll = Roll::strike(from, stroke).unwrap();
            let last = (0..MAX_FRAMES).find_map(|_| {
                let frame = roll.step(&green);
                assert!(
                    roll.velocity().length_squared() <= TOP_SPEED * TOP_SPEED,
                    "{seed}, {shot}"
                );
                jumps += u32::from(frame.jump.is_some());
                frame.outcome.map(|_| frame)
            });
            let (last, end) = (last.expect("it ends within the cap"), roll.position());
            assert!(!roll.is_cut_short(), "green {seed}, shot {shot}");
            assert!(is_within(&polygon, end, 0.1), "green {seed}: {stroke:?} from {from:?} leaves");
            if shot % 16 == 0 {
                let whole = green.shoot(from, stroke);
                assert!(
                    whole.frames == roll.frames()
                        && (whole.end == end || whole.outcome == Outcome::Water)
                );
            }
            lie = (last.outcome == Some(Outcome::Rest)).then_some(end);
            assert!(lie.as_ref().is_none_or(is_lie), "green {seed}: {stroke:?} from {from:?}");
            cleared += u32::from(last.is_moved_clear);
            capped += u32::from(roll.frames() == MAX_FRAMES);
            played += 1;
        }
    }
    assert_eq!(played, 1_000_000);
    assert!(jumps > 10_000 && cleared > 10_000, "{jumps} jumps, and {cleared} moved clear");
    assert!(capped < played / 50, "{capped} shots were stopped while they still rolled");
}
