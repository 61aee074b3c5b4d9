//! The ball, and where it starts and ends.

use geo_core::putt::rules::{BALL_RADIUS, CUP_RADIUS};
use geo_core::{Rect, Vec2, vec2};
use geo_levels::{Scene, Theme};

use crate::palette::{BALL, CUP, SHADE, TEXT, WHITE};
use crate::theme::Look;
use crate::{Color, Figure, Layer, Picture};

const POLE_HEIGHT: f64 = 10.5;

/// The ball, lit from the upper left.
pub fn ball(centre: Vec2) -> Picture {
    let mut picture = Picture::default();
    let mut disc = |offset: Vec2, radius: f64, color: Color, softness: f64| {
        let centre = centre + offset * BALL_RADIUS;
        picture
            .disc(Layer::Ball, centre, radius * BALL_RADIUS, color)
            .soften(softness * BALL_RADIUS);
    };
    disc(vec2(0.2, 0.32), 1.0, SHADE.faded(0.4), 0.5);
    // A faint dark edge keeps it clear on ice and snow.
    disc(Vec2::ZERO, 1.09, SHADE.faded(0.3), 0.0);
    disc(Vec2::ZERO, 1.0, BALL[0], 0.0);
    disc(vec2(-0.1, -0.12), 0.68, BALL[1], 0.34);
    disc(vec2(-0.28, -0.32), 0.26, WHITE, 0.3);
    picture
}

/// The mat that the ball starts on.
pub fn tee(centre: Vec2) -> Picture {
    let mut picture = Picture::default();
    let mat = Rect::spanning(centre - vec2(5.0, 3.2), centre + vec2(5.0, 3.2));
    picture.fill(Layer::Ground, Figure::Rounded(mat, 1.2), SHADE.faded(0.13));
    for side in [-3.7, 3.7] {
        picture.disc(Layer::Ground, centre + vec2(side, 0.0), 0.42, TEXT.faded(0.7));
    }
    picture
}

/// The paler grass round the cup.
pub fn apron(scene: &Scene) -> Picture {
    let mut picture = Picture::default();
    picture
        .disc(Layer::Ground, scene.cup, CUP_RADIUS + 3.0, Look::of(scene.theme).apron.faded(0.4))
        .soften(2.0);
    picture
}

/// The cup, drawn at the size that catches a ball.
pub fn cup(centre: Vec2) -> Picture {
    let mut picture = Picture::default();
    picture.disc(Layer::Cup, centre, CUP_RADIUS + 0.3, CUP[0]);
    picture.disc(Layer::Cup, centre, CUP_RADIUS, CUP[1]);
    picture.disc(Layer::Cup, centre + vec2(0.0, 0.35), CUP_RADIUS - 0.35, SHADE);
    picture
}

/// The flag in the cup, after `time` seconds of breeze.
pub fn flag(foot: Vec2, theme: Theme, time: f64) -> Picture {
    const STRIPS: u32 = 10;
    let mut picture = Picture::default();
    let top = foot - vec2(0.0, POLE_HEIGHT);
    picture.line(
        Layer::Cup,
        [foot + vec2(2.9, 1.7), foot + vec2(6.4, 3.8)],
        0.5,
        SHADE.faded(0.22),
    );
    // The cloth is concave, so it is filled strip by strip, each overlapping the next.
    let edge = |along: f64| {
        let sway = 0.55 * along * libm::sin(along * 4.5 - time * 5.0);
        let middle = top + vec2(6.6 * along, 2.2 + sway);
        let half = vec2(0.0, 2.1 * (1.0 - along));
        [middle - half, middle + half]
    };
    for strip in 0..STRIPS {
        let along = f64::from(strip) / f64::from(STRIPS);
        let ([a, b], [c, d]) = (edge(along), edge((along + 2.0 / f64::from(STRIPS)).min(1.0)));
        let fold = 0.07 + 0.07 * libm::cos(along * 4.5 - time * 5.0);
        picture.fill(
            Layer::Flag,
            Figure::Polygon(vec![a, c, d, b]),
            Look::of(theme).flag.mixed(SHADE, fold * along * 2.0),
        );
    }
    picture.line(Layer::Flag, [foot, top], 0.55, TEXT);
    picture
}

/// A rival's ball at the origin: a ring that the grass shows through.
pub fn ghost() -> Picture {
    let mut picture = Picture::default();
    picture.disc(Layer::Ball, Vec2::ZERO, BALL_RADIUS, WHITE.faded(0.3));
    picture.stroke(
        Layer::Ball,
        Figure::Circle(Vec2::ZERO, BALL_RADIUS + 0.5),
        0.5,
        WHITE.faded(0.85),
    );
    picture
}
