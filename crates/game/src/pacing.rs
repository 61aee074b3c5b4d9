//! When frames are drawn. The game sleeps until there is input, and stays awake only while some
//! system says that it is still moving.

use std::time::Duration;

use bevy::ecs::message::signal_message_update_system;
use bevy::prelude::*;
use bevy::window::{RequestRedraw, WindowEvent};
use bevy::winit::{UpdateMode, WinitSettings};
use geo_core::putt::rules::FRAME_RATE;

use crate::platform::PlatformEvent;
use crate::schedule::GameSet;
use crate::storage::Progress;

/// How long flags and ripples move after the last input.
const BREEZE_SECONDS: f64 = 3.0;
/// Frames drawn after the last movement, for changes that take a frame or two to reach the screen.
const SETTLING_FRAMES: u8 = 4;
/// Animations slow down rather than skip when a frame takes longer than this.
const LONGEST_TICK: f64 = 0.1;

pub fn plugin(app: &mut App) {
    let on_demand = UpdateMode::reactive_low_power(Duration::MAX);
    app.insert_resource(WinitSettings { focused_mode: on_demand, unfocused_mode: on_demand })
        .insert_resource(Time::<Fixed>::from_hz(FRAME_RATE))
        .insert_resource(FramePacing { frames_owed: SETTLING_FRAMES, ..default() })
        .add_systems(Update, tick.in_set(GameSet::Measure))
        // Bevy drops old messages only after a `FixedUpdate`, and at rest there is none.
        .add_systems(Last, (request_frames, signal_message_update_system));
}

/// Frame requests, and the animation clock, which stands still while the game sleeps.
#[derive(Resource, Default)]
pub struct FramePacing {
    tick: f64,
    reduced: bool,
    since_input: f64,
    breeze: f64,
    frames_owed: u8,
    engine_speed: f32,
    /// A search has run in this frame.
    is_working: bool,
}

impl FramePacing {
    /// Seconds since the last frame.
    pub fn tick(&self) -> f64 {
        self.tick
    }

    /// Whether the player wants no motion that carries no information.
    pub fn is_reduced(&self) -> bool {
        self.reduced
    }

    /// Whether there has been input in the last few seconds, and ambient motion is welcome.
    pub fn is_lively(&self) -> bool {
        self.since_input < BREEZE_SECONDS && !self.reduced
    }

    /// Seconds that the game has been awake since the last input.
    pub fn since_input(&self) -> f64 {
        self.since_input
    }

    /// Seconds of ambient motion so far. It slows to a halt soon after the last input.
    pub fn breeze(&self) -> f64 {
        self.breeze
    }

    /// Asks for another frame.
    pub fn keep_moving(&mut self) {
        self.frames_owed = SETTLING_FRAMES;
    }

    /// Asks for another frame, to go on with a search.
    pub fn keep_working(&mut self) {
        self.is_working = true;
        self.keep_moving();
    }

    /// Whether a search has already run in this frame. Only one may.
    pub fn is_working(&self) -> bool {
        self.is_working
    }

    /// Runs `FixedUpdate` in the next frame, at `speed` times real time. Its clock stops unless
    /// this is called, so idle time does not become a burst of steps at the next shot.
    pub fn run_engine(&mut self, speed: f32) {
        self.engine_speed = speed.max(self.engine_speed);
        self.keep_moving();
    }

    /// Advances `age` towards `end`, drawing frames until it gets there.
    pub fn advance(&mut self, age: &mut f64, end: f64) {
        if *age < end {
            *age = (*age + self.tick).min(end);
            self.keep_moving();
        }
    }

    /// Advances the `phase` of a looping animation. It loops while there is recent input, and
    /// otherwise runs on to the phase `rest` and stops there.
    pub fn advance_loop(&mut self, phase: &mut f64, period: f64, rest: f64) {
        let to_rest = (rest - *phase).rem_euclid(period);
        if self.reduced || (!self.is_lively() && to_rest <= self.tick) {
            *phase = rest;
        } else {
            *phase = (*phase + self.tick) % period;
            self.keep_moving();
        }
    }
}

/// An easing curve from 0 to 1: fast at first, then slowing.
pub fn ease_out(progress: f64) -> f64 {
    1.0 - (1.0 - progress.clamp(0.0, 1.0)).powi(3)
}

fn tick(
    time: Res<Time<Real>>,
    progress: Res<Progress>,
    mut events: MessageReader<WindowEvent>,
    mut platform_events: MessageReader<PlatformEvent>,
    mut pacing: ResMut<FramePacing>,
) {
    let slept = pacing.frames_owed == 0;
    pacing.tick = time.delta_secs_f64().min(if slept { 1.0 / FRAME_RATE } else { LONGEST_TICK });
    pacing.is_working = false;
    pacing.reduced = progress.settings.reduced_motion;
    pacing.since_input += if slept { 0.0 } else { time.delta_secs_f64() };
    if events.read().any(|event| !matches!(event, WindowEvent::RequestRedraw(_))) {
        pacing.since_input = 0.0;
        pacing.keep_moving();
    }
    events.clear();
    if platform_events.read().count() > 0 {
        pacing.keep_moving();
    }
    if pacing.is_lively() {
        pacing.breeze += pacing.tick * (BREEZE_SECONDS - pacing.since_input).min(1.0);
        pacing.keep_moving();
    }
}

fn request_frames(
    mut pacing: ResMut<FramePacing>,
    mut engine_time: ResMut<Time<Virtual>>,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    engine_time.set_relative_speed(std::mem::take(&mut pacing.engine_speed));
    pacing.frames_owed = pacing.frames_owed.saturating_sub(1);
    if pacing.frames_owed > 0 {
        redraws.write(RequestRedraw);
    }
}
