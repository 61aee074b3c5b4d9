//! A putting hole, as its RON file holds it.

mod gaps;
mod green;
mod piece;
mod proof;
mod slits;
mod validate;
mod workshop;

use geo_core::Vec2;
use geo_core::putt::Pull;
use geo_core::putt::rules::GIVE_UP_STROKES;
use serde::{Deserialize, Serialize};

pub(crate) use green::{BANK_WIDTH, MIRROR_WIDTH};
pub use piece::Piece;
pub(crate) use proof::replay;

use crate::puzzle::{self, Conic};
use crate::{Fingerprint, ParseError, ParseErrorKind, file};

/// The hole format that this build writes, and the newest that it reads.
pub(crate) const VERSION: u32 = 1;
/// The highest par. Giving a hole up must still score over par.
pub const MAX_PAR: u32 = GIVE_UP_STROKES - 1;
/// The most rails, sand and water that a hole has between them.
pub const MAX_PIECES: usize = 256;
/// The most banks that a hole has, and the most fixed mirrors.
pub const MAX_CURVES: usize = puzzle::MAX_MIRRORS / 2;
/// The most strokes in a hole's proof.
pub const MAX_PROOF: usize = 100;

/// A putting hole. The four outer rails are implied.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hole {
    version: u32,
    /// The title, where no translation has one.
    pub name: String,
    /// Who made it, if they say.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub author: String,
    /// One sentence that tells a new player the hole's idea. It may be empty.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub tip: String,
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
    /// Curved or slanted wood.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub banks: Vec<Conic>,
    /// Mirrors, off which a ball loses no speed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub mirrors: Vec<Conic>,
    /// Mirrors that the player shapes before the first stroke.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub pieces: Vec<puzzle::Piece>,
    /// The author's strokes, played with the stored arrangement.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub proof: Vec<Pull>,
}

impl Hole {
    /// An open hole.
    pub fn new(name: impl Into<String>, par: u32, tee: Vec2, cup: Vec2) -> Self {
        Self {
            version: VERSION,
            name: name.into(),
            author: String::new(),
            tip: String::new(),
            par,
            tee,
            cup,
            rails: Vec::new(),
            sand: Vec::new(),
            water: Vec::new(),
            banks: Vec::new(),
            mirrors: Vec::new(),
            pieces: Vec::new(),
            proof: Vec::new(),
        }
    }

    /// Reads and validates a hole file's text. Whatever this accepts is safe to play.
    pub fn from_ron(text: &str) -> Result<Self, ParseError> {
        file::read(text, VERSION, Self::validate)
    }

    /// The hole as a file's text. If the hole is valid, it reads back to the same bits.
    pub fn to_ron(&self) -> String {
        file::write(self)
    }

    /// Judges a hole that was made or changed in memory by the same rules as a file.
    pub fn validate(&self) -> Result<(), ParseErrorKind> {
        validate::hole(self)
    }

    /// A hash of everything that decides a score: all but the words, the proof and the stored
    /// arrangement.
    pub fn fingerprint(&self) -> Fingerprint {
        Fingerprint::of([self.par.into()].into_iter().chain(self.numbers()))
    }

    /// The same without the par: a hash of what decides where a ball goes.
    pub fn geometry(&self) -> Fingerprint {
        Fingerprint::of(self.numbers())
    }

    fn numbers(&self) -> Vec<f64> {
        let mut numbers = vec![self.tee.x, self.tee.y, self.cup.x, self.cup.y];
        for (list, pieces) in [(1.0, &self.rails), (2.0, &self.sand), (3.0, &self.water)] {
            numbers.extend(pieces.iter().flat_map(|piece| piece.numbers(list)));
        }
        for (list, curves) in [(4.0, &self.banks), (5.0, &self.mirrors)] {
            for curve in curves {
                numbers.push(list);
                numbers.extend(curve.numbers());
            }
        }
        for piece in &self.pieces {
            numbers.push(6.0);
            numbers.extend(piece.numbers());
        }
        numbers
    }
}
