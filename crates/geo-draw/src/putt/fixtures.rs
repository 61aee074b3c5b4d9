//! Bumpers, boost pads and tunnels.

use std::f64::consts::TAU;

use geo_core::putt::Mouth;
use geo_core::{Vec2, vec2};
use geo_levels::Scene;
use geo_levels::element::{Boost, Bumper, Tunnel};

use super::land::Land;
use super::wood::{SHADOW, SHADOW_OFFSET};
use crate::element::{Drawn, Motion, Moving, Touch};
use crate::palette::{ACTION, BOOST, CORAL, SHADE, TEXT, TUNNELS, WHITE};
use crate::region::Region;
use crate::{Figure, Layer, Picture};

/// A rubber ring round a star. A hit swells the ring and lights the lamp.
pub(crate) fn bumper(Bumper { centre, radius }: Bumper) -> Drawn {
    let mut still = Picture::default();
    still.disc(Layer::Shadow, centre + SHADOW_OFFSET, radius, SHADOW).soften(1.2);
    still.disc(Layer::Wood, centre, radius, TEXT.mixed(SHADE, 0.35));
    let cap = move |motion: Motion| {
        let (mut picture, flash) = (Picture::default(), motion.flash());
        let top = centre - vec2(0.0, 0.25);
        picture.stroke(
            Layer::Machine,
            Figure::Circle(top, radius + 3.0 * (1.0 - flash)),
            0.5,
            ACTION.faded(flash),
        );
        picture.disc(Layer::Machine, top, (radius - 0.2) * (1.0 + 0.15 * flash), TEXT);
        picture.disc(Layer::Machine, top, radius * 0.72, CORAL.mixed(ACTION, 2.0 * flash));
        let point = |index: u32| {
            let reach = radius * if index.is_multiple_of(2) { 0.54 } else { 0.23 };
            top + Vec2::from_angle(TAU * (f64::from(index) / 10.0 - 0.25 + 0.2 * flash)) * reach
        };
        picture.fill(Layer::Machine, Figure::Contours(vec![(0..10).map(point).collect()]), WHITE);
        picture
    };
    let feels =
        move |touch| matches!(touch, Touch::Knock(at) if at.distance(centre) < radius + 0.1);
    Drawn::of(still, Moving::new(cap, feels))
}

/// A dark strip whose arrows light up one after another.
pub(crate) fn boost(boost: Boost, scene: &Scene) -> Drawn {
    let (mut still, [pad, light]) = (Picture::default(), BOOST);
    let region = Region::from(&boost.area()).rounded(1.2).and(&Land::floor(scene));
    still.cover(Layer::Arrows, &region, light.mixed(pad, 0.25), 0.0);
    still.cover(Layer::Arrows, &region.grown(-0.45), pad, 0.0);
    let (way, [from, to]) = (boost.heading(), boost.ends);
    let half_width = (boost.width / 2.0 - 1.6).clamp(0.9, 3.6);
    let (count, lanes) =
        ((from.distance(to) / 4.2).round().max(1.0), (boost.width / 11.0).round().max(1.0));
    let places = (0..count as u32).flat_map(|row| {
        let at = from.lerp(to, (f64::from(row) + 0.5) / count);
        (0..lanes as u32).map(move |lane| {
            (at + way.perp() * (boost.width * ((f64::from(lane) + 0.5) / lanes - 0.5)), row)
        })
    });
    let places: Vec<_> = places.filter(|&(at, _)| region.contains(at)).collect();
    let arrows = move |motion: Motion| {
        let mut picture = Picture::default();
        for &(at, row) in &places {
            let wave = 0.78 + 0.22 * libm::sin(f64::from(row) * 1.4 - motion.breeze * 9.0);
            let color = pad.mixed(light, wave).mixed(WHITE, motion.flash());
            picture.stroke(Layer::Guide, Figure::chevron(at, way, half_width), 0.95, color);
        }
        picture
    };
    Drawn::of(still, Moving::under_ball(arrows, &boost.area()))
}

/// Two hoods of one colour, with as many pips as tell them from the hole's other tunnels.
pub(crate) fn tunnel(tunnel: Tunnel, scene: &Scene) -> Drawn {
    let index = scene.all::<Tunnel>().position(|&other| other == tunnel).unwrap_or_default();
    let (mut still, color, mouths) =
        (Picture::default(), TUNNELS[index % TUNNELS.len()], tunnel.mouths());
    for mouth in mouths {
        let Mouth { centre, facing, width } = mouth;
        let hood = Region::odd([mouth.hood().points(0.02)]).grown(0.5);
        still.cover(Layer::Shadow, &hood.shifted(SHADOW_OFFSET), SHADOW, 1.4);
        still.cover(Layer::Machine, &hood, color.mixed(SHADE, 0.45), 0.0);
        still.cover(
            Layer::Machine,
            &hood.grown(-0.35).and(&hood.shifted(vec2(0.0, -0.7))),
            color,
            0.0,
        );
        // The opening: a dark arch that lets a ball in at the face.
        let place = |across: f64, deep: f64| {
            centre + facing.perp() * (across * width) - facing * (deep * width)
        };
        let arch = (0..=16).map(|step| Vec2::from_angle(TAU * f64::from(step) / 32.0));
        let arch: Vec<_> = arch.map(|it| place(it.x * 0.43, it.y * 0.33) + facing * 0.55).collect();
        still.fill(Layer::Machine, Figure::Polygon(arch.clone()), SHADE.mixed(color, 0.08));
        still.stroke(Layer::Machine, Figure::Line(arch), 0.35, color.mixed(WHITE, 0.7));
        // An arrow in the dark says which side is the way in.
        let arrow = Figure::chevron(place(0.0, 0.13) + facing * 0.55, -facing, 0.16 * width);
        still.stroke(Layer::Machine, arrow, 0.05 * width, color.mixed(WHITE, 0.5));
        for pip in 0..=index {
            let across = (pip as f64 - index as f64 / 2.0) * 0.14;
            still.disc(
                Layer::Machine,
                place(across, 0.42 - across * across),
                0.052 * width,
                SHADE.mixed(color, 0.15),
            );
        }
    }
    let lights = move |motion: Motion| {
        let mut picture = Picture::default();
        for Mouth { centre, facing, width } in mouths {
            let glow = 0.3 + 0.06 * libm::sin(motion.breeze * 3.0) + 0.6 * motion.flash();
            let (half, front) = (facing.perp() * (width * 0.22), centre + facing * 1.2);
            picture
                .line(Layer::Guide, [front - half, front + half], width * 0.5, color.faded(glow))
                .soften(3.5);
            let ring = Figure::Circle(centre, width * (0.9 - 0.5 * motion.flash()));
            picture.stroke(Layer::Trail, ring, 0.5, color.faded(motion.flash()));
        }
        picture
    };
    let is_at_mouth =
        move |at: Vec2| tunnel.ends.iter().any(|end| end.distance(at) <= tunnel.width / 2.0 + 0.1);
    Drawn::of(
        still,
        Moving::new(lights, move |touch| matches!(touch, Touch::Jump(at) if is_at_mouth(at))),
    )
}
