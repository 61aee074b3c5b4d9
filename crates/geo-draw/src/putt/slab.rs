//! Rectangles of one material that merge where they touch.

use geo_core::{Rect, vec2};

use crate::{Color, Figure, Layer, Picture};
use geo_levels::shape::Area;

/// The most neighbours that a rectangle merges with. Further joins would only hide each other.
const MOST_JOINS: usize = 12;

/// One layer of paint: the rectangle, inset from its edges.
pub(super) struct Coat {
    pub layer: Layer,
    pub color: Color,
    pub top: f64,
    pub sides: f64,
    pub bottom: f64,
}

/// The part of `area` that shows on the `board`.
pub(super) fn visible(area: Area, board: Rect) -> Rect {
    area.bounds().clipped_to(board)
}

/// Paints `slab`, and extends each coat into the `neighbours` that touch it.
pub(super) fn paint(
    slab: Rect,
    neighbours: impl Iterator<Item = Rect>,
    radius: f64,
    coats: &[Coat],
) -> Picture {
    let touching = neighbours.filter(|other| *other != slab && other.touches(slab));
    let joins = touching.take(MOST_JOINS).flat_map(|other| joins(slab, other));
    let mut picture = Picture::default();
    for rect in joins.chain([slab]) {
        for coat in coats {
            let min = rect.min + vec2(coat.sides, coat.top);
            let max = rect.max - vec2(coat.sides, coat.bottom);
            if min.x < max.x && min.y < max.y {
                let figure = Figure::Rounded(Rect { min, max }, radius - coat.sides);
                picture.fill(coat.layer, figure, coat.color);
            }
        }
    }
    picture
}

/// The rectangles that run across and down through both of two touching ones.
fn joins(a: Rect, b: Rect) -> [Rect; 2] {
    let shared = a.clipped_to(b);
    let (first, last) = (Rect::spanning(a.min, b.min).min, Rect::spanning(a.max, b.max).max);
    [
        Rect { min: vec2(first.x, shared.min.y), max: vec2(last.x, shared.max.y) },
        Rect { min: vec2(shared.min.x, first.y), max: vec2(shared.max.x, last.y) },
    ]
}
