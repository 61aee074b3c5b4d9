//! Build: shape mirrors until every ball must drop.
//!
//! [`shaping`](crate::shaping) moves the mirrors. [`bench`] saves them and applies every other
//! [`Intent`](bench::Intent). A check is judged at once; [`flight`] then plays its traced paths in `FixedUpdate`, and
//! [`feedback`] answers in sound and motion.

mod bench;
mod controls;
mod feedback;
mod flight;
mod scene;
mod ui;

use bevy::prelude::*;

pub use bench::{Bench, Source};
#[cfg(test)]
pub use flight::Flight;
pub use ui::{DEMO_LOOP, KEYS, demo_share, stage_name};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        bench::plugin,
        controls::plugin,
        flight::plugin,
        scene::plugin,
        feedback::plugin,
        ui::plugin,
    ));
}
