//! Whatever the rails, a ball never leaves the region that it starts in, and every shot ends.

use geo_core::putt::rules::{GREEN, MAX_PULL, MIN_THICKNESS};
use geo_core::{Rect, Vec2, vec2};
use rand::{RngExt, SeedableRng};

use crate::regions::Regions;
use crate::{Random, aim, frames, green_with, random_lie, random_point, random_pull};

const LAYOUTS: u64 = 1000;
const SHOTS_PER_LAYOUT: u32 = 200;

#[test]
fn no_shot_ends_in_wood_or_beyond_it() {
    let (mut with_rooms, mut knocks) = (0, 0);
    for seed in 0..LAYOUTS {
        let mut random = Random::seed_from_u64(seed);
        let rails = layout(&mut random);
        let (green, regions) = (green_with(&rails), Regions::new(&rails));
        with_rooms += u64::from(regions.count > 1);

        let mut lie = random_lie(&mut random, &green);
        for _ in 0..SHOTS_PER_LAYOUT {
            // Playing on from where the last shot ended finds the nooks that only a ball gets into.
            let corner = pick(&mut random, &rails).corners()[random.random_range(0..4)];
            let near_corner = random_point(&mut random, Rect::around(corner, 1.5));
            if random.random_bool(0.5) && regions.of(near_corner).is_some() {
                lie = near_corner;
            }
            let pull = match random.random_range(0..4) {
                0 => aim(lie, corner),
                1 => pick(&mut random, &[Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y]) * MAX_PULL,
                _ => random_pull(&mut random),
            };
            let (start, region) = (lie, regions.of(lie));
            assert!(region.is_some());
            for (frame, roll) in frames(&green, start, pull) {
                lie = roll.position();
                knocks += u32::from(frame.knock.is_some());
                assert_eq!(regions.of(lie), region, "seed {seed}: {pull:?} from {start:?}");
            }
        }
    }
    assert!(with_rooms > LAYOUTS / 2 && knocks > 400_000, "too easy: {with_rooms}, {knocks}");
}

/// A closed room, sometimes a wall from side to side, and a heap of rails built on to them.
fn layout(random: &mut Random) -> Vec<Rect> {
    let mut rails = room(random);
    if random.random_bool(0.5) {
        let (seam, y) = (tenths(random, 20.0, 80.0), tenths(random, 20.0, 116.0));
        let step = pick(random, &[0.0, 0.2, 2.0, 4.0]);
        rails.push(Rect::new(14.0, y, seam - 14.0, 4.0));
        rails.push(Rect::new(seam, y + step, 86.0 - seam, 4.0));
    }
    for _ in 0..random.random_range(0..12) {
        let base = if random.random_bool(0.2) { GREEN } else { pick(random, &rails) };
        rails.push(neighbour(random, base));
    }
    rails
}

/// Four walls that overlap at the corners, abut there, or meet at a point.
fn room(random: &mut Random) -> Vec<Rect> {
    let (x, y) = (tenths(random, 18.0, 55.0), tenths(random, 14.0, 100.0));
    let mut side = || if random.random_bool(0.1) { 0.3 } else { tenths(random, 0.5, 25.0) };
    let inside = Rect::new(x, y, side(), side());
    let outside = inside.grown(MIN_THICKNESS);
    // A wall as short as a tiny room's side would be thinner than a level allows.
    let mut ends =
        |side| if side < MIN_THICKNESS { outside } else { pick(random, &[inside, outside]) };
    let (across, down) = (ends(inside.size().x), ends(inside.size().y));
    vec![
        Rect::spanning(vec2(across.min.x, outside.min.y), vec2(across.max.x, inside.min.y)),
        Rect::spanning(vec2(across.min.x, inside.max.y), vec2(across.max.x, outside.max.y)),
        Rect::spanning(vec2(outside.min.x, down.min.y), vec2(inside.min.x, down.max.y)),
        Rect::spanning(vec2(inside.max.x, down.min.y), vec2(outside.max.x, down.max.y)),
    ]
}

/// A rail that on each axis abuts `base`, overlaps it, lines up with it or leaves a slit.
fn neighbour(random: &mut Random, base: Rect) -> Rect {
    let mut span = |min: f64, max: f64| {
        let length =
            if random.random_bool(0.5) { MIN_THICKNESS } else { tenths(random, 4.0, 30.0) };
        let gap =
            pick(random, &[0.0, 0.0, 0.0, 0.0, 1e-10, 1e-6, 0.05, 0.2, 0.43, 0.5, -0.2, -2.0]);
        let partway = tenths(random, min, max);
        let starts = [max + gap, min - length - gap, min + gap, max - length - gap, partway];
        (pick(random, &starts), length)
    };
    let ((x, width), (y, height)) = (span(base.min.x, base.max.x), span(base.min.y, base.max.y));
    Rect::new(x, y, width, height)
}

/// Decimals, as authors write them, so that sums round.
fn tenths(random: &mut Random, min: f64, max: f64) -> f64 {
    (random.random_range(min..=max) * 10.0).round() / 10.0
}

fn pick<T: Copy>(random: &mut Random, choices: &[T]) -> T {
    choices[random.random_range(0..choices.len())]
}
