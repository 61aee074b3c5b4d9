//! `check`: validates levels and replays their proofs, or finds a route on a hole that has none.

use std::fmt;
use std::path::{Path, PathBuf};

use geo_levels::course::Course;
use geo_levels::hole::Hole;
use geo_levels::puzzle::{self, Proof};
use geo_levels::round::Challenge;
use geo_levels::{Kind, Level};
use serde::Serialize;

use crate::failure::Failure;
use crate::level::{self, Origin, Refused};
use crate::output::{Output, counted};
use crate::progress;

#[derive(clap::Args)]
pub struct Args {
    /// Level files, folders to search for them, or links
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
    Failure::if_any(refused, checked)
}

/// Why a level is accepted or refused.
struct Finding(Verdict, String);

fn check(file: &Path) -> Result<Report, Refused> {
    let (level, origin) = level::load_with_origin(file)?;
    let (Finding(verdict, detail), figures) = match &level {
        Level::Hole(hole) => {
            let figures = Figures::Hole { par: Some(hole.par), to_beat: hole.score_to_beat() };
            (check_hole(hole, origin), figures)
        }
        Level::Puzzle(puzzle) => check_proof(puzzle.proof()),
        Level::GeoGolf(level) => check_proof(level.proof()),
        Level::Course(course) => {
            let (holes, par) = (Some(course.holes.len()), Some(course.par()));
            (check_course(course, origin), Figures::Course { holes, par })
        }
        Level::Challenge(challenge) => check_round(challenge),
        _ => return Err(Refused::whole(file, "this kind of level cannot be checked")),
    };
    let (name, label) = (level.name().to_owned(), level::label(file));
    let message = match verdict {
        Verdict::Accepted => format!("{label}: accepted: {name}, {detail}"),
        _ => Refused::whole(file, detail).to_string(),
    };
    Ok(Report { file: label, name, author: level.author().to_owned(), verdict, message, figures })
}

fn check_hole(hole: &Hole, origin: Origin) -> Finding {
    let par = format!("par {}", hole.par);
    if let Some(score) = hole.score_to_beat() {
        Finding(Verdict::Accepted, format!("{par}, holed in {score}"))
    } else if !hole.proof.is_empty() {
        let cause = "the proof does not hole out with its last stroke";
        Finding(Verdict::SolutionDoesNotWin, cause.to_owned())
    } else if origin == Origin::Link {
        Finding(Verdict::SolutionDoesNotWin, "a shared hole needs a proof".to_owned())
    } else {
        match progress::route(hole) {
            Ok(_) => Finding(Verdict::Accepted, par),
            Err(cause) => Finding(Verdict::SolutionUnreachable, cause.to_string()),
        }
    }
}

fn check_course(course: &Course, origin: Origin) -> Finding {
    for (number, hole) in (1..).zip(&course.holes) {
        let Finding(verdict, cause) = check_hole(hole, origin);
        if verdict != Verdict::Accepted {
            return Finding(verdict, format!("hole {number}, {}: {cause}", hole.name));
        }
    }
    Finding(Verdict::Accepted, format!("{} holes, par {}", course.holes.len(), course.par()))
}

fn check_round(challenge: &Challenge) -> (Finding, Figures) {
    let card = challenge.round.scorecard();
    let (holes, par, strokes) = (card.lines().len(), card.par(), card.strokes());
    let finding = match challenge.round.current() {
        Some(open) => {
            let cause = format!("hole {} is not played to its end", open + 1);
            Finding(Verdict::SolutionDoesNotWin, cause)
        }
        None => {
            let (holes, strokes) = (counted(holes, "hole"), counted(strokes, "stroke"));
            Finding(Verdict::Accepted, format!("a round of {holes} in {strokes}, par {par}"))
        }
    };
    (finding, Figures::Round { holes: Some(holes), par: Some(par), strokes: Some(strokes) })
}

fn check_proof(
    Proof { verdict, balls, holed_start, holed_solution, .. }: Proof,
) -> (Finding, Figures) {
    let of_all = format!("of {}", counted(balls, "ball"));
    let finding = match verdict {
        puzzle::Verdict::Accepted => {
            Finding(Verdict::Accepted, format!("whose start holes {holed_start} {of_all}"))
        }
        puzzle::Verdict::SolutionDoesNotWin => Finding(
            Verdict::SolutionDoesNotWin,
            format!("the solution does not win: it holes {holed_solution} {of_all}"),
        ),
        puzzle::Verdict::StartAlreadyWins => {
            Finding(Verdict::StartAlreadyWins, "the start already wins".to_owned())
        }
        _ => Finding(
            Verdict::SolutionUnreachable,
            "the solution cannot be reached: it changes a locked value or is out of range"
                .to_owned(),
        ),
    };
    let [balls, holed_start, holed_solution] = [balls, holed_start, holed_solution].map(Some);
    (finding, Figures::Puzzle { balls, holed_start, holed_solution })
}

#[derive(Serialize)]
struct Report {
    file: String,
    name: String,
    author: String,
    verdict: Verdict,
    message: String,
    #[serde(flatten)]
    figures: Figures,
}

/// A level's kind, and the figures of that kind. A malformed level has none.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum Figures {
    Hole { par: Option<u32>, to_beat: Option<u32> },
    Course { holes: Option<usize>, par: Option<u32> },
    Round { holes: Option<usize>, par: Option<u32>, strokes: Option<u32> },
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
            author: String::new(),
            verdict: Verdict::Malformed,
            message: refused.to_string(),
            figures: match refused.kind {
                Kind::Puzzle => {
                    Figures::Puzzle { balls: None, holed_start: None, holed_solution: None }
                }
                Kind::Course => Figures::Course { holes: None, par: None },
                Kind::Challenge => Figures::Round { holes: None, par: None, strokes: None },
                _ => Figures::Hole { par: None, to_beat: None },
            },
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.message)
    }
}
