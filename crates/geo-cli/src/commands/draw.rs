//! `draw`: a picture of a level with its solution.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::{fmt, fs};

use geo_core::putt::rules::SHEET;
use geo_draw::scenery::Scenery;
use geo_draw::{putt, puzzle};
use geo_levels::construction::Construction;
use geo_levels::hole::Hole;
use geo_levels::puzzle::{Check, Puzzle, Verdict};
use geo_levels::shape::Conic;
use geo_levels::solutions::Solved;
use geo_levels::{Level, catalogue};
use serde::Serialize;

use crate::failure::Failure;
use crate::level::{self, LevelError};
use crate::output::{self, Output, counted, one_line};
use crate::progress;

/// Course units per interface point on a phone, which sets the size of handles.
const PHONE_UNIT: f64 = 0.2;
/// Room round a puzzle's board for a handle on its edge.
const MARGIN: f64 = 5.0;

#[derive(clap::Args)]
pub struct Args {
    /// A level file or a link
    level: PathBuf,
    /// Where to write the picture, or - for standard output
    #[arg(short, long = "output", value_name = "FILE.svg")]
    out: PathBuf,
    /// Draw the level as a player finds it, without its solution
    #[arg(long)]
    start: bool,
    /// Which hole of a course or a round, or which puzzle of a set or of a player's solutions
    #[arg(long, visible_alias = "puzzle", value_name = "N", default_value_t = 1)]
    hole: usize,
    /// Which of a puzzle's stored constructions, or of a player's
    #[arg(long, value_name = "N", default_value_t = 1)]
    construction: usize,
}

pub fn run(args: Args, output: Output) -> Result<(), Failure> {
    let file = level::only_file(&args.level)?;
    check_destination(&args.out, output)?;
    let level = level::load(&file)?;
    if args.hole != 1
        && !matches!(
            level,
            Level::Course(_) | Level::Challenge(_) | Level::Set(_) | Level::Solutions(_)
        )
    {
        return Err(Failure::Usage(
            "--hole is for a course or a round, and --puzzle for a set".to_owned(),
        ));
    }
    let with_own = |puzzle: &Puzzle| {
        let answers =
            [puzzle.answer()].into_iter().chain(puzzle.constructions.iter().skip(1).cloned());
        draw_puzzle(puzzle, &args, &answers.collect::<Vec<_>>(), |it| puzzle.check(it))
    };
    let (picture, name) = match &level {
        Level::Puzzle(lab) if lab.is_lab() => (puzzle::lab_svg(lab, !args.start), &lab.name),
        Level::Puzzle(puzzle) => (with_own(puzzle)?, &puzzle.name),
        Level::GeoGolf(level) => {
            let puzzle = level.puzzle();
            (draw_puzzle(puzzle, &args, &[puzzle.answer()], |it| level.check(it))?, &puzzle.name)
        }
        Level::Set(set) => {
            let puzzle = numbered(&set.puzzles, args.hole, "puzzle")?;
            (with_own(puzzle)?, &puzzle.name)
        }
        Level::Solutions(solutions) => {
            let Solved { puzzle, solves } = numbered(&solutions.puzzles, args.hole, "puzzle")?;
            let built: Vec<_> = solves.iter().map(|solve| solve.construction.clone()).collect();
            if !built.iter().all(|it| puzzle.allows(it)) {
                return Err(
                    LevelError::whole(&file, "a solution cannot be made: try `check`").into()
                );
            }
            (draw_puzzle(puzzle, &args, &built, |it| puzzle.check(it))?, &puzzle.name)
        }
        Level::Hole(hole) => (draw_hole(&file, hole, args.start), &hole.name),
        Level::Course(course) => {
            let hole = numbered(&course.holes, args.hole, "hole")?;
            (draw_hole(&file, hole, args.start), &hole.name)
        }
        Level::Challenge(challenge) => {
            let play = numbered(challenge.round.plays(), args.hole, "hole")?;
            let hole = &play.entry().level;
            let mut played = hole.built(play.arrangement());
            played.proof = play.pulls().to_vec();
            (draw_hole(&file, if args.start { hole } else { &played }, args.start), &hole.name)
        }
    };
    if level::is_standard(&args.out) {
        return output.print(&picture.trim_end());
    }
    fs::write(&args.out, picture).map_err(|error| Failure::cannot_write(&args.out, error))?;
    output.print(&Report { name: name.clone(), file: args.out.display().to_string() })
}

/// Accepts a destination for SVG only if writing there would overwrite nothing but an earlier
/// picture.
fn check_destination(out: &Path, output: Output) -> Result<(), Failure> {
    let refuse = |cause| Err(Failure::Usage(one_line(format_args!("{}: {cause}", out.display()))));
    let mut head = Vec::new();
    if level::is_standard(out) {
        return if output.json { refuse("--json needs a file for the picture") } else { Ok(()) };
    } else if out.is_file() {
        let read = File::open(out).and_then(|file| file.take(1024).read_to_end(&mut head));
        read.map_err(|error| Failure::cannot_write(out, error))?;
    }
    if out.extension().is_some_and(|extension| !extension.eq_ignore_ascii_case("svg")) {
        refuse("`draw` writes only SVG, so name a file that ends in .svg")
    } else if head.trim_ascii_start().first().is_some_and(|&first| first != b'<') {
        refuse("this file is no picture, and is left as it is")
    } else {
        Ok(())
    }
}

fn numbered<'a, T>(all: &'a [T], number: usize, noun: &str) -> Result<&'a T, Failure> {
    let count = counted(all.len(), noun);
    let missing = || Failure::Usage(format!("there is no {noun} {number}: this level has {count}"));
    number.checked_sub(1).and_then(|index| all.get(index)).ok_or_else(missing)
}

fn draw_hole(file: &Path, hole: &Hole, start: bool) -> String {
    let hole = &mut hole.clone();
    hole.theme = catalogue::theme_of(hole);
    let mut picture = Scenery::of(hole).filling(SHEET.grown(MARGIN));
    picture.append(putt::hole(hole));
    if !start && hole.prove() == Verdict::OverBudget {
        let cause = "the proof takes too much work to replay, and is not drawn";
        output::warn(LevelError::whole(file, cause));
    } else if !start && !hole.proof.is_empty() {
        picture.append(putt::route(hole, &hole.proof));
    } else if !start {
        match progress::route(hole) {
            Ok(route) => picture.append(putt::route(hole, &route)),
            // Still draw the hole, since the picture shows its author what is in the way.
            Err(unreachable) => {
                output::warn(one_line(format_args!("{}: {unreachable}", level::label(file))))
            }
        }
    }
    geo_draw::svg(&picture, SHEET, &hole.name)
}

/// Draws the one of `answers` that `args` ask for. `check` fires the balls, by the level's own rules.
fn draw_puzzle(
    puzzle: &Puzzle,
    args: &Args,
    answers: &[Construction],
    check: impl Fn(&[Conic]) -> Check,
) -> Result<String, Failure> {
    let built = match args.start {
        true => &puzzle.start().into(),
        false => numbered(answers, args.construction, "construction")?,
    };
    let mut picture = puzzle::arranged(puzzle, &built.pieces);
    picture.append(puzzle::free_handles(puzzle, &built.pieces, PHONE_UNIT));
    picture.append(puzzle::marks(puzzle, built, None));
    if !args.start {
        picture.append(puzzle::trails(&check(&built.pieces), puzzle.board));
    } else if puzzle.tray.is_some() {
        picture.append(puzzle::light(puzzle, &[]));
    }
    let view = if puzzle.tray.is_some() {
        puzzle::construction_frame(puzzle, built)
    } else {
        puzzle.board.room()
    };
    Ok(geo_draw::svg(&picture, view.grown(MARGIN), &puzzle.name))
}

#[derive(Serialize)]
struct Report {
    name: String,
    file: String,
}

impl fmt::Display for Report {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "Drew {} in {}", self.name, one_line(&self.file))
    }
}
