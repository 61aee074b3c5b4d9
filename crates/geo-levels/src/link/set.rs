//! A set of puzzles, and a player's solutions to some.

use super::bits::{Packed, Reader, Writer};
use super::{Error, digest};
use crate::catalogue;
use crate::puzzle::{Puzzle, Solve};
use crate::set::{MAX_PUZZLES, Set};
use crate::solutions::{MAX_SOLVES, Solutions, Solved};

impl Packed for Set {
    fn put(&self, to: &mut Writer) {
        [&self.name, &self.author, &self.introduction].into_iter().for_each(|text| to.put(text));
        to.list(&self.puzzles);
        to.end_tags();
    }

    fn take(from: &mut Reader) -> Result<Self, Error> {
        let [name, author]: [String; 2] = from.take()?;
        let set = Self::new(name, author, from.take::<String>()?, from.list(MAX_PUZZLES)?);
        from.no_records()?;
        Ok(set)
    }
}

impl Packed for Solutions {
    fn put(&self, to: &mut Writer) {
        to.put(&self.player);
        to.put(&self.title);
        to.list(&self.puzzles);
        to.end_tags();
    }

    fn take(from: &mut Reader) -> Result<Self, Error> {
        let [player, title]: [String; 2] = from.take()?;
        let solutions = Self::new(player, title, from.list(MAX_PUZZLES)?);
        from.no_records()?;
        Ok(solutions)
    }
}

impl Packed for Solved {
    fn put(&self, to: &mut Writer) {
        let built_in = catalogue::every_puzzle().find(|entry| entry.level == self.puzzle);
        to.flag(built_in.is_some());
        match built_in {
            Some(entry) => to.bits(digest::of(&[entry]), digest::BITS),
            None => to.put(&self.puzzle),
        }
        to.list(&self.solves);
    }

    fn take(from: &mut Reader) -> Result<Self, Error> {
        let puzzle: Puzzle = if from.flag()? {
            let wanted = from.bits(digest::BITS)?;
            let entry = catalogue::every_puzzle().find(|&entry| digest::of(&[entry]) == wanted);
            entry.ok_or(Error::UnknownPuzzle)?.level.clone()
        } else {
            from.take()?
        };
        Ok(Self { puzzle, solves: from.list(MAX_SOLVES)? })
    }
}

impl Packed for Solve {
    fn put(&self, to: &mut Writer) {
        to.put(&self.construction);
        to.flag(self.unaided);
        to.flag(self.drags.is_some());
        self.drags.iter().for_each(|drags| to.put(drags));
    }

    fn take(from: &mut Reader) -> Result<Self, Error> {
        let (construction, unaided) = (from.take()?, from.flag()?);
        Ok(Self { construction, unaided, drags: from.flag()?.then(|| from.take()).transpose()? })
    }
}
