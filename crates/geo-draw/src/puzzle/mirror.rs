//! Mirrors.

use geo_core::{Board, Rect};

use super::{clip, repeated, wells};
use crate::palette::{ACTION, CORAL, DIM, MIRROR, WHITE};
use crate::{Figure, Layer, Picture};
use geo_levels::shape::Conic;

/// How a mirror is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    /// The player's: bright, with a glow.
    Free,
    /// Part of the level: dull, with none.
    Fixed,
    /// Part of a winning arrangement.
    Solved,
    /// The player's, where it may not be: red, and in dashes.
    Barred,
}

/// The part of a mirror or a well that is on `board` or its copies. A glow is layered strokes.
pub fn mirror(mirror: Conic, board: impl Into<Board>, finish: Finish) -> Picture {
    let (board, mut picture) = (board.into(), Picture::default());
    if let Some(well) = mirror.well() {
        return repeated(wells::well(well, finish), board);
    }
    for figure in figures(mirror, board.reach()) {
        let mut stroke = |width, softness, color| {
            picture.stroke(Layer::Mirror, figure.clone(), width, color).soften(softness)
        };
        if finish == Finish::Barred {
            stroke(2.6, 2.4, CORAL.faded(0.26));
            for dash in figure.stretches(1.1, 2.2) {
                picture.stroke(Layer::Mirror, Figure::Line(dash), 0.7, CORAL);
            }
        } else if finish == Finish::Fixed {
            stroke(0.85, 0.0, MIRROR.mixed(DIM, 0.6).mixed(crate::palette::INK, 0.15));
        } else {
            let glow = if finish == Finish::Solved { ACTION } else { MIRROR };
            stroke(2.6, 2.4, glow.faded(0.26));
            stroke(1.1, 0.6, glow.faded(0.7));
            stroke(0.5, 0.0, glow.mixed(WHITE, 0.75));
        }
    }
    repeated(picture, board)
}

/// The stretches of `mirror` that lie in `bounds`.
pub(crate) fn figures(mirror: Conic, bounds: Rect) -> Vec<Figure> {
    let mut points = mirror.outline(match mirror {
        Conic::Flat { .. } => 1,
        Conic::Ellipse { .. } | Conic::BlackHole { .. } | Conic::Bowl { .. } => 160,
        Conic::Arc { .. } | Conic::Parabola { .. } | Conic::Hyperbola { .. } => 96,
    });
    if matches!(mirror, Conic::Ellipse { .. }) {
        match points.iter().position(|&point| !bounds.contains(point)) {
            // Start the outline off the board, so that its two ends do not meet in view.
            Some(outside) => points.rotate_left(outside),
            None => return vec![Figure::Polygon(points)],
        }
        points.push(points[0]);
    }
    clip::runs(&points, bounds).into_iter().map(Figure::Line).collect()
}
