//! `draw`: a picture of a level with its solution.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::{fmt, fs};

use geo_core::putt::rules::SHEET;
use geo_draw::scenery::Scenery;
use geo_draw::{putt, puzzle};
use geo_levels::hole::Hole;
use geo_levels::puzzle::{Check, Puzzle, Verdict};
use geo_levels::shape::Conic;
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
    /// Which hole of a course or a round
    #[arg(long, value_name = "N", default_value_t = 1)]
    hole: usize,
}

pub fn run(args: Args, output: Output) -> Result<(), Failure> {
    let file = level::only_file(&args.level)?;
    check_destination(&args.out, output)?;
    let level = level::load(&file)?;
    if args.hole != 1 && !matches!(level, Level::Course(_) | Level::Challenge(_)) {
        return Err(Failure::Usage("--hole is for a course or a round".to_owned()));
    }
    let (picture, name) = match &level {
        Level::Puzzle(puzzle) => {
            (draw_puzzle(puzzle, args.start, |it| puzzle.check(it)), &puzzle.name)
        }
        Level::GeoGolf(level) => {
            let puzzle = level.puzzle();
            (draw_puzzle(puzzle, args.start, |it| level.check(it)), &puzzle.name)
        }
        Level::Hole(hole) => (draw_hole(&file, hole, args.start), &hole.name),
        Level::Course(course) => {
            let hole = numbered(&course.holes, args.hole)?;
            (draw_hole(&file, hole, args.start), &hole.name)
        }
        Level::Challenge(challenge) => {
            let play = numbered(challenge.round.plays(), args.hole)?;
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

fn numbered<T>(holes: &[T], number: usize) -> Result<&T, Failure> {
    let all = counted(holes.len(), "hole");
    let missing = || Failure::Usage(format!("there is no hole {number}: this level has {all}"));
    number.checked_sub(1).and_then(|index| holes.get(index)).ok_or_else(missing)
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

/// `check` fires the balls, by the level's own rules.
fn draw_puzzle(puzzle: &Puzzle, start: bool, check: impl Fn(&[Conic]) -> Check) -> String {
    let arrangement = if start { puzzle.start() } else { puzzle.solution() };
    let mut picture = puzzle::arranged(puzzle, &arrangement);
    picture.append(puzzle::free_handles(puzzle, &arrangement, PHONE_UNIT));
    if !start {
        picture.append(puzzle::trails(&check(&arrangement), puzzle.board));
    }
    geo_draw::svg(&picture, puzzle.board.room().grown(MARGIN), &puzzle.name)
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
