//! `daily`: a day's hole and puzzle, as files.

use std::path::PathBuf;
use std::{fmt, fs};

use geo_levels::{Date, Fingerprint};
use geo_solve::daily::{self, DailyHole, DailyPuzzle};
use serde::Serialize;

use crate::failure::Failure;
use crate::output::Output;
use crate::progress;

#[derive(clap::Args)]
pub struct Args {
    /// The day
    #[arg(value_name = "YYYY-MM-DD")]
    date: Date,
    /// The folder to write to, which is made if need be
    #[arg(short, long = "output", value_name = "DIR")]
    out: PathBuf,
    /// How many days to write, from that one on
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    days: u32,
}

pub fn run(Args { date: first, out, days }: Args, output: Output) -> Result<(), Failure> {
    if days - 1 > Date::MAX.number() - first.number() {
        return Err(Failure::Usage(format!("{days} days from {first} run past {}", Date::MAX)));
    }
    fs::create_dir_all(&out).map_err(|error| Failure::cannot_write(&out, error))?;
    for date in (0..days).map(|day| first.plus_days(day as i32)) {
        let write = |kind, text, name: String, par, fingerprint| {
            let path = out.join(format!("{date}-{kind}.ron"));
            fs::write(&path, text).map_err(|error| Failure::cannot_write(&path, error))?;
            let (family, file) = (daily::family(&name), path.display().to_string());
            output.print(&Report { date, kind, name, family, par, fingerprint, file })
        };
        let hole = progress::watch(&format!("{date}: the hole"), DailyHole::new(date));
        write("hole", hole.to_ron(), hole.name.clone(), Some(hole.par), hole.fingerprint())?;
        let puzzle = progress::watch(&format!("{date}: the puzzle"), DailyPuzzle::new(date));
        write("puzzle", puzzle.to_ron(), puzzle.name.clone(), None, puzzle.fingerprint())?;
    }
    Ok(())
}

#[derive(Serialize)]
struct Report {
    date: Date,
    kind: &'static str,
    name: String,
    family: Option<&'static str>,
    par: Option<u32>,
    fingerprint: Fingerprint,
    file: String,
}

impl fmt::Display for Report {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}: {}", self.file, self.name)?;
        self.par.map_or(Ok(()), |par| write!(formatter, ", par {par}"))
    }
}
