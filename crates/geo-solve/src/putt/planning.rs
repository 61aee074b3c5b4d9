//! Value iteration: a lie's expected strokes follow from those of the places where its shots end.

use geo_core::Vec2;
use geo_levels::hole::Hole;

use super::Banks;
use super::fan::Fan;
use super::lies::{Blend, GRID, lie_in};
use super::spot::Spot;
use super::strategy::{HOPELESS, Strategy};
use crate::Search;

/// The table has settled once a sweep moves no lie by this many strokes.
const SETTLED: f32 = 0.01;
const MAX_SWEEPS: usize = 60;
/// About how many sweeps a hole takes, for reporting progress.
const USUAL_SWEEPS: f64 = 12.0;
const CELLS_PER_STEP: usize = 12;

/// Works out a hole's [`Strategy`].
#[derive(Clone, Debug)]
pub struct Planning {
    strategy: Strategy,
    /// This and the next two have an entry for each cell of the grid.
    lies: Vec<Option<Vec2>>,
    fans: Vec<Option<Fan>>,
    strokes: Vec<f32>,
    /// One for each square of the green.
    blends: Vec<Blend>,
    sweep: Sweep,
    settled: bool,
}

/// One pass over the cells.
#[derive(Clone, Copy, Debug, Default)]
struct Sweep {
    number: usize,
    next_cell: usize,
    largest_change: f32,
}

impl Planning {
    /// Starts on `hole`.
    pub fn new(hole: &Hole, banks: Banks) -> Self {
        let strategy = Strategy::blank(hole, banks);
        Self {
            lies: (0..GRID.cells()).map(|cell| lie_in(strategy.green(), cell)).collect(),
            fans: Vec::with_capacity(GRID.cells()),
            strokes: vec![HOPELESS; GRID.cells()],
            blends: Vec::with_capacity(Spot::SQUARES),
            sweep: Sweep::default(),
            settled: false,
            strategy,
        }
    }

    /// Traces one more cell's fan, and blends as many squares as a cell has.
    fn survey(&mut self, lie: Option<Vec2>) {
        self.fans.push(lie.map(|lie| Fan::new(&self.strategy.tracer, lie, 0.0)));
        let squares = (self.blends.len()..).take(GRID.side * GRID.side).map(Spot::square);
        let green = self.strategy.green();
        self.blends.extend(squares.map(|square| Blend::new(green, square, &self.lies)));
    }

    fn improve(&mut self) {
        for (cell, fan) in
            self.fans.iter().enumerate().skip(self.sweep.next_cell).take(CELLS_PER_STEP)
        {
            let Some(fan) = fan else { continue };
            let (choice, strokes) = self.strategy.best_of(fan);
            let change = (self.strokes[cell] - strokes).abs();
            self.sweep.largest_change = self.sweep.largest_change.max(change);
            self.strokes[cell] = strokes;
            self.strategy.aims[cell] = Some(fan.aim(choice.direction));
        }
        self.sweep.next_cell += CELLS_PER_STEP;
    }

    fn end_sweep(&mut self) {
        for (strokes, blend) in self.strategy.strokes.iter_mut().zip(&self.blends) {
            *strokes = blend.of(&self.strokes).unwrap_or(HOPELESS);
        }
        let number = self.sweep.number + 1;
        self.settled = self.sweep.largest_change < SETTLED || number == MAX_SWEEPS;
        self.sweep = Sweep { number, ..Sweep::default() };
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
