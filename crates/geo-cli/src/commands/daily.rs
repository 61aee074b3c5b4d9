//! `daily`: a day's hole and puzzle, as files.

use std::path::{Path, PathBuf};
use std::{fmt, fs};

use geo_levels::{Date, Fingerprint};
use geo_solve::Search;
use geo_solve::daily::{self, DailyHole, DailyPuzzle};
use serde::Serialize;

use crate::failure::Failure;
use crate::output::{Output, one_line};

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
    /// Overwrite files that have been edited
    #[arg(long)]
    force: bool,
}

pub fn run(Args { date: first, out, days, force }: Args, output: Output) -> Result<(), Failure> {
    if days - 1 > Date::MAX.number() - first.number() {
        return Err(Failure::Usage(format!("{days} days from {first} run past {}", Date::MAX)));
    }
    let files = || (0..days).flat_map(|day| files_of(first.plus_days(day as i32), &out));
    let is_edited = |(path, text, _): &(PathBuf, String, _)| {
        fs::read(path).is_ok_and(|stored| stored != text.as_bytes())
    };
    if !force && let Some((path, ..)) = files().find(is_edited) {
        let cause =
            "differs from that day's level, so nothing was written: move it, or use --force";
        return Err(Failure::Usage(format!("{} {cause}", one_line(path.display()))));
    }
    fs::create_dir_all(&out).map_err(|error| Failure::cannot_write(&out, error))?;
    for (path, text, report) in files() {
        fs::write(&path, text).map_err(|error| Failure::cannot_write(&path, error))?;
        output.print(&report)?;
    }
    Ok(())
}

/// The path, the text and the report of `date`'s hole and of its puzzle.
fn files_of(date: Date, folder: &Path) -> [(PathBuf, String, Report); 2] {
    let describe = |kind, text, name: &str, par, fingerprint| {
        let path = folder.join(format!("{date}-{kind}.ron"));
        let (family, file) = (daily::family(name), path.display().to_string());
        (path, text, Report { date, kind, name: name.into(), family, par, fingerprint, file })
    };
    let (hole, puzzle) = (DailyHole::new(date).finish(), DailyPuzzle::new(date).finish());
    [
        describe("hole", hole.to_ron(), &hole.name, Some(hole.par), hole.fingerprint()),
        describe("puzzle", puzzle.to_ron(), &puzzle.name, None, puzzle.fingerprint()),
    ]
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
        write!(formatter, "{}: {}", one_line(&self.file), self.name)?;
        self.par.map_or(Ok(()), |par| write!(formatter, ", par {par}"))
    }
}
