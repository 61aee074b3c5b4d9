//! Choosing a graphics driver.
//!
//! Bevy would start every backend at once. On Android, Vulkan then claims the window and OpenGL ES
//! can never have it. Nor does Bevy tell OpenGL of the display, which it needs on Linux.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::render::renderer::{
    RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper,
};
use bevy::render::settings::{RenderCreation, WgpuSettings};
use bevy::tasks::block_on;
use bevy::winit::DisplayHandleWrapper;
use wgpu::{Backend, Backends, DeviceType, InstanceFlags};

use super::failure;

const BEST_FIRST: [Backends; 4] = [Backends::VULKAN, Backends::METAL, Backends::DX12, Backends::GL];

/// A device of the first backend that has a real GPU, or else of the first that works at all.
pub fn renderer(app: &App) -> RenderCreation {
    let Some(display) = app.world().get_resource::<DisplayHandleWrapper>() else {
        // The game runs headless, and draws nothing.
        return WgpuSettings { backends: None, ..default() }.into();
    };
    let allowed = Backends::from_env().unwrap_or_default();
    let (mut in_software, mut causes) = (None, Vec::new());
    for backend in BEST_FIRST.into_iter().filter(|&backend| allowed.contains(backend)) {
        match open(backend, display) {
            Ok((DeviceType::Cpu, device)) => in_software = in_software.or(Some(device)),
            Ok((_, device)) => return device,
            Err(cause) => causes.push(cause.to_string()),
        }
    }
    in_software.unwrap_or_else(|| failure::stop("startup-no-gpu", &causes.join("\n")))
}

fn open(
    backends: Backends,
    display: &DisplayHandleWrapper,
) -> Result<(DeviceType, RenderCreation), Box<dyn std::error::Error>> {
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor {
        backends,
        // Validating indirect calls builds compute pipelines, which some phones cannot do. The game
        // makes no indirect draws.
        flags: InstanceFlags::default() - InstanceFlags::VALIDATION_INDIRECT_CALL,
        ..wgpu::InstanceDescriptor::new_with_display_handle(Box::new(display.0.clone()))
    });
    let adapter = block_on(instance.request_adapter(&default()))?;
    let (info, mut limits) = (adapter.get_info(), adapter.limits());
    if info.backend == Backend::Gl {
        // Mali GPUs have no storage buffers in the vertex stage, but wgpu reports the fragment
        // stage's limit.
        limits.max_storage_buffers_per_shader_stage = 0;
    }
    let wanted = wgpu::DeviceDescriptor { required_limits: limits, ..default() };
    let (device, queue) = block_on(adapter.request_device(&wanted))?;
    let kind = info.device_type;
    let creation = RenderCreation::manual(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(info)),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    );
    Ok((kind, creation))
}
