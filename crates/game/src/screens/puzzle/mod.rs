//! Build: shape mirrors until every ball must drop.
//!
//! [`handles`](crate::handles) moves the mirrors. [`session`] saves them and applies every other
//! [`Intent`](session::Intent). A check is judged at once; [`flight`] then plays its traced paths
//! in `FixedUpdate`, and [`feedback`] adds sound and effects.

mod controls;
mod feedback;
mod flight;
mod scene;
mod session;
mod ui;

use bevy::prelude::*;

#[cfg(test)]
pub use flight::Flight;
pub use session::PuzzleSession;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        session::plugin,
        controls::plugin,
        flight::plugin,
        scene::plugin,
        feedback::plugin,
        ui::plugin,
    ));
}
