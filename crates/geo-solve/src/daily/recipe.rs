//! How a family generates its levels.

use super::FIRST_DAY;
use crate::rng::Rng;

pub(super) const AUTHOR: &str = "Conic Golf";
/// A family that yields nothing in this many attempts is broken.
const MOST_ROLLS: usize = 200_000;

/// How holes, or puzzles, are made.
pub(super) struct Recipe<Level: 'static> {
    /// Makes its random numbers differ from the other recipe's.
    pub seed: u64,
    /// The table names each by its index.
    pub families: &'static [Family<Level>],
    /// Gives a draft its family's name, and its author.
    pub sign: fn(&mut Level, &str),
}

/// Levels with one idea, and one name.
pub(super) struct Family<Level> {
    pub id: &'static str,
    pub name: &'static str,
    /// Generates a level quickly. `None` if the result is plainly unfit.
    pub draft: fn(&mut Rng) -> Option<Level>,
}

/// All that it takes to generate one level again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct DraftSeed {
    pub family: usize,
    pub seed: u32,
    /// How many random numbers were drawn before it.
    pub draws: u32,
}

impl<Level> Recipe<Level> {
    pub fn id(&self, name: &str) -> Option<&'static str> {
        self.families.iter().find(|family| family.name == name).map(|family| family.id)
    }

    /// The level of `first`, and then those that its random numbers go on to.
    pub fn drafts(&self, first: DraftSeed) -> impl Iterator<Item = (DraftSeed, Level)> {
        let day = u64::from(FIRST_DAY.number() + first.seed);
        let (family, mut rng) = (&self.families[first.family], Rng::new(&[self.seed, day]));
        rng.skip(first.draws);
        (0..MOST_ROLLS).filter_map(move |_| {
            let draws = rng.draws();
            let mut level = (family.draft)(&mut rng)?;
            (self.sign)(&mut level, family.name);
            Some((DraftSeed { draws, ..first }, level))
        })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::daily::holes::HOLES;
    use crate::daily::puzzles::PUZZLES;
    use geo_levels::hole::Hole;
    use geo_levels::puzzle::Puzzle;

    /// The files of twenty drafts from each family must differ, and be tidy.
    fn check_drafts<Level>(recipe: &Recipe<Level>, file: fn(&Level) -> String) {
        for family in recipe.families {
            assert_eq!(crate::daily::family(family.name), Some(family.id));
            let mut rng = Rng::new(&[]);
            let drafts = (0..MOST_ROLLS).filter_map(|_| (family.draft)(&mut rng));
            let files: BTreeSet<_> = drafts.take(20).map(|draft| file(&draft)).collect();
            let words = files.iter().flat_map(|file| file.split([' ', ',', '(', ')', '[', ']']));
            for number in words.filter_map(|word| word.parse::<f64>().ok()) {
                assert_eq!(libm::round(number * 100.0) / 100.0, number, "{}", family.id);
            }
            assert!(files.len() >= 18, "{} made {} different drafts", family.id, files.len());
        }
    }

    #[test]
    fn every_family_drafts_different_levels_in_round_numbers() {
        check_drafts(&HOLES, Hole::to_ron);
        check_drafts(&PUZZLES, Puzzle::to_ron);
    }
}
