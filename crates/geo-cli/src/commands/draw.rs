//! `draw`: a picture of a level with its solution.

use std::path::{Path, PathBuf};
use std::{fmt, fs};

use geo_levels::hole::Hole;
use geo_levels::look::{self, build};
use geo_levels::puzzle::Puzzle;
use geo_solve::putt::{Banks, RouteSearch};
use serde::Serialize;

use crate::failure::Failure;
use crate::level::{self, Level};
use crate::output::{self, Output};
use crate::progress;

/// Course units to an interface point on a phone, which sets the size of handles.
const PHONE_UNIT: f64 = 0.2;
/// Room round a puzzle's board for a handle on its edge.
const MARGIN: f64 = 5.0;

#[derive(clap::Args)]
pub struct Args {
    /// A level file
    level: PathBuf,
    /// Where to write the picture
    #[arg(short, long = "output", value_name = "FILE.svg")]
    out: PathBuf,
    /// Draw the level as a player finds it, without its solution
    #[arg(long)]
    start: bool,
}

pub fn run(args: Args, output: Output) -> Result<(), Failure> {
    let file = level::only_file(&args.level)?;
    let (picture, name) = match level::load(&file)? {
        Level::Hole(hole) => (draw_hole(&file, &hole, args.start), hole.name),
        Level::Puzzle(puzzle) => (draw_puzzle(&puzzle, args.start), puzzle.name),
    };
    let svg = args.out.display().to_string();
    fs::write(&args.out, picture)
        .map_err(|error| Failure::Usage(format!("cannot write {svg}: {error}")))?;
    output.print(&Report { name, svg })
}

fn draw_hole(file: &Path, hole: &Hole, start: bool) -> String {
    let mut picture = look::hole(hole);
    if !start {
        match progress::watch("Finding a route", RouteSearch::new(hole, Banks::Allowed)) {
            Ok(route) => picture.append(look::route(hole, &route)),
            // The picture is how an author sees what is in the way.
            Err(unreachable) => output::warn(format_args!("{}: {unreachable}", file.display())),
        }
    }
    look::svg(&picture, look::HOLE_FRAME, &hole.name)
}

fn draw_puzzle(puzzle: &Puzzle, start: bool) -> String {
    let arrangement = if start { puzzle.start() } else { puzzle.solution() };
    let mut picture = build::arranged(puzzle, &arrangement);
    picture.append(build::grips(puzzle, &arrangement, PHONE_UNIT));
    if !start {
        picture.append(build::paths(puzzle, &arrangement));
    }
    look::svg(&picture, puzzle.bounds().grown(MARGIN), &puzzle.name)
}

#[derive(Serialize)]
struct Report {
    name: String,
    svg: String,
}

impl fmt::Display for Report {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "Drew {} in {}", self.name, self.svg)
    }
}
