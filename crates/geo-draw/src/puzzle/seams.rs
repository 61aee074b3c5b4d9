//! Glued boards: the marks on their seams, and the dim copies beyond.

use geo_core::{Board, Rect, Tile, Vec2, vec2};

use crate::palette::{INK, SEAMS};
use crate::{Figure, Layer, Paint, Picture, Shape, clip};

/// A flag or a glow may stand this far out from what it belongs to.
const OVERHANG: f64 = 8.0;
/// The copies fade into the dark over this many units, in so many steps.
const FADE: (f64, u32) = (5.0, 10);

/// `picture`, which is drawn in the plane, with every copy of it that shows on and round `board`.
pub fn repeated(picture: Picture, board: Board) -> Picture {
    if !board.is_glued() {
        return picture;
    }
    let mut view = board.room();
    if !board.edges.seams()[1] {
        (view.min.y, view.max.y) = (view.min.y - OVERHANG, view.max.y + OVERHANG);
    }
    let copies = picture.shapes().iter().flat_map(|shape| {
        let tiles = board.tiles(shape.figure.bounds(), view);
        let figures =
            tiles.flat_map(move |tile| clipped(copy(&shape.figure, tile), shape.paint, view));
        figures.map(|figure| Shape { figure, ..*shape })
    });
    copies.collect()
}

/// A puzzle's `picture` for a small space, and the part of the sheet that it fills. Of a glued
/// board's copies it keeps just enough to show that they are there.
pub fn close_up(picture: Picture, board: Board) -> (Picture, Rect) {
    let whole = board.room().grown(super::RIM);
    if !board.is_glued() {
        return (picture, whole);
    }
    let view = board.bounds.grown(OVERHANG).clipped_to(whole);
    (cropped(&picture, view), view)
}

/// The part of `picture` that lies in `view`.
pub(super) fn cropped(picture: &Picture, view: Rect) -> Picture {
    let parts = |shape: &Shape| {
        let figures = clipped(shape.figure.clone(), shape.paint, view);
        figures.into_iter().map(|figure| Shape { figure, ..*shape }).collect::<Vec<_>>()
    };
    picture.shapes().iter().flat_map(parts).collect()
}

fn copy(figure: &Figure, tile: Tile) -> Figure {
    let all = |points: &[Vec2]| points.iter().map(|&point| tile.point(point)).collect();
    match *figure {
        Figure::Circle(centre, radius) => Figure::Circle(tile.point(centre), radius),
        Figure::Rounded(rect, radius) => Figure::Rounded(tile.rect(rect), radius),
        Figure::Polygon(ref points) => Figure::Polygon(all(points)),
        Figure::Contours(ref contours) => {
            Figure::Contours(contours.iter().map(|it| all(it)).collect())
        }
        Figure::Line(ref points) => Figure::Line(all(points)),
    }
}

fn clipped(figure: Figure, paint: Paint, view: Rect) -> Vec<Figure> {
    let Rect { min, max } = figure.bounds();
    if view.contains(min) && view.contains(max) {
        return vec![figure];
    }
    let mut points = figure.points(0.02);
    if paint == Paint::Fill {
        return vec![Figure::Polygon(clip::polygon(&points, view))];
    }
    points.extend(points.first().copied().filter(|_| figure.is_closed()));
    clip::runs(&points, view).into_iter().map(Figure::Line).collect()
}

/// What dims the copies, and the seams: dashed, with arrows that match where the sides are glued.
pub(super) fn seams(board: Board) -> Picture {
    let mut picture = Picture::default();
    if !board.is_glued() {
        return picture;
    }
    shade_beyond(&mut picture, board, board.bounds, 0.52);
    let (width, steps) = FADE;
    for step in 0..steps {
        let share = f64::from(step) / f64::from(steps - 1);
        shade_beyond(
            &mut picture,
            board,
            board.room().grown(-width * (1.0 - share)),
            0.1 + 0.9 * share * share * share,
        );
    }
    let [top_left, top_right, bottom_right, bottom_left] = board.bounds.corners();
    let right =
        if board.edges.flips() { [top_right, bottom_right] } else { [bottom_right, top_right] };
    for side in [[bottom_left, top_left], right] {
        picture.append(seam(side, 0));
    }
    for side in [[top_left, top_right], [bottom_left, bottom_right]] {
        picture.append(if board.edges.seams()[1] { seam(side, 1) } else { Picture::default() });
    }
    picture
}

/// Darkens what lies beyond those sides of `inner` that are over a seam.
fn shade_beyond(picture: &mut Picture, board: Board, inner: Rect, opacity: f64) {
    // Strokes that were cut off at the room's edge end a little beyond it.
    let Rect { min, max } = board.room().grown(super::RIM + 2.0);
    let mut sides = vec![[min, vec2(inner.min.x, max.y)], [vec2(inner.max.x, min.y), max]];
    if board.edges.seams()[1] {
        sides.push([vec2(inner.min.x, min.y), vec2(inner.max.x, inner.min.y)]);
        sides.push([vec2(inner.min.x, inner.max.y), vec2(inner.max.x, max.y)]);
    }
    for [min, max] in sides {
        picture.fill(Layer::Seam, Figure::Rounded(Rect { min, max }, 0.0), INK.faded(opacity));
    }
}

/// One side of the first or the second `pair`, which has one arrowhead or two. They are off its
/// middle, so that a side which is glued upside down has them at the other end too.
pub(crate) fn seam([from, to]: [Vec2; 2], pair: usize) -> Picture {
    let (mut picture, way) = (Picture::default(), (to - from).direction().unwrap_or_default());
    picture.dashes(Layer::Seam, [from, to], 1.5, 0.45, SEAMS[pair]);
    for head in 0..=pair {
        let tip = from.lerp(to, 0.72) + way * (2.4 * head as f64);
        let barb = |side: f64| tip - way * 2.6 + way.perp() * side;
        picture.stroke(
            Layer::Seam,
            Figure::Line(vec![barb(2.0), tip, barb(-2.0)]),
            0.7,
            SEAMS[pair],
        );
    }
    picture
}
