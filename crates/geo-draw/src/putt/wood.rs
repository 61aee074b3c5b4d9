//! Rails.

use geo_core::{Rect, Vec2, vec2};
use geo_levels::element::Rail;
use geo_levels::shape::Area;
use geo_levels::{Game, Scene};

use super::slab::{self, Coat};
use crate::noise::Noise;
use crate::theme::Colors;
use crate::{Color, Figure, Layer, Picture, frame, palette};

pub(super) const SHADOW: Color = palette::SHADE.faded(0.3);
/// Where the sun throws a rail's shadow.
pub(super) const SHADOW_OFFSET: Vec2 = vec2(0.6, 1.1);

pub(super) fn coats(colors: &Colors) -> [Coat; 3] {
    let [side, bevel, top] = colors.wood;
    [
        Coat { layer: Layer::WoodSide, color: side, top: 0.0, sides: 0.0, bottom: 0.0 },
        Coat { layer: Layer::WoodBevel, color: bevel, top: 0.15, sides: 0.3, bottom: 0.9 },
        Coat { layer: Layer::Wood, color: top, top: 0.55, sides: 0.3, bottom: 0.8 },
    ]
}

/// The four outer rails.
pub fn outer_rails(scene: &Scene) -> Picture {
    let planks = outer_rects(scene).map(|rail| plank(rail, [].into_iter(), 2.0, scene));
    let mut picture: Picture = planks.into_iter().collect();
    let Rect { min, max } = scene.bounds();
    let under_top =
        Rect { min: min - vec2(2.0, 2.0), max: vec2(max.x + 2.0, min.y + SHADOW_OFFSET.y) };
    let under_left =
        Rect { min: min - vec2(2.0, 0.0), max: vec2(min.x + SHADOW_OFFSET.x, max.y + 2.0) };
    for shadow in [under_top, under_left] {
        picture.fill(Layer::Shadow, Figure::Rounded(shadow, 0.0), SHADOW).soften(1.4);
    }
    picture
}

/// One of `scene`'s rails, joined to those that it touches.
pub fn rail(area: Area, scene: &Scene) -> Picture {
    let visible = |area| slab::visible(area, scene.bounds());
    let all = outer_rects(scene).into_iter().chain(scene.all::<Rail>().map(|it| visible(it.0)));
    let mut picture = plank(visible(area), all, 0.8, scene);
    let shadow = visible(area).shifted(SHADOW_OFFSET).clipped_to(scene.bounds().grown(1.0));
    picture.fill(Layer::Shadow, Figure::Rounded(shadow, 1.0), SHADOW).soften(1.4);
    picture
}

fn outer_rects(scene: &Scene) -> [Rect; 4] {
    let (Rect { min, max }, board) = (frame(scene, Game::Putt), scene.bounds());
    [
        Rect { min, max: vec2(max.x, board.min.y) },
        Rect { min, max: vec2(board.min.x, max.y) },
        Rect { min: vec2(min.x, board.max.y), max },
        Rect { min: vec2(board.max.x, min.y), max },
    ]
}

fn plank(
    rect: Rect,
    neighbours: impl Iterator<Item = Rect>,
    radius: f64,
    scene: &Scene,
) -> Picture {
    let colors = Colors::of(scene.theme);
    let mut picture = slab::paint(rect, neighbours, radius, &coats(colors));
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
        picture.line(Layer::Grain, ends, 0.16, colors.grain.faded(noise.between(0.4, 0.9)));
    }
    picture
}
