//! Checking an arrangement. The balls that are shown always agree with the verdict.

use geo_core::trace::{Ending, Path, Table};

use super::{BALLS, Puzzle, Ray, SWEEP, Source};
use crate::Game;
use crate::shape::Conic;

/// How many balls each of two tees fires.
const BALLS_OF_A_PAIR: usize = 6;

/// The verdict on an arrangement.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Check {
    /// Each ray that was tried, and whether it drops.
    pub sweep: Vec<(Ray, bool)>,
    /// The balls to show. If any direction misses, one of these does.
    pub balls: Vec<Path>,
    /// How many of them, the last ones, come from a second tee.
    pub from_second_tee: usize,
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

    /// A [table](Self::table) for each source, with that source's cup.
    pub fn tables(&self, arrangement: &[Conic]) -> Vec<Table> {
        let mut tables = vec![self.table(arrangement)];
        for source in self.sources().skip(1) {
            tables.push(tables[0].clone().with_cup(source.cup));
        }
        tables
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

    /// Every ray that must drop.
    pub fn rays(&self) -> Vec<Ray> {
        self.sources().flat_map(|source| self.rays_of(source)).collect()
    }

    fn rays_of(&self, source: Source) -> Vec<Ray> {
        source.rays(if self.swept { SWEEP } else { self.balls_of_a_tee() })
    }

    fn balls_of_a_tee(&self) -> usize {
        if self.sources().count() > 1 { BALLS_OF_A_PAIR } else { BALLS }
    }

    /// How many balls a check shows.
    pub fn ball_count(&self) -> usize {
        self.sources().map(|source| source.shot.spread(self.balls_of_a_tee()).len()).sum()
    }

    /// Sweeps every shot, and picks the balls that show the result.
    pub fn check(&self, arrangement: &[Conic]) -> Check {
        let mut check = Check::default();
        check.sweep.reserve(SWEEP * self.sources().count());
        for (source, table) in self.sources().zip(self.tables(arrangement)) {
            let rays = self.rays_of(source);
            let starts: Vec<_> = rays.iter().map(|ray| (ray.origin, ray.direction)).collect();
            let drops = table.sweep(&starts).into_iter().map(|it| it == Ending::Holed);
            let first = check.sweep.len();
            check.sweep.extend(rays.into_iter().zip(drops));
            let sweep = &check.sweep[first..];
            let fired = match sweep.len() {
                SWEEP => self.pick_balls(source, sweep),
                few => (0..few).collect(),
            };
            check.from_second_tee = source.index * fired.len();
            let rays = fired.into_iter().map(|index| sweep[index].0);
            check.balls.extend(rays.map(|ray| Path::trace(&table, ray.origin, ray.direction)));
        }
        check
    }

    /// Evenly spread rays that keep off the direct line to the cup, one of them a miss if there is
    /// any.
    fn pick_balls(&self, source: Source, sweep: &[(Ray, bool)]) -> Vec<usize> {
        let stride = SWEEP / self.balls_of_a_tee();
        let spread = |offset: usize| (offset..SWEEP).step_by(stride);
        let is_direct = |&(Ray { origin, direction, .. }, _): &(Ray, bool)| {
            let to_cup = source.cup - origin;
            direction.dot(to_cup) > 0.0 && direction.cross(to_cup).abs() <= 2.0 * self.cup_radius
        };
        let cost = |&offset: &usize| {
            (
                spread(offset).filter(|&index| is_direct(&sweep[index])).count(),
                offset.abs_diff(stride / 2),
            )
        };
        let mut fired: Vec<_> = spread((0..stride).min_by_key(cost).unwrap_or_default()).collect();
        if fired.iter().all(|&index| sweep[index].1)
            && let Some(miss) = middle_of_widest_miss(sweep)
        {
            fired[miss / stride] = miss;
        }
        fired
    }
}

fn middle_of_widest_miss(sweep: &[(Ray, bool)]) -> Option<usize> {
    let mut start = 0;
    let runs = sweep.chunk_by(|a, b| a.1 == b.1).map(|run| {
        start += run.len();
        (run[0].1, run.len(), start - 1 - run.len() / 2)
    });
    runs.filter(|&(drops, ..)| !drops)
        .max_by_key(|&(_, length, _)| length)
        .map(|(.., middle)| middle)
}
