//! `check`: validates levels and replays their proofs, or finds a route on a hole that has none.

mod puzzles;

use std::fmt;
use std::path::{Path, PathBuf};

use geo_levels::course::Course;
use geo_levels::hole::Hole;
use geo_levels::puzzle;
use geo_levels::round::Challenge;
use geo_levels::{FileKind, Level, Replay};
use geo_solve::putt::RouteSearch;
use serde::Serialize;

use crate::failure::Failure;
use crate::level::{self, LevelError, OUTDATED, Origin};
use crate::output::{Output, counted, one_line};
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
        refused += usize::from(report.verdict != Status::Accepted);
    }
    Failure::if_any(refused, checked)
}

/// Why a level is accepted or rejected.
struct Finding(Status, String);

fn check(file: &Path) -> Result<Report, LevelError> {
    let (level, origin) = level::load_with_origin(file)?;
    let (Finding(verdict, detail), figures) = match &level {
        Level::Hole(hole) => {
            let score = level.replay().holes[0];
            let figures = Figures::Hole { par: Some(hole.par), to_beat: score.ok() };
            (check_hole(hole, score, origin), figures)
        }
        Level::Puzzle(lab) if lab.is_lab() => {
            (Finding(Status::Accepted, "a lab, with nothing to prove".to_owned()), Figures::Lab {})
        }
        Level::Puzzle(puzzle) => puzzles::check_puzzle(puzzle, origin),
        Level::Set(set) => puzzles::check_set(set, origin),
        Level::Solutions(solutions) => puzzles::check_solutions(solutions),
        Level::GeoGolf(level) => puzzles::check_proof(level.proof()),
        Level::Course(course) => {
            let (holes, par) = (Some(course.holes.len()), Some(course.par()));
            (check_course(course, &level.replay(), origin), Figures::Course { holes, par })
        }
        Level::Challenge(challenge) => check_round(challenge),
    };
    let (name, label) = (level.name().to_owned(), level::label(file));
    let message = match verdict {
        Status::Accepted => one_line(format_args!("{label}: accepted: {name}, {detail}")),
        Status::Malformed
        | Status::SolutionDoesNotWin
        | Status::StartAlreadyWins
        | Status::SolutionUnreachable
        | Status::OverBudget => LevelError::whole(file, detail).to_string(),
    };
    Ok(Report { file: label, name, author: level.author().to_owned(), verdict, message, figures })
}

/// `score` is what replaying the hole's proof gave.
fn check_hole(hole: &Hole, score: Result<u32, puzzle::Verdict>, origin: Origin) -> Finding {
    let par = format!("par {}", hole.par);
    match score {
        Ok(score) => Finding(Status::Accepted, format!("{par}, holed in {score}")),
        Err(puzzle::Verdict::Outdated) => check_route(hole, format!("{par}, {OUTDATED}")),
        Err(puzzle::Verdict::OverBudget) => {
            let cause = "the proof takes far more work to replay than a level may";
            Finding(Status::OverBudget, cause.to_owned())
        }
        Err(_) if !hole.proof.is_empty() => {
            let cause = "the proof does not hole out with its last stroke";
            Finding(Status::SolutionDoesNotWin, cause.to_owned())
        }
        Err(_) if origin == Origin::Link => {
            Finding(Status::SolutionDoesNotWin, "a shared hole needs a proof".to_owned())
        }
        Err(_) => check_route(hole, par),
    }
}

/// Accepts a hole that has no valid proof, with this `detail`, if its cup can be reached.
fn check_route(hole: &Hole, detail: String) -> Finding {
    match progress::watch("Finding a route", RouteSearch::any(hole)) {
        Ok(_) => Finding(Status::Accepted, detail),
        Err(cause) if cause.is_partial => Finding(Status::OverBudget, cause.to_string()),
        Err(cause) => Finding(Status::SolutionUnreachable, cause.to_string()),
    }
}

fn check_course(course: &Course, replay: &Replay, origin: Origin) -> Finding {
    for (number, (hole, &score)) in (1..).zip(course.holes.iter().zip(&replay.holes)) {
        let Finding(verdict, cause) = check_hole(hole, score, origin);
        if verdict != Status::Accepted {
            return Finding(verdict, format!("hole {number}, {}: {cause}", hole.name));
        }
    }
    let note = if replay.is_outdated() { format!(", {OUTDATED}") } else { String::new() };
    Finding(Status::Accepted, format!("{} holes, par {}{note}", course.holes.len(), course.par()))
}

fn check_round(challenge: &Challenge) -> (Finding, Figures) {
    let card = challenge.round.scorecard();
    let (holes, par, mut strokes) = (card.lines().len(), card.par(), Some(card.strokes()));
    let length = counted(holes, "hole");
    let finding = match challenge.round.current() {
        Some(_) if challenge.prove() == puzzle::Verdict::Outdated => {
            strokes = None;
            Finding(Status::Accepted, format!("a round of {length}, par {par}, {OUTDATED}"))
        }
        Some(open) => {
            let cause = format!("hole {} is not played to its end", open + 1);
            Finding(Status::SolutionDoesNotWin, cause)
        }
        None => {
            let strokes = counted(card.strokes(), "stroke");
            Finding(Status::Accepted, format!("a round of {length} in {strokes}, par {par}"))
        }
    };
    (finding, Figures::Round { holes: Some(holes), par: Some(par), strokes })
}

#[derive(Serialize)]
struct Report {
    file: String,
    name: String,
    author: String,
    verdict: Status,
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
    Puzzle(puzzles::PuzzleFigures),
    Lab {},
    Set { puzzles: Option<usize> },
    Solutions { solved: Option<usize>, stars: Option<usize>, puzzles: Vec<puzzles::SolvedFigures> },
}

#[derive(PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Status {
    Accepted,
    Malformed,
    SolutionDoesNotWin,
    StartAlreadyWins,
    SolutionUnreachable,
    OverBudget,
}

impl From<LevelError> for Report {
    fn from(refused: LevelError) -> Self {
        Self {
            file: refused.file.display().to_string(),
            name: refused.name(),
            author: String::new(),
            verdict: Status::Malformed,
            message: refused.to_string(),
            figures: match refused.kind {
                FileKind::Puzzle => Figures::Puzzle(Default::default()),
                FileKind::Set => Figures::Set { puzzles: None },
                FileKind::Solutions => {
                    Figures::Solutions { solved: None, stars: None, puzzles: Vec::new() }
                }
                FileKind::Course => Figures::Course { holes: None, par: None },
                FileKind::Challenge => Figures::Round { holes: None, par: None, strokes: None },
                FileKind::Hole | FileKind::Listing => Figures::Hole { par: None, to_beat: None },
            },
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.message)
    }
}
