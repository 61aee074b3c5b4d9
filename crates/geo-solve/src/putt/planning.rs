//! Value iteration: a lie's expected strokes follow from those of the places where its shots end.

use std::sync::Arc;

use geo_core::Vec2;
use geo_levels::element::Fairway;
use geo_levels::hole::Hole;

use super::fan::Fan;
use super::lies::{Blend, GRID, lie_in};
use super::ray::Tracer;
use super::sampling::{Detail, Timing};
use super::spot::Spot;
use super::strategy::{Best, HOPELESS, Strategy};
use super::{Banks, PLAN_WORK};
use crate::Search;

/// The table has settled once a sweep moves no lie by this many strokes.
const SETTLED: f32 = 0.01;
const MAX_SWEEPS: usize = 60;
/// About how many sweeps a hole takes, for reporting progress.
const USUAL_SWEEPS: f64 = 12.0;
/// The work that a quick table's fans may take, which is about half a second in a browser.
const QUICK_WORK: u64 = 50_000_000;
/// The most sweeps that a quick table gets. Later ones only refine lies that are seldom met.
const QUICK_SWEEPS: usize = 14;
const CELLS_PER_STEP: usize = 12;
/// Fans are refined once a sweep moves no lie by this many strokes, so that their best are known.
const ROUGHLY_SETTLED: f32 = 0.5;

/// Works out a hole's [`Strategy`].
#[derive(Clone, Debug)]
pub struct Planning {
    strategy: Strategy,
    /// This and the next three have an entry for each cell of the grid.
    lies: Vec<Option<Vec2>>,
    /// A fan for each timing that matters, or none where there is no lie.
    fans: Vec<Arc<[Fan]>>,
    /// The best strokes that have been looked at closely, unless this table is not to be refined.
    refined: Option<Vec<Vec<Best>>>,
    strokes: Vec<f32>,
    /// One for each square of the green.
    blends: Vec<Blend>,
    timings: Vec<Timing>,
    detail: Detail,
    most_sweeps: usize,
    sweep: Sweep,
    settled: bool,
}

/// One pass over the cells.
#[derive(Clone, Copy, Debug, Default)]
struct Sweep {
    number: usize,
    next_cell: usize,
    largest_change: f32,
    refines: bool,
}

impl Planning {
    /// Starts on `hole`.
    pub fn new(hole: &Hole, banks: Banks) -> Self {
        let strategy = Strategy::blank(Tracer::new(hole, PLAN_WORK), banks);
        Self {
            lies: (0..GRID.cells()).map(|cell| lie_in(strategy.green(), cell)).collect(),
            fans: Vec::with_capacity(GRID.cells()),
            refined: (!strategy.green().is_flat()).then(|| vec![Vec::new(); GRID.cells()]),
            strokes: vec![HOPELESS; GRID.cells()],
            blends: Vec::with_capacity(Spot::SQUARES),
            timings: Timing::choices(strategy.green(), Timing::Near),
            detail: Detail::ROUGH,
            most_sweeps: MAX_SWEEPS,
            sweep: Sweep::default(),
            settled: false,
            strategy,
        }
    }

    /// Starts on a table that is only good enough for [advice](Strategy::advice), which looks
    /// closely at the one lie that it is asked about. On a flat rectangle it is the usual table.
    pub fn quick(hole: &Hole) -> Self {
        let mut planning = Self::new(hole, Banks::Allowed);
        let is_flat = planning.strategy.green().is_flat();
        if !is_flat || hole.all::<Fairway>().next().is_some() {
            // Half the lies, like the squares of one colour on a chessboard.
            let is_dark =
                |cell: usize| (cell / GRID.columns() + cell % GRID.columns()).is_multiple_of(2);
            (0..GRID.cells())
                .filter(|&cell| is_dark(cell))
                .for_each(|cell| planning.lies[cell] = None);
        }
        if !is_flat {
            (planning.timings, planning.refined) = (vec![Timing::Any], None);
            let lies: Vec<_> = planning.lies.iter().flatten().copied().collect();
            planning.detail = Detail::affordable(&planning.strategy.tracer, &lies, QUICK_WORK);
            planning.most_sweeps = QUICK_SWEEPS;
        }
        planning
    }

    /// Starts again under another rule, but with the fans that it has already.
    pub(super) fn again(&self, banks: Banks) -> Self {
        let mut tracer = self.strategy.tracer.clone();
        if !self.strategy.is_partial() {
            tracer.budget = tracer.budget.renewed();
        }
        Self {
            strategy: Strategy::blank(tracer, banks),
            strokes: vec![HOPELESS; GRID.cells()],
            refined: self.refined.as_ref().map(|_| vec![Vec::new(); GRID.cells()]),
            sweep: Sweep::default(),
            settled: false,
            ..self.clone()
        }
    }

    /// Traces one more cell's fans, and blends as many squares as a cell has.
    fn survey(&mut self, lie: Option<Vec2>) {
        let fans = |lie| Fan::all(&self.strategy.tracer, lie, 0.0, self.detail, &self.timings);
        self.fans.push(lie.map(fans).unwrap_or_default().into());
        let squares = (self.blends.len()..).take(GRID.side * GRID.side).map(Spot::square);
        let green = self.strategy.green();
        self.blends.extend(squares.map(|square| Blend::new(green, square, &self.lies)));
    }

    fn improve(&mut self) {
        for cell in (self.sweep.next_cell..GRID.cells()).take(CELLS_PER_STEP) {
            self.sweep.next_cell = cell + 1;
            if self.fans[cell].is_empty() {
                continue;
            }
            let (mut best, mut has_refined) = (self.strategy.best_of(&self.fans[cell]), false);
            while self.sweep.refines && self.refine(cell, best) {
                (best, has_refined) = (self.strategy.best_of(&self.fans[cell]), true);
            }
            let change = (self.strokes[cell] - best.strokes).abs();
            self.sweep.largest_change = self.sweep.largest_change.max(change);
            (self.strokes[cell], self.strategy.best[cell]) = (best.strokes, Some(best));
            if has_refined {
                return;
            }
        }
    }

    fn refine(&mut self, cell: usize, best: Best) -> bool {
        let Some(done) = self.refined.as_mut().map(|all| &mut all[cell]) else { return false };
        self.strategy.refine(Arc::make_mut(&mut self.fans[cell]), best, done, Detail::USUAL)
    }

    fn end_sweep(&mut self) {
        for (strokes, blend) in self.strategy.strokes.iter_mut().zip(&self.blends) {
            *strokes = blend.of(&self.strokes).unwrap_or(HOPELESS);
        }
        let number = self.sweep.number + 1;
        let Sweep { largest_change, refines, .. } = self.sweep;
        self.settled = largest_change < SETTLED && refines == self.refined.is_some()
            || number == self.most_sweeps;
        let is_due = refines || largest_change < ROUGHLY_SETTLED || number >= USUAL_SWEEPS as usize;
        self.sweep =
            Sweep { number, refines: is_due && self.refined.is_some(), ..Sweep::default() };
    }
}

impl Search for Planning {
    type Output = Strategy;

    fn step(&mut self) -> Option<Strategy> {
        if self.strategy.is_partial() {
            self.settled = true;
        } else if let Some(&lie) = self.lies.get(self.fans.len()) {
            self.survey(lie);
        } else if self.sweep.next_cell >= GRID.cells() {
            self.end_sweep();
        } else if !self.settled {
            self.improve();
        }
        self.settled.then(|| self.strategy.clone())
    }

    fn progress(&self) -> f64 {
        if self.settled {
            return 1.0;
        }
        let surveyed = self.fans.len() as f64 / GRID.cells() as f64;
        let swept = (self.sweep.number as f64 / USUAL_SWEEPS).min(0.99);
        surveyed.midpoint(swept)
    }
}
