//! The parts of Bevy that the game runs on, picked by hand: whatever is left out, a phone need not
//! download.

use bevy::app::PluginGroupBuilder;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::batching::gpu_preprocessing::{GpuPreprocessingMode, GpuPreprocessingSupport};
use bevy::render::{RenderApp, RenderStartup, init_gpu_resource};
use bevy::sprite_render::{ColorMaterialPlugin, Mesh2dRenderPlugin};

use crate::platform;

/// Bevy with a window and a renderer of 2D meshes.
pub struct Engine;

impl PluginGroup for Engine {
    fn build(self) -> PluginGroupBuilder {
        PluginGroupBuilder::start::<Self>()
            .add(TaskPoolPlugin::default())
            .add(bevy::diagnostic::FrameCountPlugin)
            .add(bevy::time::TimePlugin)
            .add(TransformPlugin)
            .add(bevy::input::InputPlugin)
            .add(WindowPlugin { primary_window: Some(platform::window()), ..default() })
            .add(bevy::a11y::AccessibilityPlugin)
            .add(AssetPlugin::default())
            .add(bevy::winit::WinitPlugin::default())
            .add(renderer)
            .add(ImagePlugin::default())
            .add(bevy::mesh::MeshPlugin)
            .add(bevy::camera::CameraPlugin)
            .add(bevy::core_pipeline::CorePipelinePlugin)
            .add(Mesh2dRenderPlugin)
            .add(ColorMaterialPlugin)
            .add(bevy::state::app::StatesPlugin)
            .add(no_gpu_preprocessing)
    }
}

fn renderer(app: &mut App) {
    app.add_plugins(RenderPlugin {
        render_creation: platform::renderer(app),
        // Otherwise a pipeline could finish compiling while the game sleeps, with no frame to use
        // it.
        synchronous_pipeline_compilation: true,
        ..default()
    });
}

/// Turns GPU preprocessing off. It aborts on some phones' drivers, and 2D meshes gain nothing from
/// it.
fn no_gpu_preprocessing(app: &mut App) {
    let turn_off = |mut support: ResMut<GpuPreprocessingSupport>| {
        support.max_supported_mode = GpuPreprocessingMode::None;
    };
    if let Some(render) = app.get_sub_app_mut(RenderApp) {
        render.add_systems(
            RenderStartup,
            turn_off.after(init_gpu_resource::<GpuPreprocessingSupport>),
        );
    }
}
