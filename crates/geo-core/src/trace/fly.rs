//! Following one ball over a table.

use super::{Bounce, Ending, Event, Flight, Surface, Table};
use crate::well::Well;
use crate::{Tile, Vec2};

/// A leg starts this far back along the one before. The ball is then strictly on its own side of
/// every curve, so it cannot slip through a joint where two of them meet.
pub(super) const STEP_BACK: f64 = 1e-9;
/// The same after an orbit, whose end is known less exactly. A mirror that touches the rim just there
/// is then still ahead.
const RIM_STEP_BACK: f64 = 1e-8;
/// A surface this little beyond a seam or a rim is met before it. After crossing a seam, the ball is
/// then strictly short of every surface, even one that lies along the seam.
pub(super) const TIE: f64 = 1e-9;

/// What a ball passes into without bouncing.
enum Crossing {
    Seam(Tile),
    /// A well's number, the well, and how far ahead its rim is. See [`Well::entry`].
    Rim(usize, Well, f64),
}

/// A ball at the start of a straight stretch.
#[derive(Clone, Copy)]
pub(super) struct Ball {
    pub origin: Vec2,
    pub direction: Vec2,
    /// The index of the surface that it has just bounced off.
    pub left: Option<usize>,
    pub time: f64,
    pub bounces: u32,
    pub crossings: u32,
}

impl Ball {
    #[inline]
    pub fn new(origin: Vec2, direction: Vec2) -> Self {
        Self { origin, direction, left: None, time: 0.0, bounces: 0, crossings: 0 }
    }

    #[inline]
    fn ahead(&self, distance: f64) -> Vec2 {
        self.origin + self.direction * distance
    }

    /// The flight that ends `distance` further on.
    #[inline]
    fn stop(&self, ending: Ending, distance: f64) -> Flight {
        let (end, crossings) = (self.ahead(distance), self.crossings);
        Flight { ending, end, duration: self.time + distance, crossings }
    }

    /// How far ahead, up to `reach`, it is nearest to `point`, if that is within `radius`.
    #[inline]
    fn passes(&self, point: Vec2, radius: f64, reach: f64) -> Option<f64> {
        let along = (point - self.origin).dot(self.direction).clamp(0.0, reach);
        ((self.ahead(along) - point).length_squared() <= radius * radius).then_some(along)
    }
}

impl Table {
    /// Follows a ball from `origin` along the unit vector `direction`, telling `on_event` of each
    /// bounce, orbit and jump. The limits bound how many there are, and nothing is allocated.
    #[inline]
    pub fn trace(&self, origin: Vec2, direction: Vec2, on_event: impl FnMut(Event)) -> Flight {
        self.fly(Ball::new(origin, direction), on_event)
    }

    /// Follows `ball` for the rest of its flight.
    #[inline]
    pub(super) fn fly(&self, mut ball: Ball, mut on_event: impl FnMut(Event)) -> Flight {
        loop {
            let hit = self.next_hit(ball.origin, ball.direction, ball.left);
            if let Err(flight) = self.advance(&mut ball, hit, &mut on_event) {
                return flight;
            }
        }
    }

    /// Takes the ball to the start of its next straight stretch. The surface at `index` is the nearest
    /// ahead of it, `distance` away. If the flight ends on the way, that is the error.
    #[inline(always)]
    fn advance(
        &self,
        ball: &mut Ball,
        (distance, index): (f64, usize),
        on_event: &mut impl FnMut(Event),
    ) -> Result<(), Flight> {
        if self.has_crossings() && self.cross_before(distance, ball, on_event)? {
            ball.left = None;
            return Ok(());
        } else if distance.is_infinite() {
            return Err(ball.stop(Ending::Lost, 0.0));
        } else if let Some(to_cup) = ball.passes(self.cup, self.cup_radius, distance) {
            return Err(ball.stop(Ending::Holed, to_cup));
        }
        let (curve, surface) = &self.surfaces[index];
        if *surface == Surface::Obstacle {
            return Err(ball.stop(Ending::Blocked, distance));
        } else if ball.bounces == self.bounce_limit {
            return Err(ball.stop(Ending::Spent, distance));
        }
        let (at, incoming) = (ball.ahead(distance), ball.direction);
        let outgoing = curve.reflect(at, incoming);
        on_event(Event::Bounce(Bounce { at, incoming, outgoing, surface: *surface }));
        ball.origin = at - incoming * STEP_BACK.min(distance / 2.0);
        (ball.direction, ball.time) = (outgoing, ball.time + distance);
        (ball.left, ball.bounces) = (Some(index), ball.bounces + 1);
        Ok(())
    }

    /// Takes the ball over a seam or through a well, and says whether either came before the surface
    /// that is `to_surface` ahead. If the flight ends on the way, that is the error.
    // Kept out of line, so that a board with neither is traced as tightly as it can be.
    #[inline(never)]
    fn cross_before(
        &self,
        to_surface: f64,
        ball: &mut Ball,
        on_event: &mut impl FnMut(Event),
    ) -> Result<bool, Flight> {
        let (mut reach, mut crossing) = (to_surface, None);
        for &(number, well) in &self.wells {
            if let Some(entry) =
                well.entry(ball.origin, ball.direction).filter(|&it| it + TIE < reach)
            {
                (reach, crossing) = (entry.max(0.0), Some(Crossing::Rim(number, well, entry)));
            }
        }
        let mut distance = reach;
        if let Some((to_seam, tile)) = self.board.next_seam(ball.origin, ball.direction)
            && to_seam + TIE < reach
        {
            (distance, crossing) = (to_seam, Some(Crossing::Seam(tile)));
        }
        for &cup in [self.cup].iter().chain(&self.cup_copies) {
            // A ball that is in the cup by the seam goes on to the middle, wherever that is.
            if ball.passes(cup, self.cup_radius, distance).is_some()
                && let Some(to_cup) = ball.passes(cup, self.cup_radius, reach)
            {
                return Err(ball.stop(Ending::Holed, to_cup));
            }
        }
        let Some(crossing) = crossing else { return Ok(false) };
        if ball.crossings == self.crossing_limit {
            return Err(ball.stop(Ending::OutOfCrossings, distance));
        }
        (ball.crossings, ball.time) = (ball.crossings + 1, ball.time + distance);
        match crossing {
            Crossing::Seam(tile) => {
                ball.origin = ball.ahead(distance);
                jump(ball, tile, on_event);
            }
            Crossing::Rim(number, well, entry) => {
                let orbit = well.orbit(ball.ahead(entry), ball.direction);
                on_event(Event::Orbit(number, orbit));
                ball.time += orbit.duration();
                let Some(exit) = orbit.exit() else {
                    ball.origin = self.board.wrap(orbit.end());
                    return Err(ball.stop(Ending::Swallowed, 0.0));
                };
                (ball.origin, ball.direction) = exit;
                self.come_up(ball, on_event)?;
            }
        }
        Ok(true)
    }

    /// Puts a ball that has left a well back on the board, which it may have left underground.
    #[inline]
    pub(super) fn come_up(
        &self,
        ball: &mut Ball,
        on_event: &mut impl FnMut(Event),
    ) -> Result<(), Flight> {
        let bounds = self.board.bounds;
        if !bounds.grown(TIE).contains(ball.origin) {
            let [column, row] = self.board.cell(ball.origin);
            let seams = column.unsigned_abs().saturating_add(row.unsigned_abs());
            jump(ball, self.board.tile(column, row), on_event);
            if seams > self.crossing_limit - ball.crossings {
                return Err(ball.stop(Ending::OutOfCrossings, 0.0));
            }
            ball.crossings += seams;
        }
        if self.is_in_obstacle(ball.origin)
            && self.board.distance(ball.origin, self.cup) > self.cup_radius
        {
            return Err(ball.stop(Ending::Blocked, 0.0));
        }
        // A rim may overlap a wall by a hair, and a ball that leaves there must still meet the wall.
        ball.origin = bounds.grown(-STEP_BACK).clamp(ball.ahead(-RIM_STEP_BACK));
        ball.time -= RIM_STEP_BACK;
        Ok(())
    }
}

/// Takes a ball that is in the copy `tile` to the same place on the board.
fn jump(ball: &mut Ball, tile: Tile, on_event: &mut impl FnMut(Event)) {
    let (from, home) = (ball.origin, tile.inverse());
    (ball.origin, ball.direction) = (home.point(from), home.vector(ball.direction));
    on_event(Event::Jump([from, ball.origin]));
}
