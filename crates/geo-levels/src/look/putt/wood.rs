//! Rails.

use geo_core::putt::rules::GREEN;
use geo_core::{Rect, Vec2, vec2};

use super::HOLE_FRAME;
use super::slab::{self, Coat};
use crate::hole::{Hole, Piece};
use crate::look::noise::Noise;
use crate::look::{Color, Figure, Layer, Picture, palette};

pub(super) const COATS: [Coat; 3] = [
    Coat { layer: Layer::WoodSide, color: Color::hex(0x85532a), top: 0.0, sides: 0.0, bottom: 0.0 },
    Coat {
        layer: Layer::WoodBevel,
        color: Color::hex(0xe8b67c),
        top: 0.15,
        sides: 0.3,
        bottom: 0.9,
    },
    Coat { layer: Layer::Wood, color: Color::hex(0xcd9156), top: 0.55, sides: 0.3, bottom: 0.8 },
];
pub(super) const GRAIN: Color = Color::hex(0xb97d45);
pub(super) const SHADOW: Color = palette::SHADE.faded(0.3);
/// Where the sun throws a rail's shadow.
pub(super) const SHADOW_OFFSET: Vec2 = vec2(0.6, 1.1);

/// The four outer rails.
pub fn frame() -> Picture {
    let planks = outer_rails().map(|rail| plank(rail, [].into_iter(), 2.0));
    let mut picture: Picture = planks.into_iter().collect();
    let Rect { min, max } = GREEN;
    let under_top =
        Rect { min: min - vec2(2.0, 2.0), max: vec2(max.x + 2.0, min.y + SHADOW_OFFSET.y) };
    let under_left =
        Rect { min: min - vec2(2.0, 0.0), max: vec2(min.x + SHADOW_OFFSET.x, max.y + 2.0) };
    for shadow in [under_top, under_left] {
        picture.fill(Layer::Shadow, Figure::Rounded(shadow, 0.0), SHADOW).soften(1.4);
    }
    picture
}

/// One of `hole`'s rails, joined to those that it touches.
pub fn rail(piece: Piece, hole: &Hole) -> Picture {
    let rail = slab::visible(piece);
    let mut picture = plank(rail, all_rails(hole), 0.8);
    let shadow = rail.shifted(SHADOW_OFFSET).clipped_to(GREEN.grown(1.0));
    picture.fill(Layer::Shadow, Figure::Rounded(shadow, 1.0), SHADOW).soften(1.4);
    picture
}

fn all_rails(hole: &Hole) -> impl Iterator<Item = Rect> {
    outer_rails().into_iter().chain(hole.rails.iter().copied().map(slab::visible))
}

fn outer_rails() -> [Rect; 4] {
    let Rect { min, max } = HOLE_FRAME;
    [
        Rect { min, max: vec2(max.x, GREEN.min.y) },
        Rect { min, max: vec2(GREEN.min.x, max.y) },
        Rect { min: vec2(min.x, GREEN.max.y), max },
        Rect { min: vec2(GREEN.max.x, min.y), max },
    ]
}

fn plank(rect: Rect, neighbours: impl Iterator<Item = Rect>, radius: f64) -> Picture {
    let mut picture = slab::paint(rect, neighbours, radius, &COATS);
    let face = rect.grown(-1.2).shifted(vec2(0.0, -0.1));
    let size = face.size();
    if size.x <= 0.0 || size.y <= 0.0 {
        return picture;
    }
    let along = if size.x >= size.y { Vec2::X } else { Vec2::Y };
    let mut noise = Noise::at(rect.min + rect.size() * 0.3);
    for _ in 0..(rect.size().x * rect.size().y / 22.0).min(60.0) as u32 {
        let (middle, reach) = (noise.within(face), along * noise.between(2.0, 7.0));
        let ends = [middle - reach, middle + reach].map(|end| face.clamp(end));
        picture.line(Layer::Grain, ends, 0.16, GRAIN.faded(noise.between(0.4, 0.9)));
    }
    picture
}
