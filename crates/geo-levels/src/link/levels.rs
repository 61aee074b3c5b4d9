//! A link's body: its kind, and then the level.

use geo_core::{Edges, Rect, Vec2};

use super::bits::{Packed, Reader, Writer};
use super::{Error, record};
use crate::construction::MAX_CONSTRUCTIONS;
use crate::course::{Course, MAX_HOLES};
use crate::hole::{self, Hole};
use crate::puzzle::{Puzzle, Shot};
use crate::{Game, Level, Theme};

/// How many kinds of level version 1 has.
const KINDS_IN_VERSION_1: usize = 4;
const SOLUTIONS: usize = 5;

/// The body of `level` in this `version`, which must be able to hold it.
pub(super) fn pack(level: &Level, version: u8) -> Vec<u8> {
    let mut to = Writer::new(version);
    let mut kind = |kind| to.variant(kind, KINDS_IN_VERSION_1);
    match level {
        Level::Hole(hole) => (kind(0), to.put(hole)),
        Level::Puzzle(puzzle) => (kind(1), to.put(puzzle)),
        Level::Course(course) => (kind(2), to.put(course)),
        Level::Challenge(challenge) => (kind(3), to.put(challenge)),
        Level::Set(set) => (kind(4), to.put(set)),
        Level::Solutions(solutions) => (kind(SOLUTIONS), to.put(solutions)),
        Level::GeoGolf(_) => unreachable!("it keeps its own code"),
    };
    to.finish()
}

pub(super) fn holds_solutions(version: u8, body: &[u8]) -> bool {
    Reader::new(version, body).variant(KINDS_IN_VERSION_1) == Ok(SOLUTIONS)
}

pub(super) fn unpack(version: u8, body: &[u8]) -> Result<Level, Error> {
    let mut from = Reader::new(version, body);
    let level = match from.variant(KINDS_IN_VERSION_1)? {
        0 => Level::Hole(from.take()?),
        1 => Level::Puzzle(from.take()?),
        2 => Level::Course(from.take()?),
        3 => Level::Challenge(from.take()?),
        4 => Level::Set(from.take()?),
        SOLUTIONS => Level::Solutions(from.take()?),
        _ => return Err(Error::Newer),
    };
    from.finish()?;
    Ok(level)
}

impl Packed for Rect {
    fn put(&self, to: &mut Writer) {
        to.put(&[self.min, self.max]);
    }

    fn take(from: &mut Reader) -> Result<Self, Error> {
        Ok(Self { min: from.take()?, max: from.take()? })
    }
}

impl Packed for Edges {
    fn put(&self, to: &mut Writer) {
        to.put(&(*self as u32));
    }

    fn take(from: &mut Reader) -> Result<Self, Error> {
        Self::ALL.get(from.take::<u32>()? as usize).copied().ok_or(Error::Newer)
    }
}

impl Packed for Theme {
    fn put(&self, to: &mut Writer) {
        to.put(&(*self as u32));
    }

    fn take(from: &mut Reader) -> Result<Self, Error> {
        Self::ALL.get(from.take::<u32>()? as usize).copied().ok_or(Error::Newer)
    }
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
        to.unless(&usual.bounds(), &self.bounds());
        to.unless(&usual.cup_radius, &self.cup_radius);
        to.flag(self.swept);
        to.put(&self.bounces);
        to.elements(self, Game::Build);
        to.record(record::EDGES, &usual.board.edges, &self.board.edges);
        to.record(record::CROSSINGS, &usual.crossings, &self.crossings);
        if let Some(tray) = &self.tray {
            to.tag(record::TRAY);
            to.put(tray);
            to.list(&self.constructions);
        }
        to.end_tags();
    }

    fn take(from: &mut Reader) -> Result<Self, Error> {
        let mut it = Self::new(from.take::<String>()?, from.take()?, from.take()?, from.take()?);
        it.author = from.take()?;
        it.hint = from.take()?;
        it.why = from.take()?;
        it.board.bounds = from.unless(it.bounds())?;
        it.cup_radius = from.unless(it.cup_radius)?;
        it.swept = from.flag()?;
        it.bounces = from.take()?;
        it.elements = from.elements(Game::Build)?;
        while let Some(tag) = from.tag()? {
            match tag {
                record::EDGES => it.board.edges = from.take()?,
                record::CROSSINGS => it.crossings = from.take()?,
                record::TRAY => {
                    it.tray = Some(from.take()?);
                    it.constructions = from.list(MAX_CONSTRUCTIONS)?;
                }
                _ => return Err(Error::Newer),
            }
        }
        Ok(it)
    }
}

/// A valid name is never empty, so an empty text in its place signals that a tip comes first. A
/// hole without a tip then needs no extra bits.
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
        to.elements(self, Game::Putt);
        to.golomb(self.proof.len() as u64, 0);
        self.proof.iter().for_each(|&pull| to.pull(pull, self));
        to.record(record::EDGES, &Edges::Walls, &self.edges);
        to.record(record::THEME, &Theme::default(), &self.theme);
        to.end_tags();
    }

    fn take(from: &mut Reader) -> Result<Self, Error> {
        let (mut name, mut tip): (String, _) = (from.take()?, String::new());
        if name.is_empty() {
            (tip, name) = (from.take()?, from.take()?);
        }
        let mut it = Self::new(name, from.take()?, from.take()?, from.take()?);
        it.tip = tip;
        it.author = from.take()?;
        it.elements = from.elements(Game::Putt)?;
        let proof = (0..from.count(0, hole::MAX_PROOF)?).map(|_| from.pull(&it));
        it.proof = proof.collect::<Result<_, _>>()?;
        while let Some(tag) = from.tag()? {
            match tag {
                record::EDGES => it.edges = from.take()?,
                record::THEME => it.theme = from.take()?,
                _ => return Err(Error::Newer),
            }
        }
        Ok(it)
    }
}

impl Packed for Course {
    fn put(&self, to: &mut Writer) {
        to.put(&self.name);
        to.put(&self.author);
        to.list(&self.holes);
        to.end_tags();
    }

    fn take(from: &mut Reader) -> Result<Self, Error> {
        let (name, author): (String, String) = (from.take()?, from.take()?);
        let course = Self::new(name, author, from.list(MAX_HOLES)?);
        from.no_records()?;
        Ok(course)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalogue::{courses, stages};
    use crate::link::{envelope, read};

    fn built_in() -> impl Iterator<Item = Level> {
        let holes = courses().iter().flat_map(|course| &course.entries);
        let puzzles = stages().iter().flat_map(|stage| &stage.entries);
        let holes = holes.map(|entry| Level::Hole(entry.level.clone()));
        holes.chain(puzzles.map(|entry| Level::Puzzle(entry.level.clone())))
    }

    #[test]
    fn version_2_holds_the_same_levels_in_at_most_a_tenth_more() {
        let old = built_in().filter(|level| level.format_version() == 1);
        for level in old {
            let [first, second] = [1, 2].map(|version| pack(&level, version));
            assert_eq!(unpack(2, &second).as_ref(), Ok(&level));
            assert!(second.len() * 10 <= first.len() * 11, "{}", level.name());
        }
    }

    /// The link of an open hole in version 2, with `rest` in place of all that follows its author.
    fn hole_ending_in(rest: impl Fn(&mut Writer)) -> Result<Level, Error> {
        let mut to = Writer::new(2);
        to.variant(0, KINDS_IN_VERSION_1);
        to.put(&"Later".to_owned());
        to.put(&2_u32);
        to.put(&[[50.0, 120.0], [50.0, 20.0]].map(|[x, y]| geo_core::vec2(x, y)));
        to.put(&String::new());
        rest(&mut to);
        read(&format!("#golf={}", envelope::seal(2, &to.finish())))
    }

    #[test]
    fn whatever_a_later_game_adds_asks_for_an_update() {
        let no_elements_or_proof = |to: &mut Writer| {
            to.end_tags();
            to.golomb(0, 0);
        };
        let plain = hole_ending_in(|to| {
            no_elements_or_proof(to);
            to.end_tags();
        });
        assert_eq!(plain.unwrap().name(), "Later");

        let new_kind = hole_ending_in(|to| to.tag(999));
        let new_variant = hole_ending_in(|to| {
            to.tag(1);
            to.golomb(1, 0);
            to.variant(99, 0);
        });
        let new_record = hole_ending_in(|to| {
            no_elements_or_proof(to);
            to.tag(record::TITLE + 999);
        });
        let mut new_level = Writer::new(2);
        new_level.variant(99, 0);
        for outcome in [new_kind, new_variant, new_record, unpack(2, &new_level.finish())] {
            assert_eq!(outcome, Err(Error::Newer));
        }
    }

    #[test]
    fn a_list_cannot_be_repeated_to_pass_its_limit() {
        let twice = hole_ending_in(|to| {
            for _ in 0..2 {
                to.tag(1);
                to.golomb(0, 0);
            }
            to.end_tags();
            to.golomb(0, 0);
            to.end_tags();
        });
        assert_eq!(twice, Err(Error::Damaged));
    }
}
