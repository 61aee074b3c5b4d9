//! The machines' clock. The frame that it shows at a strike is part of the stroke.

use bevy::input::keyboard::Key;
use bevy::prelude::*;

use super::PuttSession;
use super::roll::{self, Rolling};
use crate::board::MachineTime;
use crate::input::{KeyPress, Pointers};
use crate::navigation::{Screen, Stack};
use crate::pacing::FramePacing;
use crate::schedule::GameSet;

/// Machines that are left alone for so many seconds stop, so that the game can sleep. A finger that
/// holds still may be waiting for its moment, and is given longer.
const PATIENCE: [f64; 2] = [15.0, 90.0];
/// They slow down over this many seconds.
const SLOWING: f64 = 1.5;
/// Frames that a key moves waiting machines by, without and with Shift.
const KEY_STEPS: [i64; 2] = [5, 1];

pub fn plugin(app: &mut App) {
    let start = |mut clock: ResMut<Clock>, session: Res<PuttSession>| {
        *clock = Clock { cycle: session.green.cycle(), ..default() };
    };
    app.init_resource::<Clock>()
        .add_systems(OnEnter(Screen::Putt), start)
        .add_systems(FixedUpdate, tick.after(roll::step).run_if(in_state(Screen::Putt)))
        .add_systems(Update, GameSet::Intend.on(Screen::Putt, steer))
        .add_systems(Update, GameSet::React.on(Screen::Putt, run));
}

#[derive(Resource, Default)]
pub struct Clock {
    frame: u32,
    /// After how many frames the machines repeat. It is 1 if there are none.
    cycle: u32,
    is_running: bool,
    /// Seconds since the ball last rolled.
    still_for: f64,
}

impl Clock {
    /// The frame of the machines' cycle.
    pub fn frame(&self) -> u32 {
        self.frame
    }

    pub(super) fn cycle(&self) -> u32 {
        self.cycle
    }

    pub fn set(&mut self, frame: impl Into<i64>) {
        self.frame = frame.into().rem_euclid(self.cycle.max(1).into()) as u32;
    }

    /// Whether the machines wait for the player to pick the moment, as with reduced motion.
    pub(super) fn waits(&self, pacing: &FramePacing) -> bool {
        self.cycle > 1 && pacing.is_reduced()
    }
}

fn tick(mut clock: ResMut<Clock>, rolling: Option<Single<&Rolling>>) {
    let next = clock.frame + u32::from(clock.is_running);
    clock.set(rolling.map_or(next, |rolling| rolling.roll.clock()));
}

fn steer(
    mut presses: MessageReader<KeyPress>,
    mut clock: ResMut<Clock>,
    session: Res<PuttSession>,
    pacing: Res<FramePacing>,
) {
    for press in presses.read() {
        let Key::Character(typed) = &press.key else { continue };
        // With Shift, the two keys type other marks, which depend on the layout.
        let way = [",", "<", ";", ".", ">", ":"]
            .iter()
            .position(|key| key == typed)
            .map(|it| if it < 3 { -1 } else { 1 });
        if let Some(way) = way.filter(|_| clock.waits(&pacing) && session.takes_aim()) {
            let frame = i64::from(clock.frame) + way * KEY_STEPS[usize::from(press.fine)];
            clock.set(frame);
        }
    }
}

/// Keeps the engine stepping while the machines should move, and says where to draw them.
fn run(
    (mut clock, mut drawn): (ResMut<Clock>, ResMut<MachineTime>),
    rolling: Query<(), With<Rolling>>,
    (pointers, stack, time): (Res<Pointers>, Res<Stack>, Res<Time<Fixed>>),
    mut pacing: ResMut<FramePacing>,
) {
    let is_rolling = !rolling.is_empty();
    clock.still_for = if is_rolling { 0.0 } else { clock.still_for + pacing.tick() };
    let left =
        PATIENCE[usize::from(pointers.is_held())] - clock.still_for.min(pacing.since_input());
    let moves = clock.cycle > 1 && (is_rolling || !pacing.is_reduced());
    clock.is_running = moves && left > 0.0 && stack.sheet().is_none();
    if clock.is_running {
        pacing.run_engine((left / SLOWING).min(1.0) as f32);
    }
    // Like the ball, they are drawn between the last frame and this one.
    drawn.0 = f64::from(clock.frame) + if moves { time.overstep_fraction_f64() - 1.0 } else { 0.0 };
}
