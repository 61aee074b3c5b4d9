//! Construction lines.

use geo_core::conic::Hyperbola;
use geo_core::{Rect, Vec2, vec2};

use super::clip;
use super::mirror::figures;
use crate::look::palette::{ACTION, DIM, MIRROR};
use crate::look::{Layer, Picture};
use crate::puzzle::{Mirror, Puzzle};

/// A cross on each focus of a fixed mirror, and the axis of each fixed parabola.
pub fn focus_marks(puzzle: &Puzzle) -> Picture {
    let mut picture = Picture::default();
    for mirror in &puzzle.mirrors {
        let unmarked = |focus: &&Vec2| {
            ![puzzle.tee, puzzle.cup].contains(focus) && puzzle.bounds().contains(**focus)
        };
        for &focus in mirror.foci().iter().filter(unmarked) {
            for arm in [vec2(1.1, 1.1), vec2(1.1, -1.1)] {
                picture.line(Layer::Mark, [focus - arm, focus + arm], 0.42, MIRROR.mixed(DIM, 0.4));
            }
        }
        if let (Mirror::Parabola { focus, .. }, Some(axis)) = (*mirror, mirror.axis()) {
            dashed(&mut picture, focus, axis, puzzle.bounds(), DIM.faded(0.3));
        }
    }
    picture
}

/// What helps while `mirror` is shaped: the rest of its curve, its axis, and a parabola's
/// directrix or a hyperbola's asymptotes. The axis is lit if it has `snapped`.
pub fn guides(mirror: Mirror, bounds: Rect, snapped: bool) -> Picture {
    let mut picture = Picture::default();
    let faint = MIRROR.faded(0.3);
    let reach = bounds.size().length();
    let whole = match mirror {
        Mirror::Arc { foci, size, .. } => Some(Mirror::Ellipse { foci, size }),
        Mirror::Parabola { focus, vertex, .. } => {
            let half = (4.0 * focus.distance(vertex) * reach).sqrt().min(reach);
            if let Some(axis) = mirror.axis() {
                dashed(&mut picture, vertex + (vertex - focus), axis.perp(), bounds, faint);
            }
            Some(Mirror::Parabola { focus, vertex, span: [-half, half] })
        }
        Mirror::Hyperbola { foci, size, .. } => {
            let hyperbola = Hyperbola::new(foci, size);
            for asymptote in hyperbola.asymptotes() {
                dashed(&mut picture, hyperbola.centre(), asymptote, bounds, faint);
            }
            Some(Mirror::Hyperbola { foci, size, span: [-reach / 2.0, reach / 2.0] })
        }
        _ => None,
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

fn dashed(
    picture: &mut Picture,
    through: Vec2,
    direction: Vec2,
    bounds: Rect,
    color: crate::look::Color,
) {
    if let Some(ends) = clip::line(through, direction, bounds) {
        picture.dashes(Layer::Guide, ends, 1.3, 0.22, color);
    }
}
