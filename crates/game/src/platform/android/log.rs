//! Writing to `logcat`. `cargo xtask apk --run` waits for these messages.

#![allow(unsafe_code, reason = "the system's log is a C function")]

use std::ffi::{CString, c_char, c_int};

use bevy::prelude::*;
use bevy::render::renderer::RenderAdapterInfo;
use bevy::render::view::ExtractedWindows;
use bevy::render::{Render, RenderApp, RenderSystems};

/// `ANDROID_LOG_WARN`.
const PRIORITY: c_int = 5;

unsafe extern "C" {
    fn __android_log_write(priority: c_int, tag: *const c_char, text: *const c_char) -> c_int;
}

/// Logs `text` synchronously. Standard error is forwarded by a thread, so a crash can lose it.
pub fn write(text: &str) {
    let text = CString::new(text.replace('\0', " ")).unwrap_or_default();
    // SAFETY: both strings end in a null, and outlive the call.
    unsafe { __android_log_write(PRIORITY, c"ConicGolf".as_ptr(), text.as_ptr()) };
}

pub fn plugin(app: &mut App) {
    if let Some(render) = app.get_sub_app_mut(RenderApp) {
        render.add_systems(Render, note_first_frame.in_set(RenderSystems::Cleanup));
    }
}

fn note_first_frame(
    (windows, adapter): (Res<ExtractedWindows>, Res<RenderAdapterInfo>),
    mut is_noted: Local<bool>,
) {
    if !*is_noted && windows.values().any(|window| !window.needs_initial_present) {
        *is_noted = true;
        write(&format!("drew a frame with {} on {}", adapter.backend, adapter.name));
    }
}
