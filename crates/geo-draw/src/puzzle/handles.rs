//! Handles. They keep their size on screen, so each takes `unit`: course units per interface point.

use std::f64::consts::PI;

use geo_core::{Rect, Vec2, vec2};

use crate::palette::{ACTION, DIM, INK, MIRROR, WHITE};
use crate::{Figure, Layer, Picture};
use geo_levels::Scene;
use geo_levels::handle::{Handle, HandleKind};

/// One of the player's handles. One that sizes an arc as well as sliding it has arrows both ways.
pub fn piece_handle(scene: &Scene, handle: Handle, at: Vec2, unit: f64, active: bool) -> Picture {
    let mut picture = handle_sign(handle.kind, at, unit, active);
    if handle.kind == HandleKind::Slide && scene.piece(handle.piece).frees(HandleKind::Size) {
        for way in [Vec2::Y, -Vec2::Y] {
            picture.stroke(
                Layer::Handle,
                Figure::Line(arrowhead(at, way, unit)),
                1.7 * unit,
                MIRROR,
            );
        }
    }
    picture
}

fn arrowhead(centre: Vec2, toward: Vec2, unit: f64) -> Vec<Vec2> {
    [vec2(5.0, 2.6), vec2(7.6, 0.0), vec2(5.0, -2.6)]
        .map(|point| centre + point.rotated(toward) * unit)
        .into()
}

/// A handle, whose shape tells its role: a ring for a focus, a diamond for a vertex, a square for
/// a size, a bead for an end, and arrows for sliding, moving and turning.
pub fn handle_sign(kind: HandleKind, at: Vec2, unit: f64, active: bool) -> Picture {
    let mut picture = Picture::default();
    let is_focus = matches!(kind, HandleKind::Focus1 | HandleKind::Focus2);
    let color = if is_focus { ACTION } else { MIRROR };
    let color = if active { color.mixed(WHITE, 0.5) } else { color };
    let points = |points: &[(f64, f64)]| {
        points.iter().map(|&(x, y)| at + vec2(x, y) * unit).collect::<Vec<_>>()
    };
    picture.disc(
        Layer::Handle,
        at,
        if active { 27.0 } else { 21.0 } * unit,
        color.faded(if active { 0.24 } else { 0.13 }),
    );

    let body = match kind {
        HandleKind::Focus1 | HandleKind::Focus2 => Figure::Circle(at, 15.0 * unit),
        HandleKind::Vertex => {
            Figure::Polygon(points(&[(0.0, -11.0), (11.0, 0.0), (0.0, 11.0), (-11.0, 0.0)]))
        }
        HandleKind::Size => Figure::Rounded(Rect::around(at, 8.5 * unit), 3.0 * unit),
        HandleKind::End1 | HandleKind::End2 => Figure::Circle(at, 7.0 * unit),
        HandleKind::Strength => Figure::Circle(at, 11.0 * unit),
        HandleKind::Slide => Figure::Rounded(Rect::around(at, 12.0 * unit), 5.0 * unit),
        HandleKind::Move | HandleKind::Turn => Figure::Circle(at, 13.5 * unit),
    };
    // A focus is hollow, so that what is under it shows. Its dark rim keeps it visible on grass and
    // sand.
    if is_focus {
        picture.stroke(Layer::Handle, body.clone(), 5.6 * unit, INK);
    } else {
        picture.fill(Layer::Handle, body.clone(), INK);
    }
    picture.stroke(Layer::Handle, body, 2.4 * unit, color);

    let mut sign = |line: Vec<Vec2>| {
        picture.stroke(Layer::Handle, Figure::Line(line), 1.7 * unit, color).soften(0.0)
    };
    match kind {
        HandleKind::Move => [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y]
            .into_iter()
            .for_each(|way| sign(arrowhead(at, way, unit))),
        HandleKind::Slide => {
            [Vec2::X, -Vec2::X].into_iter().for_each(|way| sign(arrowhead(at, way, unit)))
        }
        HandleKind::Strength => sign(points(&[(2.4, -6.0), (-3.0, 0.8), (3.0, -0.8), (-2.4, 6.0)])),
        HandleKind::Turn => {
            sign(Figure::arc(at, 6.0 * unit, 0.2 * PI, 1.55 * PI).points(0.0));
            sign(points(&[(1.0, -2.6), (5.4, -2.6), (5.4, -7.0)]));
        }
        HandleKind::Focus1 | HandleKind::Focus2 => {
            picture.disc(Layer::Guide, at, 2.2 * unit, color).soften(0.0)
        }
        HandleKind::Vertex | HandleKind::Size | HandleKind::End1 | HandleKind::End2 => {}
    }
    picture
}

/// A focus of the player's mirror that has no handle: a thin broken ring, with a padlock unless it
/// `rides`, that is, moves with the whole mirror.
pub fn lock(at: Vec2, unit: f64, rides: bool) -> Picture {
    let color = if rides { ACTION } else { DIM };
    let mut picture = Picture::default();
    for dash in 0..if rides { 8 } else { 7 } {
        let arc = Figure::arc(at, 14.0 * unit, (0.44 + f64::from(dash) * 0.25) * PI, 0.13 * PI);
        picture.stroke(Layer::Mark, arc, 1.3 * unit, color);
    }
    picture.disc(Layer::Guide, at, 2.0 * unit, color);
    if rides {
        return picture;
    }
    let body = at + vec2(11.5, 10.0) * unit;
    picture.stroke(
        Layer::Mark,
        Figure::arc(body - vec2(0.0, 3.6 * unit), 2.6 * unit, 0.9 * PI, 1.2 * PI),
        1.4 * unit,
        DIM,
    );
    let half = vec2(4.4, 3.2) * unit;
    picture.fill(
        Layer::Mark,
        Figure::Rounded(Rect::spanning(body - half, body + half), 1.3 * unit),
        DIM,
    );
    picture
}
