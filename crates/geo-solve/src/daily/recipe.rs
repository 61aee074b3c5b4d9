//! How a date is assigned a family, and how that family generates its level.

use geo_levels::Date;

use super::rng::Rng;

pub(super) const AUTHOR: &str = "Conic Golf";
/// A family that yields nothing in this many attempts is broken.
const MOST_ROLLS: usize = 200_000;

/// How holes, or puzzles, are made.
pub(super) struct Recipe<Level: 'static> {
    /// Makes its random numbers differ from the other recipe's.
    pub seed: u64,
    /// Three or more.
    pub families: &'static [Family<Level>],
    /// Gives a draft its family's name, and its author.
    pub sign: fn(&mut Level, &str),
    /// Runs the solver or the audit on a draft, and gives it back finished if it passes.
    pub accept: fn(Level) -> Option<Level>,
}

/// Levels with one idea, and one name.
pub(super) struct Family<Level> {
    pub id: &'static str,
    pub name: &'static str,
    /// Generates a level quickly. `None` if the result is plainly unfit.
    pub draft: fn(&mut Rng) -> Option<Level>,
}

impl<Level> Recipe<Level> {
    pub fn id(&self, name: &str) -> Option<&'static str> {
        self.families.iter().find(|family| family.name == name).map(|family| family.id)
    }

    /// The drafts of `date`, after skipping `skipped` random draws. Each comes with the number of
    /// draws before it, from which it can be regenerated directly.
    pub fn drafts(&self, date: Date, skipped: u32) -> impl Iterator<Item = (u32, Level)> {
        let (family, mut rng) = (self.family(date), Rng::new(&[self.seed, date.number().into()]));
        rng.skip(skipped);
        (0..MOST_ROLLS).filter_map(move |_| {
            let draws = rng.draws();
            let mut level = (family.draft)(&mut rng)?;
            (self.sign)(&mut level, family.name);
            Some((draws, level))
        })
    }

    /// The first draft of `date` that passes, with the number of draws before it.
    pub fn choose(&self, date: Date) -> Option<(u32, Level)> {
        self.drafts(date, 0).find_map(|(draws, draft)| Some((draws, (self.accept)(draft)?)))
    }

    /// Families come in shuffled cycles, so each is used once before any is used again.
    pub fn family(&self, date: Date) -> &'static Family<Level> {
        let (count, day) = (self.families.len(), date.number() as usize);
        let mut pack = self.shuffled(day / count + 1);
        if self.shuffled(day / count).last() == pack.first() {
            pack.swap(0, 1);
        }
        &self.families[pack[day % count]]
    }

    fn shuffled(&self, deal: usize) -> Vec<usize> {
        let mut rng = Rng::new(&[!self.seed, deal as u64]);
        let mut pack: Vec<usize> = (0..self.families.len()).collect();
        for last in (1..pack.len()).rev() {
            pack.swap(last, rng.below(last + 1));
        }
        pack
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::daily::family;
    use crate::daily::holes::HOLES;
    use crate::daily::puzzles::PUZZLES;
    use geo_levels::hole::Hole;
    use geo_levels::puzzle::Puzzle;

    fn check_dealing<Level>(recipe: &Recipe<Level>) {
        let count = recipe.families.len();
        let days = 20_000 / count * count..24_000 / count * count;
        let dealt: Vec<_> =
            days.map(|day| recipe.family(Date::MIN.plus_days(day as i32)).id).collect();
        assert!(count >= 8);
        assert!(dealt.windows(2).all(|pair| pair[0] != pair[1]));
        assert!(dealt.chunks(count).all(|deal| BTreeSet::from_iter(deal).len() == count));
        for of in recipe.families {
            assert_eq!(family(of.name), Some(of.id));
        }
    }

    #[test]
    fn every_family_has_its_turn_and_never_two_days_running() {
        check_dealing(&HOLES);
        check_dealing(&PUZZLES);
    }

    /// The files of twenty drafts from each family must differ, and be tidy.
    fn check_drafts<Level>(recipe: &Recipe<Level>, file: fn(&Level) -> String) {
        for family in recipe.families {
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
