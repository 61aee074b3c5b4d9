//! Finding the level files below a folder.

use std::fs::{self, DirEntry};
use std::io;
use std::path::{Path, PathBuf};

use crate::level::LevelError;

/// Every `.ron` file below `folder`, in the order that a file manager shows: 2 comes before 10.
pub fn search(folder: &Path) -> Vec<Result<PathBuf, LevelError>> {
    let mut entries = match fs::read_dir(folder).and_then(Iterator::collect::<io::Result<Vec<_>>>) {
        Ok(entries) => entries,
        Err(error) => return vec![Err(LevelError::unreadable(folder, &error))],
    };
    let name = |entry: &DirEntry| entry.file_name().to_string_lossy().to_lowercase();
    // Hidden files are no levels: macOS leaves a `._a.ron` beside each `a.ron` that it copies.
    entries.retain(|entry| !name(entry).starts_with('.'));
    let stem = |entry: &DirEntry| name(entry).trim_end_matches(".ron").to_owned();
    entries.sort_by(|a, b| {
        alphanumeric_sort::compare_str(stem(a), stem(b)).then(a.file_name().cmp(&b.file_name()))
    });
    let below = |entry: DirEntry| match entry.path() {
        // `file_type` does not follow links, so a link to a parent folder cannot loop.
        path if entry.file_type().is_ok_and(|kind| kind.is_dir()) => search(&path),
        path if name(&entry).ends_with(".ron") && path.is_file() => vec![Ok(path)],
        _ => Vec::new(),
    };
    entries.into_iter().flat_map(below).collect()
}
