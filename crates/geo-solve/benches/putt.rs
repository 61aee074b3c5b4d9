//! Whole shots and a whole solution, on the last hole of the Classic nine.

use std::f64::consts::TAU;
use std::hint::black_box;
use std::iter;
use std::time::Duration;

use criterion::{Criterion, SamplingMode, Throughput};
use geo_core::putt::Green;
use geo_core::putt::rules::{
    GRASS_FRICTION, GREEN, HOPS, MAX_PULL, MIN_PULL, REST_SPEED, SPEED_PER_PULL,
};
use geo_core::{Vec2, vec2};
use geo_levels::catalogue;
use geo_levels::hole::Hole;
use geo_solve::Search;
use geo_solve::putt::{Banks, Planning, Solving, shortest_route};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

const SHOTS: usize = 10_000;

fn main() {
    let classic = catalogue::courses().iter().find(|course| course.id == "classic");
    let hole = &classic.expect("it is built in").entries[8].level;
    let mut criterion = Criterion::default().configure_from_args();
    shots(&mut criterion, hole);
    searches(&mut criterion, hole);
    criterion.final_summary();
}

fn shots(criterion: &mut Criterion, hole: &Hole) {
    let green = hole.green();
    let strokes = varied_strokes(&green);
    let mut group = criterion.benchmark_group("shots");
    group.throughput(Throughput::Elements(SHOTS as u64));
    group.bench_function("hole 9", |bencher| {
        bencher.iter(|| {
            for &(lie, pull) in &strokes {
                black_box(green.shoot(lie, pull));
            }
        });
    });
    group.bench_function("reference: friction alone", |bencher| {
        bencher.iter(|| {
            for &(lie, pull) in &strokes {
                black_box(roll_on_endless_grass(lie, pull));
            }
        });
    });
    group.finish();
}

fn searches(criterion: &mut Criterion, hole: &Hole) {
    let mut group = criterion.benchmark_group("hole 9");
    group.sampling_mode(SamplingMode::Flat).sample_size(10);
    group.bench_function("shortest route", |bencher| bencher.iter(|| shortest_route(hole)));
    let strategy = Planning::new(hole, Banks::Allowed).finish();
    group.bench_function("advice", |bencher| bencher.iter(|| strategy.advice(black_box(hole.tee))));
    group.measurement_time(Duration::from_secs(15));
    group.bench_function("solve", |bencher| bencher.iter(|| Solving::new(hole).finish()));
    group.finish();
}

/// Lies from all over the green, with pulls of every direction and power.
fn varied_strokes(green: &Green) -> Vec<(Vec2, Vec2)> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut within = |from: f64, to: f64| random.random_range(from..to);
    let strokes = iter::repeat_with(|| {
        let lie = vec2(within(GREEN.min.x, GREEN.max.x), within(GREEN.min.y, GREEN.max.y));
        (lie, Vec2::from_angle(within(0.0, TAU)) * within(MIN_PULL, MAX_PULL))
    });
    strokes.filter(|&(lie, _)| !green.in_wood(lie) && !green.in_water(lie)).take(SHOTS).collect()
}

/// The same steps and friction with nothing to hit. Timings relative to this baseline can be
/// compared between machines.
fn roll_on_endless_grass(mut position: Vec2, pull: Vec2) -> Vec2 {
    let mut velocity = pull * -SPEED_PER_PULL;
    while velocity.length_squared() > REST_SPEED * REST_SPEED {
        for _ in 0..HOPS {
            position += velocity / f64::from(HOPS);
        }
        velocity = velocity * GRASS_FRICTION;
    }
    position
}
