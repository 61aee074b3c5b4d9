//! Putt is daylight: mown grass, bevelled wood, polished glass, speckled sand and rippled water.

mod aim;
mod ball;
mod curve;
mod ground;
mod rough;
mod slab;
mod wood;

use geo_core::putt::rules::GREEN;
use geo_core::{Rect, vec2};

pub use aim::{advice, aim, press_ring, release_mark, route, tether};
pub use ball::{apron, ball, cup, flag, ghost, tee};
pub use curve::{bank, foci, mirror, piece};
pub use ground::{grass, lawn, ripples, sand, water};
pub use rough::rough;
pub use wood::{frame, rail};

use super::{BADGE, Picture};
use crate::hole::{Hole, Piece};

/// The green with its outer rails.
pub const HOLE_FRAME: Rect = Rect::new(
    GREEN.min.x - 4.0,
    GREEN.min.y - 4.0,
    GREEN.max.x - GREEN.min.x + 8.0,
    GREEN.max.y - GREEN.min.y + 8.0,
);

/// A whole hole at rest, with the ball on the tee and its pieces in their stored arrangement.
pub fn hole(hole: &Hole) -> Picture {
    let pieces = hole.solution().into_iter().map(piece);
    [scenery(hole), ball(hole.tee)].into_iter().chain(pieces).collect()
}

/// The same as a player finds it, with its pieces at their start.
pub fn unplayed(hole: &Hole) -> Picture {
    let pieces = hole.pieces.iter().map(|of| piece(of.start));
    [scenery(hole), ball(hole.tee)].into_iter().chain(pieces).collect()
}

/// A whole hole at rest, without a ball or the player's mirrors.
pub(crate) fn scenery(hole: &Hole) -> Picture {
    let fixed =
        [grass(), frame(), tee(hole.tee), apron(hole.cup), cup(hole.cup), flag(hole.cup, 0.0)];
    let rails = hole.rails.iter().map(|&piece| rail(piece, hole));
    let bunkers = hole.sand.iter().map(|&piece| sand(piece, hole));
    let ponds = hole.water.iter().flat_map(|&piece| [water(piece, hole), ripples(piece, 0.0)]);
    let banks = hole.banks.iter().copied().map(bank);
    let curves =
        banks.chain(hole.mirrors.iter().copied().map(mirror)).chain([foci(hole), rough(hole)]);
    fixed.into_iter().chain(rails).chain(curves).chain(bunkers).chain(ponds).collect()
}

/// The small picture that stands for Putt, within [`BADGE`].
pub fn badge() -> Picture {
    let hole = Hole::new("", 2, vec2(51.0, 74.0), vec2(39.0, 58.0));
    let wall = rail(Piece::Rect { x: 33.0, y: 65.0, w: 15.0, h: 4.0 }, &hole);
    [lawn(BADGE), wall, cup(hole.cup), ball(hole.tee)].into_iter().collect()
}
