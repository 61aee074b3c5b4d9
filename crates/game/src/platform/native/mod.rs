//! What the desktop and Android share. In a browser, the page provides all this.

mod failure;
mod files;
mod gpu;
mod looped;
mod speaker;

use std::thread;
use std::time::Duration;

use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use chrono::{Datelike, Local};

pub use self::failure::catch_panics;
pub use self::files::Folder;
pub use self::gpu::renderer;
pub use self::speaker::{play, play_music};
use super::{PlatformEvent, post};

/// How often the date is looked at. A timer for midnight would be wrong once the device has slept.
const DATE_POLL: Duration = Duration::from_secs(5);

/// No save or level comes near this size, so a larger file is something else.
pub const LARGEST_IMPORT: usize = 8 << 20;

pub fn plugin(app: &mut App) {
    watch_date();
    app.add_plugins((LogPlugin { level: Level::WARN, ..default() }, failure::catch_gpu_errors))
        .add_systems(PostUpdate, speaker::stand_by);
}

/// The web app's address, if the build was given one.
pub fn address() -> Option<String> {
    option_env!("CONIC_GOLF_ADDRESS").filter(|address| !address.is_empty()).map(String::from)
}

/// The local year, month and day.
pub fn today() -> (i32, u32, u32) {
    let now = Local::now();
    (now.year(), now.month(), now.day())
}

/// Wakes the game whenever the local date changes.
fn watch_date() {
    thread::spawn(|| {
        let mut date = today();
        loop {
            thread::sleep(DATE_POLL);
            if std::mem::replace(&mut date, today()) != date {
                post(PlatformEvent::DateChanged);
            }
        }
    });
}

/// The system's languages, the favourite first, as tags such as `pl-PL`.
pub fn languages() -> Vec<String> {
    // Tests read the screen in English, whatever the machine speaks.
    sys_locale::get_locales().filter(|_| !cfg!(test)).collect()
}
