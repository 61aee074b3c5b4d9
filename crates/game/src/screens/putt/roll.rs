//! The rolling ball: one integrator frame per `FixedUpdate`, interpolated for drawing.

use bevy::prelude::*;
use geo_core::putt::{Frame, Roll};

use super::PuttSession;
use super::scene::Ball;
use crate::board::translation;
use crate::input::Pointers;
use crate::navigation::{Screen, uncovered};
use crate::pacing::FramePacing;
use crate::schedule::GameSet;

const FAST_FORWARD: f32 = 4.0;
/// A press must last this long to fast-forward, so that the Space that plays a stroke does not.
const HOLD_SECONDS: f64 = 0.2;

pub fn plugin(app: &mut App) {
    app.add_message::<RollEvent>()
        .add_systems(FixedUpdate, step.run_if(in_state(Screen::Putt)))
        .add_systems(
            Update,
            GameSet::Pose.on(Screen::Putt, (run_clock.run_if(uncovered), interpolate)),
        );
}

/// A component that the ball has while it moves.
#[derive(Component)]
pub(super) struct Rolling {
    pub roll: Roll,
    previous: geo_core::Vec2,
    held_for: f64,
}

impl Rolling {
    pub fn new(roll: Roll) -> Self {
        Self { roll, previous: roll.position(), held_for: 0.0 }
    }
}

/// One frame of the integrator has run.
#[derive(Message, Clone, Copy)]
pub struct RollEvent {
    pub frame: Frame,
    /// The ball's state after that frame.
    pub roll: Roll,
}

pub(super) fn step(
    mut commands: Commands,
    ball: Single<(Entity, &mut Ball, &mut Rolling)>,
    mut session: ResMut<PuttSession>,
    mut frames: MessageWriter<RollEvent>,
) {
    let (entity, mut ball, mut rolling) = ball.into_inner();
    rolling.previous = rolling.roll.position();
    let frame = rolling.roll.step(&session.green);
    frames.write(RollEvent { frame, roll: rolling.roll });
    let stopped_at = if frame.is_moved_clear { rolling.previous } else { rolling.roll.position() };
    rolling.previous = frame.jump.map_or(rolling.previous, |[_, exit]| exit);
    if frame.outcome.is_some() {
        *ball = Ball { stopped_at, stopped_for: 0.0, last_frame: frame };
        commands.entity(entity).remove::<Rolling>();
        session.catch_up();
    }
}

fn run_clock(
    mut rolling: Single<&mut Rolling>,
    pointers: Res<Pointers>,
    keys: Res<ButtonInput<KeyCode>>,
    mut pacing: ResMut<FramePacing>,
) {
    let held = pointers.is_held() || keys.pressed(KeyCode::Space);
    rolling.held_for = if held { rolling.held_for + pacing.tick() } else { 0.0 };
    pacing.run_engine(if rolling.held_for >= HOLD_SECONDS { FAST_FORWARD } else { 1.0 });
}

fn interpolate(ball: Single<(&Rolling, &mut Transform)>, time: Res<Time<Fixed>>) {
    let (rolling, mut transform) = ball.into_inner();
    let place = rolling.previous.lerp(rolling.roll.position(), time.overstep_fraction_f64());
    *transform = Transform::from_translation(translation(place));
}
