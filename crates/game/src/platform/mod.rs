//! Everything that differs between platforms, with a file for each. No other module has a `cfg`
//! for a target.
//!
//! The game writes [`Request`]s, which the platform's `serve` carries out. The platform answers,
//! from any thread and at any time, by [`post`]ing a [`Notice`], which wakes the game.
//!
//! Each platform's file offers `prepare`, `window`, `storage`, `serve`, `plugin`, `can_tick`,
//! `has_text_dialog`, `address` (what goes before a link's `#`), `language` and `today`.

#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
#[cfg_attr(target_os = "android", path = "android/mod.rs")]
#[cfg_attr(not(any(target_arch = "wasm32", target_os = "android")), path = "desktop/mod.rs")]
mod current;
#[cfg(not(target_arch = "wasm32"))]
mod files;
#[cfg(not(target_arch = "wasm32"))]
mod native;
#[cfg(any(test, target_arch = "wasm32"))]
pub mod sight;
#[cfg(not(target_os = "android"))]
mod stopwatch;

use std::sync::{Mutex, OnceLock};

use bevy::prelude::*;
use bevy::winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent};
use geo_levels::Date;

pub use current::{address, can_tick, has_text_dialog, language, prepare, storage, window};

/// The name of a file of exported progress.
pub const PROGRESS_FILE: &str = "conic-golf-progress.ron";

/// Something that the game asks of the platform.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum Request {
    /// Hand the player a file.
    Export { file: String, text: String },
    /// Let the player choose a file: exported progress, or a level.
    Import,
    /// Offer a link to the system's share sheet, or else put it on the clipboard.
    Share { title: String, link: String },
    /// Fetch what the player has copied. An empty clipboard is received as empty text.
    Paste,
    /// Let the player type, in the platform's own dialog. Only where [`has_text_dialog`].
    Ask(Question),
    /// Tell a screen reader of this result.
    Announce(String),
    /// A light haptic tick.
    Tick,
    /// This many Backs now lead to the home screen.
    Depth(usize),
    /// The system's Back was pressed on the home screen.
    Leave,
}

/// A line of text that the player is asked for.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    /// What to call it.
    pub label: String,
    /// The text so far.
    pub text: String,
    /// A keyboard of digits will do, if it has a minus sign and a decimal mark.
    pub is_number: bool,
}

/// Something that the platform tells the game.
#[derive(Message, Clone, Debug, PartialEq)]
#[allow(dead_code, reason = "no one platform posts them all")]
pub enum Notice {
    /// The system's Back, where it does not come as a key.
    Back,
    /// A file was exported to the place of this name.
    Exported(String),
    /// Text from outside: a link that was opened, or a paste.
    Received(String),
    /// A file that was chosen or dropped.
    File { name: String, bytes: Vec<u8> },
    /// A link that was to be shared is on the clipboard.
    Copied,
    /// What was typed in answer to a [`Question`], or `None` if the player thought better of it.
    Answered(Option<String>),
    /// A request failed, for this reason.
    Failed(String),
    /// Notches and system bars cover this many logical pixels at the top, right, bottom and left.
    Insets([f32; 4]),
    /// Another copy of the game has saved.
    StorageChanged,
    /// Midnight has passed, or the clock has been set to another day.
    DateChanged,
}

/// The local date.
#[derive(Resource, PartialEq)]
pub struct Today(pub Date);

impl Default for Today {
    fn default() -> Self {
        let (year, month, day) = current::today();
        Self(Date::new(year, month, day).unwrap_or(Date::MIN))
    }
}

static INBOX: Mutex<Vec<Notice>> = Mutex::new(Vec::new());
static ALARM: OnceLock<EventLoopProxy<WinitUserEvent>> = OnceLock::new();

/// Connects the game to the real platform. Headless tests leave this out, and play its part.
pub fn plugin(app: &mut App) {
    ALARM.get_or_init(|| (**app.world().resource::<EventLoopProxyWrapper>()).clone());
    app.add_plugins(current::plugin)
        .add_systems(First, (deliver, follow_calendar))
        .add_systems(Last, serve);
}

fn post(notice: Notice) {
    if let Ok(mut inbox) = INBOX.lock() {
        inbox.push(notice);
    }
    wake();
}

fn wake() {
    // This fails only once the game has closed.
    ALARM.get().map(|alarm| alarm.send_event(WinitUserEvent::WakeUp));
}

fn follow_calendar(mut today: ResMut<Today>) {
    today.set_if_neq(default());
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
