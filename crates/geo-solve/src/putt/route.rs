//! A short route from tee to cup: breadth first, one stroke at a time.
//!
//! Fans suggest pulls, and each is rounded and played for real before it is believed, so a route
//! always replays. Of the routes that reach a cell in the fewest strokes, the one kept is the
//! plainest and most forgiving.

use std::fmt;

use geo_core::Vec2;
use geo_core::putt::{Outcome, Pull};
use geo_levels::hole::Hole;

use super::fan::{Choice, Fan};
use super::ray::Tracer;
use super::route_score::{forgiveness, plainness};
use super::sampling::{Detail, Timing};
use super::spot::{Grid, Spot};
use super::{Banks, REACH_WORK, ROUTE_WORK};
use crate::Search;

/// Finer than a rail is thick, so that no cell lies on both sides of one. A curve may cut a cell
/// in two, but the ball then rolls on to whole ones.
const GRID: Grid = Grid { side: 3 };
/// Each stroke gets at least this many fans. Where there are few lies, as on the tee, each is
/// searched again between the directions already tried.
const FANS_PER_STROKE: usize = 24;

/// Where every pull must be played, a stroke that has found the cup ends after this many fans.
const PLAYED_FANS: usize = 48;
/// Each fan is played this share of the machines' cycle after the last. It is the golden ratio, so
/// any few fans in a row are spread over the cycle.
const TIMING_STEP: f64 = 0.618_033_988_749_895;

/// A short route from the tee into the cup, or `None` if none is found. It blocks for a fraction
/// of a second; [`RouteSearch`] does the same in steps.
pub fn shortest_route(hole: &Hole) -> Option<Vec<Pull>> {
    RouteSearch::new(hole, Banks::Allowed).finish().ok()
}

/// The search ran out of places that the ball can get to, or out of its budget.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Unreachable {
    /// The lie nearest to the cup that it found.
    pub nearest: Vec2,
    /// The search stopped at its budget, so there may yet be a way.
    pub is_partial: bool,
}

impl fmt::Display for Unreachable {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Vec2 { x, y } = self.nearest;
        let cause = match self.is_partial {
            true => "the hole is too intricate to search, and the search for a route is partial",
            false => "the cup cannot be reached",
        };
        write!(formatter, "{cause}: the ball got no nearer than ({x:.0}, {y:.0})")
    }
}

impl std::error::Error for Unreachable {}

/// Pulls from the tee, and where they leave the ball.
#[derive(Clone, Debug)]
struct Route {
    pulls: Vec<Pull>,
    lie: Vec2,
    /// The product of each stroke's [`forgiveness`] and [`plainness`].
    route_score: f64,
}

/// What is known of one cell of the grid, or of the cup.
#[derive(Clone, Debug, Default)]
struct Goal {
    /// An earlier stroke got here, so later ones can skip it.
    reached: bool,
    /// The best route here with the stroke being searched.
    best: Option<Route>,
}

impl Goal {
    fn wants(&self, route_score: f64) -> bool {
        !self.reached && self.best.as_ref().is_none_or(|best| route_score > best.route_score)
    }
}

/// Finds a route with the fewest strokes that it can. The game replays its pulls exactly.
#[derive(Clone, Debug)]
pub struct RouteSearch {
    tracer: Tracer,
    banks: Banks,
    /// Any route will do, so the search heads for the cup and ends at the first that drops.
    takes_any: bool,
    /// The routes that the stroke being searched continues.
    frontier: Vec<Route>,
    fans_this_stroke: usize,
    cells: Vec<Goal>,
    cup: Goal,
    cells_searched: usize,
    nearest: Vec2,
    result: Option<Result<Vec<Pull>, Unreachable>>,
}

impl RouteSearch {
    /// Starts on `hole`.
    pub fn new(hole: &Hole, banks: Banks) -> Self {
        Self::within(hole, banks, ROUTE_WORK)
    }

    /// Starts on any route at all, which is the quicker way to tell whether the cup can be reached.
    pub fn any(hole: &Hole) -> Self {
        Self { takes_any: true, ..Self::within(hole, Banks::Allowed, REACH_WORK) }
    }

    fn within(hole: &Hole, banks: Banks, budget: u64) -> Self {
        Self {
            tracer: Tracer::new(hole, budget),
            banks,
            takes_any: false,
            frontier: vec![Route { pulls: Vec::new(), lie: hole.tee, route_score: 1.0 }],
            fans_this_stroke: 0,
            cells: vec![Goal::default(); GRID.cells()],
            cup: Goal::default(),
            cells_searched: 0,
            nearest: hole.tee,
            result: None,
        }
    }

    fn search_next_fan(&mut self) {
        let (lies, fans) = (self.frontier.len(), self.fans_this_stroke);
        let laps = FANS_PER_STROKE.div_ceil(lies);
        let route = self.frontier[fans % lies].clone();
        let (green, turn) = (&self.tracer.green, (fans / lies) as f64 / laps as f64);
        let frame = ((fans as f64 * TIMING_STEP).fract() * f64::from(green.cycle())) as u32;
        let detail = if lies == 1 && !self.takes_any { Detail::FULL } else { Detail::USUAL };
        let has_looked_enough = self.takes_any || !green.is_flat() && fans >= PLAYED_FANS;
        for fan in Fan::all(&self.tracer, route.lie, turn, detail, &[Timing::Exact(frame)]) {
            fan.choices(self.banks).for_each(|choice| self.consider(&route, &fan, choice));
        }
        self.fans_this_stroke += 1;
        self.cells_searched += usize::from(fans < lies);
        let is_enough = has_looked_enough && self.cup.best.is_some();
        if self.fans_this_stroke == laps * lies || is_enough || self.tracer.budget.is_spent() {
            self.end_stroke();
        }
    }

    fn consider(&mut self, route: &Route, fan: &Fan, choice: Choice) {
        let forecast = fan.end(choice);
        // Each factor is at most 1, so the cheap one alone rules out most pulls.
        let at_best = route.route_score * plainness(&self.tracer.green, fan, choice);
        if self.goal(forecast, at_best).is_none() {
            return;
        }
        let route_score = at_best * forgiveness(fan, choice);
        if self.goal(forecast, route_score).is_none() || self.tracer.budget.is_spent() {
            return;
        }
        let Some(pull) = Pull::rounded(fan.stroke(choice).pull) else { return };
        let shot = self.tracer.shoot(route.lie, pull.on_frame(fan.frame));
        let pull = pull.on_frame(if shot.is_timed { fan.frame } else { 0 });
        let as_forecast = (shot.outcome == Outcome::Holed) == (forecast == Spot::CUP);
        let allowed = self.banks == Banks::Allowed || shot.bounces == 0;
        if as_forecast
            && allowed
            && let Some(goal) = self.goal(self.tracer.spot_after(shot), route_score)
        {
            let pulls = [&route.pulls[..], &[pull]].concat();
            goal.best = Some(Route { pulls, lie: shot.end, route_score });
        }
    }

    /// The goal at `spot`, if a route with this score would improve on what it has.
    fn goal(&mut self, spot: Spot, route_score: f64) -> Option<&mut Goal> {
        let goal = match spot {
            Spot::CUP => &mut self.cup,
            Spot::WATER => return None,
            _ if self.cup.best.is_some() => return None,
            square => &mut self.cells[GRID.cell(square)],
        };
        goal.wants(route_score).then_some(goal)
    }

    fn end_stroke(&mut self) {
        self.fans_this_stroke = 0;
        self.frontier.clear();
        let cup = self.tracer.green.cup();
        for cell in &mut self.cells {
            let Some(route) = cell.best.take() else { continue };
            cell.reached = true;
            if route.lie.distance(cup) < self.nearest.distance(cup) {
                self.nearest = route.lie;
            }
            self.frontier.push(route);
        }
        if self.takes_any {
            self.frontier.sort_by(|a, b| a.lie.distance(cup).total_cmp(&b.lie.distance(cup)));
        } else if !self.tracer.green.is_flat() {
            self.frontier.sort_by(|a, b| b.route_score.total_cmp(&a.route_score));
        }
        let unreachable =
            Unreachable { nearest: self.nearest, is_partial: self.tracer.budget.is_spent() };
        self.result = match self.cup.best.take() {
            Some(route) => Some(Ok(route.pulls)),
            None => {
                (self.frontier.is_empty() || unreachable.is_partial).then_some(Err(unreachable))
            }
        };
    }
}

impl Search for RouteSearch {
    type Output = Result<Vec<Pull>, Unreachable>;

    fn step(&mut self) -> Option<Self::Output> {
        if self.result.is_none() {
            self.search_next_fan();
        }
        self.result.clone()
    }

    fn progress(&self) -> f64 {
        // The tee is searched as well as each cell.
        let searched = self.cells_searched as f64 / (GRID.cells() + 1) as f64;
        if self.result.is_some() { 1.0 } else { searched }
    }
}
