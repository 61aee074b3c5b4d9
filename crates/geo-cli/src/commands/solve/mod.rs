//! `solve`: finds a short route on a hole and plays the fallible player, or finds constructions.

mod constructions;

use std::fmt;
use std::path::PathBuf;

use geo_core::Vec2;
use geo_core::putt::Pull;
use geo_levels::Level;
use geo_levels::hole::Hole;
use geo_levels::puzzle::Puzzle;
use geo_solve::construction::TraySearch;
use geo_solve::putt::{Solution, Solving};
use serde::Serialize;

use crate::failure::Failure;
use crate::level::{self, LevelError};
use crate::output::{Output, counted};
use crate::progress;

#[derive(clap::Args)]
pub struct Args {
    /// A hole, or a puzzle with a tray
    #[arg(value_name = "LEVEL")]
    hole: PathBuf,
    /// For a puzzle: another seed tries other constructions
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// For a puzzle: how many times as long to search
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..=100))]
    effort: u64,
}

pub fn run(args: Args, output: Output) -> Result<(), Failure> {
    let file = level::only_file(&args.hole)?;
    let level = level::load(&file)?;
    if let Level::Puzzle(puzzle @ Puzzle { tray: Some(_), .. }) = &level {
        let search = TraySearch::new(puzzle, args.seed).longer(args.effort);
        return constructions::report(&file, puzzle, progress::watch("Solving", search), output);
    }
    let hole = level::into_hole(&file, level)?;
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
    frames: Vec<u32>,
    plan: Vec<Drag>,
    ace: Option<Drag>,
    ace_chance: Option<f64>,
    average: f64,
    average_at_half_error: f64,
    average_without_banks: f64,
    average_unbuilt: Option<f64>,
    fair: bool,
    needs_a_bank: bool,
    rounds: u32,
    splashes: u32,
    bunkered: u32,
    sand_cost: Option<f64>,
}

#[derive(Clone, Copy, Serialize)]
struct Drag {
    drag: Vec2,
    frame: u32,
}

impl From<Pull> for Drag {
    fn from(pull: Pull) -> Self {
        Self { drag: pull.vector(), frame: pull.frame() }
    }
}

/// As an argument of `putt`, after a space.
impl fmt::Display for Drag {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, " --drag={},{}", self.drag.x, self.drag.y)?;
        if self.frame > 0 { write!(formatter, "@{}", self.frame) } else { Ok(()) }
    }
}

impl Report {
    fn new(hole: Hole, solution: &Solution) -> Self {
        let tally = solution.with_banks;
        Self {
            name: hole.name,
            par: hole.par,
            fewest: solution.route.len(),
            drags: solution.route.iter().map(|pull| pull.vector()).collect(),
            frames: solution.route.iter().map(|pull| pull.frame()).collect(),
            plan: solution.plan.iter().map(|&pull| pull.into()).collect(),
            ace: solution.ace.map(|ace| ace.pull.into()),
            ace_chance: solution.ace.map(|ace| ace.chance),
            average: tally.average(),
            average_at_half_error: solution.steadier.average(),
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

        let listed = |drags: &[Drag]| {
            let arguments: String = drags.iter().map(Drag::to_string).collect();
            format!("{}:{arguments}\n", counted(drags.len(), "stroke"))
        };
        let route = self.drags.iter().zip(&self.frames).map(|(&drag, &frame)| Drag { drag, frame });
        row("fewest", listed(&route.collect::<Vec<_>>()))?;
        if !self.plan.is_empty() {
            row("plan", listed(&self.plan))?;
        }
        if let Some((ace, chance)) = self.ace.zip(self.ace_chance) {
            row("hole in one", format!("{:.0}% with practice:{ace}\n", 100.0 * chance))?;
        }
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
        row("half the error", format!("{:.2}\n", self.average_at_half_error))?;
        if let Some(unbuilt) = self.average_unbuilt {
            let worth = unbuilt - self.average;
            row("unbuilt", format!("{unbuilt:.2}: building is worth {worth:.2} strokes\n"))?;
        }
        let need = if self.needs_a_bank { ": par needs a bank" } else { "" };
        row("without banks", format!("{:.2}{need}", self.average_without_banks))
    }
}
