//! `pack`: the link to a level, or to a folder as a course of holes or a set of puzzles.

use std::fmt;
use std::path::{Path, PathBuf};

use geo_levels::course::Course;
use geo_levels::hole::Hole;
use geo_levels::puzzle::{Puzzle, Verdict};
use geo_levels::set::Set;
use geo_levels::{Level, link};
use serde::Serialize;

use crate::failure::Failure;
use crate::level::{self, LevelError};
use crate::output::{self, Output, counted};
use crate::progress;

#[derive(clap::Args)]
pub struct Args {
    /// A level file, a folder of holes or of puzzles, or a link
    #[arg(value_name = "FILE")]
    level: PathBuf,
    /// The address of the web build, to begin the link with in place of `conicgolf:`
    #[arg(long, value_name = "URL")]
    address: Option<String>,
    /// The title of a folder's course or set [default: the folder's name]
    #[arg(long)]
    name: Option<String>,
    /// The author of a folder's course or set
    #[arg(long)]
    author: Option<String>,
    /// What a player of a folder's set reads first
    #[arg(long, value_name = "TEXT")]
    introduction: Option<String>,
}

pub fn run(args: Args, output: Output) -> Result<(), Failure> {
    let source = &args.level;
    let files = level::files(source).into_iter().collect::<Result<Vec<_>, _>>()?;
    let mut level = match &files[..] {
        [_] if args.name.is_some() || args.author.is_some() || args.introduction.is_some() => {
            let cause = "--name and --author are for a folder of holes or puzzles, and --introduction for puzzles";
            return Err(Failure::Usage(cause.to_owned()));
        }
        [file] => level::load(file)?,
        _ => joined(&files, &args)?,
    };
    level.validate().map_err(|error| LevelError::whole(source, error))?;
    let scores = level.replay().holes;
    match &mut level {
        Level::Hole(hole) => find_proof(source, hole, scores[0])?,
        Level::Course(course) => {
            let mut holes = course.holes.iter_mut().zip(scores);
            holes.try_for_each(|(hole, score)| find_proof(source, hole, score))?;
        }
        Level::Puzzle(puzzle) => check_snaps(source, puzzle)?,
        Level::Set(set) => set.puzzles.iter().try_for_each(|it| check_snaps(source, it))?,
        Level::Challenge(_) | Level::GeoGolf(_) | Level::Solutions(_) => {}
    }
    let link = link::write(&level, args.address.as_deref());
    // Open the link as its receiver will, so that a link which would fail is never printed.
    link::open(&link).map_err(|error| LevelError::whole(source, format!("not packed. {error}")))?;
    output.print(&Report { name: level.name().to_owned(), link })
}

/// A set if the first of the `files` is a puzzle, and otherwise a course.
fn joined(files: &[PathBuf], args: &Args) -> Result<Level, Failure> {
    let name = args.name.clone().unwrap_or_else(|| folder_name(&args.level));
    let author = args.author.clone().unwrap_or_default();
    if matches!(level::load(&files[0])?, Level::Puzzle(_) | Level::GeoGolf(_)) {
        let puzzle = |file: &PathBuf| match level::load(file)? {
            it @ (Level::Puzzle(_) | Level::GeoGolf(_)) => level::into_puzzle(file, it),
            Level::Hole(_)
            | Level::Course(_)
            | Level::Challenge(_)
            | Level::Set(_)
            | Level::Solutions(_) => {
                Err(LevelError::whole(file, "this is no puzzle, and a set holds nothing else"))
            }
        };
        let puzzles = files.iter().map(puzzle).collect::<Result<_, _>>()?;
        Ok(Level::Set(Set::new(
            name,
            author,
            args.introduction.clone().unwrap_or_default(),
            puzzles,
        )))
    } else if args.introduction.is_some() {
        Err(Failure::Usage("--introduction is for a folder of puzzles".to_owned()))
    } else {
        let holes = files.iter().map(|file| level::hole(file)).collect::<Result<_, _>>()?;
        Ok(Level::Course(Course::new(name, author, holes)))
    }
}

/// Refuses a proved puzzle whose solution a snap keeps any player from.
fn check_snaps(source: &Path, puzzle: &Puzzle) -> Result<(), LevelError> {
    let stolen =
        (puzzle.proof().verdict == Verdict::Accepted).then(|| puzzle.stolen_focus()).flatten();
    stolen.map_or(Ok(()), |stolen| Err(LevelError::whole(source, format!("not packed: {stolen}"))))
}

fn folder_name(folder: &Path) -> String {
    let folder = folder.canonicalize().unwrap_or_else(|_| folder.to_owned());
    folder.file_name().unwrap_or_default().display().to_string()
}

/// Gives `hole` the solver's route as its proof, if its own proof is missing or outdated and so
/// gave no `score`.
fn find_proof(
    source: &Path,
    hole: &mut Hole,
    score: Result<u32, Verdict>,
) -> Result<(), LevelError> {
    if hole.proof.is_empty() || score == Err(Verdict::Outdated) {
        let proof =
            if hole.proof.is_empty() { "no proof" } else { "a proof that went through a wall" };
        hole.proof = progress::route(hole)
            .map_err(|cause| LevelError::whole(source, format!("{}: {cause}", hole.name)))?;
        let strokes = counted(hole.proof.len(), "stroke");
        output::warn(format_args!("{} has {proof}: packing the solver's {strokes}", hole.name));
    }
    Ok(())
}

#[derive(Serialize)]
struct Report {
    name: String,
    link: String,
}

impl fmt::Display for Report {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.link)
    }
}
