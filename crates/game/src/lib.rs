//! Conic Golf, the game. It has three layers, and imports point only downwards:
//!
//! - [`screens`], none of which imports another;
//! - the modules that they share, which have no import cycles;
//! - [`platform`], which imports nothing of the game.
//!
//! Within a frame, data flows one way, in the order of [`GameSet`](schedule::GameSet):
//!
//! ```text
//! pointer, touch, keys -> intent -> FixedUpdate: one engine step -> messages
//!     -> score, sound, effects, save -> interpolated drawing -> menus
//! ```
//!
//! The rules of play are in the engine's crates, which the systems call.

mod audio;
mod board;
mod handles;
mod host;
mod import;
mod input;
mod job;
mod layout;
mod navigation;
mod pacing;
mod platform;
mod play;
mod save_status;
mod schedule;
mod screens;
mod startup;
mod storage;
mod text;
mod toast;
mod widgets;

#[cfg(test)]
mod tests;

use bevy::prelude::*;
use geo_save::Storage;

/// Opens the window and plays until it closes.
pub fn run() -> AppExit {
    platform::prepare(host::system_message);
    let mut app = App::new();
    app.add_plugins(startup::Engine);
    add_game(&mut app, platform::storage());
    app.add_plugins((platform::plugin, host::plugin)).run()
}

/// The entry point in a browser.
#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn start() {
    run();
}

/// Where Android starts the game's thread.
#[cfg(target_os = "android")]
#[expect(unsafe_code, reason = "Android finds this function by its name")]
#[unsafe(no_mangle)]
fn android_main(app: bevy::android::android_activity::AndroidApp) {
    platform::run_activity(app, run);
}

fn add_game(app: &mut App, storage: Box<dyn Storage>) {
    app.add_message::<platform::Request>()
        .add_message::<platform::PlatformEvent>()
        .init_resource::<platform::Today>();
    app.add_plugins((
        schedule::plugin,
        text::plugin,
        pacing::plugin,
        layout::plugin,
        navigation::plugin,
        input::plugin,
        widgets::plugin,
        board::plugin,
        audio::plugin,
        import::plugin,
        save_status::plugin,
        handles::plugin,
        play::plugin,
        screens::plugin,
    ));
    storage::add(app, storage.into());
}
