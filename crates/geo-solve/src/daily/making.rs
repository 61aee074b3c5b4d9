//! Drafting and testing until a level passes.

use std::fmt;

use geo_levels::Date;

use super::dice::Dice;
use super::edition::{Family, Recipe, Test};
use crate::Search;

/// After this many drafts, or this many failed tests, the day gets the reserve.
const MOST_DRAFTS: u32 = 200_000;
const MOST_FAILURES: u32 = 64;
/// How much of the progress that is left a test may use up. It may yet fail.
const TEST_SHARE: f64 = 0.9;

/// One day's search. A step is one draft, or one step of a test.
pub(super) struct Making<Level: 'static> {
    recipe: &'static Recipe<Level>,
    family: &'static Family<Level>,
    dice: Dice,
    drafts: u32,
    failures: u32,
    /// The progress that failed tests have used up.
    spent: f64,
    stage: Stage<Level>,
}

enum Stage<Level> {
    Drafting,
    Testing(Test<Level>),
    Done(Level),
}

impl<Level> Making<Level> {
    pub fn new(recipe: &'static Recipe<Level>, date: Date) -> Self {
        Self {
            recipe,
            family: recipe.family(date),
            dice: Dice::new(&[recipe.seed, date.number().into()]),
            drafts: 0,
            failures: 0,
            spent: 0.0,
            stage: Stage::Drafting,
        }
    }
}

impl<Level: Clone> Search for Making<Level> {
    type Output = Level;

    fn step(&mut self) -> Option<Level> {
        match &mut self.stage {
            Stage::Drafting if self.drafts == MOST_DRAFTS || self.failures == MOST_FAILURES => {
                self.stage = Stage::Done((self.recipe.reserve)());
            }
            Stage::Drafting => {
                self.drafts += 1;
                let draft = (self.family.draft)(&mut self.dice)?;
                self.stage = Stage::Testing((self.recipe.test)(draft, self.family.name));
            }
            Stage::Testing(test) => match test.step()? {
                Some(level) => self.stage = Stage::Done(level),
                None => {
                    self.failures += 1;
                    self.spent = self.progress();
                    self.stage = Stage::Drafting;
                }
            },
            Stage::Done(_) => {}
        }
        match &self.stage {
            Stage::Done(level) => Some(level.clone()),
            _ => None,
        }
    }

    fn progress(&self) -> f64 {
        match &self.stage {
            Stage::Drafting => self.spent,
            Stage::Testing(test) => self.spent + (1.0 - self.spent) * TEST_SHARE * test.progress(),
            Stage::Done(_) => 1.0,
        }
    }
}

impl<Level> fmt::Debug for Making<Level> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter
            .debug_struct("Making")
            .field("family", &self.family.id)
            .field("drafts", &self.drafts)
            .field("failures", &self.failures)
            .finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    struct Refusing;

    impl Search for Refusing {
        type Output = Option<u32>;

        fn step(&mut self) -> Option<Option<u32>> {
            Some(None)
        }

        fn progress(&self) -> f64 {
            1.0
        }
    }

    const fn hopeless(families: &'static [Family<u32>]) -> Recipe<u32> {
        Recipe { seed: 0, families, test: |_, _| Box::new(Refusing), reserve: || 7 }
    }

    #[test]
    fn a_day_on_which_nothing_passes_ends_with_the_reserve() {
        const BARREN: Family<u32> = Family { id: "", name: "", draft: |_| None };
        const REFUSED: Family<u32> = Family { id: "", name: "", draft: |_| Some(1) };
        static RECIPES: [Recipe<u32>; 2] = [hopeless(&[BARREN; 3]), hopeless(&[REFUSED; 3])];
        for recipe in &RECIPES {
            assert_eq!(Making::new(recipe, Date::MAX).finish(), 7);
        }
    }
}
