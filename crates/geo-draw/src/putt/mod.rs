//! Draws Putt, in daylight: mown grass, bevelled wood, polished glass, speckled sand and rippled
//! water.

mod aim;
mod ball;
mod curve;
mod ground;
mod rough;
mod slab;
mod wood;

use geo_core::vec2;
use geo_levels::hole::Hole;
use geo_levels::shape::{Area, Conic};
use geo_levels::{Game, Scene};

pub use aim::{advice, aim, press_ring, release_mark, route, tether};
pub use ball::{apron, ball, cup, flag, ghost, tee};
pub use curve::{bank, foci, mirror, piece};
pub use ground::{grass, lawn, ripples, sand, water};
pub use rough::rough;
pub use wood::{outer_rails, rail};

use crate::{BADGE, Picture, element};

/// A whole hole at rest, with the ball on the tee and its pieces in their stored arrangement.
pub fn hole(hole: &Hole) -> Picture {
    arranged(hole, hole.solution())
}

/// The same as a player finds it, with its pieces at their start.
pub fn unplayed(hole: &Hole) -> Picture {
    arranged(hole, hole.start())
}

fn arranged(hole: &Hole, arrangement: Vec<Conic>) -> Picture {
    let fixed = element::fixed_at_rest(hole, Game::Putt);
    let parts = [ground(hole), cup(hole.cup), flag(hole.cup, 0.0), fixed, ball(hole.tee)];
    parts.into_iter().chain(arrangement.into_iter().map(|it| piece(it, hole.bounds()))).collect()
}

/// The static background of a hole, without its elements: the grass, the outer rails and their
/// marks.
pub fn ground(hole: &Hole) -> Picture {
    [grass(hole), outer_rails(hole), tee(hole.tee), apron(hole), foci(hole), rough(hole)]
        .into_iter()
        .collect()
}

/// The small picture that stands for Putt, within [`BADGE`].
pub fn badge() -> Picture {
    let scene = Scene::new(vec2(51.0, 74.0), vec2(39.0, 58.0));
    let wall = rail(Area::Rect { x: 33.0, y: 65.0, w: 15.0, h: 4.0 }, &scene);
    [lawn(BADGE), wall, cup(scene.cup), ball(scene.tee)].into_iter().collect()
}
