//! What a player has achieved. It is all worked out from their bests, so an older save has its share.

use super::Save;
use geo_levels::catalogue::{Course, courses, stages};
use geo_levels::medal::Medal;

/// Something to chase. None can be lost once it is earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feat {
    /// A medal on every course.
    Tour,
    /// Gold on a course.
    Gold,
    /// Aces on different holes.
    Aces,
    /// A score under par, or an ace, on every hole of one course.
    Birdies,
    /// Every star of one stage.
    Stars,
    /// A long streak of dailies.
    Streak,
    /// A long run of Endless.
    Run,
}

impl Feat {
    /// Every feat.
    pub const ALL: [Self; 7] = {
        use Feat::*;
        [Tour, Gold, Aces, Birdies, Stars, Streak, Run]
    };
}

impl Save {
    /// The score against par of the best round on `course`.
    pub fn best_score(&self, course: &Course) -> Option<i64> {
        self.best_round(course).map(|round| round.scorecard().to_par())
    }

    /// The best medal that has been earned on `course`.
    pub fn medal(&self, course: &Course) -> Option<Medal> {
        course.manifest.medals?.earned(self.best_score(course)?)
    }

    /// How many rounds have been finished on `course`. Version 1 did not count them, but kept the best.
    pub fn rounds_finished(&self, course: &Course) -> u32 {
        let counted = self.finished.get(course.id).copied().unwrap_or_default();
        counted.max(self.best_round(course).is_some().into())
    }

    /// How many holes of `course` have been holed in one.
    pub fn aces(&self, course: &Course) -> usize {
        course.entries.iter().filter(|entry| self.best_hole(&entry.key) == Some(1)).count()
    }

    /// For each stage, how many stars are earned and how many there are.
    pub fn stars_by_stage(&self) -> impl Iterator<Item = [usize; 2]> {
        stages().iter().map(|stage| {
            let stars: Vec<_> = stage.entries.iter().flat_map(|entry| self.stars(entry)).collect();
            [stars.iter().filter(|&&(_, is_earned)| is_earned).count(), stars.len()]
        })
    }

    /// How far the player has got with `feat`, and how far earns it.
    pub fn feat(&self, feat: Feat) -> [usize; 2] {
        let with = |least| courses().iter().filter(|it| self.medal(it) >= Some(least)).count();
        let birdies = |course: &Course| {
            let bests = course
                .entries
                .iter()
                .filter_map(|it| Some((self.best_hole(&it.key)?, it.level.par)));
            [bests.filter(|&(best, par)| best < par.max(2)).count(), course.entries.len()]
        };
        let [done, needed] = match feat {
            Feat::Tour => [with(Medal::Bronze), courses().len()],
            Feat::Gold => [with(Medal::Gold), 1],
            Feat::Aces => [courses().iter().map(|course| self.aces(course)).sum(), 18],
            Feat::Birdies => nearest(courses().iter().map(birdies)),
            Feat::Stars => nearest(self.stars_by_stage()),
            Feat::Streak => [self.longest_streak(), 14],
            Feat::Run => [self.best_run() as usize, 20],
        };
        [done.min(needed), needed]
    }
}

/// Of several counts, each with its goal, the one that has got the greatest share of the way.
fn nearest(counts: impl Iterator<Item = [usize; 2]>) -> [usize; 2] {
    counts.min_by(|a, b| (b[0] * a[1]).cmp(&(a[0] * b[1]))).unwrap_or([0, 1])
}
