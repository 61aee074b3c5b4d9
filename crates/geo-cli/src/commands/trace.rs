//! `trace`: follows one ball of a puzzle.

use std::fmt;
use std::path::PathBuf;

use geo_core::Vec2;
use geo_core::trace::{Ending, Path};
use serde::Serialize;

use crate::failure::Failure;
use crate::level;
use crate::output::{Output, counted};

#[derive(clap::Args)]
pub struct Args {
    /// A puzzle file or a link
    puzzle: PathBuf,
    /// The way that the ball leaves the tee: 0 is right and 90 is down
    #[arg(long, value_name = "DEG", allow_hyphen_values = true, value_parser = parse_angle)]
    angle: f64,
    /// Use the pieces as a player finds them, and not the stored solution
    #[arg(long)]
    start: bool,
    /// Which tee, where there are two
    #[arg(long, value_name = "N", default_value_t = 1)]
    tee: usize,
}

pub fn run(args: Args, output: Output) -> Result<(), Failure> {
    let puzzle = level::puzzle(&level::only_file(&args.puzzle)?)?;
    let source = puzzle.sources().find(|source| source.index + 1 == args.tee);
    let source =
        source.ok_or_else(|| Failure::Usage(format!("this puzzle has no tee {}", args.tee)))?;
    let tables = puzzle.tables(&if args.start { puzzle.start() } else { puzzle.solution() });
    let direction = Vec2::from_angle((args.angle % 360.0).to_radians());
    let path = Path::trace(&tables[source.index], source.tee, direction);
    let ending = match path.flight.ending {
        Ending::Holed => "holed",
        Ending::Blocked => "blocked",
        Ending::Swallowed => "swallowed",
        Ending::Spent | Ending::OutOfCrossings | Ending::Lost => "spent",
    };
    output.print(&Report {
        // The cup may lie over a seam.
        end: if path.is_holed() { puzzle.board.wrap(path.flight.end) } else { path.flight.end },
        name: puzzle.name,
        ending,
        bounces: path.bounces.len(),
        crossings: path.flight.crossings,
        duration: path.flight.duration,
    })
}

fn parse_angle(text: &str) -> Result<f64, &'static str> {
    let angle = text.trim().parse::<f64>().ok().filter(|angle| angle.is_finite());
    angle.ok_or("expected a number of degrees, such as -20")
}

#[derive(Serialize)]
struct Report {
    name: String,
    ending: &'static str,
    end: Vec2,
    bounces: usize,
    crossings: u32,
    duration: f64,
}

impl fmt::Display for Report {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { name, ending, end: Vec2 { x, y }, bounces, crossings, .. } = self;
        let (bounces, crossings) = (counted(bounces, "bounce"), counted(crossings, "crossing"));
        write!(formatter, "{name}: {ending} at ({x:.4}, {y:.4}) after {bounces} and {crossings}")
    }
}
