//! `check`: validates levels, finds a route to a hole's cup and replays a puzzle's proof.

use std::fmt;
use std::path::{Path, PathBuf};

use geo_levels::hole::Hole;
use geo_levels::puzzle::{self, Proof, Puzzle};
use geo_solve::putt::{Banks, RouteSearch};
use serde::Serialize;

use crate::failure::Failure;
use crate::kind::Kind;
use crate::level::{self, Level, Refused};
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
    Ok(match level::load(file)? {
        Level::Hole(hole) => check_hole(file, hole),
        Level::Puzzle(puzzle) => check_puzzle(file, puzzle),
    })
}

fn check_hole(file: &Path, hole: Hole) -> Report {
    let route = progress::watch("Finding a route", RouteSearch::new(&hole, Banks::Allowed));
    let (verdict, message) = match route {
        Ok(_) => (
            Verdict::Accepted,
            format!("{}: accepted: {}, par {}", file.display(), hole.name, hole.par),
        ),
        Err(cause) => (Verdict::SolutionUnreachable, Refused::whole(file, cause).to_string()),
    };
    let figures = Figures::Hole { par: Some(hole.par) };
    Report { file: file.display().to_string(), name: hole.name, verdict, message, figures }
}

fn check_puzzle(file: &Path, puzzle: Puzzle) -> Report {
    let Proof { verdict, balls, holed_start, holed_solution, .. } = puzzle.prove();
    let refused = |cause: &str| Refused::whole(file, cause).to_string();
    let of_all = format!("of {}", counted(balls, "ball"));
    let (verdict, message) = match verdict {
        puzzle::Verdict::Accepted => (
            Verdict::Accepted,
            format!(
                "{}: accepted: {}, whose start holes {holed_start} {of_all}",
                file.display(),
                puzzle.name
            ),
        ),
        puzzle::Verdict::SolutionDoesNotWin => (
            Verdict::SolutionDoesNotWin,
            refused(&format!("the solution does not win: it holes {holed_solution} {of_all}")),
        ),
        puzzle::Verdict::StartAlreadyWins => {
            (Verdict::StartAlreadyWins, refused("the start already wins"))
        }
        _ => (
            Verdict::SolutionUnreachable,
            refused("the solution cannot be reached: it changes a locked value or is out of range"),
        ),
    };
    let figures = Figures::Puzzle {
        balls: Some(balls),
        holed_start: Some(holed_start),
        holed_solution: Some(holed_solution),
    };
    Report { file: file.display().to_string(), name: puzzle.name, verdict, message, figures }
}

#[derive(Serialize)]
struct Report {
    file: String,
    name: String,
    verdict: Verdict,
    message: String,
    #[serde(flatten)]
    figures: Figures,
}

/// A level's kind, and the figures of that kind. A malformed level has none.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum Figures {
    Hole { par: Option<u32> },
    Puzzle { balls: Option<usize>, holed_start: Option<usize>, holed_solution: Option<usize> },
}

#[derive(PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Verdict {
    Accepted,
    Malformed,
    SolutionDoesNotWin,
    StartAlreadyWins,
    SolutionUnreachable,
}

impl From<Refused> for Report {
    fn from(refused: Refused) -> Self {
        Self {
            file: refused.file.display().to_string(),
            name: refused.name(),
            verdict: Verdict::Malformed,
            message: refused.to_string(),
            figures: match refused.kind {
                Kind::Hole => Figures::Hole { par: None },
                Kind::Puzzle => {
                    Figures::Puzzle { balls: None, holed_start: None, holed_solution: None }
                }
            },
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.message)
    }
}
