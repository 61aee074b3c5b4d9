//! Lines drawn over the green: the aim of a stroke, and the path of a route.

use geo_core::putt::rules::{BALL_RADIUS, GUIDE_PER_PULL};
use geo_core::putt::{Attempt, Green, Pull, Roll, Stroke};
use geo_core::{Vec2, vec2};

use crate::palette::{ACTION, CORAL, SHADE, WHITE};
use crate::{Color, Figure, Layer, Picture};
use geo_levels::hole::Hole;

/// The radius of the power gauge.
const GAUGE: f64 = 7.5;
/// How far round it full power reaches to each side, in radians.
const GAUGE_REACH: f64 = 2.75;

/// The dashed guide for `pull` from `ball`, and a ring for its power, with ticks at that of the `last`.
pub fn aim(ball: Vec2, pull: Pull, last: Option<Pull>) -> Picture {
    let mut picture = Picture::default();
    let tip = ball - pull.vector() * GUIDE_PER_PULL;
    // Drawn from the tip, so that the guide always ends on a dash.
    picture.dashes(
        Layer::Trail,
        [tip, ball].map(|end| end + vec2(0.08, 0.14)),
        1.7,
        1.15,
        SHADE.faded(0.3),
    );
    picture.dashes(Layer::Trail, [tip, ball], 1.7, 0.7, WHITE);

    // It fills from the front, so that its ends are far from the thumb until that has moved well away.
    let ahead = (tip - ball).angle();
    let ring = |power: f64| {
        Figure::arc(ball, GAUGE, ahead - power * GAUGE_REACH, 2.0 * power * GAUGE_REACH)
    };
    let heat = ACTION.mixed(CORAL, (pull.power() - 0.6) / 0.4);
    picture.stroke(Layer::Overlay, ring(1.0), 2.0, SHADE.faded(0.38));
    picture.stroke(Layer::Overlay, ring(pull.power().max(0.01)), 1.4, heat);
    for turn in
        last.into_iter().flat_map(|it| [-GAUGE_REACH, GAUGE_REACH].map(|reach| reach * it.power()))
    {
        let ends =
            [GAUGE - 1.5, GAUGE + 1.9].map(|out| ball + Vec2::from_angle(ahead + turn) * out);
        picture.line(Layer::Overlay, ends, 1.0, SHADE.faded(0.5));
        picture.line(Layer::Overlay, ends, 0.55, WHITE);
    }
    picture
}

/// The faint path of a stroke from `lie` that did not drop.
pub fn miss(green: &Green, lie: Vec2, pull: Pull) -> Picture {
    let mut picture = Picture::default();
    path(&mut picture, green, lie, pull.into(), 0.7, SHADE.faded(0.14));
    path(&mut picture, green, lie, pull.into(), 0.4, WHITE.faded(0.36));
    picture
}

/// The glowing paths of the `strokes` that have holed out, each from its lie.
pub fn holed_paths(green: &Green, strokes: &[(Vec2, Pull)]) -> Picture {
    let mut picture = Picture::default();
    for &(lie, pull) in strokes {
        for (width, color) in [(3.4, ACTION.faded(0.12)), (1.8, ACTION.faded(0.25)), (0.7, ACTION)]
        {
            path(&mut picture, green, lie, pull.into(), width, color);
        }
        picture.disc(Layer::Trail, lie, 1.1, WHITE);
    }
    picture
}

/// The ring round a press that has not yet become a pull.
pub fn press_ring(ball: Vec2) -> Picture {
    let mut picture = Picture::default();
    picture.stroke(Layer::Trail, Figure::Circle(ball, BALL_RADIUS + 2.0), 0.5, WHITE.faded(0.8));
    picture
}

/// The line from where a pull began to where the pointer is now.
pub fn tether(anchor: Vec2, pointer: Vec2) -> Picture {
    const REACH: f64 = 3.4;
    let mut picture = Picture::default();
    if let Some(direction) =
        (pointer - anchor).direction().filter(|_| anchor.distance(pointer) > REACH + BALL_RADIUS)
    {
        let ends = [anchor + direction * BALL_RADIUS, pointer - direction * REACH];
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
    for &pull in pulls {
        let end = path(&mut picture, &green, attempt.lie(), pull.into(), 0.55, WHITE.faded(0.9));
        attempt.play(&green, pull);
        if !attempt.is_holed() {
            picture.stroke(Layer::Trail, Figure::Circle(end, BALL_RADIUS - 0.3), 0.55, WHITE);
        }
    }
    picture
}

/// The caddie's shot from `lie`: its path between those that are `degrees` off to either side.
pub fn advice(green: &Green, lie: Vec2, pull: Pull, degrees: f64) -> Picture {
    let mut picture = Picture::default();
    for (error, width, opacity) in [(-degrees, 0.25, 0.6), (degrees, 0.25, 0.6), (0.0, 0.7, 1.0)] {
        let turned = pull.vector().rotated(Vec2::from_angle(error.to_radians()));
        let (stroke, color) = (Stroke { pull: turned, frame: pull.frame() }, ACTION.faded(opacity));
        let end = path(&mut picture, green, lie, stroke, width, color);
        picture.disc(Layer::Trail, end, 1.2 * width, color);
    }
    picture
}

/// A ring where the finger should let go, to play `pull` with a press at `anchor`.
pub fn release_mark(anchor: Vec2, pull: Pull) -> Picture {
    let (mut picture, finger) = (Picture::default(), anchor + pull.vector());
    picture.dashes(Layer::Overlay, [finger, anchor.lerp(finger, 0.2)], 0.6, 0.35, ACTION);
    picture.stroke(Layer::Overlay, Figure::Circle(finger, 2.2), 1.1, SHADE.faded(0.4));
    picture.stroke(Layer::Overlay, Figure::Circle(finger, 2.2), 0.6, ACTION);
    picture
}

/// Adds one stroke's path from `lie`, broken where it goes through a tunnel or a seam. Returns where
/// the ball stops.
fn path(
    picture: &mut Picture,
    green: &Green,
    lie: Vec2,
    stroke: Stroke,
    width: f64,
    color: Color,
) -> Vec2 {
    let Some(mut roll) = Roll::strike(lie, stroke) else { return lie };
    let mut points = vec![lie];
    loop {
        let frame = roll.step(green);
        if let Some([entry, exit]) = frame.jump {
            points.push(entry);
            picture.stroke(
                Layer::Trail,
                Figure::Line(std::mem::replace(&mut points, vec![exit])),
                width,
                color,
            );
        } else {
            points.extend(frame.knock.map(|knock| knock.at));
        }
        let is_bent = frame.met_curve || frame.in_well || frame.ground.push != Vec2::ZERO;
        points.extend((is_bent || frame.outcome.is_some()).then_some(roll.position()));
        if frame.outcome.is_some() {
            picture.stroke(Layer::Trail, Figure::Line(points), width, color);
            return roll.position();
        }
    }
}
