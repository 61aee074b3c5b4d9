//! Windmills and sliding gates.

use std::f64::consts::{PI, TAU};

use geo_core::conic::Segment;
use geo_core::putt::Machine;
use geo_core::putt::rules::BAR_RADIUS;
use geo_core::{Vec2, vec2};
use geo_levels::Scene;

use super::land::Land;
use super::wood::{SHADOW, SHADOW_OFFSET};
use crate::element::{Drawn, Motion, Moving, Touch};
use crate::palette::{SHADE, WHITE};
use crate::region::Region;
use crate::theme::Look;
use crate::{Color, Figure, Layer, Picture};

/// The length of a stripe on a bar.
const STRIPE: f64 = 2.2;

/// Striped bars, within a dotted line round the ground that they sweep.
pub(crate) fn machine(machine: Machine, scene: &Scene) -> Drawn {
    let (mut still, is_on_floor) = (Picture::default(), Land::floor_test(scene));
    let sweep = match machine {
        Machine::Windmill { centre, radius, period, .. } => {
            // Arrows on the dotted line show which way it turns.
            for way in (0..4).map(|it| Vec2::from_angle(PI / 4.0 + TAU * f64::from(it) / 4.0)) {
                let at = centre + way * (radius + BAR_RADIUS);
                let arrow = Figure::chevron(at, way.perp() * f64::from(period.signum()), 1.2);
                still.stroke(
                    Layer::Guide,
                    arrow,
                    0.45,
                    WHITE.faded(if is_on_floor(at) { 0.75 } else { 0.0 }),
                );
            }
            Figure::Circle(centre, radius + BAR_RADIUS).into()
        }
        Machine::Gate { bar: Segment(from, to), travel, .. } => {
            let middle = from.lerp(to, 0.5);
            still.line(Layer::Guide, [middle, middle + travel], 0.7, SHADE.faded(0.4));
            // It is widened a little, or a gate that slides along itself would sweep no area.
            let side = (to - from).direction().unwrap_or_default().perp() * 0.02;
            let at = |shift: Vec2| {
                vec![from + shift - side, to + shift - side, to + shift + side, from + shift + side]
            };
            let between =
                |end: Vec2| vec![end - side, end + travel - side, end + travel + side, end + side];
            let parts = [
                at(Vec2::ZERO),
                at(travel),
                between(from),
                between(to),
                vec![from, to, to + travel, from + travel],
            ];
            Region::any(parts.map(|it| Region::odd([it]))).grown(BAR_RADIUS)
        }
    };
    still.cover(Layer::Arrows, &sweep.and(&Land::floor(scene)), SHADE.faded(0.1), 0.0);
    for dot in sweep
        .contours()
        .flat_map(|it| Figure::Polygon(it).stretches(0.0, 1.7))
        .filter_map(|it| it.first().copied())
    {
        if is_on_floor(dot) {
            still.disc(Layer::Guide, dot, 0.26, WHITE.faded(0.7));
        }
    }
    let paint = Look::of(scene.theme).paint;
    let picture = move |motion: Motion| bars(machine, motion, paint);
    let feels = move |touch| matches!(touch, Touch::Knock(at) if machine.clearance(at).0 < 0.1);
    Drawn::of(still, Moving::new(picture, feels))
}

fn bars(machine: Machine, motion: Motion, [body, stripe]: [Color; 2]) -> Picture {
    let (mut picture, bars) = (Picture::default(), machine.bars(motion.clock));
    // A gate slides in under the rails, and a windmill turns above them.
    let layer = if let Machine::Gate { .. } = machine { Layer::Glass } else { Layer::Machine };
    let (body, lift) = (body.mixed(WHITE, 0.7 * motion.flash()), vec2(0.0, -0.25));
    for &Segment(from, to) in &bars {
        picture
            .line(Layer::Shadow, [from, to].map(|it| it + SHADOW_OFFSET), 2.0 * BAR_RADIUS, SHADOW)
            .soften(1.2);
        picture.line(layer, [from, to], 2.0 * BAR_RADIUS, body.mixed(SHADE, 0.45));
    }
    for Segment(from, to) in bars {
        let half = BAR_RADIUS - 0.3;
        picture.line(layer, [from + lift, to + lift], 2.0 * half, body);
        let (way, count) = (
            (to - from).direction().unwrap_or_default(),
            (from.distance(to) / (2.0 * STRIPE)).floor(),
        );
        for index in 0..count as u32 {
            let middle = from.lerp(to, (f64::from(index) + 0.5) / count) + lift;
            let corners = [(-0.9, -1.0), (0.1, -1.0), (0.9, 1.0), (-0.1, 1.0)];
            let corners = corners.map(|(along, side)| {
                middle + way * (along * STRIPE * 0.9) + way.perp() * (side * half)
            });
            picture.fill(layer, Figure::Polygon(corners.into()), stripe);
        }
    }
    if let Machine::Windmill { centre, .. } = machine {
        picture.disc(layer, centre, BAR_RADIUS + 0.7, body.mixed(SHADE, 0.45));
        picture.disc(layer, centre + lift, BAR_RADIUS + 0.4, stripe);
        picture.disc(layer, centre + lift, 0.9, body);
    }
    picture
}

/// The outlines of `machines` as they stand on `frame`, to show a moment that is not now.
pub fn machine_ghosts(
    machines: impl Iterator<Item = Machine>,
    frame: f64,
    color: Color,
) -> Picture {
    let mut picture = Picture::default();
    for Segment(from, to) in machines.flat_map(|machine| machine.bars(frame)) {
        let start = (to - from).angle() + PI / 2.0;
        let caps = [(from, start), (to, start + PI)]
            .map(|(end, start)| Figure::arc(end, BAR_RADIUS + 0.3, start, PI));
        let outline = Figure::Polygon(caps.iter().flat_map(|cap| cap.points(0.0)).collect());
        picture.fill(Layer::Trail, outline.clone(), color.faded(0.16));
        picture.stroke(Layer::Trail, outline, 0.35, color);
    }
    picture
}
