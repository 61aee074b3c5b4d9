//! Turns raw input into the [`Gesture`]s and [`KeyPress`]es that belong to the board. Whatever
//! belongs to a button or a sheet is left to egui.

mod keys;
mod modifiers;
mod pointer;
pub mod shortcuts;

use bevy::prelude::*;

pub use keys::{Cancellable, KeyPress, is_dragging};
pub use pointer::{Gesture, Pointers};

use crate::layout::TARGET;
use crate::schedule::GameSet;

/// A press this many points from a handle picks it up.
pub const REACH: f32 = TARGET / 2.0 + 4.0;
/// A press must move this many points to be a drag.
pub const SLOP: f32 = 3.0;

pub fn plugin(app: &mut App) {
    app.add_message::<Gesture>()
        .add_message::<KeyPress>()
        .add_message::<bevy::winit::RawWinitWindowEvent>()
        .init_resource::<Pointers>()
        .init_resource::<Cancellable>()
        .add_systems(First, modifiers::release_stuck)
        .add_systems(Update, (forget, pointer::read, keys::read).chain().in_set(GameSet::Input));
}

/// Drops pending input, so that it cannot reach the next screen.
fn forget(mut gestures: ResMut<Messages<Gesture>>, mut presses: ResMut<Messages<KeyPress>>) {
    gestures.clear();
    presses.clear();
}
