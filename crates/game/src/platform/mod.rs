//! Everything that differs between platforms, with a module for each. It imports nothing of the game,
//! and no other module has a `cfg` for a target but for the two entry points in `lib.rs`.
//!
//! The game writes [`Request`]s, which the platform's `serve` carries out. The platform answers,
//! from any thread and at any time, by [`post`]ing a [`PlatformEvent`], which wakes the game.
//!
//! Each platform's module offers `prepare`, `window`, `renderer`, `storage`, `serve`, `plugin`, `play`,
//! `play_music`, `lettering`, `can_tick`, `has_text_dialog`, `address` (what goes before a link's `#`), `languages`
//! and `today`.

#[cfg_attr(target_arch = "wasm32", path = "web/mod.rs")]
#[cfg_attr(target_os = "android", path = "android/mod.rs")]
#[cfg_attr(not(any(target_arch = "wasm32", target_os = "android")), path = "desktop/mod.rs")]
mod current;
#[cfg(not(target_arch = "wasm32"))]
mod native;
#[cfg(any(test, target_arch = "wasm32"))]
pub mod outline;
mod sound;
#[cfg(not(target_os = "android"))]
mod stopwatch;

use std::sync::{Mutex, OnceLock};

use bevy::prelude::*;
use bevy::winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent};
use bevy_egui::egui::accesskit::ActionRequest;
use geo_levels::Date;

#[cfg(target_os = "android")]
pub use current::run_activity;
pub use current::{
    address, can_tick, has_text_dialog, languages, lettering, play, play_music, prepare, renderer,
    serve, storage, window,
};
pub use sound::{Clip, Playback, RATE};

/// The name of a file of exported progress.
pub const PROGRESS_FILE: &str = "conic-golf-progress.ron";

/// Something that the game asks of the platform.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum Request {
    /// Hand the player a file.
    Export { file: String, text: String },
    /// Let the player choose a file: exported progress, or a level.
    Import,
    /// Offer a link, after any `words`, to the system's share sheet, or else put it on the clipboard.
    Share { title: String, words: String, link: String },
    /// Fetch what the player has copied. An empty clipboard is received as empty text.
    Paste,
    /// Let the player type, in the platform's own dialog. Only where [`has_text_dialog`].
    Ask(Question),
    /// Tell a screen reader of this result.
    Announce(String),
    /// A light haptic tick.
    Tick,
    /// How many presses of Back now lead to the home screen.
    Depth(usize),
    /// The system's Back was pressed on the home screen.
    Leave,
    /// Something that only a browser needs, since it may clear a site's storage.
    Persistence(Persistence),
}

/// A step towards keeping the player's progress safe in a browser.
#[derive(Clone, Debug, PartialEq)]
pub enum Persistence {
    /// Ask the browser never to clear the storage by itself.
    Persist,
    /// Show the browser's prompt to install the game.
    Install,
    /// Put this progress on the clipboard.
    Copy(String),
    /// Fetch progress from the clipboard.
    Paste,
}

/// Where a browser stands on installing the game as an app.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(dead_code, reason = "only a browser has these")]
pub enum Install {
    /// It has a prompt for that, and the app will share its storage.
    Prompt,
    /// The player must add the game to the Home Screen, and the app will start with no progress.
    ByHand,
    /// The game is running as a Home Screen app, whose storage is separate from the browser's.
    Apart,
}

/// How a line of text is drawn in the platform's own fonts.
#[derive(Clone, Copy)]
pub struct Pen {
    /// In physical pixels.
    pub size: f32,
    pub is_bold: bool,
    /// Red, green and blue.
    pub color: [u8; 3],
}

/// A line of text that the player is asked for.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    /// The field's label.
    pub label: String,
    /// The field's initial text.
    pub text: String,
    /// A numeric keyboard will do, if it has a minus sign and a decimal mark.
    pub is_number: bool,
}

/// Something that the platform tells the game.
#[derive(Message, Clone, Debug, PartialEq)]
#[allow(dead_code, reason = "no one platform posts them all")]
pub enum PlatformEvent {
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
    /// What was typed in answer to a [`Question`], or `None` if the player cancelled.
    Answered(Option<String>),
    /// A request failed, for this reason.
    Failed(String),
    /// Notches and system bars cover this many logical pixels at the top, right, bottom and left.
    Insets([f32; 4]),
    /// Another copy of the game has saved.
    StorageChanged,
    /// Midnight has passed, or the clock has been set to another day.
    DateChanged,
    /// A pinch on a trackpad, with its zoom factor.
    Pinched(f32),
    /// A screen reader, or the page's own focus, has acted on a control.
    Assisted(ActionRequest),
    /// How the game can be installed from now on, if it can.
    Installable(Option<Install>),
    /// The progress that was to be copied is on the clipboard.
    ProgressCopied,
}

/// Looks up a message by its key, in the player's language.
pub type Translate<'a> = &'a dyn Fn(&str) -> String;

/// What a platform needs to know of the player's settings.
#[derive(Resource)]
#[allow(dead_code, reason = "no one platform needs them all")]
pub struct Preferences {
    /// Logical pixels in an interface point.
    pub zoom: f32,
    /// The tag of the game's current language.
    pub language: &'static str,
    pub is_muted: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        Self { zoom: 1.0, language: "en", is_muted: true }
    }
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

static INBOX: Mutex<Vec<PlatformEvent>> = Mutex::new(Vec::new());
static EVENT_LOOP: OnceLock<EventLoopProxy<WinitUserEvent>> = OnceLock::new();

/// Connects the game to the real platform. Headless tests leave this out, and stand in for it.
pub fn plugin(app: &mut App) {
    EVENT_LOOP.get_or_init(|| (**app.world().resource::<EventLoopProxyWrapper>()).clone());
    app.add_plugins(current::plugin)
        .init_resource::<Preferences>()
        .add_systems(First, (deliver, follow_calendar));
}

fn post(event: PlatformEvent) {
    if let Ok(mut inbox) = INBOX.lock() {
        inbox.push(event);
    }
    wake();
}

fn wake() {
    // This fails only once the game has closed.
    EVENT_LOOP.get().map(|proxy| proxy.send_event(WinitUserEvent::WakeUp));
}

fn follow_calendar(mut today: ResMut<Today>) {
    today.set_if_neq(default());
}

fn deliver(mut platform_events: MessageWriter<PlatformEvent>) {
    if let Ok(mut inbox) = INBOX.lock() {
        platform_events.write_batch(inbox.drain(..));
    }
}
