//! The parts of Bevy that the game runs on.

use bevy::app::PluginGroupBuilder;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;

use crate::platform;

/// Bevy with a window, a renderer and sound.
pub fn windowed() -> PluginGroupBuilder {
    DefaultPlugins
        .set(LogPlugin { level: Level::WARN, ..default() })
        .set(WindowPlugin { primary_window: Some(platform::window()), ..default() })
        // A pipeline that became ready while the game rests would never be drawn with.
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
}
