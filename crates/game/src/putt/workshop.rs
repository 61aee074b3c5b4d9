//! Holes with a mirror to shape before the first stroke.

use bevy::prelude::*;

use super::Session;
use super::aim::Aim;
use crate::Step;
use crate::input::KeyPress;
use crate::navigation::Screen;
use crate::shaping::{Access, Hand, Rig, Shaping};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Putt), |mut access: ResMut<Access>| *access = default())
        .add_systems(Update, Step::Intend.on(Screen::Putt, grant.after(Shaping::Intend)));
}

/// A finger takes whichever is nearer, a handle or the ball. The keys are the ball's, and M hands
/// them to the mirror and back.
fn grant(
    mut presses: MessageReader<KeyPress>,
    (session, rig, mut aim): (Res<Session>, Option<Res<Rig>>, ResMut<Aim>),
    (mut access, mut hand): (ResMut<Access>, ResMut<Hand>),
) {
    let is_open = session.can_build();
    let mut keys = access.keys && is_open;
    if presses.read().filter(|press| press.is("m")).count() > 0 && is_open {
        (keys, *aim) = (!keys, Aim::Idle);
        hand.selected = rig.and_then(|rig| rig.puzzle().grips().next()).filter(|_| keys);
    }
    let opacity = match (is_open, *aim) {
        (false, _) => 0.0,
        (true, Aim::Idle) => 1.0,
        (true, _) => 0.3,
    };
    access.set_if_neq(Access {
        pointer: is_open,
        keys,
        opacity,
        ball: Some(session.attempt().lie()),
    });
}
