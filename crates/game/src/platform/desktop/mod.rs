//! Linux, Windows and macOS.

mod clipboard;
mod dialogs;
mod documents;
pub mod lettering;
mod window;

use std::path::PathBuf;

use bevy::prelude::*;
use directories::ProjectDirs;
use geo_save::Storage;

pub use self::dialogs::quit;
pub use self::window::window;
use super::native::Folder;
pub use super::native::{address, languages, play, play_music, renderer, today};
use super::{PlatformEvent, Request, post};
use crate::platform::Translate;

/// Overrides the folder that saves are kept in.
const DATA_FOLDER_VARIABLE: &str = "CONIC_GOLF_DATA";
/// When this variable is set, each frame's time is printed.
const STOPWATCH_VARIABLE: &str = "CONIC_GOLF_STOPWATCH";

/// The user's data directory.
pub fn storage() -> Box<dyn Storage> {
    Box::new(Folder(data_folder()))
}

fn data_folder() -> PathBuf {
    let chosen = std::env::var_os(DATA_FOLDER_VARIABLE).map(PathBuf::from);
    let usual = || Some(ProjectDirs::from("", "", "conic-golf")?.data_dir().to_owned());
    chosen.or_else(usual).unwrap_or_else(|| "conic-golf-data".into())
}

/// Handles `--help` and `--version`, and installs the panic hook that explains a failure.
pub fn prepare(translate: fn(&str) -> String) {
    if std::env::args_os()
        .any(|word| ["-h", "--help", "-V", "--version"].map(Into::into).contains(&word))
    {
        println!("{}", translate("usage"));
        std::process::exit(0);
    }
    super::native::catch_panics(translate);
}

/// Desktops have no haptics.
pub fn can_tick() -> bool {
    false
}

/// On a desktop the game draws its own text dialog.
pub fn has_text_dialog() -> bool {
    false
}

pub(super) fn plugin(app: &mut App) {
    if std::env::var_os(STOPWATCH_VARIABLE).is_some() {
        app.add_plugins(super::stopwatch::plugin);
    }
    app.add_plugins((super::native::plugin, window::plugin))
        .add_systems(Startup, open_arguments)
        .add_systems(PreUpdate, open_dropped_files)
        .insert_resource(ClipboardGuard);
}

pub(super) fn note_frame(milliseconds: f64) {
    println!("{milliseconds:.3}");
}

pub fn serve(request: &Request, translate: Translate) {
    let outcome = match request {
        Request::Export { file, text: contents } => {
            return dialogs::export(file, contents.clone(), translate);
        }
        Request::Import => return dialogs::import(translate),
        Request::Share { words, link, .. } => {
            clipboard::copy(format!("{words}\n{link}").trim_start()).map(|()| PlatformEvent::Copied)
        }
        Request::Paste => clipboard::paste().map(PlatformEvent::Received),
        Request::Ask(_) => Ok(PlatformEvent::Answered(None)),
        Request::Announce(_)
        | Request::Tick
        | Request::Depth(_)
        | Request::Leave
        | Request::Persistence(_) => return,
    };
    post(outcome.unwrap_or_else(|error| PlatformEvent::Failed(error.to_string())));
}

/// Closes the clipboard when the app is dropped, which a static would never be.
#[derive(Resource)]
struct ClipboardGuard;

impl Drop for ClipboardGuard {
    fn drop(&mut self) {
        clipboard::close();
    }
}

fn open_arguments() {
    for argument in std::env::args_os().skip(1) {
        post(documents::open(&argument).unwrap_or_else(PlatformEvent::Failed));
    }
}

fn open_dropped_files(mut drops: MessageReader<FileDragAndDrop>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            post(documents::read(path_buf).unwrap_or_else(PlatformEvent::Failed));
        }
    }
}
