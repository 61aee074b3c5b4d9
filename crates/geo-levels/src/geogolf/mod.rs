//! Levels shared from GeoGolf, read and played by GeoGolf's own rules. Nothing outside this module
//! knows that format.
//!
//! Inside, everything is in GeoGolf's frame: the square from -1 to 1, with y up. The public methods
//! take and return [`Conic`](crate::shape::Conic)s on the board of [`Level::puzzle`].

mod chord_length;
mod drag;
mod error;
mod frame;
mod json;
mod play;
mod read;
mod remix;
mod shape;
mod shot;
mod title;
mod trace;
mod wall;
mod write;

use geo_core::{Rect, Vec2};

pub use error::DecodeError;

use crate::handle::HandleKind;
use crate::puzzle::Puzzle;
use shape::Shape;
use shot::LinkShot;
use title::Title;

/// What stands between the address and the code in a GeoGolf link.
pub(crate) const MARKER: &str = "#poziom=";
/// The longest code that is read. A level with every slot filled needs under 2,000 characters.
pub const MAX_CODE_CHARS: usize = 64 * 1024;

const BOARD: Rect = Rect::new(-1.0, -1.0, 2.0, 2.0);

/// A well-formed GeoGolf level. [`proof`](Self::proof) tells whether its solution wins.
#[derive(Clone, Debug, PartialEq)]
pub struct Level {
    link: Box<Link>,
    puzzle: Puzzle,
}

/// Exactly what a link holds.
#[derive(Clone, Debug, PartialEq)]
struct Link {
    title: Title,
    ball: Vec2,
    hole: Vec2,
    shot: LinkShot,
    pieces: Vec<LinkPiece>,
    fixed: Vec<Shape>,
}

#[derive(Clone, Debug, PartialEq)]
struct LinkPiece {
    start: Shape,
    solution: Shape,
    /// In the link's order, which is part of the level's identity.
    locks: Vec<HandleKind>,
}

impl Level {
    /// Reads the text that follows `#poziom=`. Whatever comes after the code is ignored.
    pub fn decode(after_marker: &str) -> Result<Self, DecodeError> {
        let link = read::link(after_marker)?;
        Ok(Self { puzzle: frame::puzzle(&link), link: Box::new(link) })
    }

    /// The code as GeoGolf would write it.
    pub fn code(&self) -> String {
        write::code(&self.link)
    }

    /// The name that GeoGolf knows this level by, such as `spol-25da868d`.
    pub fn id(&self) -> String {
        let fnv_1a = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        format!("spol-{:08x}", self.code().bytes().fold(0x811c_9dc5, fnv_1a))
    }

    /// The level as it is drawn. It may be past the limits of [`Puzzle::validate`], and it is
    /// played through this type's methods, not through its own.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }
}
