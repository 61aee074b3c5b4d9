//! `draw`: a picture of a level with its solution.

use std::path::PathBuf;
use std::{fmt, fs};

use geo_levels::look;
use geo_solve::putt::{Banks, RouteSearch};
use serde::Serialize;

use crate::failure::Failure;
use crate::output::{self, Output};
use crate::{level, progress};

#[derive(clap::Args)]
pub struct Args {
    /// A level file
    level: PathBuf,
    /// Where to write the picture
    #[arg(short, long = "output", value_name = "FILE.svg")]
    out: PathBuf,
}

pub fn run(args: Args, output: Output) -> Result<(), Failure> {
    let file = level::only_file(&args.level)?;
    let hole = level::hole(&file)?;
    let mut picture = look::hole(&hole);
    match progress::watch("Finding a route", RouteSearch::new(&hole, Banks::Allowed)) {
        Ok(route) => picture.append(look::route(&hole, &route)),
        // The picture is how an author sees what is in the way.
        Err(unreachable) => output::warn(format_args!("{}: {unreachable}", file.display())),
    }
    let svg = args.out.display().to_string();
    fs::write(&args.out, look::svg(&picture, look::HOLE_FRAME, &hole.name))
        .map_err(|error| Failure::Usage(format!("cannot write {svg}: {error}")))?;
    output.print(&Report { name: hole.name, svg })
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
