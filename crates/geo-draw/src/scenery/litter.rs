//! The small marks that give a backdrop its texture.

use std::f64::consts::PI;

use geo_core::{Rect, Vec2, vec2};

use super::cells;
use crate::noise::Noise;
use crate::palette::WHITE;
use crate::{Color, Figure, Layer, Picture};

const PLANK: Vec2 = vec2(54.0, 9.0);

#[derive(Clone, Copy, Debug)]
pub(crate) enum Litter {
    Tufts,
    Waves,
    Planks,
    Drifts,
    Stars,
}

impl Litter {
    pub fn draw(self, picture: &mut Picture, view: Rect, seed: Vec2, up: Vec2, color: Color) {
        // A spot in each square of one side, with noise of its own.
        let spots = |side: f64| {
            cells(view.grown(side), side).map(move |corner| {
                let mut noise = Noise::at(corner + seed * side);
                (noise.within(Rect::new(corner.x, corner.y, side, side)), noise)
            })
        };
        // Wide soft patches keep a backdrop from looking flat.
        let (side, opacity) = if let Self::Stars = self { (75.0, 0.42) } else { (44.0, 0.3) };
        for (at, mut noise) in spots(side) {
            let (radius, opacity) =
                (noise.between(0.25, 0.45) * side, noise.between(0.3, 1.0) * opacity);
            picture.disc(Layer::Backdrop, at, radius, color.faded(opacity)).soften(1.7 * radius);
        }
        let mut stroke = |figure, width, color| {
            picture.stroke(Layer::Backdrop, figure, width, color).soften(0.0)
        };
        match self {
            Self::Tufts => spots(9.0).for_each(|(at, _)| {
                let blades = [
                    vec2(-0.9, -1.1),
                    Vec2::ZERO,
                    vec2(0.1, -1.6),
                    vec2(0.3, 0.0),
                    vec2(1.2, -1.0),
                ];
                stroke(
                    Figure::Line(blades.map(|it| at + it.rotated(up.perp())).into()),
                    0.28,
                    color,
                );
            }),
            Self::Waves => spots(12.0).for_each(|(at, mut noise)| {
                let wave = (-6..=6)
                    .map(|it| vec2(f64::from(it) * 0.5, 0.4 * libm::sin(f64::from(it) * 0.8)))
                    .map(|it| at + it.rotated(up.perp()));
                stroke(Figure::Line(wave.collect()), 0.35, color.faded(noise.between(0.5, 1.0)));
            }),
            Self::Drifts => spots(13.0).for_each(|(at, mut noise)| {
                stroke(
                    Figure::arc(at, noise.between(4.0, 9.0), up.angle() - 0.18 * PI, 0.36 * PI),
                    0.5,
                    color,
                );
                let flake = at + vec2(noise.between(-6.0, 6.0), noise.between(-6.0, 6.0));
                stroke(Figure::Circle(flake, 0.12), 0.3, WHITE.faded(0.4));
            }),
            Self::Stars => spots(7.0).for_each(|(at, mut noise)| {
                let size = noise.between(0.05, 0.16);
                stroke(Figure::Circle(at, size), 2.0 * size, WHITE.faded(noise.between(0.2, 0.9)));
            }),
            Self::Planks => {
                for row in (view.min.y / PLANK.y).floor() as i32..=(view.max.y / PLANK.y) as i32 {
                    let y = f64::from(row) * PLANK.y;
                    stroke(
                        Figure::Line(vec![vec2(view.min.x, y), vec2(view.max.x, y)]),
                        0.4,
                        color,
                    );
                    for corner in
                        cells(Rect::spanning(vec2(view.min.x, 0.0), vec2(view.max.x, 0.0)), PLANK.x)
                    {
                        let mut noise = Noise::at(vec2(corner.x, y) + seed);
                        let end = vec2(corner.x + noise.between(0.0, PLANK.x), y);
                        stroke(Figure::Line(vec![end, end + vec2(0.0, PLANK.y)]), 0.35, color);
                        for _ in 0..3 {
                            let from =
                                noise.within(Rect::new(corner.x, y + 1.5, PLANK.x, PLANK.y - 3.0));
                            let to = from + vec2(noise.between(5.0, 16.0), 0.0);
                            stroke(Figure::Line(vec![from, to]), 0.2, color.faded(0.6));
                        }
                    }
                }
            }
        }
    }
}
