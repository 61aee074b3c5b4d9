//! From a LEVEL on the command line to the levels that it names.

use std::fmt::{self, Display};
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use geo_levels::hole::Hole;
use geo_levels::{Kind, Level, MAX_FILE_BYTES, link};

use crate::failure::Failure;

/// What a link is called in reports, in place of its hundreds of characters.
const LINK: &str = "link";

/// A level that could not be loaded. It prints as `file:line: cause`, which editors can follow.
#[derive(Debug)]
pub struct Refused {
    pub file: PathBuf,
    /// What it seems to be meant as.
    pub kind: Kind,
    /// A link has no lines.
    line: Option<usize>,
    cause: String,
}

impl Refused {
    /// For a cause that belongs to no line in particular.
    pub fn whole(file: &Path, cause: impl Display) -> Self {
        let line = as_link(file).is_none().then_some(1);
        Self { file: label(file).into(), kind: Kind::default(), line, cause: cause.to_string() }
    }

    /// Nothing inside a refused file can be trusted, so it goes by the file's name.
    pub fn name(&self) -> String {
        self.file.file_stem().unwrap_or_default().display().to_string()
    }
}

impl Display for Refused {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        write!(formatter, "{}{line}: {}", self.file.display(), self.cause)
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

/// What reports call `file`.
pub fn label(file: &Path) -> String {
    if as_link(file).is_some() { LINK.to_owned() } else { file.display().to_string() }
}

/// Reads and validates a level of any kind, from a file or a link.
pub fn load(file: &Path) -> Result<Level, Refused> {
    load_with_origin(file).map(|(level, _)| level)
}

/// Where a level came from.
#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    /// A file that spells it out, in which a hole needs no proof.
    File,
    /// A link, or a listing of one.
    Link,
}

pub fn load_with_origin(file: &Path) -> Result<(Level, Origin), Refused> {
    if let Some(level) = as_link(file) {
        return level.map(|level| (level, Origin::Link)).map_err(|error| {
            let is_puzzle = matches!(error, link::Error::GeoGolf(_));
            let kind = if is_puzzle { Kind::Puzzle } else { Kind::default() };
            Refused { kind, ..Refused::whole(file, error) }
        });
    }
    let bytes = read_start(file).map_err(|error| unreadable(file, error))?;
    let kind = Kind::of(&String::from_utf8_lossy(&bytes));
    let refused = |line, cause| Refused { file: file.to_owned(), kind, line: Some(line), cause };
    if bytes.len() > MAX_FILE_BYTES {
        return Err(refused(1, format!("the file is larger than {} KiB", MAX_FILE_BYTES / 1024)));
    }
    let text = str::from_utf8(&bytes).map_err(|error| {
        let line = bytes[..error.valid_up_to()].split(|&byte| byte == b'\n').count();
        refused(line, "the file is not UTF-8 text".to_owned())
    })?;
    let level = Level::from_ron(text)
        .map_err(|refusal| refused(refusal.line, refusal.problem.to_string()))?;
    Ok((level, if kind == Kind::Listing { Origin::Link } else { Origin::File }))
}

/// Reads and validates a level that must be a hole, or a round of just one.
pub fn hole(file: &Path) -> Result<Hole, Refused> {
    let other = match load(file)? {
        Level::Hole(hole) => return Ok(hole),
        Level::Challenge(challenge) => match challenge.round.legs() {
            [leg] => return Ok(leg.entry().level.clone()),
            _ => "round",
        },
        Level::Course(_) => "course",
        _ => "puzzle",
    };
    let advice = if other == "puzzle" { "`check`, `audit` or `draw`" } else { "`check` or `draw`" };
    Err(Refused::whole(
        file,
        format!("this is a {other}, and this command takes a hole: try {advice}"),
    ))
}

/// What an argument holds, if it names no file and has a link in it.
fn as_link(argument: &Path) -> Option<Result<Level, link::Error>> {
    let level = (!argument.exists()).then(|| link::read(&argument.to_string_lossy()));
    level.filter(|level| *level != Err(link::Error::NoLink))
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
