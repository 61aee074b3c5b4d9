//! Build: shape mirrors until every ball must drop.
//!
//! [`grab`] turns input into drags and [`Intent`](bench::Intent)s, and [`bench`] applies and saves
//! them. A check is judged at once; [`flight`] then plays its traced paths in `FixedUpdate`, and
//! [`feedback`] answers in sound and motion.

mod bench;
mod feedback;
mod flight;
mod grab;
mod keys;
mod scene;
mod ui;

use bevy::prelude::*;

pub use bench::Bench;
pub use ui::{DEMO_LOOP, demo_share};
#[cfg(test)]
pub use {flight::Flight, grab::Hand};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        bench::plugin,
        grab::plugin,
        keys::plugin,
        flight::plugin,
        scene::plugin,
        feedback::plugin,
        ui::plugin,
    ));
}
