//! Linux, Windows and macOS.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy::window::WindowResizeConstraints;
use directories::ProjectDirs;
use geo_levels::save::Storage;

use super::files::Folder;
use crate::text::{Text, tr};

/// Overrides the folder that saves are kept in.
const DATA_FOLDER_VARIABLE: &str = "CONIC_GOLF_DATA";

/// Words of the panics with which Bevy and winit refuse to start, and the message for each.
const STARTUP_FAILURES: [(&str, &str); 4] = [
    ("could not be loaded", "startup-no-library"),
    ("LibraryOpenError", "startup-no-library"),
    ("Failed to build event loop", "startup-no-display"),
    ("Unable to find a GPU", "startup-no-gpu"),
];

/// The window that the game opens.
pub fn window() -> Window {
    Window {
        title: "Conic Golf".into(),
        name: Some("conic-golf".into()),
        resolution: (1280, 800).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: 320.0,
            min_height: 320.0,
            ..default()
        },
        ..default()
    }
}

/// The user's data directory.
pub fn storage() -> Box<dyn Storage> {
    let chosen = std::env::var_os(DATA_FOLDER_VARIABLE).map(PathBuf::from);
    let usual = || Some(ProjectDirs::from("", "", "conic-golf")?.data_dir().to_owned());
    Box::new(Folder(chosen.or_else(usual).unwrap_or_else(|| "conic-golf-data".into())))
}

/// Bevy can only panic when there is no display or GPU. This turns those panics into a sentence.
pub fn explain_startup_failures() {
    let report_bug = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let words = panic.payload_as_str().unwrap_or_default();
        match STARTUP_FAILURES.iter().find(|(sign, _)| words.contains(sign)) {
            Some((_, message)) => {
                eprintln!("{}", tr!(Text::default(), message));
                std::process::exit(1);
            }
            None => report_bug(panic),
        }
    }));
}
