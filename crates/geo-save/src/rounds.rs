//! What is remembered of each course and hole.

use super::{Played, Save};
use geo_levels::Fingerprint;
use geo_levels::catalogue::{Course, LevelKey, course_of};
use geo_levels::party::Party;
use geo_levels::round::Round;

/// What the save calls `course`: its id, and unless it is built in, a hash of its holes and rival.
fn name_of(course: &Course) -> String {
    if course.is_built_in() {
        return course.id.to_owned();
    }
    let holes = course.entries.iter().map(|entry| entry.key.fingerprint().bits().into());
    let strokes = course.rival.iter().flat_map(|pull| {
        let frame = (pull.frame() > 0).then_some(pull.frame().into());
        [pull.vector().x, pull.vector().y].into_iter().chain(frame)
    });
    format!("{}-{:08x}", course.id, Fingerprint::of(holes.chain(strokes)).bits())
}

/// Whether `round` fits `course`. An imported file could hold a round on other holes.
fn fits(round: &Round, course: &Course) -> bool {
    round.is_begun() && round.plays().len() <= course.entries.len()
}

impl Save {
    /// The round in progress on `course`.
    pub fn round(&self, course: &Course) -> Option<&Round> {
        self.rounds.get(&name_of(course)).filter(|round| fits(round, course))
    }

    /// The lowest finished round on `course`.
    pub fn best_round(&self, course: &Course) -> Option<&Round> {
        self.best_rounds
            .get(&name_of(course))
            .filter(|round| fits(round, course) && round.current().is_none())
    }

    /// The fewest strokes that have holed out on a hole.
    pub fn best_hole(&self, key: &LevelKey) -> Option<u32> {
        self.best_holes.get(key).copied()
    }

    /// Keeps `round` as the one in progress on `course`, and any bests in it. A round on the holes
    /// of a built-in course, such as a race, can be the best on that course.
    pub fn record_round(&mut self, course: &Course, round: &Round) {
        let is_new = self.rounds.insert(name_of(course), round.clone()).as_ref() != Some(round);
        if let Some(built_in) = course_of(round).filter(|_| is_new && round.current().is_none()) {
            self.finished
                .insert(built_in.id.to_owned(), self.rounds_finished(built_in).saturating_add(1));
        }
        if course.is_built_in() {
            self.last_played = Some(Played::Course(course.id.to_owned()));
        } else if round.current().is_none() {
            self.close_round(course);
        }
        if course.entries.len() > 1 {
            self.offer_best_round(&name_of(course_of(round).unwrap_or(course)), round);
        }
        self.record_practice(round);
    }

    /// Keeps any best hole scores in `round`, without counting it as a round.
    pub fn record_practice(&mut self, round: &Round) {
        for play in round.plays().iter().filter(|play| play.attempt().is_holed()) {
            self.offer_best_hole(&play.entry().key, play.attempt().strokes());
        }
    }

    /// Forgets the round in progress on `course`.
    pub fn close_round(&mut self, course: &Course) {
        self.rounds.remove(&name_of(course));
    }

    /// The pass-and-play round in progress on `course`.
    pub fn party(&self, course: &Course) -> Option<&Party> {
        self.parties.get(&name_of(course))
    }

    /// Keeps `party` as the pass-and-play round on `course`. Its scores do not count as personal
    /// bests.
    pub fn record_party(&mut self, course: &Course, party: &Party) {
        self.parties.insert(name_of(course), party.clone());
        self.last_played = Some(Played::Party(course.id.to_owned()));
    }

    /// Forgets the pass-and-play round on `course`.
    pub fn close_party(&mut self, course: &Course) {
        self.parties.remove(&name_of(course));
    }

    pub(super) fn offer_best_hole(&mut self, key: &LevelKey, strokes: u32) {
        let best = self.best_holes.entry(key.clone()).or_insert(strokes);
        *best = strokes.min(*best);
    }

    pub(super) fn offer_best_round(&mut self, course: &str, round: &Round) {
        let card = round.scorecard();
        let best = self.best_rounds.get(course).filter(|best| best.scorecard().is_complete());
        if card.is_complete() && best.is_none_or(|best| card.to_par() < best.scorecard().to_par()) {
            self.best_rounds.insert(course.to_owned(), round.clone());
        }
    }
}
