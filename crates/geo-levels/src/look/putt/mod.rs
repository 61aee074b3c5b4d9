//! Putt is daylight: mown grass, bevelled wood, speckled sand and rippled water.

mod aim;
mod ball;
mod ground;
mod slab;
mod wood;

use geo_core::Rect;
use geo_core::putt::rules::GREEN;

pub use aim::{aim, route};
pub use ball::{ball, cup, flag, tee};
pub use ground::{grass, ripples, sand, water};
pub use wood::{frame, rail};

use super::Picture;
use crate::hole::Hole;

/// The green with its outer rails.
pub const HOLE_FRAME: Rect = Rect::new(
    GREEN.min.x - 4.0,
    GREEN.min.y - 4.0,
    GREEN.max.x - GREEN.min.x + 8.0,
    GREEN.max.y - GREEN.min.y + 8.0,
);

/// A whole hole at rest, with the ball on the tee.
pub fn hole(hole: &Hole) -> Picture {
    [scenery(hole), ball(hole.tee)].into_iter().collect()
}

/// A whole hole at rest, without a ball.
pub fn scenery(hole: &Hole) -> Picture {
    let fixed = [grass(), frame(), tee(hole.tee), cup(hole.cup), flag(hole.cup, 0.0)];
    let rails = hole.rails.iter().map(|&piece| rail(piece, hole));
    let bunkers = hole.sand.iter().map(|&piece| sand(piece, hole));
    let ponds = hole.water.iter().flat_map(|&piece| [water(piece, hole), ripples(piece, 0.0)]);
    fixed.into_iter().chain(rails).chain(bunkers).chain(ponds).collect()
}
