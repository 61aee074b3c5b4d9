//! Linux, Windows and macOS.

mod clipboard;
mod documents;

use std::path::{Path, PathBuf};

use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::window::WindowResizeConstraints;
use directories::{ProjectDirs, UserDirs};
use geo_levels::save::Storage;

use super::files::Folder;
pub use super::native::{address, language, today};
use super::{Notice, PROGRESS_FILE, Request, post};
use crate::text::{Text, tr};

/// Overrides the folder that saves are kept in.
const DATA_FOLDER_VARIABLE: &str = "CONIC_GOLF_DATA";
/// Has each frame's time printed.
const STOPWATCH_VARIABLE: &str = "CONIC_GOLF_STOPWATCH";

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

/// Answers `--help` and `--version`. And Bevy can only panic when there is no display or GPU, so
/// this turns those panics into a sentence.
pub fn prepare() {
    if std::env::args_os()
        .any(|word| ["-h", "--help", "-V", "--version"].map(Into::into).contains(&word))
    {
        println!("{}", tr!(Text::default(), "usage", version = env!("CARGO_PKG_VERSION")));
        std::process::exit(0);
    }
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

/// A desktop has nothing to tick with.
pub fn can_tick() -> bool {
    false
}

/// The game has a field of its own to type in.
pub fn has_text_dialog() -> bool {
    false
}

pub(super) fn plugin(app: &mut App) {
    super::native::watch_date();
    if std::env::var_os(STOPWATCH_VARIABLE).is_some() {
        app.add_plugins(super::stopwatch::plugin);
    }
    app.add_plugins(LogPlugin { level: Level::WARN, ..default() })
        .add_systems(Startup, open_arguments)
        .add_systems(PreUpdate, open_dropped_files)
        .insert_resource(ClipboardGuard);
}

pub(super) fn note_frame(milliseconds: f64) {
    println!("{milliseconds:.3}");
}

/// Files go to and come from the Downloads folder, where a browser would also put them.
pub(super) fn serve(request: &Request, text: &Text) {
    let outcome = match request {
        Request::Export { file, text: contents } => {
            let path = documents::export_to(&downloads(), file, contents);
            path.map(|path| Notice::Exported(path.display().to_string()))
        }
        Request::Import => match documents::newest_export_in(&downloads()) {
            Some(path) => documents::read(&path),
            None => {
                let folder = downloads().display().to_string();
                Err(tr!(text, "import-none", file = PROGRESS_FILE, folder = folder))
            }
        },
        Request::Share { link, .. } => {
            clipboard::copy(link).map(|()| Notice::Copied).map_err(|error| error.to_string())
        }
        Request::Paste => {
            clipboard::paste().map(Notice::Received).map_err(|error| error.to_string())
        }
        Request::Ask(_) => Ok(Notice::Answered(None)),
        Request::Announce(_) | Request::Tick | Request::Depth(_) | Request::Leave => return,
    };
    post(outcome.unwrap_or_else(Notice::Failed));
}

/// Closes the clipboard when the app is dropped, which a static would never be.
#[derive(Resource)]
struct ClipboardGuard;

impl Drop for ClipboardGuard {
    fn drop(&mut self) {
        clipboard::close();
    }
}

fn downloads() -> PathBuf {
    let user = UserDirs::new();
    let folder = user.as_ref().map(|user| user.download_dir().unwrap_or(user.home_dir()));
    folder.unwrap_or(Path::new(".")).to_owned()
}

fn open_arguments() {
    for argument in std::env::args_os().skip(1) {
        post(documents::open(&argument).unwrap_or_else(Notice::Failed));
    }
}

fn open_dropped_files(mut drops: MessageReader<FileDragAndDrop>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            post(documents::read(path_buf).unwrap_or_else(Notice::Failed));
        }
    }
}
