//! The order of the systems in one frame.

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    use GameSet::*;
    app.configure_sets(Update, (Measure, Input, Intend, Apply, React, Pose, Draw).chain());
}

/// The parts of `Update`, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GameSet {
    /// The clock ticks and the window is measured.
    Measure,
    /// Raw input becomes gestures and key presses.
    Input,
    /// Gestures and key presses become intents.
    Intend,
    /// Intents change the game.
    Apply,
    /// Sound, effects and saving react to what happened.
    React,
    /// Entities' transforms and pictures are updated.
    Pose,
    /// Pictures become meshes.
    Draw,
}
