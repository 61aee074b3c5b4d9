//! Construction lines.

use geo_core::conic::Hyperbola;
use geo_core::{Rect, Vec2, vec2};

use super::clip;
use super::mirror::figures;
use crate::palette::{ACTION, DIM, MIRROR, WHITE};
use crate::{Figure, Layer, Picture};
use geo_levels::puzzle::Puzzle;
use geo_levels::shape::Conic;

/// A plus sign in a thin ring, which marks a focus that cannot be moved.
pub(crate) fn focus_mark(focus: Vec2) -> Picture {
    let mut picture = Picture::default();
    let color = MIRROR.mixed(DIM, 0.3);
    for arm in [vec2(1.0, 0.0), vec2(0.0, 1.0)] {
        picture.line(Layer::Mark, [focus - arm, focus + arm], 0.36, color);
    }
    picture.stroke(Layer::Mark, Figure::Circle(focus, 1.9), 0.22, color);
    picture
}

/// A dashed line from a handle to a target round the place where it belongs.
pub fn pointer(from: Vec2, to: Vec2) -> Picture {
    const RADIUS: f64 = 4.4;
    let mut picture = Picture::default();
    if let Some(way) = (to - from).direction().filter(|_| from.distance(to) > 2.0 * RADIUS) {
        picture.dashes(Layer::Overlay, [to - way * RADIUS, from + way * 3.5], 1.0, 0.4, WHITE);
    }
    picture.disc(Layer::Guide, to, RADIUS, WHITE.faded(0.2));
    picture.stroke(Layer::Overlay, Figure::Circle(to, RADIUS), 0.4, WHITE);
    picture
}

/// A mark on each focus of a fixed mirror, and the axis of each fixed parabola.
pub fn focus_marks(puzzle: &Puzzle) -> Picture {
    let mut picture = Picture::default();
    for mirror in puzzle.fixed_curves() {
        let unmarked = |focus: &&Vec2| {
            puzzle.spots().all(|spot| spot != **focus)
                && (puzzle.board.is_glued() || puzzle.bounds().contains(**focus))
        };
        for &focus in mirror.foci().iter().filter(unmarked) {
            picture.append(focus_mark(focus));
        }
        if let (Conic::Parabola { focus, .. }, Some(axis)) = (mirror, mirror.axis()) {
            dashed(&mut picture, focus, axis, puzzle.bounds(), DIM.faded(0.3));
        }
    }
    picture
}

/// A dashed piece of its own curve that joins a strip of a parabola to its vertex, if that lies off the
/// strip. It shows which mirror the handle there belongs to.
pub(super) fn arm(mirror: Conic, bounds: Rect) -> Picture {
    let mut picture = Picture::default();
    if let Conic::Parabola { focus, vertex, span: [low, high] } = mirror
        && low * high > 0.0
    {
        let span = if low > 0.0 { [0.0, low] } else { [high, 0.0] };
        for figure in figures(Conic::Parabola { focus, vertex, span }, bounds) {
            for dash in figure.stretches(0.7, 1.5) {
                picture.stroke(Layer::Guide, Figure::Line(dash), 0.42, MIRROR.faded(0.8));
            }
        }
    }
    picture
}

/// What helps while `mirror` is shaped: the rest of its curve, its axis, and a parabola's
/// directrix or a hyperbola's asymptotes. The axis is lit if it has `snapped`.
pub fn guides(mirror: Conic, bounds: Rect, snapped: bool) -> Picture {
    let mut picture = Picture::default();
    let faint = MIRROR.faded(0.3);
    let reach = bounds.size().length();
    let whole = match mirror {
        Conic::Arc { foci, size, .. } => Some(Conic::Ellipse { foci, size }),
        Conic::Parabola { focus, vertex, .. } => {
            let half = (4.0 * focus.distance(vertex) * reach).sqrt().min(reach);
            if let Some(axis) = mirror.axis() {
                dashed(&mut picture, vertex + (vertex - focus), axis.perp(), bounds, faint);
            }
            Some(Conic::Parabola { focus, vertex, span: [-half, half] })
        }
        Conic::Hyperbola { foci, size, .. } => {
            let hyperbola = Hyperbola::new(foci, size);
            for asymptote in hyperbola.asymptotes() {
                dashed(&mut picture, hyperbola.centre(), asymptote, bounds, faint);
            }
            Some(Conic::Hyperbola { foci, size, span: [-reach / 2.0, reach / 2.0] })
        }
        Conic::Flat { .. }
        | Conic::Ellipse { .. }
        | Conic::BlackHole { .. }
        | Conic::Bowl { .. } => None,
    };
    for figure in whole.into_iter().flat_map(|whole| figures(whole, bounds)) {
        picture.stroke(Layer::Guide, figure, 0.22, faint);
    }
    if let Some(axis) = mirror.axis() {
        dashed(
            &mut picture,
            mirror.pivot(),
            axis,
            bounds,
            if snapped { ACTION } else { MIRROR.faded(0.45) },
        );
    }
    picture
}

pub(super) fn dashed(
    picture: &mut Picture,
    through: Vec2,
    direction: Vec2,
    bounds: Rect,
    color: crate::Color,
) {
    if let Some(ends) = clip::line(through, direction, bounds) {
        picture.dashes(Layer::Guide, ends, 1.3, 0.22, color);
    }
}
