//! Checking an arrangement. The balls that are shown always agree with the verdict.

use geo_core::Vec2;
use geo_core::trace::{Ending, Path, Table};

use super::{BALLS, Puzzle, SWEEP};
use crate::Game;
use crate::shape::Conic;

/// The verdict on an arrangement.
#[derive(Clone, Debug, PartialEq)]
pub struct Check {
    /// Each direction that was tried, and whether it drops.
    pub sweep: Vec<(Vec2, bool)>,
    /// The balls to show. If any direction misses, one of these does.
    pub balls: Vec<Path>,
}

impl Check {
    /// Whether the puzzle is solved.
    pub fn is_win(&self) -> bool {
        self.sweep.iter().all(|&(_, drops)| drops)
    }

    /// How many of the balls drop.
    pub fn holed(&self) -> usize {
        self.balls.iter().filter(|ball| ball.is_holed()).count()
    }

    /// The share of all directions that drop.
    pub fn share_holed(&self) -> f64 {
        self.sweep.iter().filter(|&&(_, drops)| drops).count() as f64 / self.sweep.len() as f64
    }

    /// How long the balls have flown when the last of them stops.
    pub fn duration(&self) -> f64 {
        self.balls.iter().map(|ball| ball.flight.duration).fold(0.0, f64::max)
    }
}

impl Puzzle {
    /// The board with the pieces as in `arrangement`. Pieces are numbered first, then fixed mirrors,
    /// then fixed wells.
    pub fn table(&self, arrangement: &[Conic]) -> Table {
        let mut table = Table::new(self.board, self.cup, self.cup_radius, self.bounces)
            .with_crossing_limit(self.crossings);
        arrangement.iter().for_each(|piece| piece.add_to_table(&mut table));
        self.in_order(Game::Build)
            .for_each(|element| element.definition().add_to_table(&mut table));
        table
    }

    /// The work of one drag, as a [`Budget`](geo_core::Budget) counts it.
    pub fn work_of_a_drag(&self) -> u64 {
        let mirrors = (self.pieces().count() + self.fixed_curves().count()) as u64;
        // The square term is there because an axis can snap to the line through any two foci.
        let plain = 200 + 40 * mirrors + 12 * mirrors * mirrors;
        // Marked points have copies, and a well is fitted among the others.
        if self.has_crossings() { 3 * plain } else { plain }
    }

    /// The work of one drag and of building the [table](Self::table) afterwards.
    pub(super) fn work_of_a_try(&self) -> u64 {
        let mirrors = self.pieces().map(|piece| piece.start).chain(self.fixed_curves());
        self.work_of_a_drag() + mirrors.map(|mirror| mirror.work()).sum::<u64>()
    }

    /// Every direction that must drop.
    pub fn directions(&self) -> Vec<Vec2> {
        self.shot.spread(if self.swept { SWEEP } else { BALLS })
    }

    /// Sweeps the whole shot, and picks the balls that show the result.
    pub fn check(&self, arrangement: &[Conic]) -> Check {
        let table = self.table(arrangement);
        let drops = |direction| self.drops(&table, direction);
        let sweep: Vec<_> =
            self.directions().into_iter().map(|direction| (direction, drops(direction))).collect();
        let fired =
            if sweep.len() == SWEEP { self.pick_balls(&sweep) } else { (0..sweep.len()).collect() };
        let balls =
            fired.into_iter().map(|index| Path::trace(&table, self.tee, sweep[index].0)).collect();
        Check { sweep, balls }
    }

    /// Whether a ball that leaves the tee in `direction` drops on `table`.
    #[inline]
    fn drops(&self, table: &Table, direction: Vec2) -> bool {
        table.trace(self.tee, direction, |_| {}).ending == Ending::Holed
    }

    /// Evenly spread directions that keep off the direct line to the cup, one of them a miss if
    /// there is any.
    fn pick_balls(&self, sweep: &[(Vec2, bool)]) -> Vec<usize> {
        const STRIDE: usize = SWEEP / BALLS;
        let spread = |offset: usize| (offset..SWEEP).step_by(STRIDE);
        let to_cup = self.cup - self.tee;
        let is_direct = |&(direction, _): &(Vec2, bool)| {
            direction.dot(to_cup) > 0.0 && direction.cross(to_cup).abs() <= 2.0 * self.cup_radius
        };
        let cost = |&offset: &usize| {
            (
                spread(offset).filter(|&index| is_direct(&sweep[index])).count(),
                offset.abs_diff(STRIDE / 2),
            )
        };
        let mut fired: Vec<_> = spread((0..STRIDE).min_by_key(cost).unwrap_or_default()).collect();
        if fired.iter().all(|&index| sweep[index].1)
            && let Some(miss) = middle_of_widest_miss(sweep)
        {
            fired[miss / STRIDE] = miss;
        }
        fired
    }
}

fn middle_of_widest_miss(sweep: &[(Vec2, bool)]) -> Option<usize> {
    let mut start = 0;
    let runs = sweep.chunk_by(|a, b| a.1 == b.1).map(|run| {
        start += run.len();
        (run[0].1, run.len(), start - 1 - run.len() / 2)
    });
    runs.filter(|&(drops, ..)| !drops)
        .max_by_key(|&(_, length, _)| length)
        .map(|(.., middle)| middle)
}
