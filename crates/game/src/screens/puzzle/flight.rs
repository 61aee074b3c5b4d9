//! Playing a check's traced paths in the fixed timestep. All balls share one clock, so they keep one
//! speed outside wells and quicken inside them.

use std::ops::Deref;

use bevy::prelude::*;
use geo_core::conic::Segment;
use geo_core::trace::{Leg, Path};
use geo_core::{Board, Vec2};
use geo_levels::puzzle::Check;
use geo_save::Grade;

use crate::handles::HandleInput;
use crate::navigation::{Screen, uncovered};
use crate::pacing::FramePacing;
use crate::schedule::GameSet;

/// Units a frame, unless the flight would then last more than [`MOST_FRAMES`].
const SPEED: f64 = 0.95;
const MOST_FRAMES: f64 = 170.0;
/// Slow motion, so that a winning drop is seen: over how many last units, and at what share of the
/// speed.
const SLOW_MOTION: (f64, f64) = (14.0, 0.25);
/// How long the marks shown after a landing take to fade in.
const AFTERGLOW_SECONDS: f64 = 1.2;

pub fn plugin(app: &mut App) {
    app.add_message::<FlightEvent>()
        .add_systems(OnExit(Screen::Build), |mut commands: Commands| {
            commands.remove_resource::<Flight>()
        })
        .add_systems(FixedUpdate, step.run_if(resource_exists::<Flight>))
        .add_systems(
            Update,
            GameSet::Pose
                .on(Screen::Build, run_clock.run_if(resource_exists::<Flight>).run_if(uncovered)),
        );
}

/// The animation of a check, running or finished. It is removed when the arrangement changes.
#[derive(Resource)]
pub struct Flight {
    pub check: Check,
    /// What the check earned, if it is a win.
    pub grade: Option<Grade>,
    /// Whether it solves the last open puzzle of a stage.
    pub ends_stage: bool,
    /// The ball whose angles are shown.
    pub picked: Option<usize>,
    /// Seconds since the last ball stopped.
    pub landed_for: f64,
    flown: f64,
    previous: f64,
    skipped: bool,
}

/// Something that happened to a ball, named by its index.
#[derive(Message, Clone, Copy, Debug)]
pub(super) enum FlightEvent {
    Bounced(usize, Vec2),
    /// It has entered a well here.
    Fell(usize, Vec2),
    /// It has come in over a seam here.
    Wrapped(usize, Vec2),
    Stopped(usize),
    /// The last ball has stopped.
    Landed,
}

impl Flight {
    pub fn new(check: Check, grade: Option<Grade>, ends_stage: bool) -> Self {
        Self {
            check,
            grade,
            ends_stage,
            picked: None,
            landed_for: 0.0,
            flown: 0.0,
            previous: 0.0,
            skipped: false,
        }
    }

    pub fn has_landed(&self) -> bool {
        self.flown > self.check.duration()
    }

    /// Whether the check is a win, and its animation has finished.
    pub fn has_won(&self) -> bool {
        self.has_landed() && self.grade.is_some()
    }

    /// Whether `ball` has got to the end of its path.
    pub fn has_stopped(&self, ball: &Path) -> bool {
        self.flown > ball.flight.duration
    }

    /// How far the balls are drawn, `overstep` of the way into the next frame.
    pub fn drawn(&self, overstep: f64) -> f64 {
        if self.has_landed() {
            f64::INFINITY
        } else {
            self.previous + (self.flown - self.previous) * overstep
        }
    }

    /// How strongly the ball of this `index` shows. A picked one stands out from the others.
    pub fn opacity_of(&self, index: usize) -> f64 {
        if self.picked.is_some_and(|picked| picked != index) { 0.25 } else { 1.0 }
    }

    /// Lands every ball on the next frame.
    pub fn skip(&mut self) {
        self.skipped = true;
    }

    /// Shows the angles of the path nearest to `point`, if any is within `reach`.
    pub fn pick(&mut self, point: Vec2, reach: f64, board: Board) {
        let distance = |ball: &Path| {
            let lines = ball.up_to(f64::INFINITY);
            let steps =
                lines.iter().flat_map(|line| line.windows(2)).map(|it| Segment(it[0], it[1]));
            let copies = board.copies(point, board.reach());
            let gaps =
                steps.flat_map(|step| copies.clone().map(move |it| step.nearest(it).distance(it)));
            gaps.fold(f64::INFINITY, f64::min)
        };
        let near = self
            .check
            .balls
            .iter()
            .map(distance)
            .enumerate()
            .filter(|&(_, distance)| distance <= reach);
        self.picked = near.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(ball, _)| ball);
    }
}

/// The check on screen, which a drag hides.
pub(super) fn visible<'a>(
    flight: &'a Option<impl Deref<Target = Flight>>,
    input: &HandleInput,
) -> Option<&'a Flight> {
    flight.as_deref().filter(|_| !input.is_moving())
}

fn step(mut flight: ResMut<Flight>, mut messages: MessageWriter<FlightEvent>) {
    if flight.has_landed() {
        return;
    }
    let (length, from) = (flight.check.duration(), flight.flown);
    let (stretch, slowest) = SLOW_MOTION;
    let slow_motion =
        if flight.grade.is_some() { ((length - from) / stretch).clamp(slowest, 1.0) } else { 1.0 };
    let to = if flight.skipped {
        f64::INFINITY
    } else {
        from + SPEED.max(length / MOST_FRAMES) * slow_motion
    };
    (flight.previous, flight.flown) = (from, to);

    for (index, ball) in flight.check.balls.iter().enumerate().filter(|_| !flight.skipped) {
        let mut was_line = false;
        for (start, leg) in ball.timeline() {
            let event = match *leg {
                Leg::Line([at, _]) => was_line.then_some(FlightEvent::Bounced(index, at)),
                Leg::Orbit(_, orbit) => Some(FlightEvent::Fell(index, orbit.entry())),
                Leg::Jump([_, at]) => Some(FlightEvent::Wrapped(index, at)),
            };
            messages.write_batch(event.filter(|_| (from..to).contains(&start)));
            was_line = matches!(leg, Leg::Line(_));
        }
        if (from..to).contains(&ball.flight.duration) {
            messages.write(FlightEvent::Stopped(index));
        }
    }
    if flight.has_landed() {
        messages.write(FlightEvent::Landed);
    }
}

fn run_clock(mut flight: ResMut<Flight>, mut pacing: ResMut<FramePacing>) {
    if !flight.has_landed() {
        pacing.run_engine(1.0);
    } else if flight.landed_for < AFTERGLOW_SECONDS {
        pacing.advance(&mut flight.landed_for, AFTERGLOW_SECONDS);
    }
}
