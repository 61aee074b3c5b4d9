//! The editor's screen. The editing logic is in `geo_edit`, which this only drives.
//!
//! [`touch`], [`keys`] and the panels write [`Intent`](state::Intent)s. [`state`] applies them and
//! saves the draft, [`advice`] analyses it in the background, and [`scene`] draws it.

mod advice;
mod keys;
mod scene;
mod state;
mod touch;
mod ui;
mod words;

use bevy::prelude::*;

pub use state::EditorState;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        state::plugin,
        touch::plugin,
        keys::plugin,
        advice::plugin,
        scene::plugin,
        ui::plugin,
    ));
}
