//! Wells, and the conics of their orbits.

use geo_core::well::{HORIZON, Orbit, Well, WellKind};
use geo_core::{Rect, Vec2};
use geo_levels::handle::{DIAL_MARKS, dial_direction};

use super::{Finish, focus_mark};
use crate::palette::{ACTION, BLACK_HOLE, BOWL, DIM, INK, SHADE, WHITE};
use crate::{Color, Figure, Layer, Picture, clip};

/// The contour rings of a well of strength 1. A weaker one has fewer.
const RINGS: f64 = 6.0;

/// A hollow, which shades whatever lies over it. Its rings are closest where it is steepest: at
/// the middle of a black hole, and at the rim of a bowl.
pub(super) fn well(Well { kind, centre, radius, strength }: Well, finish: Finish) -> Picture {
    let (mut picture, is_bowl) = (Picture::default(), kind == WellKind::Bowl);
    let color = if is_bowl { BOWL } else { BLACK_HOLE[0] };
    picture.disc(Layer::Well, centre, radius, INK.mixed(color, 0.05).faded(0.62));

    let rings = (RINGS * strength).round().clamp(1.0, 2.0 * RINGS);
    for ring in (1..=rings as u32).map(f64::from) {
        let share = ring / (rings + 1.0);
        let reach = if is_bowl { share.sqrt() } else { 0.1 + 0.9 * share * share };
        picture.disc(
            Layer::Well,
            centre,
            reach * radius,
            SHADE.faded(if is_bowl { 0.09 } else { 0.22 }),
        );
        picture.stroke(Layer::Well, Figure::Circle(centre, reach * radius), 0.2, color.faded(0.36));
    }
    let mut rim = |width, softness, color| {
        picture.stroke(Layer::Well, Figure::Circle(centre, radius), width, color).soften(softness)
    };
    match finish {
        Finish::Fixed => rim(0.5, 0.0, color.mixed(DIM, 0.45).mixed(INK, 0.15)),
        Finish::Free | Finish::Solved | Finish::Barred => {
            rim(2.4, 2.2, if finish == Finish::Solved { ACTION } else { color }.faded(0.28));
            rim(0.6, 0.0, color.mixed(WHITE, 0.2));
        }
    }
    if !is_bowl {
        picture.disc(Layer::Well, centre, HORIZON + 1.3, BLACK_HOLE[1].faded(0.5)).soften(2.2);
        picture.disc(Layer::Well, centre, HORIZON + 0.4, BLACK_HOLE[1].mixed(WHITE, 0.4));
        picture.disc(Layer::Well, centre, HORIZON, SHADE);
    }
    picture
}

/// The dial that the strength handle runs along: a dot where it snaps to a half, and a larger one
/// where it snaps to 1.
pub(super) fn dial(Well { centre, radius, .. }: Well) -> Picture {
    let mut picture = Picture::default();
    let [weakest, half, whole, strongest] = DIAL_MARKS.map(dial_direction);
    let turn = (strongest.angle() - weakest.angle()).rem_euclid(std::f64::consts::TAU);
    let track = Figure::arc(centre, radius + 2.4, weakest.angle(), turn);
    picture.stroke(Layer::Mark, track, 0.3, WHITE.faded(0.55));
    for (way, size) in [(half, 0.75), (whole, 1.25)] {
        picture.disc(Layer::Mark, centre + way * (radius + 2.4), size, ACTION);
    }
    picture
}

/// The whole conic that `orbit` is a part of, dotted as far as it is within `view`, and its foci.
pub fn whole_orbit(orbit: &Orbit, view: Rect, color: Color) -> Picture {
    const DOT_STEP: f64 = 1.3;
    let mut picture = Picture::default();
    for run in clip::runs(&orbit.whole(view.size().length(), 160), view) {
        let mut next = 0.0;
        for step in run.windows(2) {
            let length = step[0].distance(step[1]);
            while next < length {
                picture.disc(Layer::Overlay, step[0].lerp(step[1], next / length), 0.3, color);
                next += DOT_STEP;
            }
            next -= length;
        }
    }
    let foci = orbit.foci().into_iter().filter(|&focus: &Vec2| view.contains(focus));
    foci.map(focus_mark).chain([picture]).collect()
}
