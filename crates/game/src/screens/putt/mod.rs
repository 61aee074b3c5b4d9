//! Putt: drag-and-release mini-golf.
//!
//! [`aim`] turns input into an [`Intent`]. [`session`] simulates the whole stroke at once and saves
//! it; [`roll`] then shows it, one integrator frame per `FixedUpdate`, and [`feedback`] adds sound
//! and effects. [`clock`] runs the machines. A [`MatchConfig`](crate::play::MatchConfig) says what is being played, and how it
//! is saved.

mod aim;
mod caddie;
mod clock;
mod endless;
mod feedback;
mod ghost;
mod replay;
mod roll;
mod scene;
mod session;
mod tips;
mod trails;
mod ui;
mod workshop;

use bevy::prelude::*;

pub use session::PuttSession;
#[cfg(test)]
pub use {
    clock::Clock, endless::Upcoming, ghost::Ghost, roll::RollEvent, scene::Ball, trails::Trails,
};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        session::plugin,
        scene::plugin,
        aim::plugin,
        roll::plugin,
        clock::plugin,
        feedback::plugin,
        workshop::plugin,
        ghost::plugin,
        replay::plugin,
        caddie::plugin,
        endless::plugin,
        trails::plugin,
        ui::plugin,
    ));
}
