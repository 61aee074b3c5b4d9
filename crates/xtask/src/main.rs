//! `cargo xtask`: each task sets the machine up for what it needs, then does its job.

#[cfg(test)]
mod architecture;
mod setup;
mod shell;

use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};

use setup::needs::{self, Need};
use shell::cargo;

/// Sets up, runs and tests Conic Golf.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
struct Arguments {
    /// Do not look for missing packages, and install nothing
    #[arg(long, global = true)]
    no_setup: bool,
    #[command(subcommand)]
    task: Task,
}

#[derive(Subcommand)]
enum Task {
    /// Build the game and play it
    Play {
        /// Passed on to the game
        #[arg(last = true)]
        game_arguments: Vec<String>,
    },
    /// Check formatting and lints, and run every test
    Test,
}

impl Task {
    fn needs(&self) -> Vec<Need> {
        match self {
            Self::Play { .. } => [needs::BUILD, needs::WINDOW].concat(),
            Self::Test => [needs::BUILD, needs::LINT].concat(),
        }
    }

    fn run(&self) -> Result<()> {
        match self {
            Self::Play { game_arguments } => {
                shell::run(cargo("run --release --")?.args(game_arguments))
            }
            Self::Test => [
                "fmt --all --check",
                "clippy --workspace --all-targets --locked -- -D warnings",
                "test --workspace --locked",
            ]
            .into_iter()
            .try_for_each(|step| shell::run(&mut cargo(step)?)),
        }
    }
}

fn main() -> ExitCode {
    let Arguments { no_setup, task } = Arguments::parse();
    let ready = if no_setup { Ok(()) } else { setup::provide(&task.needs()) };
    match ready.and_then(|()| task.run()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
