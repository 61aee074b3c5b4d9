//! `unpack`: a link's level as RON.

use std::fmt;
use std::path::PathBuf;

use geo_levels::puzzle::Verdict;
use geo_levels::{Level, link};
use serde::Serialize;

use crate::failure::Failure;
use crate::level::{self, LevelError};
use crate::output::{self, Output};

#[derive(clap::Args)]
pub struct Args {
    /// A link, a file that holds one, or - for standard input
    link: PathBuf,
}

pub fn run(args: Args, output: Output) -> Result<(), Failure> {
    let file = level::only_file(&args.link)?;
    let level = level::load(&file)?;
    let ron = match &level {
        Level::GeoGolf(level) => {
            output::warn("This GeoGolf level is converted to our rules: `check` it again");
            level.remix().to_ron()
        }
        Level::Hole(_)
        | Level::Puzzle(_)
        | Level::Course(_)
        | Level::Challenge(_)
        | Level::Set(_)
        | Level::Solutions(_) => level.to_ron(),
    };
    // An unproved level is printed too, because its text is how to see what is wrong.
    output.print(&Report { name: level.name().to_owned(), ron })?;
    match level.prove() {
        Verdict::Accepted => Ok(()),
        Verdict::Outdated => {
            output::warn(format_args!("{} opens {}", level.name(), level::OUTDATED));
            Ok(())
        }
        verdict @ (Verdict::SolutionDoesNotWin
        | Verdict::StartAlreadyWins
        | Verdict::SolutionUnreachable
        | Verdict::OverBudget) => {
            Err(LevelError::whole(&file, link::Error::Unproved(verdict)).into())
        }
    }
}

#[derive(Serialize)]
struct Report {
    name: String,
    ron: String,
}

impl fmt::Display for Report {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.ron.trim_end())
    }
}
