//! Linux, Windows and macOS.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::window::WindowResizeConstraints;
use directories::{ProjectDirs, UserDirs};
use geo_levels::save::Storage;

use super::files::Folder;
use super::{Notice, PROGRESS_FILE, Request, post};
use crate::text::{Text, tr};

/// Overrides the folder that saves are kept in.
const DATA_FOLDER_VARIABLE: &str = "CONIC_GOLF_DATA";

/// No save comes near this size, so a larger file is something else.
const LARGEST_IMPORT: u64 = 8 << 20;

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
pub fn prepare() {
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

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(LogPlugin { level: Level::WARN, ..default() })
        .add_systems(PreUpdate, import_dropped_files);
}

/// Progress goes to and comes from the Downloads folder, where a browser would also put it.
pub(super) fn serve(request: &Request, text: &Text) {
    let downloads = || {
        let user = UserDirs::new();
        let folder = user.as_ref().map(|user| user.download_dir().unwrap_or(user.home_dir()));
        folder.unwrap_or(Path::new(".")).to_owned()
    };
    post(match request {
        Request::Export(save) => match export_to(&downloads(), save) {
            Ok(path) => Notice::Exported(path.display().to_string()),
            Err(error) => Notice::Failed(error.to_string()),
        },
        Request::Import => match newest_export_in(&downloads()) {
            Some(path) => import(&path),
            None => Notice::Failed(tr!(
                text,
                "import-none",
                file = PROGRESS_FILE,
                folder = downloads().display().to_string()
            )),
        },
        Request::Tick | Request::Depth(_) | Request::Leave => return,
    });
}

fn import_dropped_files(mut drops: MessageReader<FileDragAndDrop>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            post(import(path_buf));
        }
    }
}

fn import(path: &Path) -> Notice {
    let mut bytes = Vec::new();
    match File::open(path).and_then(|file| file.take(LARGEST_IMPORT).read_to_end(&mut bytes)) {
        Ok(_) => Notice::Imported(String::from_utf8_lossy(&bytes).into_owned()),
        Err(error) => Notice::Failed(format!("{}: {error}", path.display())),
    }
}

/// Writes a new file, numbering its name if need be, so that no earlier export is lost.
fn export_to(folder: &Path, save: &str) -> io::Result<PathBuf> {
    let mut path = folder.join(PROGRESS_FILE);
    for number in 2.. {
        match File::create_new(&path) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
                path.set_file_name(PROGRESS_FILE.replace('.', &format!("-{number}.")));
            }
            file => {
                file?.write_all(save.as_bytes())?;
                break;
            }
        }
    }
    Ok(path)
}

fn newest_export_in(folder: &Path) -> Option<PathBuf> {
    let (stem, extension) = PROGRESS_FILE.split_once('.')?;
    let is_export = |name: &str| name.starts_with(stem) && name.ends_with(extension);
    let exports = fs::read_dir(folder)
        .ok()?
        .flatten()
        .filter(|entry| is_export(&entry.file_name().to_string_lossy()));
    exports
        .max_by_key(|entry| entry.metadata().and_then(|file| file.modified()).ok())
        .map(|entry| entry.path())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_export_overwrites_nothing_and_the_newest_is_imported() {
        let folder = tempfile::tempdir().unwrap();
        assert_eq!(newest_export_in(folder.path()), None);
        let [first, second] =
            ["first", "second"].map(|save| export_to(folder.path(), save).unwrap());
        File::open(&first).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
        fs::write(folder.path().join("holiday.ron"), "other").unwrap();
        assert_eq!(import(&first), Notice::Imported("first".into()));
        assert_eq!(newest_export_in(folder.path()), Some(second));
    }
}
