//! Holes with a mirror to shape before the first stroke.

use bevy::prelude::*;

use super::PuttSession;
use super::aim::Aim;
use crate::handles::{HandleAccess, HandleInput, HandleSet, MirrorEditor};
use crate::input::KeyPress;
use crate::navigation::Screen;
use crate::schedule::GameSet;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Putt), |mut access: ResMut<HandleAccess>| *access = default())
        .add_systems(Update, GameSet::Intend.on(Screen::Putt, grant.after(HandleSet::Intend)));
}

/// Sets [`HandleAccess`]. A press goes to whichever is nearer, a handle or the ball. The keys aim
/// the ball, and M switches them to the mirror and back.
fn grant(
    mut presses: MessageReader<KeyPress>,
    (session, editor, mut aim): (Res<PuttSession>, Option<Res<MirrorEditor>>, ResMut<Aim>),
    (mut access, mut input): (ResMut<HandleAccess>, ResMut<HandleInput>),
) {
    let is_open = session.can_build();
    let mut keys = access.keys && is_open;
    if presses.read().filter(|press| press.is("m")).count() > 0 && is_open {
        (keys, *aim) = (!keys, Aim::Idle);
        input.selected =
            editor.and_then(|editor| editor.scene.free_handles().next()).filter(|_| keys);
    }
    let opacity = match (is_open, *aim) {
        (false, _) => 0.0,
        (true, Aim::Idle) => 1.0,
        (true, _) => 0.3,
    };
    access.set_if_neq(HandleAccess {
        pointer: is_open,
        keys,
        opacity,
        ball: Some(session.attempt().lie()),
    });
}
