//! The table of expected strokes, and the pull that it recommends.

use std::array;

use geo_core::Vec2;
use geo_core::putt::{Green, Stroke};

use super::fan::{Choice, Fan};
use super::lies::GRID;
use super::ray::Tracer;
use super::sampling::{Detail, Sampler, Timing};
use super::spot::Spot;
use super::{Banks, shot_error};

/// The strokes expected where no way to the cup is known.
pub(super) const HOPELESS: f32 = 20.0;

/// The cosine of 25 degrees: how far to look beside a promising aim, to cover errors in aim.
const BESIDE: f64 = 0.906;

/// The cosine of 17 degrees, and a number of powers.
const WITHIN_ERROR: (f64, usize) = (0.956, 4);
/// The same for 7 degrees.
const ALIKE: (f64, usize) = (0.9925, 2);
/// How many powers to look beside a promising one, likewise.
const POWERS_BESIDE: usize = 6;
/// Where every pull must be played, it goes by only this many of the lies nearby.
const NEAREST_LIES: usize = 4;
/// If their strokes do this much worse here than the table says, it looks everywhere.
const DISAPPOINTING: f32 = 0.9;
/// Among played pulls, a plain one is chosen over one that is this many strokes better for each
/// bank. So small a lead is as likely to be luck in the sampling, and makes for odd advice.
const BANK_DISTASTE: f32 = 0.025;
/// The most strokes of one lie that are looked at closely.
const MOST_REFINED: usize = 5;
/// A lie that is not better than another by this many strokes shares the table's error with it.
const HEADWAY: f32 = 0.6;
/// From a harder lie, the table is trusted where it expects no more strokes than this.
const EASY: f32 = 1.2;
/// Within this distance of the cup, the lies nearby aim too differently to go by.
const NEAR_CUP: f64 = 16.0;

/// The best stroke of some fans.
#[derive(Clone, Copy, Debug)]
pub(super) struct Best {
    lie: Vec2,
    pub stroke: Stroke,
    /// The unit vector of its pull.
    aim: Vec2,
    power: usize,
    /// The strokes expected, counting this one.
    pub strokes: f32,
}

impl Best {
    /// Whether the pull of this `aim` and `power` is within a player's error of it.
    fn is_within_error(&self, aim: Vec2, power: usize) -> bool {
        aim.dot(self.aim) > WITHIN_ERROR.0 && power.abs_diff(self.power) <= WITHIN_ERROR.1
    }

    fn is_worth_refining(&self, done: &[Self]) -> bool {
        done.len() < MOST_REFINED
            && self.strokes < HOPELESS
            && !done.iter().any(|it| it.is_like(self))
    }

    /// Whether `other` is much the same stroke.
    fn is_like(&self, other: &Self) -> bool {
        self.stroke.frame == other.stroke.frame
            && self.aim.dot(other.aim) > ALIKE.0
            && self.power.abs_diff(other.power) <= ALIKE.1
    }
}

/// How the fallible player plays one hole. [`Planning`](super::Planning) makes it.
#[derive(Clone, Debug)]
pub struct Strategy {
    pub(super) tracer: Tracer,
    /// The strokes still to play from each [`Spot`].
    pub(super) strokes: Vec<f32>,
    /// The best stroke from the lie in each cell of the grid.
    pub(super) best: Vec<Option<Best>>,
    banks: Banks,
}

impl Strategy {
    /// A strategy that knows only that a holed ball needs no more strokes.
    pub(super) fn blank(tracer: Tracer, banks: Banks) -> Self {
        let mut strokes = vec![HOPELESS; Spot::COUNT];
        strokes[Spot::CUP.index()] = 0.0;
        Self { tracer, strokes, best: vec![None; GRID.cells()], banks }
    }

    /// Whether its planning, or the play since, has stopped at the budget.
    pub fn is_partial(&self) -> bool {
        self.tracer.budget.is_spent()
    }

    /// The green that it is for.
    pub(super) fn green(&self) -> &Green {
        &self.tracer.green
    }

    /// The strokes that the player expects to need from `lie`, penalties included: 20 at most,
    /// which is also the answer where the cup is out of reach. This is one look-up.
    pub fn expected_strokes(&self, lie: Vec2) -> f64 {
        self.strokes[self.tracer.square_at(lie).index()].into()
    }

    /// The stroke to attempt from `lie`: the one with the fewest expected strokes, allowing for
    /// error. It takes about a millisecond at most, as it looks only towards the cup and round the
    /// strokes that are best nearby.
    pub(crate) fn best_stroke(&self, lie: Vec2) -> Stroke {
        let cells = GRID.around(GRID.cell(Spot::at(lie)));
        let mut nearby: Vec<_> = cells.filter_map(|cell| self.best[cell]).collect();
        let at_cup = (lie - self.green().cup()).direction();
        let is_beside = |aim: Vec2, other: Vec2| aim.dot(other) > BESIDE;
        if self.green().is_flat() {
            let promising = || nearby.iter().map(|best| best.aim).chain(at_cup);
            let wanted = |aim| promising().any(|other| is_beside(aim, other));
            return self.best_of(&[Fan::traced(&self.tracer, lie, 0.0, wanted)]).stroke;
        }
        nearby.retain(|best| !self.green().curve_between(lie, best.lie));
        nearby.sort_by(|a, b| a.lie.distance(lie).total_cmp(&b.lie.distance(lie)));
        nearby.truncate(NEAREST_LIES);
        if nearby.is_empty() {
            return self.best_of_all(lie).stroke;
        }
        let at_cup = at_cup.filter(|_| lie.distance(self.green().cup()) < NEAR_CUP);
        let mut frames: Vec<_> = nearby.iter().map(|best| best.stroke.frame).collect();
        frames.sort_unstable();
        frames.dedup();
        let mut sampler = Sampler::new(&self.tracer, lie, 0.0, Detail::USUAL);
        let fan = |frame| {
            let then: Vec<_> = nearby.iter().filter(|best| best.stroke.frame == frame).collect();
            sampler.fan(Timing::Near(frame), |aim, power| {
                at_cup.is_some_and(|other| is_beside(aim, other))
                    || then.iter().any(|it| {
                        power.abs_diff(it.power) <= POWERS_BESIDE && is_beside(aim, it.aim)
                    })
            })
        };
        let best = self.best_anew(&frames.into_iter().map(fan).collect::<Vec<_>>());
        let is_poor = best.strokes > self.expected_strokes(lie) as f32 + DISAPPOINTING;
        if is_poor { self.best_of_all(lie) } else { best }.stroke
    }

    /// The same, but it looks at every pull and every timing.
    pub(super) fn best_of_all(&self, lie: Vec2) -> Best {
        let timings = Timing::choices(self.green(), Timing::Near);
        // Without banks many lies disappoint, and only the average is wanted of them.
        let [all, round_best] = match self.banks {
            Banks::Allowed => [Detail::USUAL, Detail::FULL],
            Banks::Forbidden => [Detail::ROUGH, Detail::USUAL],
        };
        let mut fans = Fan::all(&self.tracer, lie, 0.0, all, &timings);
        let (mut best, mut done) = (self.best_anew(&fans), Vec::new());
        while self.refine(&mut fans, best, &mut done, round_best) {
            best = self.best_anew(&fans);
        }
        best
    }

    /// The best stroke of a lattice is often one that was sampled luckily. This plays more pulls
    /// round `best` unless it is among those `done`, and returns whether it did.
    pub(super) fn refine(
        &self,
        fans: &mut [Fan],
        best: Best,
        done: &mut Vec<Best>,
        detail: Detail,
    ) -> bool {
        if !best.is_worth_refining(done) {
            return false;
        }
        done.push(best);
        for fan in fans.iter_mut().filter(|fan| fan.frame == best.stroke.frame) {
            let mut sampler = Sampler::new(&self.tracer, fan.lie, 0.0, detail);
            sampler
                .fill(fan, Timing::Near(fan.frame), |aim, power| best.is_within_error(aim, power));
        }
        true
    }

    /// The best stroke of `fans` from a lie that is not in the table. Water brings the ball back
    /// there, so if the lie turns out worse than the table says, so does water.
    fn best_anew(&self, fans: &[Fan]) -> Best {
        (0..3).fold(self.best_of(fans), |best, _| {
            if best.strokes > self.expected_strokes(best.lie) as f32 + 0.05 {
                self.best_if(fans, best.strokes)
            } else {
                best
            }
        })
    }

    /// The best stroke of `fans`, of which there is at least one.
    pub(super) fn best_of(&self, fans: &[Fan]) -> Best {
        self.best_if(fans, self.strokes[self.tracer.square_at(fans[0].lie).index()])
    }

    /// The same if their lie is worth `own` strokes.
    fn best_if(&self, fans: &[Fan], own: f32) -> Best {
        let bests = fans.iter().map(|fan| {
            let (choice, strokes) = self.best_choice(fan, own);
            Best {
                lie: fan.lie,
                stroke: fan.stroke(choice),
                aim: fan.aim(choice.direction),
                power: choice.power,
                strokes,
            }
        });
        bests.min_by(|a, b| a.strokes.total_cmp(&b.strokes)).expect("there is a fan")
    }

    fn best_choice(&self, fan: &Fan, own: f32) -> (Choice, f32) {
        // A table of played pulls may flatter a lie, and then it flatters those like it too. Without
        // the same doubt of them, the best stroke would be a dribble from one to the next for ever.
        let (is_flat, listed) = (self.green().is_flat(), self.expected_strokes(fan.lie) as f32);
        let doubt = if is_flat { 0.0 } else { own - listed };
        let trusted = if listed > EASY { (listed - HEADWAY).max(EASY) } else { 0.0 };
        let after = |end: Spot| {
            if end == Spot::WATER {
                return 1.0 + own;
            }
            let strokes = self.strokes[end.index()];
            if strokes > trusted { strokes + doubt } else { strokes }
        };
        let costs = shot_error::expected(&array::from_fn(|k| fan.rays[k].ends.map(after)));

        let per_bank = if is_flat { 0.0 } else { BANK_DISTASTE };
        let (mut best, mut least) = ((Choice::default(), HOPELESS), HOPELESS);
        for (direction, costs) in costs.iter().enumerate() {
            for (power, cost) in costs.iter().enumerate() {
                if 1.0 + cost >= least {
                    continue;
                }
                let choice = Choice { direction, power };
                let rank = 1.0 + cost + per_bank * f32::from(fan.banks(choice).min(4));
                if rank < least && fan.allows(choice, self.banks) {
                    (best, least) = ((choice, 1.0 + cost), rank);
                }
            }
        }
        best
    }
}
