//! Every power in one direction on a [flat](Green::is_flat) green, read off a single trace.
//!
//! Friction never bends a path, and takes the same speed from a fast ball and a slow one for each
//! unit rolled. So all powers follow one path, and each stops where friction has used up its launch
//! speed. Only the cup treats them differently: a ball too fast to drop is played for real.
//!
//! A bumper scales every speed alike too, except that all powers which would pass the top speed go
//! on as one.
//!
//! The answers are an estimate, good to a unit or two, because the real ball moves in discrete
//! steps.

use std::array;
use std::sync::LazyLock;

use geo_core::putt::rules::{
    CUP_RADIUS, DROP_SPEED, GRASS_FRICTION, MAX_PASSIVE_FRAMES, MAX_PULL, MIN_PULL, REST_SPEED,
    SAND_FRICTION, SHOT_WORK, SPEED_PER_PULL, TOP_SPEED,
};
use geo_core::putt::{Green, Knock, Outcome, Roll, ShotResult, Stroke};
use geo_core::{Budget, Vec2};
use geo_levels::hole::Hole;

use super::spot::Spot;
use super::squares::Squares;
use crate::budget::SharedBudget;

pub(super) const POWERS: usize = 32;

/// The length of each power's pull. They grow by a fixed ratio, as errors in power do.
pub(super) static PULLS: LazyLock<[f64; POWERS]> = LazyLock::new(|| {
    // Long enough to stay a stroke when it is turned and rounded.
    let weakest = MIN_PULL + 0.02;
    array::from_fn(|power| {
        weakest * libm::pow(MAX_PULL / weakest, power as f64 / (POWERS - 1) as f64)
    })
});

/// The tracing ball is struck again below this speed, since a slow one covers little in a frame.
const RESTRIKE_SPEED: f64 = 2.2;
/// A straight stretch of one kind of ground is read in pieces about this long.
const STRIDE: f64 = 24.0;
/// How closely the edge of sand is found.
const SAND_EDGE_TOLERANCE: f64 = 0.5;
/// A ball that meets the cup slower than this is taken to drop.
const SURE_DROP_SPEED: f64 = 0.9 * DROP_SPEED;
/// The work of reading one frame of a ray.
const TRACE_WORK: u64 = 16;

/// A search may take this many times its usual work on a green that is not flat.
const TERRAIN_FACTOR: u64 = 5;

/// Where each power ends in one direction.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ray {
    pub ends: [Spot; POWERS],
    /// How often each power bounces.
    pub banks: [u8; POWERS],
}

impl Ray {
    /// A ray in which every power sinks. A trace starts from this, since only water ends a trace
    /// early.
    pub const SUNK: Self = Self { ends: [Spot::WATER; POWERS], banks: [u8::MAX; POWERS] };
}

/// Traces rays on one hole.
#[derive(Clone, Debug)]
pub(super) struct Tracer {
    pub green: Green,
    /// The hole without sand or cup, where only a bounce changes a ball's pace unexpectedly.
    bare: Green,
    squares: Squares,
    /// The work of the search that it serves.
    pub budget: SharedBudget,
}

impl Tracer {
    pub fn new(hole: &Hole, budget: u64) -> Self {
        let green = hole.green();
        let budget =
            SharedBudget::new(if green.is_flat() { budget } else { TERRAIN_FACTOR * budget });
        Self { squares: Squares::of(&green), bare: green.without_sand_or_cup(), green, budget }
    }

    /// Plays a shot for real, and counts its work.
    pub fn shoot(&self, lie: Vec2, stroke: impl Into<Stroke>) -> ShotResult {
        let mut budget = Budget::new(u64::MAX);
        let shot = self.green.shoot_within(lie, stroke, &mut budget);
        self.count(budget.spent());
        shot
    }

    /// Counts the work of one shot. A very costly shot ends the search, since one step of it would
    /// otherwise take too long.
    pub fn count(&self, work: u64) {
        if work > SHOT_WORK { self.budget.exhaust() } else { self.budget.spend(work) }
    }

    /// The square that stands for `point`.
    #[inline]
    pub fn square_at(&self, point: Vec2) -> Spot {
        self.squares.at(&self.green, point)
    }

    /// Where `shot` ends.
    pub fn spot_after(&self, shot: ShotResult) -> Spot {
        self.squares.after(&self.green, shot)
    }

    /// Traces pulls along the unit vector `aim`. The ball leaves the opposite way.
    pub fn ray(&self, lie: Vec2, aim: Vec2) -> Ray {
        let mut trace = Trace::new(self, lie, aim);
        let mut ball = Roll::strike(lie, aim * MAX_PULL);
        // The loop is bounded, because a ball trapped between mirrors covers no distance and would
        // never finish the trace.
        for _ in 0..2 * MAX_PASSIVE_FRAMES {
            let Some(roll) = ball.as_mut().filter(|_| !trace.is_done()) else { break };
            let (from, velocity) = (roll.position(), roll.velocity());
            if velocity.length_squared() < RESTRIKE_SPEED * RESTRIKE_SPEED {
                ball = Roll::strike(from, velocity * -MAX_PULL);
                continue;
            }
            let work_before = roll.work();
            let frame = roll.step(&self.bare);
            self.budget.spend(roll.work() - work_before + TRACE_WORK);
            if roll.is_cut_short() {
                self.budget.exhaust();
                return Ray::SUNK;
            }
            if let Some(turn) =
                frame.knock.map(|knock| knock.at).or(frame.met_curve.then_some(from))
            {
                trace.roll_to(turn);
                let measured = roll.velocity().length() / (velocity.length() * GRASS_FRICTION);
                trace.bounce(
                    frame.knock.and_then(|knock| gain(knock, velocity)).unwrap_or(measured),
                );
            }
            if frame.outcome == Some(Outcome::Water) {
                trace.roll_to(roll.position());
                return trace.ray;
            } else if frame.met_curve || trace.must_catch_up(roll.position()) {
                trace.roll_to(roll.position());
            }
        }
        while !trace.is_done() {
            trace.end_at(self.square_at(trace.position), trace.banks);
        }
        trace.ray
    }
}

/// The factor by which a bumper speeds up a ball that came at `velocity`. It cannot be measured on
/// the tracing ball, which is too near the top speed.
fn gain(knock: Knock, velocity: Vec2) -> Option<f64> {
    let restitution = Some(knock.material.restitution()).filter(|&it| it > 1.0)?;
    let across = knock.speed * knock.speed / velocity.length_squared();
    Some((1.0 + (restitution * restitution - 1.0) * across).sqrt())
}

/// A ray being filled in, weakest power first.
struct Trace<'a> {
    tracer: &'a Tracer,
    green: &'a Green,
    /// Each power's launch speed, less whatever the top speed has cut from it.
    launches: [f64; POWERS],
    lie: Vec2,
    aim: Vec2,
    position: Vec2,
    in_sand: bool,
    /// The launch speed that it takes to get here.
    spent: f64,
    /// The share of launch speed that bounces have left.
    kept: f64,
    banks: u32,
    /// The weakest power that is still rolling.
    power: usize,
    ray: Ray,
}

impl<'a> Trace<'a> {
    fn new(tracer: &'a Tracer, lie: Vec2, aim: Vec2) -> Self {
        let green = &tracer.green;
        Self {
            tracer,
            green,
            launches: PULLS.map(|pull| pull * SPEED_PER_PULL),
            lie,
            aim,
            position: lie,
            in_sand: green.in_sand(lie),
            spent: 0.0,
            kept: 1.0,
            banks: 0,
            power: 0,
            ray: Ray::SUNK,
        }
    }

    fn is_done(&self) -> bool {
        self.power == POWERS
    }

    /// The speed here of the weakest ball that is still rolling.
    fn speed(&self) -> Option<f64> {
        self.launches.get(self.power).map(|launch| (launch - self.spent) * self.kept)
    }

    fn must_catch_up(&self, ball: Vec2) -> bool {
        self.green.in_sand(ball) != self.in_sand
            || (ball - self.position).length_squared() > STRIDE * STRIDE
    }

    fn end_at(&mut self, spot: Spot, banks: u32) {
        self.ray.ends[self.power] = spot;
        self.ray.banks[self.power] = banks.try_into().unwrap_or(u8::MAX);
        self.power += 1;
    }

    fn bounce(&mut self, kept: f64) {
        self.kept *= kept;
        self.banks += 1;
        if kept > 1.0 {
            let most = self.spent + TOP_SPEED / self.kept;
            self.launches.iter_mut().for_each(|launch| *launch = launch.min(most));
        }
    }

    fn roll_to(&mut self, to: Vec2) {
        if self.is_done() {
            return;
        }
        let length = self.position.distance(to);
        let ends_in_sand = self.green.in_sand(to);
        if ends_in_sand != self.in_sand && length > SAND_EDGE_TOLERANCE {
            self.roll_to(self.position.lerp(to, 0.5));
            return self.roll_to(to);
        }
        match self.cup_along(to, length) {
            Some(share) => {
                self.advance(self.position.lerp(to, share), length * share);
                self.meet_cup();
            }
            None => self.advance(to, length),
        }
        self.in_sand = ends_in_sand;
    }

    /// The share of the way to `to` at which the ball first reaches the cup.
    fn cup_along(&self, to: Vec2, length: f64) -> Option<f64> {
        let (cup, reach) = (self.green.cup() - self.position, CUP_RADIUS + length);
        if cup.length_squared() > reach * reach {
            return None;
        }
        let heading = (to - self.position).direction()?;
        let (ahead, aside) = (cup.dot(heading), cup.cross(heading));
        let half_chord_squared = CUP_RADIUS * CUP_RADIUS - aside * aside;
        let half_chord = (half_chord_squared > 0.0).then(|| half_chord_squared.sqrt())?;
        (-half_chord..length + half_chord)
            .contains(&ahead)
            .then(|| (ahead - half_chord).max(0.0) / length)
    }

    /// Moves over one kind of ground, and records the end of each power that stops on the way.
    fn advance(&mut self, to: Vec2, length: f64) {
        let loss = length * (1.0 - if self.in_sand { SAND_FRICTION } else { GRASS_FRICTION });
        while let Some(speed) = self.speed().filter(|speed| speed - loss <= REST_SPEED) {
            let rest = self.position.lerp(to, ((speed - REST_SPEED) / loss).max(0.0));
            let spot =
                if self.green.in_water(rest) { Spot::WATER } else { self.tracer.square_at(rest) };
            self.end_at(spot, self.banks);
        }
        self.spent += loss / self.kept;
        self.position = to;
    }

    fn meet_cup(&mut self) {
        while let Some(speed) = self.speed() {
            if self.tracer.budget.is_spent() {
                self.end_at(Spot::WATER, self.banks);
            } else if speed < SURE_DROP_SPEED && self.green.is_open_to_cup(self.position) {
                self.end_at(Spot::CUP, self.banks);
            } else {
                let shot = self.tracer.shoot(self.lie, self.aim * PULLS[self.power]);
                self.end_at(self.tracer.spot_after(shot), shot.bounces);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use geo_levels::catalogue;

    use super::*;

    #[test]
    fn rays_forecast_the_real_integrator() {
        let curved =
            Hole::from_ron(include_str!("../../../geo-levels/tests/samples/curved-hole-v1.ron"))
                .unwrap();
        let mut bumpers = Hole::new("Bumpers", 2, geo_core::vec2(50.0, 100.0), curved.cup);
        let bumper =
            |(x, y)| geo_levels::element::Bumper { centre: geo_core::vec2(x, y), radius: 9.0 };
        bumpers.add_all([(36.0, 86.0), (66.0, 90.0), (52.0, 119.0), (50.0, 55.0)].map(bumper));
        let built_in = catalogue::courses().iter().flat_map(|course| &course.entries);
        let built_in = built_in.filter(|entry| entry.level.green().is_flat());
        for hole in built_in.map(|entry| &entry.level).chain([&curved, &bumpers]) {
            let (tracer, tee) = (Tracer::new(hole, u64::MAX / 2), hole.tee);
            let mut agreed = 0;
            for degrees in 0..360 {
                let aim = Vec2::from_angle(f64::from(degrees).to_radians());
                let ray = tracer.ray(tee, aim);
                for (power, forecast) in ray.ends.into_iter().enumerate() {
                    let shot = tracer.green.shoot(tee, aim * PULLS[power]);
                    let same_end = match forecast.centre() {
                        Some(rest) => rest.distance(shot.end) < 4.0,
                        None => forecast == tracer.spot_after(shot),
                    };
                    let same_banks =
                        forecast == Spot::WATER || (ray.banks[power] == 0) == (shot.bounces == 0);
                    agreed += usize::from(same_end && same_banks);
                }
            }
            let share = agreed as f64 / (360 * POWERS) as f64;
            assert!(share > 0.9, "{}: {share}", hole.name);
        }
    }
}
