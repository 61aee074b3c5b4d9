//! The player's own files: those that are handed to the game, and those that it exports.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use percent_encoding::percent_decode_str;

use crate::platform::PlatformEvent;

use crate::platform::native::LARGEST_IMPORT;

/// The error names the file and says what went wrong.
pub type Result<T> = std::result::Result<T, String>;

/// The file that a command-line argument names, or the link that it is.
pub fn open(argument: &OsStr) -> Result<PlatformEvent> {
    let (path, words) = (Path::new(argument), argument.to_string_lossy());
    // A desktop entry that takes links may be given files in this form.
    if let Some(escaped) = words.strip_prefix("file://").filter(|rest| !rest.contains('#')) {
        return read(Path::new(&percent_decode_str(escaped).decode_utf8_lossy().into_owned()));
    }
    let is_link = words.contains('#') || words.contains("conicgolf:");
    if is_link && !path.exists() {
        Ok(PlatformEvent::Received(words.into_owned()))
    } else {
        read(path)
    }
}

/// A file's name and contents.
pub fn read(path: &Path) -> Result<PlatformEvent> {
    let mut bytes = Vec::new();
    let most = LARGEST_IMPORT as u64 + 1;
    match File::open(path).and_then(|file| file.take(most).read_to_end(&mut bytes)) {
        Ok(..=LARGEST_IMPORT) => Ok(PlatformEvent::File {
            name: path.file_name().unwrap_or_default().display().to_string(),
            bytes,
        }),
        Ok(_) => Err(blame(path, ErrorKind::FileTooLarge.into())),
        Err(error) => Err(blame(path, error)),
    }
}

/// Writes the file that the player has chosen.
pub fn write(path: &Path, text: &str) -> Result<PlatformEvent> {
    fs::write(path, text).map_err(|error| blame(path, error))?;
    Ok(PlatformEvent::Exported(path.display().to_string()))
}

fn blame(path: &Path, error: io::Error) -> String {
    format!("{}: {error}", path.display())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_argument_is_a_link_a_path_or_the_url_of_a_file() {
        for link in ["conicgolf:abc", "https://example.org/golf/#abc"] {
            assert_eq!(open(link.as_ref()).unwrap(), PlatformEvent::Received(link.into()));
        }
        let home = tempfile::tempdir().unwrap();
        let path = home.path().join("é #1%.ron");
        write(&path, "Hole()").unwrap();
        let url = format!("file://{}/%C3%A9%20%231%.ron", home.path().display());
        for argument in [path.as_os_str(), url.as_ref()] {
            let file = PlatformEvent::File { name: "é #1%.ron".into(), bytes: "Hole()".into() };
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
        assert!(write(&missing.join("hole.ron"), "").unwrap_err().contains("hole.ron: "));
    }
}
