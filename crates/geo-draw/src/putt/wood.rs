//! Rails, and the rim round the fairway.

use geo_core::{Rect, Vec2, vec2};
use geo_levels::element::Rail;
use geo_levels::{Scene, Theme};

use super::land::{Land, RIM};
use crate::noise::Noise;
use crate::region::Region;
use crate::theme::{Look, Trim};
use crate::{Color, Figure, Layer, Picture, palette};

pub(super) const SHADOW: Color = palette::SHADE.faded(0.3);
/// Where the sun throws a rail's shadow.
pub(super) const SHADOW_OFFSET: Vec2 = vec2(0.6, 1.1);
/// The layers of a rail's side, its bevel and its top.
pub(super) const COATS: [Layer; 3] = [Layer::WoodSide, Layer::WoodBevel, Layer::Wood];

/// All of a hole's wood as one piece, with its trim.
pub(super) fn wood(scene: &Scene, land: &Land) -> Picture {
    let look = Look::of(scene.theme);
    let (mut picture, top) = bevelled(&land.wood, look);
    let rim = land.floor.grown(RIM / 2.0).shifted(vec2(0.0, -0.1));
    let rails =
        scene.all::<Rail>().flat_map(|rail| spines(rail.0.bounds().clipped_to(scene.bounds())));
    let room = top.grown(-0.3);
    for line in rim.contours().map(Figure::Polygon).chain(rails) {
        trim(&mut picture, &line, look, |point| room.contains(point));
    }
    picture
}

/// One rail by itself, for an illustration.
pub fn plank(rect: Rect) -> Picture {
    let look = Look::of(Theme::default());
    let (mut picture, _) = bevelled(&Figure::Rounded(rect, 0.8).into(), look);
    spines(rect).for_each(|line| trim(&mut picture, &line, look, |_| true));
    picture
}

/// `wood` with its shadow, and the part of it that is its top.
fn bevelled(wood: &Region, look: &Look) -> (Picture, Region) {
    let mut picture = Picture::default();
    let bevel = wood.grown(-0.25).and(&wood.shifted(vec2(0.0, -0.9)));
    let top = bevel.and(&wood.shifted(vec2(0.3, 0.6)).grown(-0.15));
    picture.cover(Layer::Shadow, &wood.shifted(SHADOW_OFFSET), SHADOW, 1.4);
    for ((layer, region), color) in COATS.into_iter().zip([wood, &bevel, &top]).zip(look.wood) {
        picture.cover(layer, region, color, 0.0);
    }
    (picture, top)
}

/// Lines along the length of `rail`, about a rim's width apart.
fn spines(rail: Rect) -> impl Iterator<Item = Figure> {
    let (size, middle) = (rail.size(), rail.centre() - vec2(0.0, 0.1));
    let along = if size.x >= size.y { Vec2::X } else { Vec2::Y };
    let (length, breadth) = (size.x.max(size.y) - 2.0, size.x.min(size.y));
    let count = (breadth / RIM).round().min(8.0);
    (0..count as u32).map(move |index| {
        let through = middle + along.perp() * (breadth * ((f64::from(index) + 0.5) / count - 0.5));
        Figure::Line(vec![through - along * (length / 2.0), through + along * (length / 2.0)])
    })
}

/// The theme's trim along `line`, wherever it `fits`.
fn trim(picture: &mut Picture, line: &Figure, look: &Look, fits: impl Fn(Vec2) -> bool) {
    let (length, spacing) = match look.trim {
        Trim::Grain => (7.0, 5.5),
        Trim::Bulbs => (0.1, 6.5),
        Trim::Strip => (5.0, 9.0),
        Trim::Ticks => (0.1, 2.0),
    };
    let mut noise = Noise::at(line.bounds().min);
    for (points, index) in line.stretches(length, spacing).into_iter().zip(0..) {
        let [first, .., last] = points[..] else { continue };
        let (middle, across) =
            (points[points.len() / 2], (last - first).direction().unwrap_or_default().perp());
        if ![first, middle, last].into_iter().all(&fits) {
            continue;
        }
        match look.trim {
            Trim::Grain => {
                let off = across * noise.between(-0.8, 0.8);
                let streak = Figure::Line(points.iter().map(|&point| point + off).collect());
                picture.stroke(
                    Layer::Grain,
                    streak,
                    0.17,
                    look.grain.faded(noise.between(0.5, 1.0)),
                );
            }
            Trim::Bulbs => {
                picture.disc(Layer::Grain, middle, 1.5, look.grain.faded(0.4)).soften(1.8);
                picture.disc(Layer::Grain, middle, 0.65, look.grain);
            }
            Trim::Strip => {
                picture.stroke(Layer::Grain, Figure::Line(points.clone()), 1.1, look.wood[0]);
                picture.stroke(Layer::Grain, Figure::Line(points), 0.5, look.grain);
            }
            Trim::Ticks => {
                let half = across * if index % 5 == 0 { 0.95 } else { 0.45 };
                picture.line(Layer::Grain, [middle - half, middle + half], 0.18, look.grain);
            }
        }
    }
}
