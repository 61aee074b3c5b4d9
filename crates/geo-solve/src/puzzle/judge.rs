//! Tells right wins from wrong ones, and how far an arrangement is from any win.

use std::fmt;

use geo_core::conic::Segment;
use geo_core::trace::{Bounce, Ending, Event, Flight, Surface, Table};
use geo_levels::puzzle::{Puzzle, Ray};
use geo_levels::shape::Conic;

use crate::budget::SharedBudget;

/// A ball that passes this near the cup's centre was focused there, and did not just fall in.
const EXACT: f64 = 1e-5;
/// How many directions are tried before the rest of the sweep is worth its time.
const PROBES: usize = 8;
/// How many directions tell whether an arrangement is built on the level's idea.
const SAMPLE: usize = 20;
/// The share of that small sample that must be focused to assume that half of the full sweep is.
const CLEAR_MAJORITY: f64 = 0.75;
/// Any miss among the probes costs this much, and more the wider it goes.
const MISS: f64 = 0.05;
/// The gap, in units, at which a miss costs half of the most that it can.
const WIDE: f64 = 10.0;

/// What is wrong with a wrong win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bypass {
    /// Less than half the shot passes through the cup's centre.
    Unfocused,
    /// No focused ball meets this mirror, which the stored solution uses. Pieces are numbered
    /// first, from 0, then the fixed mirrors, and then the fixed wells.
    SkipsMirror(usize),
}

impl fmt::Display for Bypass {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Unfocused => {
                formatter.write_str("less than half the shot passes through the cup's centre")
            }
            Self::SkipsMirror(index) => write!(formatter, "it does without mirror {}", index + 1),
        }
    }
}

/// The result of a quick test of an arrangement.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Trial {
    /// Its cost is over the given bound.
    Worse,
    /// It is built on the level's idea: if it wins, it wins rightly.
    Intended { cost: f64 },
    /// It is built on something else, and does not win.
    Stray { cost: f64 },
    /// It is a wrong win.
    Wrong(Bypass),
}

/// Classifies the arrangements of one puzzle.
#[derive(Clone, Debug)]
pub(super) struct Judge {
    pub puzzle: Puzzle,
    /// For each mirror, whether the stored solution uses it.
    pub used: Vec<bool>,
    /// The tables of the stored solution, which spare finding each fixed mirror's curve again.
    solved: Vec<Table>,
    /// The cup of each source.
    cups: Vec<geo_core::Vec2>,
    /// The whole sweep, coarse to fine, so that a miss shows early.
    rays: Vec<Ray>,
    /// How near the cup's centre a ball must pass to count as focused.
    tolerance: f64,
    /// The work of the search that it serves.
    pub budget: SharedBudget,
}

impl Judge {
    pub fn new(puzzle: &Puzzle, budget: u64) -> Self {
        let mut judge = Self {
            puzzle: puzzle.clone(),
            used: vec![false; puzzle.solution().len() + puzzle.fixed_curves().count()],
            solved: puzzle.tables(&puzzle.solution()),
            cups: puzzle.sources().map(|source| source.cup).collect(),
            rays: coarse_to_fine(puzzle.rays()),
            tolerance: f64::INFINITY,
            budget: SharedBudget::new(budget),
        };
        (_, judge.used) = judge.focused(&judge.solved, &judge.rays);
        // Nothing snaps a flat mirror, or a well that slings single balls, so no player could be
        // exact with one.
        let is_single = puzzle.shot.is_single();
        let is_loose = |piece: Conic| {
            matches!(piece, Conic::Flat { .. }) || is_single && piece.well().is_some()
        };
        if !puzzle.pieces().any(|piece| is_loose(piece.start) && !piece.free.is_empty()) {
            judge.tolerance = EXACT;
        }
        judge
    }

    /// Whether every direction drops. Once the budget is spent, nothing wins.
    pub fn wins(&self, arrangement: &[Conic]) -> bool {
        if self.budget.is_spent() {
            return false;
        }
        let tables = self.tables(arrangement);
        self.rays.iter().all(|&ray| self.drops(&tables, ray))
    }

    /// What is wrong with a winning `arrangement`, if anything.
    pub fn bypass(&self, arrangement: &[Conic]) -> Option<Bypass> {
        self.bypass_among(&self.tables(arrangement), &self.rays, 0.5)
    }

    /// Computes the cost of `arrangement`, giving up once it is over `bound`. A win costs nothing.
    pub fn trial(&self, arrangement: &[Conic], bound: f64) -> Trial {
        let tables = self.tables(arrangement);
        let (probes, rest) = self.rays.split_at(PROBES.min(self.rays.len()));
        let (mut cost, mut holed) = (0.0, 0.0);
        for &ray in probes {
            match self.miss(&tables, ray) {
                Some(miss) => cost += miss,
                None => holed += 1.0,
            }
            if cost > bound {
                return Trial::Worse;
            }
        }
        let enough_drop = holed >= CLEAR_MAJORITY * probes.len() as f64;
        let sample = &self.rays[..SAMPLE.min(self.rays.len())];
        if enough_drop && self.bypass_among(&tables, sample, CLEAR_MAJORITY).is_none() {
            return Trial::Intended { cost };
        } else if cost > 0.0 {
            return Trial::Stray { cost };
        }
        let first_miss = rest.iter().position(|&ray| !self.drops(&tables, ray));
        match first_miss {
            // Directions go from coarse to fine, so a later first miss means a narrower range of
            // misses.
            Some(first_miss) => match MISS / (first_miss + 2) as f64 {
                cost if cost > bound => Trial::Worse,
                cost => Trial::Stray { cost },
            },
            None => self.bypass(arrangement).map_or(Trial::Intended { cost }, Trial::Wrong),
        }
    }

    fn tables(&self, arrangement: &[Conic]) -> Vec<Table> {
        let mut tables = self.solved.clone();
        self.budget.spend(self.puzzle.work_of_a_drag() + tables[0].work());
        for (index, (piece, &mirror)) in self.puzzle.pieces().zip(arrangement).enumerate() {
            if mirror != piece.solution {
                self.budget.spend(mirror.work());
                tables.iter_mut().for_each(|table| mirror.replace_on_table(table, index));
            }
        }
        tables
    }

    #[inline]
    fn trace(&self, tables: &[Table], ray: Ray, mut on_event: impl FnMut(Event)) -> Flight {
        let (table, mut legs) = (&tables[ray.source], 1);
        let flight = table.trace(ray.origin, ray.direction, |event| {
            legs += 1;
            on_event(event);
        });
        self.budget.spend(legs * table.work());
        flight
    }

    fn drops(&self, tables: &[Table], ray: Ray) -> bool {
        self.trace(tables, ray, |_| {}).ending == Ending::Holed
    }

    /// The cost of a ball that misses, by how near the cup its last segment passes. It levels off,
    /// so that one wide miss does not outweigh many near ones.
    fn miss(&self, tables: &[Table], ray: Ray) -> Option<f64> {
        let (cup, cup_radius) = (self.cups[ray.source], self.puzzle.cup_radius);
        let mut corner = ray.origin;
        let flight = self.trace(tables, ray, |event| corner = event.end());
        if flight.ending == Ending::Holed {
            return None;
        }
        let (board, leg) = (self.puzzle.board, Segment(corner, flight.end));
        let gaps = board.copies(cup, board.room()).map(|cup| leg.nearest(cup).distance(cup));
        let gap = (gaps.fold(f64::INFINITY, f64::min) - cup_radius).max(0.0);
        Some(MISS + gap / (gap + WIDE))
    }

    fn bypass_among(&self, tables: &[Table], rays: &[Ray], share: f64) -> Option<Bypass> {
        let (focused, met) = self.focused(tables, rays);
        if (focused as f64) < share * rays.len() as f64 {
            return Some(Bypass::Unfocused);
        }
        self.used.iter().zip(met).position(|(&used, met)| used && !met).map(Bypass::SkipsMirror)
    }

    /// How many of `rays` are focused on the cup, and for each mirror whether those meet it.
    fn focused(&self, tables: &[Table], rays: &[Ray]) -> (usize, Vec<bool>) {
        let (mut count, mut met) = (0, vec![false; self.used.len()]);
        let mut on_the_way = Vec::new();
        for &ray in rays {
            on_the_way.clear();
            let flight = self.trace(tables, ray, |event| {
                if let Event::Bounce(Bounce { surface: Surface::Mirror(index), .. })
                | Event::Orbit(index, _) = event
                {
                    on_the_way.push(index);
                }
            });
            if flight.ending == Ending::Holed
                && self.puzzle.board.distance(flight.end, self.cups[ray.source]) <= self.tolerance
            {
                count += 1;
                on_the_way.iter().for_each(|&index| met[index] = true);
            }
        }
        (count, met)
    }
}

/// The same directions, with the two outermost first and every prefix spread over the whole shot.
fn coarse_to_fine(sweep: Vec<Ray>) -> Vec<Ray> {
    /// The golden ratio's fractional part, whose multiples modulo 1 are evenly spread.
    const GOLDEN: f64 = 0.618_033_988_749_895;
    let mut order: Vec<usize> = (0..sweep.len()).collect();
    let mut left = order.split_off(order.len().min(1));
    order.extend(left.pop());
    let mut share = 0.0;
    while !left.is_empty() {
        share = (share + GOLDEN) % 1.0;
        order.push(left.remove((share * left.len() as f64) as usize));
    }
    order.into_iter().map(|index| sweep[index]).collect()
}
