//! Which generator, and which test, a date belongs to.

use geo_levels::Date;
use geo_levels::hole::Hole;
use geo_levels::puzzle::Puzzle;

use super::dice::Dice;
use super::first;
use crate::Search;

/// Oldest first. Each is in force until the next starts.
pub(super) static EDITIONS: [Edition; 1] =
    [Edition { start: Date::MIN, holes: first::HOLES, puzzles: first::PUZZLES }];

/// All that decides the levels of a run of days.
pub(super) struct Edition {
    start: Date,
    pub holes: Recipe<Hole>,
    pub puzzles: Recipe<Puzzle>,
}

impl Edition {
    pub fn on(date: Date) -> &'static Self {
        EDITIONS.iter().rfind(|edition| edition.start <= date).unwrap_or(&EDITIONS[0])
    }
}

/// Gives back a draft that passes, finished, and `None` for one that fails.
pub(super) type Test<Level> = Box<dyn Search<Output = Option<Level>> + Send + Sync>;

/// How an edition makes holes, or puzzles.
pub(super) struct Recipe<Level: 'static> {
    /// Sets its dice apart from every other recipe's.
    pub seed: u64,
    /// Three or more.
    pub families: &'static [Family<Level>],
    /// Starts the test of a draft, which is to have this name.
    pub test: fn(Level, &str) -> Test<Level>,
    /// A level that passes, for a day on which no draft does.
    pub reserve: fn() -> Level,
}

/// Levels with one idea, and one name.
pub(super) struct Family<Level> {
    pub id: &'static str,
    pub name: &'static str,
    /// Rolls a level, quickly. `None` if it came out plainly unfit.
    pub draft: fn(&mut Dice) -> Option<Level>,
}

impl<Level> Recipe<Level> {
    pub fn id(&self, name: &str) -> Option<&'static str> {
        self.families.iter().find(|family| family.name == name).map(|family| family.id)
    }

    /// Families are dealt like cards: each comes up once before the pack is shuffled again.
    pub fn family(&self, date: Date) -> &'static Family<Level> {
        let (count, day) = (self.families.len(), date.number() as usize);
        let mut pack = self.shuffled(day / count + 1);
        if self.shuffled(day / count).last() == pack.first() {
            pack.swap(0, 1);
        }
        &self.families[pack[day % count]]
    }

    fn shuffled(&self, deal: usize) -> Vec<usize> {
        let mut dice = Dice::new(&[!self.seed, deal as u64]);
        let mut pack: Vec<usize> = (0..self.families.len()).collect();
        for last in (1..pack.len()).rev() {
            pack.swap(last, dice.below(last + 1));
        }
        pack
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::daily::family;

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
        for edition in &EDITIONS {
            check_dealing(&edition.holes);
            check_dealing(&edition.puzzles);
        }
    }

    #[test]
    fn editions_are_in_order_and_cover_every_date() {
        assert_eq!(EDITIONS[0].start, Date::MIN);
        assert!(EDITIONS.is_sorted_by(|earlier, later| earlier.start < later.start));
    }

    #[test]
    fn the_reserves_pass_their_tests() {
        fn check<Level: PartialEq>(recipe: &Recipe<Level>, name: fn(&Level) -> &str) {
            let reserve = (recipe.reserve)();
            assert!(recipe.id(name(&reserve)).is_some());
            let mut test = (recipe.test)((recipe.reserve)(), name(&reserve));
            let verdict = std::iter::repeat_with(|| test.step()).flatten().next();
            assert!(verdict == Some(Some(reserve)));
        }
        for edition in &EDITIONS {
            check(&edition.holes, |hole| &hole.name);
            check(&edition.puzzles, |puzzle| &puzzle.name);
        }
    }
}
