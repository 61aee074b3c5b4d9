//! A link's body: its kind, and then the level.

use geo_core::Vec2;

use super::Error;
use super::bits::{Packed, Reader, Writer};
use crate::Level;
use crate::course::{Course, MAX_HOLES};
use crate::hole::{self, Hole};
use crate::puzzle::{self, Puzzle, Shot};
use crate::round::Challenge;

/// The oldest version that can hold `level`, and the body. Version 2 adds a challenge's title.
pub(super) fn pack(level: &Level) -> (u8, Vec<u8>) {
    let mut to = Writer::default();
    let mut kind = |kind| to.bits(kind, 2);
    match level {
        Level::Hole(hole) => (kind(0), to.put(hole)),
        Level::Puzzle(puzzle) => (kind(1), to.put(puzzle)),
        Level::Course(course) => (kind(2), to.put(course)),
        Level::Challenge(challenge) => (kind(3), to.put(challenge)),
        Level::GeoGolf(_) => unreachable!("it keeps its own code"),
    };
    match level {
        Level::Challenge(challenge) if !challenge.title().is_empty() => {
            to.put(&challenge.title().to_owned());
            (2, to.finish())
        }
        _ => (1, to.finish()),
    }
}

pub(super) fn unpack(version: u8, body: &[u8]) -> Result<Level, Error> {
    let mut from = Reader::new(body);
    let level = match from.bits(2)? {
        0 => Level::Hole(from.take()?),
        1 => Level::Puzzle(from.take()?),
        2 => Level::Course(from.take()?),
        _ if version == 1 => Level::Challenge(from.take()?),
        _ => Level::Challenge(from.take::<Challenge>()?.titled(from.take::<String>()?)),
    };
    from.finish()?;
    Ok(level)
}

impl Packed for Puzzle {
    fn put(&self, to: &mut Writer) {
        let usual = Self::new("", Vec2::ZERO, Vec2::ZERO, Shot::AllRound);
        to.put(&self.name);
        to.put(&[self.tee, self.cup]);
        to.put(&self.shot);
        to.put(&self.author);
        to.put(&self.hint);
        to.put(&self.why);
        to.unless(&usual.board, &self.board);
        to.unless(&usual.cup_radius, &self.cup_radius);
        to.flag(self.swept);
        to.put(&self.bounces);
        to.list(&self.pieces);
        to.list(&self.mirrors);
        to.list(&self.obstacles);
    }

    fn take(from: &mut Reader) -> Result<Self, Error> {
        let mut it = Self::new(from.take::<String>()?, from.take()?, from.take()?, from.take()?);
        it.author = from.take()?;
        it.hint = from.take()?;
        it.why = from.take()?;
        it.board = from.unless(it.board)?;
        it.cup_radius = from.unless(it.cup_radius)?;
        it.swept = from.flag()?;
        it.bounces = from.take()?;
        it.pieces = from.list(puzzle::MAX_PIECES)?;
        it.mirrors = from.list(puzzle::MAX_MIRRORS)?;
        it.obstacles = from.list(puzzle::MAX_OBSTACLES)?;
        Ok(it)
    }
}

/// No valid name is empty, so an empty text in its place says that a tip comes first. A hole without
/// one pays nothing.
impl Packed for Hole {
    fn put(&self, to: &mut Writer) {
        if !self.tip.is_empty() || self.name.is_empty() {
            to.put(&String::new());
            to.put(&self.tip);
        }
        to.put(&self.name);
        to.put(&self.par);
        to.put(&[self.tee, self.cup]);
        to.put(&self.author);
        to.list(&self.rails);
        to.list(&self.sand);
        to.list(&self.water);
        to.list(&self.banks);
        to.list(&self.mirrors);
        to.list(&self.pieces);
        to.list(&self.proof);
    }

    fn take(from: &mut Reader) -> Result<Self, Error> {
        let (mut name, mut tip): (String, _) = (from.take()?, String::new());
        if name.is_empty() {
            (tip, name) = (from.take()?, from.take()?);
        }
        let mut it = Self::new(name, from.take()?, from.take()?, from.take()?);
        it.tip = tip;
        it.author = from.take()?;
        it.rails = from.list(hole::MAX_PIECES)?;
        it.sand = from.list(hole::MAX_PIECES)?;
        it.water = from.list(hole::MAX_PIECES)?;
        it.banks = from.list(hole::MAX_CURVES)?;
        it.mirrors = from.list(hole::MAX_CURVES)?;
        it.pieces = from.list(puzzle::MAX_PIECES)?;
        it.proof = from.list(hole::MAX_PROOF)?;
        Ok(it)
    }
}

impl Packed for Course {
    fn put(&self, to: &mut Writer) {
        to.put(&self.name);
        to.put(&self.author);
        to.list(&self.holes);
    }

    fn take(from: &mut Reader) -> Result<Self, Error> {
        Ok(Self::new(from.take::<String>()?, from.take::<String>()?, from.list(MAX_HOLES)?))
    }
}
