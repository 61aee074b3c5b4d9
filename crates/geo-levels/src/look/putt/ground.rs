//! Grass, sand and water.

use std::f64::consts::TAU;

use geo_core::putt::Patch;
use geo_core::putt::rules::GREEN;
use geo_core::{Rect, Vec2, vec2};

use super::slab::{self, Coat};
use crate::hole::{Hole, Piece};
use crate::look::noise::Noise;
use crate::look::{Color, Figure, Layer, Picture, clip};

/// How far a hazard runs on under the outer rails.
const TUCK: f64 = 2.5;
const STRIPES: u32 = 12;
const LIGHT_GRASS: Color = Color::hex(0x4cb065);
const DARK_GRASS: Color = Color::hex(0x43a45c);
const SAND: [Coat; 2] = [
    Coat { layer: Layer::SandRim, color: Color::hex(0xcdb373), top: 0.0, sides: 0.0, bottom: 0.0 },
    Coat { layer: Layer::Sand, color: Color::hex(0xefdca4), top: 0.8, sides: 0.3, bottom: 0.2 },
];
const SPECKLE: Color = Color::hex(0xb0914e);
const WATER: [Coat; 2] = [
    Coat { layer: Layer::WaterRim, color: Color::hex(0x17558f), top: 0.0, sides: 0.0, bottom: 0.0 },
    Coat { layer: Layer::Water, color: Color::hex(0x2b80cc), top: 1.0, sides: 0.35, bottom: 0.25 },
];
const RIPPLE: Color = Color::hex(0xb5e0fa);

/// The mown green.
pub fn grass() -> Picture {
    let mut picture = Picture::default();
    let lawn = GREEN.grown(1.0);
    picture.fill(Layer::Ground, Figure::Rounded(lawn, 0.0), LIGHT_GRASS);
    let height = GREEN.size().y / f64::from(STRIPES);
    for stripe in (1..STRIPES).step_by(2) {
        let top = GREEN.min.y + f64::from(stripe) * height;
        let stripe = Rect::new(lawn.min.x, top, lawn.size().x, height);
        picture.fill(Layer::Ground, Figure::Rounded(stripe, 0.0), DARK_GRASS);
    }
    picture
}

/// A rounded patch of grass, for an illustration.
pub fn lawn(area: Rect) -> Picture {
    let mut picture = Picture::default();
    picture.fill(Layer::Ground, Figure::Rounded(area, 4.0), LIGHT_GRASS);
    picture
}

/// One of `hole`'s patches of sand.
pub fn sand(piece: Piece, hole: &Hole) -> Picture {
    let mut picture = hollow(piece, &hole.sand, hole, &SAND);
    let bed = slab::visible(piece).grown(-1.1);
    let inner = drawn_in(piece, 1.1);
    let mut noise = Noise::at(bed.min);
    for _ in 0..(bed.size().x.max(0.0) * bed.size().y.max(0.0) / 3.5).min(400.0) as u32 {
        let (centre, radius) = (noise.within(bed), noise.between(0.1, 0.24));
        let color = SPECKLE.faded(noise.between(0.4, 1.0));
        if inner.contains(centre) {
            picture.disc(Layer::Speckles, centre, radius, color);
        }
    }
    picture
}

/// One of `hole`'s ponds, without its ripples.
pub fn water(piece: Piece, hole: &Hole) -> Picture {
    hollow(piece, &hole.water, hole, &WATER)
}

/// A pond's ripples, after `time` seconds of breeze.
pub fn ripples(piece: Piece, time: f64) -> Picture {
    const HALF_LENGTH: f64 = 2.4;
    let pond = slab::visible(piece);
    let rows = (pond.size().y / 6.0).round().max(1.0);
    let mut noise = Noise::at(pond.min);
    let mut picture = Picture::default();
    for row in 0..rows as u32 {
        let y = pond.min.y + (f64::from(row) + 0.55) * pond.size().y / rows;
        let Some([left, right]) = shores(piece, y) else { continue };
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
            picture.stroke(Layer::Ripples, Figure::Line(wave.collect()), 0.4, RIPPLE.faded(glint));
        }
    }
    picture
}

/// A hazard runs on under the rails that it touches, so that no grass shows in its corners.
fn hollow(piece: Piece, kin: &[Piece], hole: &Hole, coats: &[Coat]) -> Picture {
    if matches!(piece, Piece::Ellipse { .. }) {
        return round_hollow(piece, coats);
    }
    let tucked = |&piece: &Piece| {
        let Rect { min, max } = slab::visible(piece);
        let out = |side: f64, edge: f64| if side == edge { TUCK } else { 0.0 };
        Rect {
            min: min - vec2(out(min.x, GREEN.min.x), out(min.y, GREEN.min.y)),
            max: max + vec2(out(max.x, GREEN.max.x), out(max.y, GREEN.max.y)),
        }
    };
    let rails = hole.rails.iter().copied().map(slab::visible);
    let kin = kin.iter().filter(|piece| matches!(piece, Piece::Rect { .. }));
    slab::paint(tucked(&piece), kin.map(tucked).chain(rails), 1.8, coats)
}

fn round_hollow(piece: Piece, coats: &[Coat]) -> Picture {
    const SIDES: u32 = 96;
    let mut picture = Picture::default();
    for coat in coats {
        let Patch::Oval(oval) = drawn_in(piece, coat.top.midpoint(coat.bottom)) else { continue };
        let sunk = vec2(0.0, (coat.top - coat.bottom) / 2.0);
        let corner = |index| oval.point(TAU * f64::from(index) / f64::from(SIDES)) + sunk;
        let edge: Vec<_> = (0..SIDES).map(corner).collect();
        picture.fill(
            coat.layer,
            Figure::Polygon(clip::polygon(&edge, GREEN.grown(TUCK))),
            coat.color,
        );
    }
    picture
}

/// `piece`, smaller by `margin` all round.
fn drawn_in(piece: Piece, margin: f64) -> Patch {
    match piece {
        Piece::Rect { .. } => piece.bounds().grown(-margin).into(),
        Piece::Ellipse { centre, radii, turn } => {
            Piece::Ellipse { centre, radii: radii - vec2(margin, margin), turn }.patch()
        }
    }
}

/// The left and right ends of the water that shows at the height `y`.
fn shores(piece: Piece, y: f64) -> Option<[f64; 2]> {
    let Rect { min, max } = slab::visible(piece);
    let Patch::Oval(oval) = drawn_in(piece, 1.0) else { return Some([min.x, max.x]) };
    let [left, right] = *oval.crossings(vec2(0.0, y), Vec2::X) else { return None };
    Some([left.max(min.x), right.min(max.x)])
}
