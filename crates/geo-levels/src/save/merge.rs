//! Joining two saves that grew from one, as when the game is open twice.

use std::collections::{BTreeMap, BTreeSet};

use super::Save;
use crate::round::Round;

impl Save {
    /// Takes in progress from another device, so that nothing earned is lost: bests and marks are the better
    /// of the two, and of two rounds on one course the one with more strokes played goes on. The
    /// settings stay this device's.
    pub(super) fn import(&mut self, theirs: &Self) {
        let settings = self.settings.clone();
        saves(self, &Self::default(), theirs);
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
}

/// Takes in what `theirs` has changed since `base`, which both grew from. Bests are the better of
/// the two; where both changed anything else, our value stays.
pub(super) fn saves(ours: &mut Save, base: &Save, theirs: &Save) {
    merge_value(&mut ours.settings, &base.settings, &theirs.settings);
    merge_value(&mut ours.last_played, &base.last_played, &theirs.last_played);
    merge_map(&mut ours.work, &base.work, &theirs.work);
    merge_map(&mut ours.rounds, &base.rounds, &theirs.rounds);
    merge_map(&mut ours.parties, &base.parties, &theirs.parties);
    ours.learnt.extend(theirs.learnt.iter().cloned());
    for (key, &strokes) in &theirs.best_holes {
        ours.offer_best_hole(key, strokes);
    }
    for (key, &mark) in &theirs.marks {
        let best = ours.marks.entry(key.clone()).or_insert(mark);
        *best = mark.max(*best);
    }
    for (course, round) in &theirs.best_rounds {
        ours.offer_best_round(course, round);
    }
    for (&date, &day) in &theirs.days {
        ours.days.entry(date).or_default().join(day);
    }
}

fn merge_value<T: Clone + PartialEq>(ours: &mut T, base: &T, theirs: &T) {
    if ours == base {
        ours.clone_from(theirs);
    }
}

pub(super) fn merge_map<K: Clone + Ord, V: Clone + PartialEq>(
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
