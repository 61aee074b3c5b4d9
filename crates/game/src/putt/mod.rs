//! Putt: drag-and-release mini-golf.
//!
//! [`aim`] turns input into an [`Intent`]. [`session`] plays the whole stroke at once and saves it;
//! [`roll`] then shows it, one integrator frame to a `FixedUpdate`, and [`feedback`] answers each
//! frame in sound and motion.

mod aim;
mod feedback;
mod roll;
mod scene;
mod session;
mod ui;

use bevy::prelude::*;

pub use session::Session;
pub use ui::play_label;
#[cfg(test)]
pub use {roll::Rolled, scene::Ball};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        session::plugin,
        scene::plugin,
        aim::plugin,
        roll::plugin,
        feedback::plugin,
        ui::plugin,
    ));
}
