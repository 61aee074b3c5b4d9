//! The player's own files: those that are handed to the game, and those that it exports.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use crate::platform::native::LARGEST_IMPORT;
use crate::platform::{Notice, PROGRESS_FILE};

/// The error names the file and the cause.
pub type Result<T> = std::result::Result<T, String>;

/// The file that a command-line argument names, or the link that it is.
pub fn open(argument: &OsStr) -> Result<Notice> {
    let (path, words) = (Path::new(argument), argument.to_string_lossy());
    // A desktop entry that takes links may be given files in this form.
    if let Some(escaped) = words.strip_prefix("file://").filter(|rest| !rest.contains('#')) {
        return read(Path::new(&unescape(escaped)));
    }
    let is_link = words.contains('#') || words.contains("conicgolf:");
    if is_link && !path.exists() { Ok(Notice::Received(words.into_owned())) } else { read(path) }
}

/// A file's name and contents.
pub fn read(path: &Path) -> Result<Notice> {
    let mut bytes = Vec::new();
    let most = LARGEST_IMPORT as u64 + 1;
    match File::open(path).and_then(|file| file.take(most).read_to_end(&mut bytes)) {
        Ok(..=LARGEST_IMPORT) => Ok(Notice::File {
            name: path.file_name().unwrap_or_default().display().to_string(),
            bytes,
        }),
        Ok(_) => Err(blame(path, ErrorKind::FileTooLarge.into())),
        Err(error) => Err(blame(path, error)),
    }
}

/// Writes a new file, numbering its name if need be, so that no earlier export is lost.
pub fn export_to(folder: &Path, name: &str, text: &str) -> Result<PathBuf> {
    // The name may come from a level's title, and must not lead out of the folder.
    let name = name.replace(['/', '\\', ':'], "-");
    let (stem, extension) = name.split_at(name.rfind('.').unwrap_or(name.len()));
    let (mut path, mut number) = (folder.join(&name), 1);
    loop {
        match File::create_new(&path).and_then(|mut file| file.write_all(text.as_bytes())) {
            Ok(()) => return Ok(path),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            Err(error) => return Err(blame(&path, error)),
        }
        path = folder.join(format!("{stem}-{number}{extension}"));
    }
}

/// The latest file of exported progress.
pub fn newest_export_in(folder: &Path) -> Option<PathBuf> {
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

fn blame(path: &Path, error: io::Error) -> String {
    format!("{}: {error}", path.display())
}

/// Undoes a URL's percent escapes.
fn unescape(escaped: &str) -> String {
    let mut parts = escaped.split('%');
    let mut bytes = Vec::from(parts.next().unwrap_or_default());
    for part in parts {
        match part.split_at_checked(2).map(|(hex, rest)| (u8::from_str_radix(hex, 16), rest)) {
            Some((Ok(byte), rest)) => bytes.extend([byte].into_iter().chain(rest.bytes())),
            _ => bytes.extend("%".bytes().chain(part.bytes())),
        }
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_export_overwrites_nothing_and_the_newest_progress_is_imported() {
        let home = tempfile::tempdir().unwrap();
        let export = |name, text| export_to(home.path(), name, text).unwrap();
        assert_eq!(newest_export_in(home.path()), None);
        let [first, second] = ["first", "second"].map(|save| export(PROGRESS_FILE, save));
        let file = File::options().write(true).open(&first).unwrap();
        file.set_modified(std::time::UNIX_EPOCH).unwrap();
        for name in ["..-v1.2.ron", "..-v1.2-2.ron", "..-v1.2-3.ron"] {
            assert_eq!(export("../v1.2.ron", "a level"), home.path().join(name));
        }
        assert_eq!(fs::read_to_string(&first).unwrap(), "first");
        assert_eq!(newest_export_in(home.path()), Some(second));
    }

    #[test]
    fn an_argument_is_a_link_a_path_or_the_url_of_a_file() {
        for link in ["conicgolf:abc", "https://example.org/golf/#abc"] {
            assert_eq!(open(link.as_ref()).unwrap(), Notice::Received(link.into()));
        }
        let home = tempfile::tempdir().unwrap();
        let path = export_to(home.path(), "é #1%.ron", "Hole()").unwrap();
        let url = format!("file://{}/%C3%A9%20%231%.ron", home.path().display());
        for argument in [path.as_os_str(), url.as_ref()] {
            let file = Notice::File { name: "é #1%.ron".into(), bytes: "Hole()".into() };
            assert_eq!(open(argument).unwrap(), file);
        }
    }

    #[test]
    fn a_failure_names_the_file() {
        let home = tempfile::tempdir().unwrap();
        let (missing, huge) = (home.path().join("missing"), home.path().join("huge.ron"));
        File::create(&huge).unwrap().set_len(LARGEST_IMPORT as u64 + 1).unwrap();
        assert!(open(huge.as_os_str()).unwrap_err().ends_with("huge.ron: file too large"));
        assert!(open(missing.as_os_str()).unwrap_err().contains("missing: "));
        assert!(export_to(&missing, "hole.ron", "").unwrap_err().contains("hole.ron: "));
    }
}
