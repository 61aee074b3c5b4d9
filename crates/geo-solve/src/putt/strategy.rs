//! The table of expected strokes, and the pull that it recommends.

use std::array;

use geo_core::Vec2;
use geo_core::putt::Green;
use geo_levels::hole::Hole;

use super::fan::{Choice, Fan};
use super::lies::GRID;
use super::ray::Tracer;
use super::spot::Spot;
use super::{Banks, PLAN_WORK, shot_error};

/// The strokes expected where no way to the cup is known.
pub(super) const HOPELESS: f32 = 20.0;

/// The cosine of 25 degrees: how far to look beside a promising aim, to cover errors in aim.
const BESIDE: f64 = 0.906;

/// How the fallible player plays one hole. [`Planning`](super::Planning) makes it.
#[derive(Clone, Debug)]
pub struct Strategy {
    pub(super) tracer: Tracer,
    /// The strokes still to play from each [`Spot`].
    pub(super) strokes: Vec<f32>,
    /// The best aim from the lie in each cell of the grid.
    pub(super) aims: Vec<Option<Vec2>>,
    banks: Banks,
}

impl Strategy {
    /// A strategy that knows only that a holed ball needs no more strokes.
    pub(super) fn blank(hole: &Hole, banks: Banks) -> Self {
        let mut strokes = vec![HOPELESS; Spot::COUNT];
        strokes[Spot::CUP.index()] = 0.0;
        Self {
            tracer: Tracer::new(hole, PLAN_WORK),
            strokes,
            aims: vec![None; GRID.cells()],
            banks,
        }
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

    /// The pull to attempt from `lie`: the one with the fewest expected strokes, allowing for
    /// error. It takes a fraction of a millisecond, as it looks only towards the cup and along the
    /// aims that are best nearby.
    pub(crate) fn best_pull(&self, lie: Vec2) -> Vec2 {
        let nearby = GRID.around(GRID.cell(Spot::at(lie))).map(|cell| self.aims[cell]);
        let at_cup = (lie - self.green().cup()).direction();
        let promising: Vec<_> = nearby.chain([at_cup]).flatten().collect();
        let wanted = |aim: Vec2| promising.iter().any(|&other| aim.dot(other) > BESIDE);
        let fan = Fan::partial(&self.tracer, lie, 0.0, wanted);
        fan.pull(self.best_of(&fan).0)
    }

    /// A fan's best pull and its expected strokes, counting that pull itself.
    pub(super) fn best_of(&self, fan: &Fan) -> (Choice, f32) {
        let after_water = 1.0 + self.strokes[self.tracer.square_at(fan.lie).index()];
        let after = |end: Spot| match end {
            Spot::WATER => after_water,
            _ => self.strokes[end.index()],
        };
        let costs = shot_error::expected(&array::from_fn(|k| fan.rays[k].ends.map(after)));

        let mut best = (Choice::default(), HOPELESS);
        for (direction, costs) in costs.iter().enumerate() {
            for (power, cost) in costs.iter().enumerate() {
                let choice = Choice { direction, power };
                if 1.0 + cost < best.1 && fan.allows(choice, self.banks) {
                    best = (choice, 1.0 + cost);
                }
            }
        }
        best
    }
}
