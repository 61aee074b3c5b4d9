//! The game's emblem: eight balls leave one focus of an ellipse and reach the other together.

use std::f64::consts::TAU;

use geo_core::{Rect, Vec2, vec2};
use geo_levels::look::{Figure, Layer, Picture, palette};

pub const VIEW: Rect = Rect::new(-54.0, -38.0, 108.0, 76.0);
/// Seconds in a loop of the animation.
pub const PERIOD: f64 = 3.6;
/// The moment of the loop at which it rests.
pub const POSE: f64 = 2.0;

const FLIGHT: f64 = 2.4;
const MAJOR: f64 = 50.0;
const FOCUS: f64 = 37.0;

pub fn picture(time: f64) -> Picture {
    let (tee, cup) = (vec2(-FOCUS, 0.0), vec2(FOCUS, 0.0));
    let on_mirror = |angle: f64| {
        let direction = Vec2::from_angle(angle);
        tee + direction * ((MAJOR * MAJOR - FOCUS * FOCUS) / (MAJOR - FOCUS * direction.x))
    };
    let mut picture = Picture::default();
    let minor = (MAJOR * MAJOR - FOCUS * FOCUS).sqrt();
    let rim = (0..96).map(|step| Vec2::from_angle(TAU * f64::from(step) / 96.0));
    let rim = Figure::Polygon(rim.map(|unit| vec2(unit.x * MAJOR, unit.y * minor)).collect());
    picture.stroke(Layer::Ground, rim.clone(), 2.6, palette::MIRROR.faded(0.3)).soften(2.6);
    picture.stroke(Layer::Ground, rim, 0.9, palette::MIRROR.mixed(palette::WHITE, 0.6));
    picture.disc(Layer::Cup, cup, 4.3, palette::DIM);
    picture.disc(Layer::Cup, cup, 3.9, palette::SHADE);

    let travelled = (time / FLIGHT).min(1.0) * 2.0 * MAJOR;
    let after = ((time - FLIGHT) / (PERIOD - FLIGHT)).max(0.0);
    for (index, color) in (0..).zip(palette::TRAILS) {
        let bounce = on_mirror(TAU * (f64::from(index) + 0.55) / 8.0);
        let out = tee.distance(bounce);
        let mut path = vec![tee, tee.lerp(bounce, (travelled / out).min(1.0))];
        path.extend(
            (travelled > out).then(|| bounce.lerp(cup, (travelled - out) / (2.0 * MAJOR - out))),
        );
        let ball = path[path.len() - 1];
        picture.stroke(Layer::Trail, Figure::Line(path), 0.55, color.faded(1.0 - after));
        if after == 0.0 {
            picture.disc(Layer::Ball, ball, 3.0, color.faded(0.35)).soften(2.0);
            picture.disc(Layer::Ball, ball, 1.6, color);
        }
    }
    if after > 0.0 {
        let ring = Figure::Circle(cup, 4.3 + 8.0 * crate::pace::ease_out(after));
        picture.stroke(Layer::Overlay, ring, 0.8, palette::ACTION.faded(1.0 - after));
    }
    picture.disc(Layer::Overlay, tee, 2.1, palette::WHITE);
    picture
}
