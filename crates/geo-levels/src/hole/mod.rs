//! A putting hole, as its RON file holds it.

mod validate;

use geo_core::putt::Green;
use geo_core::putt::rules::GIVE_UP_STROKES;
use geo_core::{Rect, Vec2};
use serde::{Deserialize, Serialize};

use crate::{Fingerprint, Problem, Refusal, file};

/// The hole format that this build writes, and the newest that it reads.
pub const VERSION: u32 = 1;
/// The highest par. Giving a hole up must still score over par.
pub const MAX_PAR: u32 = GIVE_UP_STROKES - 1;
/// The most rails, sand and water that a hole has between them.
pub const MAX_PIECES: usize = 256;

/// A putting hole. The four outer rails are implied.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Hole {
    version: u32,
    /// The title, where no translation has one.
    pub name: String,
    /// The strokes that a fair player needs.
    pub par: u32,
    /// Where the ball starts.
    pub tee: Vec2,
    /// The centre of the cup.
    pub cup: Vec2,
    /// Wooden rails.
    #[serde(default)]
    pub rails: Vec<Piece>,
    /// Sand.
    #[serde(default)]
    pub sand: Vec<Piece>,
    /// Water.
    #[serde(default)]
    pub water: Vec<Piece>,
}

/// The shape of a rail, or of a patch of sand or water.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub enum Piece {
    /// An axis-aligned rectangle.
    Rect {
        /// The left side.
        x: f64,
        /// The top.
        y: f64,
        /// The width.
        w: f64,
        /// The height.
        h: f64,
    },
}

impl Piece {
    /// The smallest rectangle that holds the piece.
    pub fn bounds(self) -> Rect {
        let Self::Rect { x, y, w, h } = self;
        Rect::new(x, y, w, h)
    }
}

impl Hole {
    /// An open hole.
    pub fn new(name: impl Into<String>, par: u32, tee: Vec2, cup: Vec2) -> Self {
        let (rails, sand, water) = Default::default();
        Self { version: VERSION, name: name.into(), par, tee, cup, rails, sand, water }
    }

    /// Reads and validates a hole file's text. Whatever this accepts is safe to play.
    pub fn from_ron(text: &str) -> Result<Self, Refusal> {
        file::read(text, VERSION, Self::validate)
    }

    /// The hole as a file's text. If the hole is valid, it reads back to the same bits.
    pub fn to_ron(&self) -> String {
        file::write(self)
    }

    /// Judges a hole that was made or changed in memory by the same rules as a file.
    pub fn validate(&self) -> Result<(), Problem> {
        validate::hole(self)
    }

    /// The hole as the integrator needs it.
    pub fn green(&self) -> Green {
        let mut green = Green::new(self.cup);
        self.rails.iter().for_each(|rail| green.add_rail(rail.bounds()));
        self.sand.iter().for_each(|sand| green.add_sand(sand.bounds()));
        self.water.iter().for_each(|water| green.add_water(water.bounds()));
        green
    }

    /// A hash of everything that decides a score: all but the name.
    pub fn fingerprint(&self) -> Fingerprint {
        let header = [self.par.into(), self.tee.x, self.tee.y, self.cup.x, self.cup.y];
        let lists = [(1.0, &self.rails), (2.0, &self.sand), (3.0, &self.water)];
        let pieces = lists.into_iter().flat_map(|(list, pieces)| {
            pieces.iter().flat_map(move |&Piece::Rect { x, y, w, h }| [list, x, y, w, h])
        });
        Fingerprint::of(header.into_iter().chain(pieces))
    }
}
