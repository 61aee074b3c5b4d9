//! How everything in Conic Golf looks, described once as lists of shapes in course units.
//!
//! The game's meshes, its thumbnails and the command line's SVG all draw these [`Picture`]s.

mod clip;
mod color;
pub mod draft;
pub mod effects;
pub mod element;
mod figure;
mod hand;
mod level;
mod noise;
mod picture;
pub mod putt;
pub mod puzzle;
mod region;
pub mod scenery;
mod svg;
mod tessellate;
pub mod theme;

use geo_core::Rect;
use geo_levels::{Game, Scene};

pub use color::Color;
pub use figure::Figure;
pub use hand::hand;
pub use level::preview;
pub use picture::{Layer, Paint, Picture, Shape};
pub use region::triangulate;
pub use svg::svg;
pub use tessellate::{Triangles, Vertex};
pub use theme::palette;

/// The square that the small picture of a whole game fills.
pub const BADGE: Rect = Rect::new(30.0, 50.0, 30.0, 30.0);

/// The part of the sheet that `scene` fills: its board, with a hole's outer rails or a puzzle's rim.
pub fn frame(scene: &Scene, game: Game) -> Rect {
    scene.board.room().grown(match game {
        Game::Putt => putt::RIM,
        Game::Build => puzzle::RIM,
    })
}
