//! `solve`: finds a short route and plays the fallible player.

use std::fmt;
use std::path::PathBuf;

use geo_core::Vec2;
use geo_levels::hole::Hole;
use geo_solve::putt::{Solution, Solving};
use serde::Serialize;

use crate::failure::Failure;
use crate::level::{self, LevelError};
use crate::output::{Output, counted};
use crate::progress;

#[derive(clap::Args)]
pub struct Args {
    /// A hole file
    hole: PathBuf,
}

pub fn run(args: Args, output: Output) -> Result<(), Failure> {
    let file = level::only_file(&args.hole)?;
    let hole = level::hole(&file)?;
    let solution = progress::watch("Solving", Solving::new(&hole))
        .map_err(|unreachable| LevelError::whole(&file, unreachable))?;
    if solution.is_partial() {
        let cause =
            "the hole is too intricate to rate: the search is partial, and gives no average";
        return Err(LevelError::whole(&file, cause).into());
    }
    output.print(&Report::new(hole, &solution))
}

#[derive(Serialize)]
struct Report {
    name: String,
    par: u32,
    fewest: usize,
    drags: Vec<Vec2>,
    average: f64,
    average_without_banks: f64,
    average_unbuilt: Option<f64>,
    fair: bool,
    needs_a_bank: bool,
    rounds: u32,
    splashes: u32,
    bunkered: u32,
    sand_cost: Option<f64>,
}

impl Report {
    fn new(hole: Hole, solution: &Solution) -> Self {
        let tally = solution.with_banks;
        Self {
            name: hole.name,
            par: hole.par,
            fewest: solution.route.len(),
            drags: solution.route.iter().map(|pull| pull.vector()).collect(),
            average: tally.average(),
            average_without_banks: solution.without_banks.average(),
            average_unbuilt: solution.average_unbuilt,
            fair: solution.is_fair(hole.par),
            needs_a_bank: solution.needs_a_bank(hole.par),
            rounds: tally.rounds,
            splashes: tally.splashes,
            bunkered: tally.bunkered,
            sand_cost: tally.sand_cost(),
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        writeln!(formatter, "{}, par {}", self.name, self.par)?;
        let mut row = |label: &str, text: String| write!(formatter, "  {label:15}{text}");

        let drags: String = self.drags.iter().map(|d| format!(" --drag={},{}", d.x, d.y)).collect();
        row("fewest", format!("{}:{drags}\n", counted(self.fewest, "stroke")))?;
        if self.splashes > 0 {
            row(
                "water",
                format!("{} in {} rounds\n", counted(self.splashes, "shot"), self.rounds),
            )?;
        }
        if let Some(cost) = self.sand_cost {
            let shots = counted(self.bunkered, "shot");
            row("sand", format!("{shots} in {} rounds, at {cost:.2} strokes each\n", self.rounds))?;
        }
        let fairness = if self.fair { "fair" } else { "not fair" };
        row("average", format!("{:.2}: par is {fairness}\n", self.average))?;
        if let Some(unbuilt) = self.average_unbuilt {
            let worth = unbuilt - self.average;
            row("unbuilt", format!("{unbuilt:.2}: building is worth {worth:.2} strokes\n"))?;
        }
        let need = if self.needs_a_bank { ": par needs a bank" } else { "" };
        row("without banks", format!("{:.2}{need}", self.average_without_banks))
    }
}
