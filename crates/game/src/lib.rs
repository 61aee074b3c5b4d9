//! Conic Golf, the game. It has three floors, and imports point only downwards:
//!
//! - [`screens`], none of which imports another;
//! - the modules that they share, which have no circle among them;
//! - [`platform`], which imports nothing of the game.
//!
//! One frame flows one way, in the order of [`GameSet`](schedule::GameSet):
//!
//! ```text
//! pointer, touch, keys -> intent -> FixedUpdate: one engine step -> messages
//!     -> score, sound, effects, save -> interpolated drawing -> menus
//! ```
//!
//! No rule lives here: systems call the engine's crates.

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

/// Where the page starts the game.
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
