//! `putt`: plays pulls in order from the tee.

use std::fmt;
use std::path::PathBuf;

use geo_core::putt::{Attempt, Outcome, ShotResult, Stroke};
use geo_core::{Vec2, vec2};
use serde::Serialize;

use crate::failure::Failure;
use crate::level::{self, LevelError};
use crate::output::{Output, counted};

#[derive(clap::Args)]
pub struct Args {
    /// A hole file
    hole: PathBuf,
    /// A pull, once for each stroke. The ball leaves the opposite way: 0,20 sends it up. On a hole
    /// with machines, 0,20@45 plays it on their frame 45
    #[arg(long = "drag", value_name = "DX,DY[@FRAME]", required = true)]
    #[arg(allow_hyphen_values = true, value_parser = parse_drag)]
    drags: Vec<Stroke>,
}

pub fn run(args: Args, output: Output) -> Result<(), Failure> {
    let file = level::only_file(&args.hole)?;
    let hole = level::hole(&file)?;
    let green = hole.green();
    let mut attempt = Attempt::new(hole.tee);
    let mut shots = Vec::new();
    for (number, &drag) in (1..).zip(&args.drags) {
        let shot = attempt.play(&green, Stroke { frame: drag.frame % green.cycle(), ..drag });
        if shot.is_cut_short {
            let cause = format!("stroke {number} takes far more work than a shot may");
            return Err(LevelError::whole(&file, cause).into());
        }
        shots.push(shot.into());
    }
    output.print(&Report {
        name: hole.name,
        par: hole.par,
        strokes: attempt.strokes(),
        holed: attempt.is_holed(),
        shots,
    })
}

fn parse_drag(text: &str) -> Result<Stroke, &'static str> {
    let (text, frame) = text.split_once('@').unwrap_or((text, "0"));
    let frame =
        frame.trim().parse().map_err(|_| "expected a whole number of frames after the @")?;
    let number = |text: &str| text.trim().parse::<f64>().ok().filter(|number| number.is_finite());
    let drag = text.split_once(',').and_then(|(x, y)| Some(vec2(number(x)?, number(y)?)));
    let pull = drag.ok_or("expected two numbers with a comma between them, such as -5,20")?;
    Ok(Stroke { pull, frame })
}

#[derive(Serialize)]
struct Report {
    name: String,
    par: u32,
    strokes: u32,
    holed: bool,
    shots: Vec<ShotReport>,
}

#[derive(Serialize)]
struct ShotReport {
    outcome: &'static str,
    frames: u32,
    bounces: u32,
    end: Vec2,
}

impl From<ShotResult> for ShotReport {
    fn from(ShotResult { outcome, frames, bounces, end, .. }: ShotResult) -> Self {
        let outcome = match outcome {
            Outcome::Holed => "holed",
            Outcome::Water => "water",
            Outcome::Ignored => "ignored",
            Outcome::Rest => "rest",
        };
        Self { outcome, frames, bounces, end }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        writeln!(formatter, "{}, par {}", self.name, self.par)?;
        for (number, ShotReport { outcome, frames, bounces, end }) in (1..).zip(&self.shots) {
            let (frames, bounces) = (counted(frames, "frame"), counted(bounces, "bounce"));
            let Vec2 { x, y } = end;
            writeln!(formatter, "{number:3}. {outcome:7}  ({x:.2}, {y:.2})  {frames}, {bounces}")?;
        }
        let verdict = if self.holed { "Holed in" } else { "Not holed after" };
        write!(formatter, "{verdict} {}", counted(self.strokes, "stroke"))
    }
}
