//! Grass, sand and water.

use std::f64::consts::TAU;

use geo_core::putt::Patch;
use geo_core::{Rect, Vec2, vec2};
use geo_levels::element::{Rail, Sand, Water};
use geo_levels::shape::Area;
use geo_levels::{Scene, Theme};

use super::slab::{self, Coat};
use crate::noise::Noise;
use crate::theme::Colors;
use crate::{Figure, Layer, Picture, clip};

/// How far a hazard's drawing extends under the outer rails.
const TUCK: f64 = 2.5;
const STRIPES: u32 = 12;

/// The mown green.
pub fn grass(scene: &Scene) -> Picture {
    let mut picture = Picture::default();
    let (board, [light, dark]) = (scene.bounds(), Colors::of(scene.theme).grass);
    let lawn = board.grown(1.0);
    picture.fill(Layer::Ground, Figure::Rounded(lawn, 0.0), light);
    let height = board.size().y / f64::from(STRIPES);
    for stripe in (1..STRIPES).step_by(2) {
        let top = board.min.y + f64::from(stripe) * height;
        let stripe = Rect::new(lawn.min.x, top, lawn.size().x, height);
        picture.fill(Layer::Ground, Figure::Rounded(stripe, 0.0), dark);
    }
    picture
}

/// A rounded patch of grass, for an illustration.
pub fn lawn(area: Rect) -> Picture {
    let mut picture = Picture::default();
    picture.fill(Layer::Ground, Figure::Rounded(area, 4.0), Colors::of(Theme::default()).grass[0]);
    picture
}

/// One of `scene`'s patches of sand.
pub fn sand(area: Area, scene: &Scene) -> Picture {
    let Colors { sand: [rim, bed], speckle, .. } = *Colors::of(scene.theme);
    let coats = [
        Coat { layer: Layer::SandRim, color: rim, top: 0.0, sides: 0.0, bottom: 0.0 },
        Coat { layer: Layer::Sand, color: bed, top: 0.8, sides: 0.3, bottom: 0.2 },
    ];
    let mut picture = hollow(area, scene.all::<Sand>().map(|sand| sand.0), scene, &coats);
    let bed = slab::visible(area, scene.bounds()).grown(-1.1);
    let inner = drawn_in(area, 1.1);
    let mut noise = Noise::at(bed.min);
    for _ in 0..(bed.size().x.max(0.0) * bed.size().y.max(0.0) / 3.5).min(400.0) as u32 {
        let (centre, radius) = (noise.within(bed), noise.between(0.1, 0.24));
        let color = speckle.faded(noise.between(0.4, 1.0));
        if inner.contains(centre) {
            picture.disc(Layer::Speckles, centre, radius, color);
        }
    }
    picture
}

/// One of `scene`'s ponds, without its ripples.
pub fn water(area: Area, scene: &Scene) -> Picture {
    let [rim, surface] = Colors::of(scene.theme).water;
    let coats = [
        Coat { layer: Layer::WaterRim, color: rim, top: 0.0, sides: 0.0, bottom: 0.0 },
        Coat { layer: Layer::Water, color: surface, top: 1.0, sides: 0.35, bottom: 0.25 },
    ];
    hollow(area, scene.all::<Water>().map(|water| water.0), scene, &coats)
}

/// A pond's ripples, after `time` seconds of breeze.
pub fn ripples(area: Area, board: Rect, theme: Theme, time: f64) -> Picture {
    const HALF_LENGTH: f64 = 2.4;
    let pond = slab::visible(area, board);
    let rows = (pond.size().y / 6.0).round().max(1.0);
    let mut noise = Noise::at(pond.min);
    let mut picture = Picture::default();
    for row in 0..rows as u32 {
        let y = pond.min.y + (f64::from(row) + 0.55) * pond.size().y / rows;
        let Some([left, right]) = shores(area, board, y) else { continue };
        let half_length = HALF_LENGTH.min((right - left) / 2.0 - 1.0);
        if half_length < 0.9 || pond.size().y < 2.0 {
            continue;
        }
        let columns = ((right - left) / 12.0).round().max(1.0);
        let width = (right - left) / columns;
        let play = (width / 2.0 - half_length - 1.0).max(0.0);
        for column in 0..columns as u32 {
            let phase = noise.between(0.0, TAU) + time * 2.2;
            let stagger = if row % 2 == 0 { -0.6 } else { 0.6 } + noise.between(-0.4, 0.4);
            let centre = vec2(left + (f64::from(column) + 0.5) * width + stagger * play, y);
            let wave = (-6..=6).map(|step| {
                let along = f64::from(step) / 6.0;
                centre + vec2(along * half_length, 0.38 * libm::sin(along * 3.6 + phase))
            });
            let glint = 0.62 + 0.2 * libm::sin(phase * 0.7);
            picture.stroke(
                Layer::Ripples,
                Figure::Line(wave.collect()),
                0.4,
                Colors::of(theme).ripple.faded(glint),
            );
        }
    }
    picture
}

/// A hazard extends under the rails that it touches, so that no grass shows in its corners.
fn hollow(
    area: Area,
    same_kind: impl Iterator<Item = Area>,
    scene: &Scene,
    coats: &[Coat],
) -> Picture {
    let board = scene.bounds();
    if matches!(area, Area::Ellipse { .. }) {
        return round_hollow(area, board, coats);
    }
    let tucked = |area: Area| {
        let Rect { min, max } = slab::visible(area, board);
        let out = |side: f64, edge: f64| if side == edge { TUCK } else { 0.0 };
        Rect {
            min: min - vec2(out(min.x, board.min.x), out(min.y, board.min.y)),
            max: max + vec2(out(max.x, board.max.x), out(max.y, board.max.y)),
        }
    };
    let rails = scene.all::<Rail>().map(|rail| slab::visible(rail.0, board));
    let rectangles = same_kind.filter(|area| matches!(area, Area::Rect { .. }));
    slab::paint(tucked(area), rectangles.map(tucked).chain(rails), 1.8, coats)
}

fn round_hollow(area: Area, board: Rect, coats: &[Coat]) -> Picture {
    const SIDES: u32 = 96;
    let mut picture = Picture::default();
    for coat in coats {
        let Patch::Oval(oval) = drawn_in(area, coat.top.midpoint(coat.bottom)) else { continue };
        let sunk = vec2(0.0, (coat.top - coat.bottom) / 2.0);
        let corner = |index| oval.point(TAU * f64::from(index) / f64::from(SIDES)) + sunk;
        let edge: Vec<_> = (0..SIDES).map(corner).collect();
        picture.fill(
            coat.layer,
            Figure::Polygon(clip::polygon(&edge, board.grown(TUCK))),
            coat.color,
        );
    }
    picture
}

/// `area`, smaller by `margin` all round.
fn drawn_in(area: Area, margin: f64) -> Patch {
    if let Area::Ellipse { centre, radii, turn } = area {
        Area::Ellipse { centre, radii: radii - vec2(margin, margin), turn }.patch()
    } else {
        area.bounds().grown(-margin).into()
    }
}

/// The left and right ends of the water that shows at the height `y`.
fn shores(area: Area, board: Rect, y: f64) -> Option<[f64; 2]> {
    let Rect { min, max } = slab::visible(area, board);
    let Patch::Oval(oval) = drawn_in(area, 1.0) else { return Some([min.x, max.x]) };
    let [left, right] = *oval.crossings(vec2(0.0, y), Vec2::X) else { return None };
    Some([left.max(min.x), right.min(max.x)])
}
