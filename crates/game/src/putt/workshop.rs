//! Holes with a mirror to shape before the first stroke.

use bevy::prelude::*;

use super::Session;
use super::aim::Aim;
use crate::Step;
use crate::input::KeyPress;
use crate::navigation::Screen;
use crate::shaping::{Access, Hand, Shaping};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, Step::Intend.on(Screen::Putt, grant.after(Shaping::Intend)));
}

/// A finger takes whichever is nearer, a handle or the ball. The keys are the ball's, and M hands
/// them to the mirror and back.
fn grant(
    mut presses: MessageReader<KeyPress>,
    (session, mut aim): (Res<Session>, ResMut<Aim>),
    (mut access, mut hand): (ResMut<Access>, ResMut<Hand>),
) {
    let is_open = session.can_build();
    // Build leaves the keys with the mirror, and has no ball.
    let mut keys = access.keys && access.ball.is_some() && is_open;
    if presses.read().filter(|press| press.is("m")).count() > 0 && is_open {
        (keys, *aim, hand.selected) = (!keys, Aim::Idle, None);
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
