//! Slopes, bowls, hills and black holes. High ground is lighter, and arrows show where a ball will go.

use std::f64::consts::TAU;

use geo_core::putt::rules::HORIZON;
use geo_core::{Vec2, vec2};
use geo_levels::Scene;
use geo_levels::element::{PuttWell, Slope};
use geo_levels::shape::Area;

use super::land::{Land, lattice};
use crate::element::{Drawn, Motion, Moving};
use crate::palette::{BLACK_HOLE, SHADE, WHITE};
use crate::region::Region;
use crate::{Color, Figure, Layer, Picture, clip};

/// Light and shade are each laid on in so many steps.
const STEPS: u32 = 9;
const ARROW: f64 = 1.7;

/// An arrow on the ground: where it is, which way it points, and how far down the slope it lies.
type Arrow = (Vec2, Vec2, f64);

pub(crate) fn slope(slope: &Slope, scene: &Scene) -> Drawn {
    let (mut still, way) = (Picture::default(), slope.downhill());
    let region = Region::from(&slope.area).and(&Land::floor(scene));
    let heights = || region.contours().flatten().map(|point| point.dot(way));
    let (top, foot) = (heights().fold(f64::MAX, f64::min), heights().fold(f64::MIN, f64::max));
    let bounds = region.bounds();
    let level = |height: f64| bounds.centre() + way * (height - bounds.centre().dot(way));
    // Even its middle differs from level ground, so that its whole edge shows.
    still.cover(Layer::Relief, &region, SHADE.faded(0.05), 0.0);
    for step in (1..=STEPS).filter(|_| !region.is_empty()) {
        let depth = (foot - top) * 0.55 * f64::from(step) / f64::from(STEPS);
        let opacity = 0.014 + 0.01 * slope.strength;
        for (edge, inward, color) in [(top, way, WHITE), (foot, -way, SHADE)] {
            let band = Region::band(level(edge) - inward, inward, depth + 1.0);
            still.cover(Layer::Relief, &region.and(&band), color.faded(opacity), 0.0);
        }
    }
    // The steeper it is, the closer its arrows follow one another.
    let (inner, spacing) = (region.grown(-ARROW - 0.3), vec2(9.5, 9.5 - 2.5 * slope.strength));
    let places = lattice(bounds, way, spacing).filter(|&(at, _)| inner.contains(at));
    let arrows = places.map(|(at, _)| (at, way, at.dot(way))).collect();
    Drawn::of(still, Moving::under_ball(flowing(arrows, WHITE, ARROW), &slope.area))
}

/// Arrows through which a wave of light runs downhill.
fn flowing(
    arrows: Vec<Arrow>,
    color: Color,
    size: f64,
) -> impl Fn(Motion) -> Picture + Send + Sync {
    move |motion| {
        let mut picture = Picture::default();
        for &(at, way, down) in &arrows {
            let wave = libm::sin(down * 0.25 - motion.breeze * 4.0);
            let opacity = 0.5 + 0.16 * wave + 0.34 * motion.flash();
            let at = at + way * (0.5 * motion.flash());
            picture.stroke(
                Layer::Arrows,
                Figure::chevron(at, way, size),
                0.55,
                color.faded(opacity),
            );
        }
        picture
    }
}

pub(crate) fn well(well: PuttWell, scene: &Scene) -> Drawn {
    let ((centre, radius), floor) = (well.disc(), Land::floor(scene));
    let (mut still, is_on_floor) = (Picture::default(), Land::floor_test(scene));
    let disc = |centre, radius| Region::from(Figure::Circle(centre, radius)).and(&floor);
    // Which way the light falls on it, its tint and its lines, and which way a ball rolls.
    let (lit, tint, line, outward) = match well {
        PuttWell::Bowl { .. } => (vec2(-0.5, -0.7), SHADE.faded(0.075), WHITE, -1.0),
        PuttWell::Hill { .. } => (vec2(-0.5, -0.7), WHITE.faded(0.08), WHITE, 1.0),
        PuttWell::BlackHole { .. } => (Vec2::ZERO, SHADE.faded(0.13), BLACK_HOLE[0], -1.0),
    };
    let is_black_hole = lit == Vec2::ZERO;
    // A hill's far side is in shade, and so is a bowl's near side.
    for step in (1..=STEPS).filter(|_| !is_black_hole) {
        let shift = lit * (outward * radius * 0.06 * f64::from(step));
        let crescent = disc(centre, radius).without(&Figure::Circle(centre + shift, radius).into());
        still.cover(Layer::Relief, &crescent, SHADE.faded(0.035), 0.0);
    }
    for share in (1..=STEPS).map(|step| f64::from(step) / f64::from(STEPS)) {
        let reach = if is_black_hole { 0.12 + 0.88 * share * share } else { share };
        let shifted = centre + lit * (0.3 * outward.max(0.0) * radius * (1.0 - share));
        still.cover(Layer::Relief, &disc(shifted, reach * radius), tint, 0.0);
    }
    // Contour rings are closest where the ground is steepest.
    let rings = (radius / 5.0).round().clamp(2.0, 6.0);
    for share in (1..=rings as u32).map(|ring| f64::from(ring) / rings) {
        let reach = if is_black_hole {
            HORIZON + (radius - HORIZON) * share * share
        } else {
            radius * share.sqrt()
        };
        let (width, opacity) = if share == 1.0 { (0.45, 0.7) } else { (0.22, 0.32) };
        for run in clip::kept(&Figure::arc(centre, reach, 0.0, TAU).points(0.0), 1.0, &is_on_floor)
        {
            still.stroke(Layer::Relief, Figure::Line(run), width, line.faded(opacity));
        }
    }
    let circles = (radius / 14.0).round().max(1.0);
    let arrows = (1..=circles as u32).flat_map(|circle| {
        let reach = (radius - ARROW) * (f64::from(circle) - 0.22) / circles;
        let count = (reach / 2.0).round().clamp(5.0, 14.0);
        (0..count as u32).map(move |index| {
            let way = Vec2::from_angle(TAU * (f64::from(index) / count - 0.25));
            (centre + way * reach, way * outward, reach * outward)
        })
    });
    let arrows = flowing(
        arrows.filter(|&(at, ..)| is_on_floor(at)).collect(),
        line,
        (radius / 8.0).min(ARROW - 0.3),
    );
    let picture = move |motion: Motion| {
        let mut picture = arrows(motion);
        if is_black_hole {
            horizon(&mut picture, centre, motion);
        }
        picture
    };
    Drawn::of(still, Moving::under_ball(picture, &Area::Circle { centre, radius }))
}

/// A black hole's middle, and the glowing matter that circles it.
fn horizon(picture: &mut Picture, centre: Vec2, motion: Motion) {
    let (glow, flash) = (BLACK_HOLE[1], motion.flash());
    picture
        .disc(Layer::Guide, centre, HORIZON + 1.8 + flash, glow.faded(0.55 + 0.3 * flash))
        .soften(3.4);
    for arm in 0..3 {
        let reach = HORIZON + 1.1 + 0.7 * f64::from(arm);
        let start = f64::from(arm) * 2.3 + motion.breeze * 14.0 / reach;
        picture.stroke(
            Layer::Guide,
            Figure::arc(centre, reach, start, 2.2),
            0.3,
            glow.mixed(WHITE, 0.3).faded(0.8),
        );
    }
    picture.disc(Layer::Guide, centre, HORIZON + 0.35, glow.mixed(WHITE, 0.55));
    picture.disc(Layer::Guide, centre, HORIZON, Color::hex(0x000000));
}
