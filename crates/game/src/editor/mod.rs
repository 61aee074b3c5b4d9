//! The editor's screen. Its model is `geo_levels::editor`, which this only drives.
//!
//! [`touch`], [`keys`] and the panels write [`Intent`](desk::Intent)s. [`desk`] applies them and
//! shelves the draft, [`advice`] studies it in the background, and [`scene`] draws it.

mod advice;
mod desk;
mod keys;
mod scene;
mod touch;
mod ui;
mod words;

use bevy::prelude::*;

pub use desk::{Desk, Won};
pub use ui::KEYS;
pub use words::handle_name;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        desk::plugin,
        touch::plugin,
        keys::plugin,
        advice::plugin,
        scene::plugin,
        ui::plugin,
    ));
}
