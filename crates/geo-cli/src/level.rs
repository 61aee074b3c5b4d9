//! From a LEVEL on the command line to the levels that it names.

use std::fmt::{self, Display};
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use geo_levels::MAX_FILE_BYTES;
use geo_levels::hole::Hole;
use geo_levels::puzzle::Puzzle;

use crate::failure::Failure;
use crate::kind::Kind;

/// What a level file holds.
pub enum Level {
    Hole(Hole),
    Puzzle(Puzzle),
}

/// A level that could not be loaded. It prints as `file:line: cause`, which editors can follow.
#[derive(Debug)]
pub struct Refused {
    pub file: PathBuf,
    /// What it seems to be meant as.
    pub kind: Kind,
    line: usize,
    cause: String,
}

impl Refused {
    /// For a cause that belongs to no line in particular.
    pub fn whole(file: &Path, cause: impl Display) -> Self {
        Self { file: file.to_owned(), kind: Kind::default(), line: 1, cause: cause.to_string() }
    }

    /// Nothing inside a refused file can be trusted, so it goes by the file's name.
    pub fn name(&self) -> String {
        self.file.file_stem().unwrap_or_default().display().to_string()
    }
}

impl Display for Refused {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}:{}: {}", self.file.display(), self.line, self.cause)
    }
}

impl From<Refused> for Failure {
    fn from(refused: Refused) -> Self {
        Self::Refused(refused.to_string())
    }
}

/// The level files that `level` names: itself, or every `.ron` file below it, in order of name.
pub fn files(level: &Path) -> Vec<Result<PathBuf, Refused>> {
    if !level.is_dir() {
        return vec![Ok(level.to_owned())];
    }
    let mut found = Vec::new();
    search(level, &mut found);
    if found.is_empty() {
        found.push(Err(Refused::whole(level, "there are no .ron files in this folder")));
    }
    found
}

/// The one level file that `level` names.
pub fn only_file(level: &Path) -> Result<PathBuf, Failure> {
    match <[_; 1]>::try_from(files(level)) {
        Ok([file]) => Ok(file?),
        Err(files) => Err(Failure::Usage(format!(
            "{} holds {} levels, and this command takes one",
            level.display(),
            files.len()
        ))),
    }
}

/// Reads and validates a level of either kind.
pub fn load(file: &Path) -> Result<Level, Refused> {
    let bytes = read_start(file).map_err(|error| unreadable(file, error))?;
    let kind = Kind::of(&String::from_utf8_lossy(&bytes));
    let refused = |line, cause| Refused { file: file.to_owned(), kind, line, cause };
    if bytes.len() > MAX_FILE_BYTES {
        return Err(refused(1, format!("the file is larger than {} KiB", MAX_FILE_BYTES / 1024)));
    }
    let text = str::from_utf8(&bytes).map_err(|error| {
        let line = bytes[..error.valid_up_to()].split(|&byte| byte == b'\n').count();
        refused(line, "the file is not UTF-8 text".to_owned())
    })?;
    let level = match kind {
        Kind::Hole => Hole::from_ron(text).map(Level::Hole),
        Kind::Puzzle => Puzzle::from_ron(text).map(Level::Puzzle),
    };
    level.map_err(|refusal| refused(refusal.line, refusal.problem.to_string()))
}

/// Reads and validates a level that must be a hole.
pub fn hole(file: &Path) -> Result<Hole, Refused> {
    match load(file)? {
        Level::Hole(hole) => Ok(hole),
        Level::Puzzle(_) => Err(Refused::whole(
            file,
            "this is a puzzle, and this command takes a hole: try `check`, `audit` or `draw`",
        )),
    }
}

/// Reads just enough to tell that a file is too large.
fn read_start(file: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(file)?.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn search(folder: &Path, found: &mut Vec<Result<PathBuf, Refused>>) {
    let mut entries = match fs::read_dir(folder).and_then(Iterator::collect::<io::Result<Vec<_>>>) {
        Ok(entries) => entries,
        Err(error) => return found.push(Err(unreadable(folder, error))),
    };
    entries.sort_by_key(fs::DirEntry::file_name);
    for entry in entries {
        let path = entry.path();
        // `file_type` does not follow links, so a link to a parent folder cannot loop.
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            search(&path, found);
        } else if path.extension().is_some_and(|extension| extension == "ron") && path.is_file() {
            found.push(Ok(path));
        }
    }
}

fn unreadable(path: &Path, error: io::Error) -> Refused {
    Refused::whole(path, format_args!("cannot be read: {error}"))
}
