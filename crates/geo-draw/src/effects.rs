//! Short visual effects. Each takes `t`, which runs from 0 to 1 over its life.

use std::f64::consts::TAU;

use geo_core::putt::rules::BALL_RADIUS;
use geo_core::{Vec2, vec2};
use geo_levels::Theme;

use super::noise::Noise;
use super::palette::{ACTION, TRAILS, WHITE};
use super::theme::Look;
use super::{Color, Figure, Layer, Picture};

/// An ease-out curve: fast at first, then slowing as it reaches 1.
fn flung(t: f64) -> f64 {
    1.0 - (1.0 - t) * (1.0 - t) * (1.0 - t)
}

/// A ring that spreads `reach` units from the rim of a ball.
pub fn ring(centre: Vec2, reach: f64, t: f64) -> Picture {
    let mut picture = Picture::default();
    let circle = Figure::Circle(centre, BALL_RADIUS + reach * flung(t));
    picture.stroke(Layer::Trail, circle, 0.6 - 0.4 * t, WHITE.faded(0.8 * (1.0 - t)));
    picture
}

/// Sparks off a rail, further with more `force` (from 0 to 1).
pub fn knock(at: Vec2, normal: Vec2, force: f64, t: f64) -> Picture {
    let mut picture = Picture::default();
    for angle in [-1.15, -0.55, 0.55, 1.15] {
        let direction = normal.rotated(Vec2::from_angle(angle));
        let along = |share: f64| at + direction * (BALL_RADIUS + (1.5 + 6.0 * force) * share);
        picture.line(Layer::Trail, [along(t), along(flung(t))], 0.45, WHITE.faded(1.0 - t));
    }
    picture
}

/// Grains thrown up by a ball that ploughs through sand.
pub fn sand(at: Vec2, velocity: Vec2, theme: Theme, t: f64) -> Picture {
    let mut noise = Noise::at(at);
    let mut picture = Picture::default();
    for _ in 0..5 {
        let spray =
            velocity.rotated(Vec2::from_angle(noise.between(-2.2, 2.2))) * noise.between(2.0, 4.5);
        picture.disc(
            Layer::Trail,
            at + spray * flung(t),
            0.45 * (1.0 - t),
            Look::of(theme).speckle,
        );
    }
    picture
}

/// Rings and drops where a ball sank.
pub fn splash(at: Vec2, theme: Theme, t: f64) -> Picture {
    let waves = [0.0, 0.2, 0.4]
        .map(|late| ring(at, 7.0 - 8.0 * late, ((t - late) / (1.0 - late)).max(0.0)));
    let mut picture: Picture = waves.into_iter().collect();
    let mut noise = Noise::at(at);
    let flight = (t * 1.7).min(1.0);
    for _ in 0..12 {
        let out = Vec2::from_angle(noise.between(0.0, TAU)) * noise.between(2.0, 7.0);
        let height = noise.between(8.0, 20.0) * flight * (1.0 - flight);
        picture.disc(
            Layer::Overlay,
            at + out * flight - vec2(0.0, height),
            0.7 * (1.0 - flight),
            Look::of(theme).ripple,
        );
    }
    picture
}

/// Paper that bursts from a cup and flutters down.
pub fn confetti(at: Vec2, t: f64) -> Picture {
    let mut noise = Noise::at(at);
    let mut picture = Picture::default();
    for color in TRAILS.into_iter().cycle().take(56) {
        let out = Vec2::from_angle(noise.between(0.0, TAU)) * noise.between(6.0, 26.0);
        let centre = at + out * flung(t) + vec2(0.0, 12.0 * t * t);
        let half = Vec2::from_angle(noise.between(0.0, TAU) + noise.between(-9.0, 9.0) * t) * 0.6;
        picture.line(
            Layer::Overlay,
            [centre - half, centre + half],
            0.9,
            color.faded(3.0 * (1.0 - t)),
        );
    }
    picture
}

/// The effect for an eagle: two golden wings that spread from a cup, over the confetti.
pub fn wings(at: Vec2, t: f64) -> Picture {
    let (mut picture, fade) = (confetti(at, t), (2.5 * (1.0 - t)).min(1.0));
    for (side, feather) in
        [-1.0, 1.0].into_iter().flat_map(|side| (0..7).map(move |it| (side, f64::from(it))))
    {
        let spread = flung((1.6 * t).min(1.0));
        let way = Vec2::from_angle(-1.35 + (0.55 + 0.19 * feather) * spread);
        let (way, root) = (vec2(side * way.x, way.y), at - vec2(0.0, 6.0 * t));
        let along = |share: f64| root + way * (4.5 + (22.0 - 1.9 * feather) * spread * share);
        let vane = vec![
            along(0.0),
            along(0.7) + way.perp() * 1.3,
            along(1.0),
            along(0.7) - way.perp() * 1.3,
        ];
        picture.fill(
            Layer::Overlay,
            Figure::Polygon(vane),
            ACTION.mixed(WHITE, feather / 10.0).faded(fade),
        );
    }
    picture
}

/// The effect for a hole in one: rockets that burst round a cup, one after another.
pub fn fireworks(at: Vec2, t: f64) -> Picture {
    let mut noise = Noise::at(at);
    let mut picture = ring(at, 34.0, (2.0 * t).min(1.0));
    for (color, rocket) in [ACTION].into_iter().chain(TRAILS).zip(0..7) {
        let out = Vec2::from_angle(2.4 * f64::from(rocket)) * noise.between(14.0, 26.0);
        let centre = if rocket == 0 { at } else { at + out };
        let age = (t - 0.09 * f64::from(rocket)) / 0.45;
        if (-0.3..0.0).contains(&age) && rocket > 0 {
            let risen = |behind: f64| at.lerp(centre, (1.0 + (age - behind) / 0.3).max(0.0));
            picture.line(Layer::Overlay, [risen(0.06), risen(0.0)], 0.5, WHITE);
        }
        for spark in (0..18).filter(|_| (0.0..1.0).contains(&age)) {
            let way = Vec2::from_angle(TAU * f64::from(spark) / 18.0)
                * if spark % 2 == 0 { 14.0 } else { 9.0 };
            let ends = [0.75 * flung(age) * age.sqrt(), flung(age)]
                .map(|it| centre + way * it + vec2(0.0, 3.0 * age * age));
            picture.line(Layer::Overlay, ends, 0.8, color.faded(2.0 * (1.0 - age)));
        }
    }
    picture
}

/// The blur behind a ball that has just been at `places`, oldest first.
pub fn streak(places: &[Vec2]) -> Picture {
    let mut picture = Picture::default();
    for (pair, age) in places.windows(2).rev().zip(0..) {
        let fresh = 1.0 - f64::from(age) / places.len() as f64;
        picture
            .line(Layer::Trail, [pair[0], pair[1]], 2.6 * fresh, WHITE.faded(0.22 * fresh))
            .soften(0.8);
    }
    picture
}

/// A glint that swells and dies where a ball has met something.
pub fn glint(at: Vec2, color: Color, t: f64) -> Picture {
    let mut picture = Picture::default();
    picture
        .disc(Layer::Ball, at, 1.0 + 2.0 * flung(t), color.mixed(WHITE, 0.4).faded(0.8 * (1.0 - t)))
        .soften(2.0);
    picture
}

/// The effect for a solved puzzle: a flash, and a ring and sparks in each ball's colour.
pub fn bloom(cup: Vec2, t: f64) -> Picture {
    let mut noise = Noise::at(cup);
    let mut picture = Picture::default();
    let flash = (1.0 - 2.5 * t).max(0.0);
    picture.disc(Layer::Overlay, cup, 3.0 + 7.0 * flung(t), WHITE.faded(0.9 * flash)).soften(8.0);
    for (color, index) in TRAILS.into_iter().zip(0..) {
        let radius = 2.0 + (20.0 - 2.0 * f64::from(index)) * flung(t);
        picture.stroke(
            Layer::Overlay,
            Figure::Circle(cup, radius),
            0.7 - 0.5 * t,
            color.faded(1.4 * (1.0 - t)),
        );
        for _ in 0..5 {
            let out = Vec2::from_angle(noise.between(0.0, TAU)) * noise.between(12.0, 30.0);
            picture.disc(Layer::Overlay, cup + out * flung(t), 0.6 * (1.0 - t), color);
        }
    }
    picture
}
