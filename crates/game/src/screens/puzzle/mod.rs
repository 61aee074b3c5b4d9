//! Build: shape mirrors until every ball must drop.
//!
//! [`handles`](crate::handles) moves the mirrors. [`session`] saves them and applies every other
//! [`Intent`](session::Intent). A check is judged at once; [`flight`] then plays its traced paths
//! in `FixedUpdate`, and [`feedback`] adds sound and effects. With a tray, [`marking`] makes marks.

mod controls;
mod feedback;
mod flight;
mod hint;
mod marking;
mod scene;
mod session;
mod ui;

use bevy::prelude::*;

pub use session::PuzzleSession;
#[cfg(test)]
pub use {flight::Flight, hint::NextMove};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        session::plugin,
        controls::plugin,
        marking::plugin,
        hint::plugin,
        flight::plugin,
        scene::plugin,
        feedback::plugin,
        ui::plugin,
    ));
}
