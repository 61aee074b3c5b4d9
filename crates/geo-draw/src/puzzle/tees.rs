//! Tees with their shots, and cups.

use geo_core::{Rect, Vec2};
use geo_levels::Scene;
use geo_levels::puzzle::{Puzzle, Shot, Source};

use super::{clip, repeated};
use crate::palette::{ACTION, CORAL, DIM, PAIRS, SHADE, WHITE};
use crate::{Color, Figure, Layer, Picture};

/// How far from the tee the shot is drawn.
const SHOT_REACH: f64 = 11.0;
/// A cup that is smaller than this is too small to see, and has a sight round it.
const PINHOLE: f64 = 0.5;

/// Each tee with its shot, and each cup. Two pairs differ in colour and in shape.
pub(crate) fn tees_and_cups(puzzle: &Puzzle) -> Picture {
    tees_and_cups_seen(puzzle, -Vec2::Y)
}

/// The same with flags that point `up`.
pub(super) fn tees_and_cups_seen(puzzle: &Puzzle, up: Vec2) -> Picture {
    let is_paired = puzzle.sources().count() > 1;
    let mut picture = Picture::default();
    for source in puzzle.sources() {
        let color = if is_paired { PAIRS[source.index] } else { WHITE };
        picture.append(tee(source, color, puzzle.board.reach()));
        if source.cup != Scene::NO_CUP {
            let flag = if is_paired { color } else { CORAL };
            picture.append(flagged_cup(source.cup, puzzle.cup_radius, flag, up));
        }
        for spot in [source.tee, source.cup].into_iter().filter(|_| is_paired) {
            let radius = if spot == source.cup { puzzle.cup_radius.max(1.0) + 1.9 } else { 2.5 };
            picture.stroke(Layer::Mark, emblem(source.index, spot, radius), 0.45, color);
        }
    }
    let clearance = puzzle.tray.as_ref().map(|tray| tray.clearance).filter(|&it| it > 0.0);
    for (spot, radius) in puzzle.spots().filter_map(|spot| Some((spot, clearance?))) {
        for dash in Figure::Circle(spot, radius).stretches(0.5, 1.7) {
            for run in clip::runs(&dash, puzzle.board.reach()) {
                picture.stroke(Layer::Guide, Figure::Line(run), 0.24, DIM.faded(0.55));
            }
        }
    }
    repeated(picture, puzzle.board)
}

/// A circle for the first source, and a diamond for the second.
fn emblem(source: usize, centre: Vec2, radius: f64) -> Figure {
    let corners = [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y].map(|way| centre + way * (1.25 * radius));
    if source == 0 { Figure::Circle(centre, radius) } else { Figure::Polygon(corners.into()) }
}

fn tee(source: Source, color: Color, bounds: Rect) -> Picture {
    let tee = source.tee;
    let mut picture = Picture::default();
    let ray = |picture: &mut Picture, direction: Vec2, from: f64, to: f64, opacity: f64| {
        if let Some(ends) = clip::segment([tee + direction * from, tee + direction * to], bounds) {
            picture.line(Layer::Ray, ends, 0.3, color.faded(opacity));
        }
    };
    match source.shot {
        Shot::Fan(wedges) => {
            for wedge in wedges {
                let (start, turn) =
                    ((wedge.toward - wedge.width / 2.0).to_radians(), wedge.width.to_radians());
                // Only convex figures can be filled, so a wide wedge is cut into slices that do not
                // overlap.
                let slices = (wedge.width / 180.0).ceil();
                for slice in (0..slices as u32).map(f64::from) {
                    let mut rim =
                        Figure::arc(tee, SHOT_REACH, start + slice * turn / slices, turn / slices)
                            .points(0.0);
                    rim.push(tee);
                    picture.fill(
                        Layer::Ray,
                        Figure::Polygon(clip::polygon(&rim, bounds)),
                        color.faded(0.13),
                    );
                }
                for side in [start, start + turn] {
                    ray(&mut picture, Vec2::from_angle(side), 0.0, SHOT_REACH + 2.0, 0.55);
                }
            }
        }
        Shot::Directions(_) => {
            for direction in source.shot.spread(1) {
                ray(&mut picture, direction, 0.0, SHOT_REACH, 0.8);
                let tip = tee + direction * SHOT_REACH;
                let barb = |side: f64| tip - direction * 1.8 + direction.perp() * side;
                picture.stroke(
                    Layer::Ray,
                    Figure::Line(vec![barb(1.2), tip, barb(-1.2)]),
                    0.3,
                    color.faded(0.8),
                );
            }
        }
        Shot::Beam { .. } => {
            let rays = source.rays_edge_to_edge(2);
            let (ends, ahead) =
                ([rays[0].origin, rays[1].origin], rays[0].direction * (0.6 * SHOT_REACH));
            let light = [ends[0], ends[1], ends[1] + ahead, ends[0] + ahead];
            picture.fill(
                Layer::Ray,
                Figure::Polygon(clip::polygon(&light, bounds)),
                color.faded(0.13),
            );
            picture.line(Layer::Mark, ends, 0.7, color);
            let arrow = Figure::chevron(tee + ahead * 0.72, rays[0].direction, 1.4);
            picture.stroke(Layer::Ray, arrow, 0.35, color.faded(0.8));
        }
        Shot::AllRound => {
            for direction in source.shot.spread(16) {
                ray(&mut picture, direction, 4.2, 5.6, 0.5);
            }
        }
    }
    picture.disc(Layer::Mark, tee, 2.2, color.faded(0.3)).soften(1.6);
    picture.disc(Layer::Mark, tee, 1.25, color);
    picture
}

/// The cup at its true size, with a small flag to find it by.
pub fn cup(centre: Vec2, radius: f64) -> Picture {
    flagged_cup(centre, radius, CORAL, -Vec2::Y)
}

fn flagged_cup(centre: Vec2, radius: f64, flag: Color, up: Vec2) -> Picture {
    let mut picture = Picture::default();
    picture.disc(Layer::Mark, centre, radius.max(1.0) + 1.4, ACTION.faded(0.22)).soften(2.4);
    picture.disc(Layer::Mark, centre, radius + 0.35, WHITE.mixed(DIM, 0.3));
    picture.disc(Layer::Mark, centre, radius, SHADE);
    if radius < PINHOLE {
        for way in [up.perp(), -up, -up.perp()] {
            picture.line(Layer::Mark, [0.9, 1.9].map(|out| centre + way * out), 0.3, WHITE);
        }
    }
    let (foot, top) = (centre + up * radius.max(0.9), centre + up * (radius.max(1.5) + 5.0));
    picture.line(Layer::Mark, [foot, top], 0.3, WHITE);
    let cloth = vec![top, top + up.perp() * 3.4 - up * 1.15, top - up * 2.3];
    picture.fill(Layer::Mark, Figure::Polygon(cloth), flag);
    picture
}

/// A second tee and its cup, as the editor's palette shows them.
pub(crate) fn pair_sample(source: Source, view: Rect) -> Picture {
    let mut picture = tee(source, PAIRS[1], view);
    picture.append(flagged_cup(source.cup, 1.5, PAIRS[1], -Vec2::Y));
    for spot in [source.tee, source.cup] {
        picture.stroke(Layer::Mark, emblem(1, spot, 3.2), 0.7, PAIRS[1]);
    }
    picture
}
