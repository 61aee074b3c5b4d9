//! Sand, water and ice. All the patches of one kind are drawn as one shape.

use std::f64::consts::TAU;

use geo_core::{Vec2, vec2};
use geo_levels::Scene;
use geo_levels::element::Mirror;
use geo_levels::element::{Ice, Sand, Water};
use geo_levels::hole::Hole;
use geo_levels::shape::Area;

use super::land::{Land, hairlines, lattice};
use crate::element::{Motion, Moving, Touch};
use crate::noise::Noise;
use crate::palette::{ICE, SHADE, WHITE};
use crate::region::Region;
use crate::theme::Look;
use crate::{Figure, Layer, Picture};

/// The radius of a rectangular patch's corners, which is as much as the thinnest allows.
const CORNER: f64 = 1.9;

/// `hole`'s sand, water and ice, without their ripples and sparkles.
pub fn hazards(hole: &Hole) -> Picture {
    on_land(hole, &Land::of(hole))
}

pub(super) fn on_land(scene: &Scene, land: &Land) -> Picture {
    let (mut picture, look) = (Picture::default(), Look::of(scene.theme));
    if let Some([whole, inner]) = hollow(scene.all::<Ice>().map(|it| &it.0), land, 0.5) {
        picture.cover(Layer::Ice, &whole, ICE[0], 0.0);
        picture.cover(Layer::Ice, &inner, ICE[1], 0.0);
        let (middle, way) = (inner.bounds().centre(), vec2(0.8, 0.6));
        let gleams = (-4..=4).flat_map(|index| {
            let at = middle + way * (f64::from(index) * 21.0);
            [Region::band(at, way, 4.2), Region::band(at + way * 5.6, way, 1.1)]
        });
        picture.cover(Layer::Ice, &Region::any(gleams).and(&inner), WHITE.faded(0.3), 0.0);
    }
    if let Some([whole, bed]) = hollow(scene.all::<Sand>().map(|it| &it.0), land, 0.8) {
        picture.cover(Layer::SandRim, &whole, look.sand[0], 0.0);
        picture.cover(Layer::Sand, &bed, look.sand[1], 0.0);
        let (inner, mut noise) = (bed.grown(-0.5), Noise::at(bed.bounds().min));
        for (at, _) in lattice(inner.bounds(), Vec2::Y, vec2(2.2, 2.0)) {
            let centre = at + vec2(noise.between(-1.0, 1.0), noise.between(-1.0, 1.0));
            let (radius, opacity) = (noise.between(0.1, 0.24), noise.between(0.4, 1.0));
            if inner.contains(centre) {
                picture.disc(Layer::Speckles, centre, radius, look.speckle.faded(opacity));
            }
        }
    }
    if let Some([whole, surface]) = hollow(scene.all::<Water>().map(|it| &it.0), land, 1.0) {
        picture.cover(Layer::WaterRim, &whole, look.water[0], 0.0);
        picture.cover(Layer::Water, &surface, look.water[1], 0.0);
        picture.cover(Layer::Water, &surface.grown(-3.0).rounded(1.5), SHADE.faded(0.12), 0.0);
    }
    picture
}

/// All of `areas` as one region, and its bed, which lies `depth` below its upper edge. Neither has
/// a corner or a rim where it meets wood. `None` if there are no areas.
fn hollow<'a>(
    areas: impl Iterator<Item = &'a Area>,
    land: &Land,
    depth: f64,
) -> Option<[Region; 2]> {
    let (rects, others): (Vec<_>, Vec<_>) = areas.partition(|it| matches!(it, Area::Rect { .. }));
    if rects.is_empty() && others.is_empty() {
        return None;
    }
    let thin = others.iter().filter(|it| matches!(it, Area::Outline(_))).flat_map(|area| {
        let patch = area.patch();
        hairlines(area, |point| !patch.contains(point))
    });
    let others = Region::any(others.iter().copied().map(Region::from).chain(thin));
    let mut rects = Region::any(rects.into_iter().map(Region::from));
    // The wood is a hair larger here, so that no sliver parts it from a patch that touches it.
    let wood = land.wood.grown(0.05);
    if !rects.is_empty() {
        rects = rects.or(&wood).rounded(CORNER).and(&rects.grown(0.3));
    }
    let whole = rects.or(&others).and(&land.floor.grown(0.3));
    let joined = whole.or(&wood);
    let bed = joined.grown(-0.3).and(&joined.shifted(vec2(0.0, depth))).and(&whole);
    Some([whole, bed])
}

/// Places on `area` that are about `spacing` apart, have `room` to each side, and keep clear of the
/// rings on foci.
fn places(area: &Area, scene: &Scene, spacing: Vec2, room: Vec2) -> Vec<(Vec2, f64)> {
    let (patch, is_on_floor) = (area.patch(), Land::floor_test(scene));
    let bounds = patch.bounds().clipped_to(scene.bounds());
    let mut noise = Noise::at(bounds.min);
    let has_room = |&(at, _): &(Vec2, f64)| {
        let around = geo_core::Rect::spanning(at - room, at + room).corners();
        let mut foci = scene.all::<Mirror>().flat_map(|mirror| mirror.0.foci());
        around.into_iter().chain([at]).all(|it| patch.contains(it) && is_on_floor(it))
            && foci.all(|focus| focus.distance(at) > room.x + 4.0)
    };
    lattice(bounds, Vec2::Y, spacing)
        .map(|(at, _)| (at, noise.between(0.0, TAU)))
        .filter(has_room)
        .collect()
}

/// A pond's ripples, which a splash stirs up.
pub fn ripples(area: &Area, scene: &Scene) -> Moving {
    const HALF_LENGTH: f64 = 2.2;
    let (places, color) =
        (places(area, scene, vec2(11.0, 5.5), vec2(2.9, 1.3)), Look::of(scene.theme).ripple);
    let picture = move |motion: Motion| {
        let mut picture = Picture::default();
        for &(centre, phase) in &places {
            let (phase, height) = (phase + motion.breeze * 2.2, 0.38 + 0.4 * motion.flash());
            let wave = (-6..=6).map(|step| {
                let along = f64::from(step) / 6.0;
                centre + vec2(along * HALF_LENGTH, height * libm::sin(along * 3.6 + phase))
            });
            let glint = 0.62 + 0.2 * libm::sin(phase * 0.7);
            picture.stroke(Layer::Ripples, Figure::Line(wave.collect()), 0.4, color.faded(glint));
        }
        picture
    };
    let near = area.bounds().grown(1.0);
    Moving::new(picture, move |touch| matches!(touch, Touch::Splash(at) if near.contains(at)))
}

/// The sparkles on ice, which flare while a ball slides over it.
pub(crate) fn sparkles(area: &Area, scene: &Scene) -> Moving {
    let places = places(area, scene, vec2(19.0, 11.0), vec2(1.8, 1.8));
    let picture = move |motion: Motion| {
        let mut picture = Picture::default();
        for &(centre, phase) in &places {
            let centre = centre + Vec2::from_angle(3.0 * phase) * 0.8;
            let size = 0.8 + 0.25 * libm::sin(phase + motion.breeze * 3.0) + 0.5 * motion.flash();
            for way in [Vec2::X * size, Vec2::Y * size] {
                let points = vec![way, way.perp() * 0.22, -way, way.perp() * -0.22];
                picture.fill(
                    Layer::Relief,
                    Figure::Polygon(points.into_iter().map(|it| centre + it).collect()),
                    WHITE,
                );
            }
        }
        picture
    };
    Moving::under_ball(picture, area)
}
