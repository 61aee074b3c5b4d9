//! `check`: validates levels, and makes sure that a hole's cup can be reached.

use std::fmt;
use std::path::{Path, PathBuf};

use geo_solve::putt::{Banks, RouteSearch};
use serde::Serialize;

use crate::failure::Failure;
use crate::level::{self, Refused};
use crate::output::{Output, counted};
use crate::progress;

#[derive(clap::Args)]
pub struct Args {
    /// Level files, or folders to search for them
    #[arg(value_name = "LEVEL", required = true)]
    levels: Vec<PathBuf>,
}

pub fn run(args: Args, output: Output) -> Result<(), Failure> {
    let (mut checked, mut refused) = (0, 0);
    for file in args.levels.iter().flat_map(|level| level::files(level)) {
        let report = file.and_then(|file| check(&file)).unwrap_or_else(Report::from);
        output.print(&report)?;
        checked += 1;
        refused += usize::from(report.verdict != Verdict::Accepted);
    }
    match refused {
        0 => Ok(()),
        _ => Err(Failure::Refused(format!("{refused} of {} refused", counted(checked, "level")))),
    }
}

fn check(file: &Path) -> Result<Report, Refused> {
    let hole = level::hole(file)?;
    let route = progress::watch("Finding a route", RouteSearch::new(&hole, Banks::Allowed));
    let (verdict, message) = match route {
        Ok(_) => (
            Verdict::Accepted,
            format!("{}: accepted: {}, par {}", file.display(), hole.name, hole.par),
        ),
        Err(cause) => (Verdict::SolutionUnreachable, Refused::whole(file, cause).to_string()),
    };
    Ok(Report {
        file: file.display().to_string(),
        name: hole.name,
        kind: Kind::Hole,
        verdict,
        message,
        par: Some(hole.par),
    })
}

#[derive(Serialize)]
struct Report {
    file: String,
    name: String,
    kind: Kind,
    verdict: Verdict,
    message: String,
    par: Option<u32>,
}

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
enum Kind {
    Hole,
}

#[derive(PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Verdict {
    Accepted,
    Malformed,
    SolutionUnreachable,
}

impl From<Refused> for Report {
    fn from(refused: Refused) -> Self {
        Self {
            file: refused.file.display().to_string(),
            // Nothing inside a refused file can be trusted, so it goes by the file's name.
            name: refused.file.file_stem().unwrap_or_default().display().to_string(),
            kind: Kind::Hole,
            verdict: Verdict::Malformed,
            message: refused.to_string(),
            par: None,
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.message)
    }
}
