//! The board: entities whose [`Drawing`]s become 2D meshes, seen through a [`View`].
//!
//! World coordinates are course units, with y down.

mod backdrop;
mod drawing;
mod effect;
mod elements;
mod mapping;
mod view;
mod zoom;

use bevy::prelude::*;

pub use backdrop::Backdrop;
pub use drawing::{Drawing, DrawnFrom, Opacity, translation};
pub use effect::Effect;
pub use elements::{Hit, MachineTime, PieceIndex, spawn_elements};
pub use mapping::Mapping;
pub use view::{Upright, View};
pub use zoom::zoom;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        view::plugin,
        backdrop::plugin,
        drawing::plugin,
        effect::plugin,
        elements::plugin,
    ));
}
