//! A lab: axes, rays in every colour, and the foci and directrices of its conics.

use geo_core::Vec2;
use geo_core::trace::Path;
use geo_levels::puzzle::Puzzle;
use geo_levels::shape::{Axes, Conic};
use geo_levels::{Game, Scene};

use super::guides::dashed;
use super::paths::lines;
use super::{board, repeated, tees_and_cups};
use crate::palette::{ACTION, DIM, INK, TRAILS};
use crate::{Figure, Layer, Picture, element, svg};

/// How many rays of each shot are drawn.
const RAYS: usize = 16;

/// The x and y axes, through the middle of the board.
pub(crate) fn axes(scene: &Scene) -> Picture {
    let (mut picture, centre, half) =
        (Picture::default(), scene.bounds().centre(), scene.bounds().size() / 2.0);
    for (way, reach) in [(Vec2::X, half.x), (-Vec2::Y, half.y)] {
        let tip = centre + way * (reach - 1.0);
        picture.line(Layer::Guide, [centre - way * reach, tip], 0.2, DIM.faded(0.5));
        picture.stroke(Layer::Guide, Figure::chevron(tip - way * 0.4, way, 1.0), 0.25, DIM);
    }
    picture
}

/// The rays of a lab, in the colours of a rainbow across each shot.
pub(crate) fn spectrum(lab: &Puzzle) -> Picture {
    let (tables, mut picture) = (lab.tables(&lab.start()), Picture::default());
    for rays in lab.sources().map(|source| source.rays(RAYS)) {
        for (index, ray) in rays.iter().enumerate() {
            let path = Path::trace(&tables[ray.source], ray.origin, ray.direction);
            let color = TRAILS[index * TRAILS.len() / rays.len()];
            for line in lines(&path, f64::INFINITY) {
                picture.stroke(Layer::Ray, line, 0.24, color.faded(0.85));
            }
        }
    }
    repeated(picture, lab.board)
}

fn conics(scene: &Scene) -> impl Iterator<Item = Conic> {
    scene.elements.iter().filter_map(|element| element.shape().conic())
}

/// The foci and the directrices of each conic.
pub(crate) fn geometry(scene: &Scene) -> Picture {
    let (mut picture, room) = (Picture::default(), scene.board.room());
    for conic in conics(scene) {
        for (point, direction) in conic.directrices() {
            dashed(&mut picture, point, direction, room, ACTION.faded(0.8));
        }
        for &focus in conic.foci().iter().filter(|&&focus| room.contains(focus)) {
            picture.disc(Layer::Mark, focus, 1.5, INK);
            picture.disc(Layer::Mark, focus, 1.0, ACTION);
        }
    }
    picture
}

/// The whole of a lab, with its foci and directrices if it `shows_geometry`.
pub fn lab(lab: &Puzzle, shows_geometry: bool) -> Picture {
    let elements = lab.elements.iter().map(|it| element::draw(it, lab, Game::Build).at_rest());
    let parts = [board(lab), axes(lab), tees_and_cups(lab), spectrum(lab)];
    parts.into_iter().chain(elements).chain(shows_geometry.then(|| geometry(lab))).collect()
}

/// The same as an SVG document, with the equation of each conic beneath if it `shows_geometry`.
pub fn lab_svg(level: &Puzzle, shows_geometry: bool) -> String {
    let axes = Axes::of(level.bounds());
    let equations = conics(level).filter(|_| shows_geometry).map(|conic| axes.equation(conic));
    let (view, captions) = (crate::frame(level, Game::Build), equations.collect::<Vec<_>>());
    svg::captioned(&lab(level, shows_geometry), view, &level.name, &captions)
}
