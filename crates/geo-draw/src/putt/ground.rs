//! The ground that a ball rolls on, and the doorways where it runs over a seam.

use geo_core::{Rect, Vec2};
use geo_levels::Theme;

use super::land::{Doorway, Land, RIM};
use crate::palette::{SEAMS, SHADE};
use crate::region::Region;
use crate::theme::{Look, Pattern};
use crate::{Figure, Layer, Paint, Picture, Shape, puzzle};

/// The ground of a doorway fades out in so many steps.
const FADE_STEPS: u32 = 8;

/// The ground in its pattern, and the shadow that the whole hole throws.
pub(super) fn grass(land: &Land, look: &Look) -> Picture {
    let (mut picture, [base, second]) = (Picture::default(), look.grass);
    let (lawn, middle) = (land.floor.grown(0.5), land.floor.bounds().centre());
    let shadow = land.wood.grown(0.3).shifted(geo_core::vec2(1.0, 2.0));
    picture.cover(Layer::Ground, &shadow, SHADE.faded(0.32), 2.6);
    picture.cover(Layer::Ground, &lawn, base, 0.0);
    let bands = |way: Vec2, period: f64, width: f64| {
        let count = (lawn.bounds().size().length() / 2.0 / period) as i32 + 1;
        (-count..=count)
            .map(move |it| Region::band(middle + way * (period * f64::from(it)), way, width))
    };
    let (pattern, color) = match look.pattern {
        Pattern::Stripes { width, toward } => {
            (Region::any(bands(Vec2::from_angle(toward.to_radians()), 2.0 * width, width)), second)
        }
        Pattern::Grid(step) => (
            Region::any(bands(Vec2::X, step, 0.18).chain(bands(Vec2::Y, step, 0.18))),
            second.faded(0.45),
        ),
    };
    picture.cover(Layer::Ground, &pattern.and(&lawn), color, 0.0);
    land.doorways.iter().for_each(|&it| doorway(&mut picture, it, look));
    picture
}

fn doorway(picture: &mut Picture, doorway: Doorway, look: &Look) {
    let color = SEAMS[doorway.pair];
    for step in 1..=FADE_STEPS {
        let beyond = doorway.beyond(RIM * f64::from(step) / f64::from(FADE_STEPS));
        picture.fill(
            Layer::Ground,
            Figure::Rounded(beyond, 0.0),
            look.grass[0].mixed(color, 0.45).faded(0.22),
        );
    }
    picture.line(Layer::Arrows, doorway.ends, 2.2, color.faded(0.5)).soften(2.2);
    // The seams' colours are made for a dark board, and would be lost on ice without an outline.
    let outline = |shape: &Shape| Shape {
        paint: Paint::Stroke(1.4),
        color: SHADE.faded(0.7),
        ..shape.clone()
    };
    picture.append(puzzle::seam(doorway.ends, doorway.pair).shapes().iter().map(outline).collect());
    picture.append(puzzle::seam(doorway.ends, doorway.pair));
}

/// A rounded patch of grass, for an illustration.
pub fn lawn(area: Rect) -> Picture {
    let mut picture = Picture::default();
    picture.fill(Layer::Ground, Figure::Rounded(area, 4.0), Look::of(Theme::default()).grass[0]);
    picture
}
