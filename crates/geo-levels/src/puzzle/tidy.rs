//! Rounding a dragged solution, so that its file is readable and its link is short.

use geo_core::{Budget, vec2};

use super::{Puzzle, Verdict};
use crate::shape::Conic;

/// A ball that passes this near the cup's centre counts as exactly focused.
const FOCUSED: f64 = 1e-5;
/// Enough decimal places to keep any locked length within its tolerance.
const MAX_PLACES: u32 = 9;
/// The [`Budget`] for trying rounder numbers. Those that are left stay as they are.
const TIDY_WORK: u64 = 100_000_000;

impl Puzzle {
    /// Rounds the stored solution's numbers to as few decimals as keep the proof accepted. A
    /// solution that focuses exactly still does so afterwards. An unproved puzzle stays as it is.
    pub fn tidy(&mut self) {
        if self.proof().verdict != Verdict::Accepted {
            return;
        } else if self.tray.is_some() {
            self.constructions = self.constructions.iter().map(|it| self.tidied(it)).collect();
            return;
        }
        let mut solution = self.solution();
        let is_exact = self.is_exact(&solution);
        let mut budget = Budget::new(TIDY_WORK);
        let mut holds = |solution: &[Conic]| {
            budget.spend(self.work_of_a_try());
            !budget.is_spent()
                && self.can_reach(solution)
                && self.all_drop(solution, &mut budget)
                && (!is_exact || self.focuses(solution, FOCUSED / 10.0))
        };
        // Numbers that appear elsewhere in the puzzle are not rounded: the match is deliberate, and
        // a repeat takes few bits in a link.
        let mut given = vec![self.tee.x, self.tee.y, self.cup.x, self.cup.y];
        given.extend(self.start().into_iter().chain(self.fixed_curves()).flat_map(values));

        for piece in 0..solution.len() {
            let count = values(solution[piece]).len();
            // All at once, for values that a lock ties together, and then one by one.
            for range in std::iter::once(0..count).chain((0..count).map(|one| one..one + 1)) {
                let mut chosen = values(solution[piece])[range].to_vec();
                chosen.retain(|value| !given.contains(value));
                let tidier = (0..=MAX_PLACES)
                    .map(|places| rounded(&solution, &chosen, places))
                    .take_while(|rounded| *rounded != solution)
                    .find(|rounded| holds(rounded));
                solution = tidier.unwrap_or(solution);
            }
        }
        self.set_solution(&solution);
    }

    /// Whether half of the whole shot or more is focused on a cup, and does not just fall in.
    pub fn is_exact(&self, arrangement: &[Conic]) -> bool {
        self.focuses(arrangement, FOCUSED)
    }

    /// Whether half the shot or more passes `within` this of the cup's centre.
    fn focuses(&self, arrangement: &[Conic], within: f64) -> bool {
        Self { cup_radius: within, ..self.clone() }.check(arrangement).share_holed() >= 0.5
    }
}

fn values(mirror: Conic) -> Vec<f64> {
    let [first, second] = mirror.anchors();
    [vec![first.x, first.y, second.x, second.y], mirror.measures()].concat()
}

/// `arrangement` with every occurrence of the `chosen` values rounded, so that a shared focus stays
/// shared.
fn rounded(arrangement: &[Conic], chosen: &[f64], places: u32) -> Vec<Conic> {
    let scale = 10_u64.pow(places) as f64;
    // Adding zero turns -0 into 0.
    let round = |value: f64| {
        if chosen.contains(&value) { libm::round(value * scale) / scale + 0.0 } else { value }
    };
    let round_mirror = |mirror: &Conic| {
        let mut mirror =
            mirror.with_anchors(mirror.anchors().map(|p| vec2(round(p.x), round(p.y))));
        mirror.measures_mut().for_each(|measure| *measure = round(*measure));
        mirror
    };
    arrangement.iter().map(round_mirror).collect()
}
