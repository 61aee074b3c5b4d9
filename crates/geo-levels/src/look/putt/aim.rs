//! Lines drawn over the green: the aim of a stroke, and the path of a route.

use geo_core::putt::rules::{BALL_RADIUS, GREEN, GUIDE_PER_PULL};
use geo_core::putt::{Attempt, Pull, Roll};
use geo_core::{Rect, Vec2, vec2};

use crate::hole::Hole;
use crate::look::palette::{ACTION, CORAL, SHADE, WHITE};
use crate::look::{Figure, Layer, Picture};

const BAR: Vec2 = vec2(16.0, 1.8);
const BAR_DROP: f64 = 5.2;

/// The dashed guide and the power bar for `pull` from `ball`.
pub fn aim(ball: Vec2, pull: Pull) -> Picture {
    let mut picture = Picture::default();
    let tip = ball - pull.vector() * GUIDE_PER_PULL;
    // Drawn from the tip, so that the guide always ends on a dash.
    picture.dashes(
        Layer::Trail,
        [tip, ball].map(|end| end + vec2(0.2, 0.35)),
        1.7,
        0.75,
        SHADE.faded(0.22),
    );
    picture.dashes(Layer::Trail, [tip, ball], 1.7, 0.7, WHITE);

    let left = (ball.x - BAR.x / 2.0).clamp(GREEN.min.x - 3.0, GREEN.max.x + 3.0 - BAR.x);
    let top = (ball.y + BAR_DROP).min(GREEN.max.y + 2.2);
    let bar = |share: f64| Rect::new(left, top, BAR.y + (BAR.x - BAR.y) * share, BAR.y);
    let heat = ACTION.mixed(CORAL, (pull.power() - 0.6) / 0.4);
    picture.fill(Layer::Overlay, Figure::Rounded(bar(1.0).grown(0.3), BAR.y), SHADE.faded(0.55));
    picture.fill(Layer::Overlay, Figure::Rounded(bar(pull.power()), BAR.y), heat);
    picture
}

/// The ring round a ball that is held but not yet pulled.
pub fn grip(ball: Vec2) -> Picture {
    let mut picture = Picture::default();
    picture.stroke(Layer::Trail, Figure::Circle(ball, BALL_RADIUS + 2.0), 0.5, WHITE.faded(0.8));
    picture
}

/// The band from the ball to the pointer that pulls it.
pub fn tether(ball: Vec2, pointer: Vec2) -> Picture {
    const REACH: f64 = 3.4;
    let mut picture = Picture::default();
    if let Some(direction) =
        (pointer - ball).direction().filter(|_| ball.distance(pointer) > REACH + BALL_RADIUS)
    {
        let ends = [ball + direction * BALL_RADIUS, pointer - direction * REACH];
        picture.line(Layer::Overlay, ends, 0.45, WHITE.faded(0.5));
    }
    picture.stroke(Layer::Overlay, Figure::Circle(pointer, REACH), 0.45, WHITE.faded(0.6));
    picture
}

/// The paths of `pulls` played in order from the tee, with a ring wherever the ball stops.
pub fn route(hole: &Hole, pulls: &[Pull]) -> Picture {
    let green = hole.green();
    let mut attempt = Attempt::new(hole.tee);
    let mut picture = Picture::default();
    for pull in pulls {
        let Some(mut roll) = Roll::strike(attempt.lie(), pull.vector()) else { continue };
        let mut path = vec![attempt.lie()];
        loop {
            let frame = roll.step(&green);
            path.extend(frame.knock.map(|knock| knock.at));
            path.extend(frame.met_curve.then_some(roll.position()));
            if frame.outcome.is_some() {
                break;
            }
        }
        path.push(roll.position());
        picture.stroke(Layer::Trail, Figure::Line(path), 0.55, WHITE.faded(0.9));
        attempt.play(&green, pull.vector());
        if !attempt.is_holed() {
            picture.stroke(
                Layer::Trail,
                Figure::Circle(roll.position(), BALL_RADIUS - 0.3),
                0.55,
                WHITE,
            );
        }
    }
    picture
}
