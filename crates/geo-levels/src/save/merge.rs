//! Joining two saves that grew from one, as when the game is open twice.

use std::collections::{BTreeMap, BTreeSet};

use super::Save;
use crate::round::Round;

impl Save {
    /// Takes in progress from another device, so that nothing earned is lost: bests and marks are the better
    /// of the two, and of two rounds on one course the one with more strokes played goes on. The
    /// settings stay this device's.
    pub fn import(&mut self, theirs: &Self) {
        let settings = self.settings.clone();
        self.merge(&Self::default(), theirs);
        self.settings = settings;
        let played =
            |round: &Round| round.legs().iter().map(|leg| leg.pulls().len()).sum::<usize>();
        for (course, ours) in &mut self.rounds {
            if let Some(further) = theirs
                .rounds
                .get(course)
                .filter(|round| round.current().is_some() && played(round) > played(ours))
            {
                ours.clone_from(further);
            }
        }
    }

    /// Takes in what `theirs` has changed since `base`, which both grew from. Bests are the better
    /// of the two; where both changed anything else, this save's value stays.
    pub fn merge(&mut self, base: &Self, theirs: &Self) {
        merge_value(&mut self.settings, &base.settings, &theirs.settings);
        merge_value(&mut self.last_played, &base.last_played, &theirs.last_played);
        merge_map(&mut self.work, &base.work, &theirs.work);
        merge_map(&mut self.rounds, &base.rounds, &theirs.rounds);
        self.learnt.extend(theirs.learnt.iter().cloned());
        for (key, &strokes) in &theirs.best_holes {
            self.offer_best_hole(key, strokes);
        }
        for (key, &mark) in &theirs.marks {
            self.marks
                .entry(key.clone())
                .and_modify(|ours| *ours = mark.max(*ours))
                .or_insert(mark);
        }
        for (course, round) in &theirs.best_rounds {
            self.offer_best_round(course, round);
        }
    }
}

fn merge_value<T: Clone + PartialEq>(ours: &mut T, base: &T, theirs: &T) {
    if ours == base {
        ours.clone_from(theirs);
    }
}

fn merge_map<K: Clone + Ord, V: Clone + PartialEq>(
    ours: &mut BTreeMap<K, V>,
    base: &BTreeMap<K, V>,
    theirs: &BTreeMap<K, V>,
) {
    for key in base.keys().chain(theirs.keys()).collect::<BTreeSet<_>>() {
        if ours.get(key) == base.get(key) {
            match theirs.get(key) {
                Some(value) => ours.insert(key.clone(), value.clone()),
                None => ours.remove(key),
            };
        }
    }
}
