//! `audit`: searches puzzles for wins that bypass their idea, and lists the rules that they break.

use std::fmt;
use std::path::{Path, PathBuf};

use geo_levels::Level;
use geo_levels::construction::Construction;
use geo_levels::puzzle::Puzzle;
use geo_solve::construction::{Found, TraySearch};
use geo_solve::puzzle::{Audit, Bypass, WrongWin, warnings};
use serde::Serialize;

use crate::failure::Failure;
use crate::level::{self, LevelError};
use crate::output::{Output, counted, one_line, to_ron};
use crate::progress;

/// A puzzle that needs more drags than this is not counted exactly.
const MOST_DRAGS: u32 = 3;

#[derive(clap::Args)]
pub struct Args {
    /// Puzzle files, folders to search for them, or links
    #[arg(value_name = "LEVEL", required = true)]
    levels: Vec<PathBuf>,
    /// Another seed searches other arrangements, and may find a wrong win that this one misses
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// For a puzzle with a tray: how many times as long to search
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..=100))]
    effort: u64,
}

pub fn run(args: Args, output: Output) -> Result<(), Failure> {
    let (mut audited, mut failed) = (0, 0);
    for puzzle in args.levels.iter().flat_map(|level| puzzles(level)) {
        let report = puzzle.map_or_else(Report::from, |(file, puzzle)| audit(&file, puzzle, &args));
        output.print(&report)?;
        audited += 1;
        failed += usize::from(report.wrong_wins > 0 || !report.faults.is_empty());
    }
    Failure::if_any(failed, audited)
}

/// The puzzles that `level` names. Other levels are passed over, unless there is nothing else.
fn puzzles(level: &Path) -> Vec<Result<(PathBuf, Puzzle), LevelError>> {
    let load = |file: PathBuf| match level::load(&file)? {
        Level::Puzzle(lab) if lab.is_lab() => Ok(Vec::new()),
        Level::Puzzle(puzzle) => Ok(vec![Ok((file, puzzle))]),
        Level::GeoGolf(level) => Ok(vec![Ok((file, level.remix()))]),
        Level::Set(set) => Ok(set.puzzles.into_iter().map(|it| Ok((file.clone(), it))).collect()),
        Level::Hole(_) | Level::Course(_) | Level::Challenge(_) | Level::Solutions(_) => {
            Ok(Vec::new())
        }
    };
    let files = level::files(level).into_iter();
    let mut found: Vec<_> = files
        .flat_map(|file| file.and_then(load).unwrap_or_else(|error| vec![Err(error)]))
        .collect();
    if found.is_empty() {
        let cause = "there is no puzzle here to audit: for a hole, try `check` or `solve`";
        found.push(Err(LevelError::whole(level, cause)));
    }
    found
}

fn audit(file: &Path, puzzle: Puzzle, &Args { seed, effort, .. }: &Args) -> Report {
    if puzzle.tray.is_some() {
        let found = progress::watch("Auditing", TraySearch::new(&puzzle, seed).longer(effort));
        return tray_report(file, puzzle, &found);
    }
    let findings = progress::watch("Auditing", Audit::seeded(&puzzle, seed));
    let mut examples: Vec<&WrongWin> = Vec::new();
    for win in &findings.wrong_wins {
        if examples.iter().all(|example| example.bypass != win.bypass) {
            examples.push(win);
        }
    }
    Report {
        file: level::label(file),
        tried: findings.tried,
        partial: findings.is_partial,
        wrong_wins: findings.wrong_wins.len(),
        examples: examples.into_iter().map(Example::from).collect(),
        faults: warnings(&puzzle).iter().map(ToString::to_string).collect(),
        drags: (1..=MOST_DRAGS).find(|&drags| puzzle.falls_to(drags)),
        name: puzzle.name,
    }
}

/// With a tray, any exact win is right. What can be wrong is an inexact win, or a slack target.
fn tray_report(file: &Path, puzzle: Puzzle, found: &Found) -> Report {
    let example = |why: String, win: &Construction| Example { why, pieces: vec![to_ron(win)] };
    let inexact = found.inexact.first().map(|win| example(Bypass::Unfocused.to_string(), win));
    let (mut examples, mut faults) = (Vec::from_iter(inexact), Vec::new());
    faults.extend(warnings(&puzzle).iter().map(ToString::to_string));
    if let Some(targets) = puzzle.targets() {
        let slack = [("pieces", found.fewer_pieces(targets)), ("glass", found.less_glass(targets))];
        for (target, win) in slack.into_iter().filter_map(|(target, win)| Some((target, win?))) {
            let pieces = counted(win.pieces.len(), "piece");
            examples
                .push(example(format!("with only {pieces} and {:.1} of glass", win.glass()), win));
            faults.push(format!("the target for {target} is slack"));
        }
    }
    Report {
        file: level::label(file),
        name: puzzle.name,
        tried: found.tried,
        partial: false,
        wrong_wins: found.inexact.len(),
        examples,
        faults,
        drags: None,
    }
}

#[derive(Serialize)]
struct Report {
    file: String,
    name: String,
    tried: u64,
    partial: bool,
    wrong_wins: usize,
    /// One wrong win for each reason.
    examples: Vec<Example>,
    faults: Vec<String>,
    /// The fewest drags that win, if [`MOST_DRAGS`] do.
    drags: Option<u32>,
}

#[derive(Serialize)]
struct Example {
    why: String,
    /// Each piece in RON, ready to stand in for its `solution`. With a tray, one whole construction.
    pieces: Vec<String>,
}

impl From<&WrongWin> for Example {
    fn from(win: &WrongWin) -> Self {
        Self { why: win.bypass.to_string(), pieces: win.arrangement.iter().map(to_ron).collect() }
    }
}

impl From<LevelError> for Report {
    fn from(refused: LevelError) -> Self {
        Self {
            file: refused.file.display().to_string(),
            name: refused.name(),
            tried: 0,
            partial: false,
            wrong_wins: 0,
            examples: Vec::new(),
            drags: None,
            faults: vec![refused.to_string()],
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { file, name, tried, partial, wrong_wins, examples, faults, drags } = self;
        if *tried == 0 {
            return formatter.write_str(&faults.join("\n"));
        }
        let (wins, broken) = (counted(wrong_wins, "wrong win"), counted(faults.len(), "fault"));
        write!(formatter, "{}: {name}: {wins} in {tried} tries, {broken}", one_line(file))?;
        if let Some(drags) = drags {
            write!(formatter, ", won in {}", counted(drags, "drag"))?;
        }
        if *partial {
            write!(
                formatter,
                "\n  The search is partial: it stopped at its limit of work or of wrong wins."
            )?;
        }
        for Example { why, pieces } in examples {
            write!(formatter, "\n  This wins, but {why}:")?;
            pieces.iter().try_for_each(|piece| write!(formatter, "\n    {piece},"))?;
        }
        faults.iter().try_for_each(|warning| write!(formatter, "\n  Fault: {warning}"))
    }
}
