//! What lies round a hole. It is seeded by the hole's name and by position, so any view of it agrees with
//! any other, however large the screen.

mod litter;
mod pen;
mod sketches;

use geo_core::{Rect, Vec2, vec2};
use geo_levels::Theme;
use geo_levels::hole::Hole;

pub(crate) use litter::Litter;
pub(crate) use sketches::Sketch;

use crate::noise::Noise;
use crate::putt::{Land, RIM};
use crate::region::Region;
use crate::theme::Look;
use crate::{Color, Figure, Layer, Picture};
use pen::Pen;

/// There is at most one prop in each square of this side.
const CELL: f64 = 15.0;
/// No prop reaches further than this from its middle, shadow and all.
const LARGEST: f64 = 18.0;
/// However large a view is, props are drawn no further than this from the hole.
const FARTHEST: f64 = 260.0;

/// One sort of thing that stands round a hole.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Prop {
    pub sketch: Sketch,
    /// How common it is among its theme's props.
    pub weight: u32,
    /// Its least and greatest radius.
    pub radii: [f64; 2],
    pub colors: [Color; 3],
}

/// The setting of one hole.
#[derive(Clone, Debug, PartialEq)]
pub struct Scenery {
    theme: Theme,
    seed: Vec2,
    middle: Vec2,
    /// The hole with its rails, which props keep out of.
    footprint: Region,
    /// The direction on the board in which trees stand. It differs when the board lies on its side.
    pub up: Vec2,
}

/// A prop in its place.
#[derive(Clone, Copy)]
struct Placed {
    prop: &'static Prop,
    centre: Vec2,
    radius: f64,
}

impl Scenery {
    /// What lies round `hole`.
    pub fn of(hole: &Hole) -> Self {
        let footprint = Land::floor(hole).grown(RIM);
        Self {
            theme: hole.theme,
            seed: Noise::of(hole.name.bytes().map(f64::from)).within(hole.bounds()),
            middle: hole.bounds().centre(),
            footprint,
            up: -Vec2::Y,
        }
    }

    /// Enough of it to fill `view`. It spills over.
    pub fn filling(&self, view: Rect) -> Picture {
        let (mut picture, look) = (Picture::default(), Look::of(self.theme));
        picture.fill(Layer::Backdrop, Figure::Rounded(view.grown(1.0), 0.0), look.backdrop[0]);
        let view = view.clipped_to(Rect::around(self.middle, FARTHEST));
        look.litter.draw(&mut picture, view, self.seed, self.up, look.backdrop[1]);
        self.add_props(&mut picture, view.grown(LARGEST), |_| true);
        picture
    }

    /// A card with round corners that fills `view` exactly, and has only the props that fit on it.
    pub fn card(&self, view: Rect) -> Picture {
        let (mut picture, look) = (Picture::default(), Look::of(self.theme));
        picture.fill(
            Layer::Backdrop,
            Figure::Rounded(view, view.size().x / 11.0),
            look.backdrop[0],
        );
        self.add_props(&mut picture, view, |it| view.grown(-1.3 * it.radius).contains(it.centre));
        picture
    }

    fn add_props(&self, picture: &mut Picture, area: Rect, fits: impl Fn(&Placed) -> bool) {
        for cell in cells(area, CELL) {
            let Some(placed) = self.placed(cell).filter(&fits) else { continue };
            // Of two that would overlap, the smaller gives way.
            let crowds = |other: Placed| {
                other.radius > placed.radius
                    && other.centre.distance(placed.centre) < other.radius + placed.radius
            };
            let mut around = cells(Rect::around(cell, 1.1 * CELL), CELL);
            if !around.any(|other| self.placed(other).is_some_and(crowds)) {
                let Placed { prop, centre, radius } = placed;
                prop.sketch.draw(&mut Pen::new(picture, centre, radius, self.up), prop.colors);
            }
        }
    }

    /// The prop of the cell with this `corner`, unless the hole is in its way.
    fn placed(&self, corner: Vec2) -> Option<Placed> {
        let (mut noise, props) = (Noise::at(corner + self.seed), Look::of(self.theme).props);
        let mut lot = noise.between(0.0, props.iter().map(|prop| f64::from(prop.weight)).sum());
        let prop = props.iter().find(|prop| {
            lot -= f64::from(prop.weight);
            lot <= 0.0
        })?;
        let centre = noise.within(Rect::new(corner.x, corner.y, CELL, CELL));
        let radius = noise.between(prop.radii[0], prop.radii[1]);
        let round_it =
            (0..8).map(|turn| Vec2::from_angle(f64::from(turn) * 0.785) * (0.85 * radius));
        let is_near = Rect::around(self.middle, 80.0).contains(centre);
        let is_clear = !is_near
            || !round_it.chain([Vec2::ZERO]).any(|it| self.footprint.contains(centre + it));
        is_clear.then_some(Placed { prop, centre, radius })
    }
}

/// The top left corners of the squares of this `side` that touch `area`, row by row.
pub(crate) fn cells(area: Rect, side: f64) -> impl Iterator<Item = Vec2> {
    let span =
        move |low: f64, high: f64| (low / side).floor() as i32..=(high / side).floor() as i32;
    span(area.min.y, area.max.y).flat_map(move |row| {
        span(area.min.x, area.max.x).map(move |column| vec2(column.into(), row.into()) * side)
    })
}
