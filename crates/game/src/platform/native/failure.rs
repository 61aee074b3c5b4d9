//! Fatal errors: the technical reason goes to the log, and a plain sentence to the player.

use std::sync::OnceLock;
use std::thread;

use bevy::prelude::*;
use bevy::render::error_handler::RenderErrorHandler;

use crate::platform::current;

static TRANSLATE: OnceLock<fn(&str) -> String> = OnceLock::new();

/// Text in the panics of Bevy and winit when they cannot start, and the message key for each.
const STARTUP_FAILURES: [(&str, &str); 3] = [
    ("could not be loaded", "startup-no-library"),
    ("LibraryOpenError", "startup-no-library"),
    ("Failed to build event loop", "startup-no-display"),
];

/// Ends the game with the message `key`.
pub fn stop(key: &str, reason: &str) -> ! {
    current::quit(&TRANSLATE.get().map_or_else(|| key.into(), |translate| translate(key)), reason)
}

/// Call this on the game's thread. A panic on another ends the game only where panics abort.
pub fn catch_panics(translate: fn(&str) -> String) {
    TRANSLATE.get_or_init(|| translate);
    let (game, log) = (thread::current().id(), std::panic::take_hook());
    std::panic::set_hook(Box::new(move |panic| {
        let words = panic.payload_as_str().unwrap_or_default();
        match STARTUP_FAILURES.iter().find(|(sign, _)| words.contains(sign)) {
            Some((_, message)) => stop(message, ""),
            None if thread::current().id() == game || cfg!(panic = "abort") => {
                stop("crashed", &panic.to_string())
            }
            None => log(panic),
        }
    }));
}

pub fn catch_gpu_errors(app: &mut App) {
    app.insert_resource(RenderErrorHandler(|error, _, _| {
        stop("graphics-failed", &format!("{:?}: {}", error.ty, error.description))
    }));
}
