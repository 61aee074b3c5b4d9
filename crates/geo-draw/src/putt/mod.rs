//! Draws Putt: a hole's ground, wood and elements, in the colours of its theme.

mod aim;
mod ball;
mod curve;
pub(crate) mod fixtures;
mod ground;
pub(crate) mod hazards;
mod land;
pub(crate) mod machines;
pub(crate) mod relief;
mod rough;
mod wood;

use geo_core::{Rect, vec2};
use geo_levels::hole::Hole;
use geo_levels::shape::Conic;
use geo_levels::{Game, Theme};

pub use aim::{advice, aim, holed_paths, miss, press_ring, release_mark, route, tether};
pub use ball::{apron, ball, cup, flag, ghost, tee};
pub use curve::{bank, foci, mirror, piece};
pub use ground::lawn;
pub use hazards::{hazards, ripples};
pub(crate) use land::{Land, RIM};
pub use machines::machine_ghosts;
pub use rough::rough;
pub use wood::plank;

use crate::scenery::Scenery;
use crate::theme::Look;
use crate::{BADGE, Figure, Layer, Picture, element, frame, palette};

/// A whole hole at rest without its scenery, with the ball on the tee and its pieces in their stored
/// arrangement.
pub fn hole(hole: &Hole) -> Picture {
    arranged(hole, hole.solution())
}

/// The hole as a player finds it, on a card of its scenery, and the part of the sheet that this
/// fills. The card is at least `shape` times as wide as it is tall.
pub fn card(hole: &Hole, shape: f64) -> (Picture, Rect) {
    let least = frame(hole, Game::Putt).grown(3.0);
    let wider = vec2((least.size().y * shape - least.size().x).max(0.0) / 2.0, 0.0);
    let view = Rect::spanning(least.min - wider, least.max + wider);
    ([Scenery::of(hole).card(view), arranged(hole, hole.start())].into_iter().collect(), view)
}

fn arranged(hole: &Hole, arrangement: Vec<Conic>) -> Picture {
    let fixed = element::fixed_at_rest(hole, Game::Putt);
    let parts =
        [ground(hole), cup(hole.cup), flag(hole.cup, hole.theme, 0.0), fixed, ball(hole.tee)];
    parts.into_iter().chain(arrangement.into_iter().map(|it| piece(it, hole.bounds()))).collect()
}

/// All of a hole that is not drawn element by element: its [`landscape`] and the marks on it.
pub fn ground(hole: &Hole) -> Picture {
    [landscape(hole), tee(hole.tee), apron(hole), foci(hole), rough(hole)].into_iter().collect()
}

/// The elements that merge with their neighbours: the fairway and its wood, sand, water and ice.
pub fn landscape(hole: &Hole) -> Picture {
    let land = Land::of(hole);
    [grass_and_wood(hole, &land), hazards::on_land(hole, &land)].into_iter().collect()
}

/// Its [`landscape`] without its [`hazards()`].
pub(crate) fn land(hole: &Hole) -> Picture {
    grass_and_wood(hole, &Land::of(hole))
}

fn grass_and_wood(hole: &Hole, land: &Land) -> Picture {
    [ground::grass(land, Look::of(hole.theme)), wood::wood(hole, land)].into_iter().collect()
}

/// The picture that stands for Endless, and the part of the sheet that it fills: a lane that never ends.
pub fn endless_cover() -> (Picture, Rect) {
    let view = Rect::new(7.0, 20.0, 86.0, 100.0);
    let eight = (0..64).map(|step| {
        let (sin, cos) = libm::sincos(f64::from(step) * std::f64::consts::TAU / 64.0);
        view.centre() + vec2(42.0 * sin * cos, 33.0 * sin)
    });
    let (mut picture, lane) = (Picture::default(), Figure::Polygon(eight.collect()));
    picture.fill(Layer::Backdrop, Figure::Rounded(view, 9.0), palette::INK);
    picture.stroke(Layer::Ground, lane.clone(), 19.0, Look::of(Theme::Funfair).flag);
    picture.stroke(
        Layer::Ground,
        lane,
        14.0,
        Look::of(Theme::Garden).apron.mixed(palette::INK, 0.25),
    );
    ([picture, cup(vec2(50.0, 37.0)), ball(vec2(50.0, 103.0))].into_iter().collect(), view)
}

/// The small picture that stands for Putt, within [`BADGE`].
pub fn badge() -> Picture {
    let wall = plank(Rect::new(33.0, 65.0, 15.0, 4.0));
    [lawn(BADGE), wall, cup(vec2(39.0, 58.0)), ball(vec2(51.0, 74.0))].into_iter().collect()
}
