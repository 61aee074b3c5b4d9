//! Everything that differs between platforms, with a file for each. No other module has a `cfg`
//! for a target.
//!
//! The game writes [`Request`]s, which the platform's `serve` carries out. The platform answers,
//! from any thread and at any time, by [`post`]ing a [`Notice`], which wakes the game.
//!
//! Each platform's file offers `prepare`, `window`, `storage`, `serve`, `can_tick` and `plugin`.

#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
#[cfg_attr(target_os = "android", path = "android/mod.rs")]
#[cfg_attr(not(any(target_arch = "wasm32", target_os = "android")), path = "desktop.rs")]
mod current;
#[cfg(not(target_arch = "wasm32"))]
mod files;

use std::sync::{Mutex, OnceLock};

use bevy::prelude::*;
use bevy::winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent};

pub use current::{can_tick, prepare, storage, window};

/// The name of a file of exported progress.
pub const PROGRESS_FILE: &str = "conic-golf-progress.ron";

/// Something that the game asks of the platform.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum Request {
    /// Hand the player this text as a [`PROGRESS_FILE`].
    Export(String),
    /// Let the player choose such a file.
    Import,
    /// A light haptic tick.
    Tick,
    /// This many Backs now lead to the home screen.
    Depth(usize),
    /// The system's Back was pressed on the home screen.
    Leave,
}

/// Something that the platform tells the game.
#[derive(Message, Clone, Debug, PartialEq)]
#[allow(dead_code, reason = "no one platform posts them all")]
pub enum Notice {
    /// The system's Back, where it does not come as a key.
    Back,
    /// Progress was exported to the place of this name.
    Exported(String),
    /// The text of the file that the player chose.
    Imported(String),
    /// An export or an import failed, for this reason.
    Failed(String),
    /// Notches and system bars cover this many logical pixels at the top, right, bottom and left.
    Insets([f32; 4]),
    /// Another copy of the game has saved.
    StorageChanged,
}

static INBOX: Mutex<Vec<Notice>> = Mutex::new(Vec::new());
static ALARM: OnceLock<EventLoopProxy<WinitUserEvent>> = OnceLock::new();

/// Connects the game to the real platform. Headless tests leave this out, and play its part.
pub fn plugin(app: &mut App) {
    ALARM.get_or_init(|| (**app.world().resource::<EventLoopProxyWrapper>()).clone());
    app.add_plugins(current::plugin).add_systems(First, deliver).add_systems(Last, serve);
}

fn post(notice: Notice) {
    if let Ok(mut inbox) = INBOX.lock() {
        inbox.push(notice);
    }
    // This fails only once the game has closed.
    ALARM.get().map(|alarm| alarm.send_event(WinitUserEvent::WakeUp));
}

fn deliver(mut notices: MessageWriter<Notice>) {
    if let Ok(mut inbox) = INBOX.lock() {
        notices.write_batch(inbox.drain(..));
    }
}

fn serve(
    mut requests: MessageReader<Request>,
    text: Res<crate::text::Text>,
    _main_thread: bevy::ecs::system::NonSendMarker,
) {
    requests.read().for_each(|request| current::serve(request, &text));
}
