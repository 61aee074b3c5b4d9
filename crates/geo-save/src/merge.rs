//! Merging two saves that have diverged, as when the game is open twice.

use std::collections::{BTreeMap, BTreeSet};

use super::Save;
use geo_levels::party::Party;
use geo_levels::round::Round;

/// Play that can be under way: a round, or a party's rounds.
trait InPlay: Clone + PartialEq {
    fn rounds(&self) -> impl Iterator<Item = &Round>;

    /// Whether this is `earlier` with nothing but more strokes played.
    fn continues(&self, earlier: &Self) -> bool {
        self.rounds().zip(earlier.rounds()).all(|(now, then)| now.continues(then))
    }

    /// The sort key that decides which of two rounds on one course is kept: an unfinished one
    /// first, and then the one that has got further.
    fn standing(&self) -> (bool, usize) {
        let is_open = self.rounds().any(|round| round.current().is_some());
        (is_open, self.rounds().map(Round::pulls_played).sum())
    }
}

impl InPlay for Round {
    fn rounds(&self) -> impl Iterator<Item = &Round> {
        std::iter::once(self)
    }
}

impl InPlay for Party {
    fn rounds(&self) -> impl Iterator<Item = &Round> {
        self.rounds()
    }
}

/// Merges progress from another device or file, so that nothing earned is lost. It keeps the better
/// of each best score and grade, and of two rounds on one course the one with more strokes played.
/// Our settings are kept.
pub(super) fn apart(ours: &mut Save, theirs: &Save) {
    let settings = ours.settings.clone();
    saves(ours, &Save::default(), theirs);
    ours.settings = settings;
    take_further(&mut ours.rounds, &theirs.rounds);
    take_further(&mut ours.parties, &theirs.parties);
    // Of two copies of one run the later counts, even if it is over, or an import would undo a loss.
    let is_same = ours.run().map(|run| run.seed) == theirs.run().map(|run| run.seed);
    let standing = |save: &Save| {
        save.run().map(|run| {
            (!is_same && !run.is_over(), run.holed(), run.round.pulls_played(), run.is_over())
        })
    };
    if standing(theirs) > standing(ours) {
        ours.run.clone_from(&theirs.run);
    }
    for (key, work) in &mut ours.work {
        theirs.work.get(key).into_iter().for_each(|other| work.join(other));
    }
}

fn take_further<P: InPlay>(ours: &mut BTreeMap<String, P>, theirs: &BTreeMap<String, P>) {
    for (course, play) in ours {
        if let Some(further) = theirs.get(course).filter(|it| it.standing() > play.standing()) {
            play.clone_from(further);
        }
    }
}

/// Applies what `theirs` has changed since the common ancestor `base`. The better of two best
/// scores is kept. Where both changed anything else, our value is kept.
pub(super) fn saves(ours: &mut Save, base: &Save, theirs: &Save) {
    merge_value(&mut ours.settings, &base.settings, &theirs.settings);
    merge_value(&mut ours.last_played, &base.last_played, &theirs.last_played);
    merge_value(&mut ours.run, &base.run, &theirs.run);
    ours.best_run = ours.best_run.max(theirs.best_run);
    // Not the sum, or importing one file twice would count its rounds twice.
    for (course, &count) in &theirs.finished {
        let most = ours.finished.entry(course.clone()).or_default();
        *most = count.max(*most);
    }
    merge_map(&mut ours.work, &base.work, &theirs.work);
    merge_play(&mut ours.rounds, &base.rounds, &theirs.rounds);
    merge_play(&mut ours.parties, &base.parties, &theirs.parties);
    ours.learnt.extend(theirs.learnt.iter().cloned());
    ours.set_aside.extend(theirs.set_aside.iter().cloned());
    for (key, &strokes) in &theirs.best_holes {
        ours.offer_best_hole(key, strokes);
    }
    for (key, &grade) in &theirs.grades {
        let best = ours.grades.entry(key.clone()).or_insert(grade);
        *best = grade.max(*best);
    }
    for (key, solves) in &theirs.solves {
        ours.offer_solves(key, solves);
    }
    for (course, round) in &theirs.best_rounds {
        ours.offer_best_round(course, round);
    }
    for (&date, &day) in &theirs.days {
        ours.days.entry(date).or_default().join(day);
    }
}

/// As [`merge_map`], but if they have ended or restarted a round, that wins over any strokes that
/// we have added to it.
fn merge_play<P: InPlay>(
    ours: &mut BTreeMap<String, P>,
    base: &BTreeMap<String, P>,
    theirs: &BTreeMap<String, P>,
) {
    for (course, earlier) in base {
        let goes_on =
            |all: &BTreeMap<_, P>| all.get(course).is_some_and(|it| it.continues(earlier));
        if goes_on(ours) && !goes_on(theirs) {
            ours.insert(course.clone(), earlier.clone());
        }
    }
    merge_map(ours, base, theirs);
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
