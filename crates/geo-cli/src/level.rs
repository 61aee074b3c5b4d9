//! From a LEVEL on the command line to the levels that it names.

use std::fmt::{self, Display};
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use geo_levels::hole::Hole;
use geo_levels::puzzle::Puzzle;
use geo_levels::{FileKind, Level, MAX_FILE_BYTES, ParseError, ParseErrorKind, link};

use crate::failure::Failure;
use crate::folder;
use crate::output::one_line;

/// What a link is called in reports, in place of its hundreds of characters.
const LINK: &str = "link";
/// Why strokes that version 1 accepted give no score.
pub const OUTDATED: &str = "with no score to beat: its strokes relied on a ball that dropped \
    through a wall or passed between walls that touch, which this version does not allow";

/// A level that could not be loaded. It prints as `file:line: message`, which editors can follow.
#[derive(Debug)]
pub struct LevelError {
    pub file: PathBuf,
    /// The kind of level that the file seems meant to hold.
    pub kind: FileKind,
    /// A link has no lines.
    line: Option<usize>,
    cause: String,
}

impl LevelError {
    /// An error that belongs to no line in particular.
    pub fn whole(file: &Path, cause: impl Display) -> Self {
        let line = (!is_link(file)).then_some(1);
        Self { file: label(file).into(), kind: FileKind::default(), line, cause: cause.to_string() }
    }

    pub fn unreadable(path: &Path, error: &io::Error) -> Self {
        Self::whole(path, format_args!("cannot be read: {error}"))
    }

    /// The file's name, since nothing inside an invalid file can be trusted.
    pub fn name(&self) -> String {
        self.file.file_stem().unwrap_or_default().display().to_string()
    }
}

impl Display for LevelError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        formatter.write_str(&one_line(format_args!(
            "{}{line}: {}",
            self.file.display(),
            self.cause
        )))
    }
}

impl From<LevelError> for Failure {
    fn from(refused: LevelError) -> Self {
        Self::LevelError(refused.to_string())
    }
}

/// The level files that `level` names: itself, or every `.ron` file below it.
pub fn files(level: &Path) -> Vec<Result<PathBuf, LevelError>> {
    if is_standard(level) || !level.is_dir() {
        return vec![Ok(level.to_owned())];
    }
    let mut found = folder::search(level);
    if found.is_empty() {
        found.push(Err(LevelError::whole(level, "there are no .ron files in this folder")));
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
    if is_link(file) { LINK.to_owned() } else { file.display().to_string() }
}

/// Reads and validates a level of any kind, from a file or a link.
pub fn load(file: &Path) -> Result<Level, LevelError> {
    load_with_origin(file).map(|(level, _)| level)
}

/// Where a level came from.
#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    /// A level file, in which a hole needs no proof.
    File,
    /// A link, or a listing of one.
    Link,
}

pub fn load_with_origin(file: &Path) -> Result<(Level, Origin), LevelError> {
    let linked = |text: &str| {
        if let Some(date) = link::day_in(text) {
            let cause = format!("this link only names a day: `daily {date}` gives its levels");
            return Err(LevelError::whole(file, cause));
        }
        link::read(text).map(|level| (level, Origin::Link)).map_err(|error| {
            let is_puzzle = matches!(error, link::Error::GeoGolf(_));
            let kind = if is_puzzle { FileKind::Puzzle } else { FileKind::default() };
            LevelError { kind, ..LevelError::whole(file, error) }
        })
    };
    if is_link(file) {
        return linked(&file.to_string_lossy());
    }
    let bytes = read_start(file).map_err(|error| LevelError::unreadable(file, &error))?;
    if bytes.len() > MAX_FILE_BYTES {
        return Err(LevelError::whole(file, ParseErrorKind::FileTooLarge));
    }
    let refused = |kind, ParseError { line, kind: reason }| LevelError {
        kind,
        line: Some(line),
        ..LevelError::whole(file, reason)
    };
    let text = geo_levels::decode(&bytes).map_err(|error| refused(FileKind::default(), error))?;
    let kind = FileKind::of(&text);
    if FileKind::named_in(&text).is_none() && link::is_in(&text) {
        return linked(&text);
    }
    let level = Level::from_ron(&text).map_err(|it| refused(kind, it))?;
    Ok((level, if kind == FileKind::Listing { Origin::Link } else { Origin::File }))
}

/// Reads and validates a level that must be a hole, or a round of just one.
pub fn hole(file: &Path) -> Result<Hole, LevelError> {
    into_hole(file, load(file)?)
}

/// The same for a `level` that has been read from `file`.
pub fn into_hole(file: &Path, level: Level) -> Result<Hole, LevelError> {
    let other = match level {
        Level::Hole(hole) => return Ok(hole),
        Level::Challenge(challenge) => match challenge.round.plays() {
            [play] => return Ok(play.entry().level.clone()),
            _ => "round",
        },
        Level::Course(_) => "course",
        Level::Puzzle(_) | Level::GeoGolf(_) => "puzzle",
        Level::Set(_) => "set",
        Level::Solutions(_) => "player's solutions",
    };
    let advice = if other == "puzzle" { "`check`, `audit` or `draw`" } else { "`check` or `draw`" };
    Err(LevelError::whole(
        file,
        format!("this is a {other}, and this command takes a hole: try {advice}"),
    ))
}

/// Reads and validates a level that must be a puzzle. A GeoGolf level is converted, as Remix does.
pub fn puzzle(file: &Path) -> Result<Puzzle, LevelError> {
    into_puzzle(file, load(file)?)
}

/// The same for a `level` that has been read from `file`.
pub fn into_puzzle(file: &Path, level: Level) -> Result<Puzzle, LevelError> {
    match level {
        Level::Puzzle(puzzle) => Ok(puzzle),
        Level::Set(_) | Level::Solutions(_) => {
            Err(LevelError::whole(file, "this command takes one puzzle: try `check` or `draw`"))
        }
        Level::GeoGolf(level) => Ok(level.remix()),
        Level::Hole(_) | Level::Course(_) | Level::Challenge(_) => {
            Err(LevelError::whole(file, "this command takes a puzzle: for a hole, try `putt`"))
        }
    }
}

/// Whether an argument names no file and has a link in it.
fn is_link(argument: &Path) -> bool {
    !argument.exists() && link::is_in(&argument.to_string_lossy())
}

/// Whether an argument stands for standard input or output.
pub fn is_standard(argument: &Path) -> bool {
    argument.as_os_str() == "-"
}

/// Reads just enough to tell that a file is too large.
fn read_start(file: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if is_standard(file) { Box::new(io::stdin()) } else { Box::new(File::open(file)?) };
    let mut bytes = Vec::new();
    source.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
